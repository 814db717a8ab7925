"""An answer to the open question, without what the rules made of the chatter around it."""

import re
from dataclasses import dataclass

from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act, Claim, FactKind, Intent, Pick, Question, Reader, Reading, Situation
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.labels import Purpose
from giftgenius.language.tagging.sums import lone_sum
from giftgenius.language.tagging.tagger import CERTAIN, SURE, Tagged
from giftgenius.language.titles import place_in

EXPECTED: dict[Question | None, tuple[Purpose, ...]] = {
    "confirm": ("yes", "no", "nobody_listed"),
    "option": ("choose", "no", "nobody_listed"),
    "choice": ("choose",),
    "budget": ("answer", "dont_know"),
    "interests": ("dont_know", "news"),
}
_ACTS: dict[Purpose, Act] = {"yes": "yes", "no": "no", "nobody_listed": "no", "dont_know": "dont_know"}
_CHATTER: tuple[Act, ...] = ("open_question", "show_again", "recall")
_BESIDE_A_SUM: tuple[Act, ...] = (*_CHATTER, "show_more", "pricier", "cheaper")
"""As in "more or less $50", and "not too cheap, not too dear"."""
_BESIDE_A_NUMBER: tuple[Act, ...] = (*_CHATTER, "details", "later", "find_gift")
_BESIDE_A_YES: tuple[Act, ...] = (*_CHATTER, "choose", "thanks", "greet", "small_talk")
_DECLINING: tuple[Act, ...] = ("reject", "reject_all")
_OF_THINGS: tuple[FactKind, ...] = ("likes", "dislikes", "owns", "given")
_WISHING = re.compile(
    r"\b(want|get|give|buy|show|find|have|sell|look)|欲し|ほし|あげ|贈|探|あり|ある|見せ", re.IGNORECASE
)


def is_plain(reading: Reading, situation: Situation) -> bool:
    """A yes, a no, a place or a sum, and nothing beside it."""
    if reading.intent("choose") and not situation.shown:
        return False
    is_bare = not informs(reading.but(budget=None)) and bool(reading.intents or reading.budget)
    return is_bare and all(
        i.act in _ACTS.values() or (i.act == "choose" and _is_placed(i)) for i in reading.intents
    )


@dataclass(frozen=True)
class Answer:
    text: str
    situation: Situation
    tagged: Tagged
    context: Context

    def within(self, reading: Reading, rules: Reader) -> Reading:
        purpose = self.tagged.purpose
        only_wants = _without(reading, ("find_gift",)).but(wants=()) == reading.only()
        if self.situation.asked == "interests" and only_wants:
            reading = self._with_likings(reading)
        if purpose == "news" or not self.tagged.surely(*EXPECTED[self.situation.asked]):
            return reading
        bare = self._without_noise(reading)
        if purpose == "answer":
            return self._sum(bare, rules) or reading
        if purpose == "choose":
            return self._choice(bare) or reading
        return self._yes_or_no(bare, _ACTS[purpose]) or reading

    def _with_likings(self, reading: Reading) -> Reading:
        """Asked what somebody enjoys, "a scarf" is a wish, but "yoga" is the answer."""
        context, is_wished = self.context, _WISHING.search(self.text)
        liked = [
            w for w in reading.wants if not is_wished and (context.is_a_pastime(w) or context.is_a_food(w))
        ]
        claims = tuple(Claim(kind="likes", value=each, quote=self.text) for each in liked)
        return reading.but(claims=claims, wants=tuple(want for want in reading.wants if want not in liked))

    def _sum(self, bare: Reading, rules: Reader) -> Reading | None:
        amount = lone_sum(self.text)
        budget = bare.budget or (rules.read(amount, self.situation).budget if amount else None)
        idle = _BESIDE_A_SUM if self.situation.shown else (*_BESIDE_A_SUM, "choose")
        return _without(bare, idle).but(budget=budget) if budget else None

    def _choice(self, bare: Reading) -> Reading | None:
        chosen, is_of_gifts = bare.intent("choose"), self.situation.asked == "choice"
        if chosen and _is_placed(chosen):
            return bare if is_of_gifts else _without(bare, _BESIDE_A_NUMBER)
        is_certain = self.tagged.sureness >= CERTAIN
        wants = tuple(want for want in bare.wants if not (is_certain and self.tagged.passes_over(want)))
        unasked: tuple[Act, ...] = () if self.text.endswith(("?", "？")) else ("details",)
        idle = ((*unasked, *_CHATTER) if is_of_gifts else _BESIDE_A_NUMBER) if is_certain else ()
        rest = _without(bare, ("choose", *idle)).but(wants=wants)
        place = place_in(self.text, self.situation.shown)
        if not place or not (chosen or _without(rest, ("gift_wrap", "checkout")) == rest.only()):
            return None
        choice = (chosen or Intent(act="choose")).but(pick=Pick(position=place))
        return rest.but(intents=(choice, *rest.intents))

    def _yes_or_no(self, bare: Reading, act: Act) -> Reading | None:
        """The tagger's word counts where the rules have none, or the same."""
        rest = _without(bare, (act, *_BESIDE_A_YES, *(() if act == "yes" else _DECLINING)))
        is_told = bool(rest.facts)
        is_all = rest.but(claims=()) == rest.only() and not (is_told or any(map(_is_placed, bare.intents)))
        return bare.only(act) if is_all else None

    def _without_noise(self, reading: Reading) -> Reading:
        """ "$50 is fine for me" buys nothing for the shopper."""
        claims = (claim for claim in reading.claims if not self._is_stray(claim))
        wants = (want for want in reading.wants if not self._is_noise(want))
        named = reading.recipient
        if named and named.relation == "self":
            named = named if self.context.is_for_oneself(self.text) else None
        elif named and not (named.name or any(span.sureness >= SURE for span in self.tagged.of("who"))):
            named = None
        return reading.but(claims=tuple(claims), wants=tuple(wants), recipient=named)

    def _is_stray(self, claim: Claim) -> bool:
        """ "No objections" is only a yes, but a limit beside a sum or a choice always stands."""
        if claim.kind not in _OF_THINGS:
            return False
        is_the_shoppers = claim.about is not None and claim.about.relation == "self"
        is_spared = claim.kind != "likes" and self.tagged.purpose not in _ACTS
        return is_the_shoppers or (not is_spared and self._is_noise(claim.value))

    def _is_noise(self, words: str) -> bool:
        is_seen = not self.tagged.passes_over(words) or self.tagged.half_sees(words)
        return not (is_seen or self.context.is_a_thing(words))


def _without(reading: Reading, acts: tuple[Act, ...]) -> Reading:
    return reading.but(intents=tuple(intent for intent in reading.intents if intent.act not in acts))


def _is_placed(intent: Intent) -> bool:
    return bool(intent.pick and (intent.pick.position or intent.pick.extreme))
