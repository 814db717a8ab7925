"""An answer to the open question, without what the rules made of the chatter around it."""

from dataclasses import dataclass

from giftgenius.domain.moves import informs
from giftgenius.domain.reading import (
    Act,
    Claim,
    FactKind,
    Intent,
    Mention,
    Pick,
    Question,
    Reader,
    Reading,
    Situation,
)
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.labels import Purpose
from giftgenius.language.tagging.strays import Strays
from giftgenius.language.tagging.sums import lone_sum
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Tagged
from giftgenius.language.titles import place_in

EXPECTED: dict[Question | None, tuple[Purpose, ...]] = {
    "confirm": ("yes", "no", "nobody_listed"),
    "option": ("choose", "no", "nobody_listed"),
    "choice": ("choose",),
    "budget": ("answer", "dont_know"),
    "interests": ("dont_know", "news"),
    "approval": ("yes", "no"),
}
_ALIKE: dict[Question | None, tuple[Purpose, ...]] = {
    "confirm": ("no", "nobody_listed"),
    "option": ("nobody_listed", "no"),
    "interests": ("dont_know", "no", "nobody_listed"),
}
"""As answers to that question, they all mean the first."""
_ACTS: dict[Purpose, Act] = {"yes": "yes", "no": "no", "nobody_listed": "no", "dont_know": "dont_know"}
_CHATTER: tuple[Act, ...] = ("open_question", "show_again", "recall")
_BESIDE_A_SUM: tuple[Act, ...] = (*_CHATTER, "show_more", "pricier", "cheaper")
"""As in "more or less $50", and "not too cheap, not too dear"."""
_BESIDE_A_NUMBER: tuple[Act, ...] = (*_CHATTER, "details", "later", "find_gift")
_BESIDE_A_YES: tuple[Act, ...] = (*_CHATTER, "choose", "thanks", "greet", "small_talk")
_DECLINING: tuple[Act, ...] = ("reject", "reject_all", "show_more", "details")
OF_THINGS: tuple[FactKind, ...] = ("likes", "dislikes", "owns", "given")


def is_plain(text: str, reading: Reading, situation: Situation) -> bool:
    """A yes, a no, a place or a sum, and nothing beside it."""
    if situation.asked == "approval":
        return bool(reading.intents or not informs(reading))
    if reading.intent("choose") and not situation.shown:
        return False
    if situation.asked == "option" and reading.intent("no") and place_in(text, situation.shown):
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
        asked, purpose = self.situation.asked, self.tagged.purpose
        if asked == "approval":  # Only the rules approve. But "sorry, I was away, yes" tells of nobody.
            return reading if purpose == "news" else self._without_noise(reading, is_spared=False)
        if (alike := _ALIKE.get(asked)) and self.tagged.chance(*alike) >= SURE:
            purpose = alike[0]
        elif purpose == "news" or not self.tagged.surely(*EXPECTED[asked]):
            return self._with_likings(reading) if asked == "interests" else reading
        bare = self._without_noise(reading, is_spared=purpose not in _ACTS)
        if purpose == "answer":
            return self._sum(bare, rules) or reading
        if purpose == "choose":
            return self._choice(bare) or reading
        return self._yes_or_no(bare, _ACTS[purpose]) or reading

    def _with_likings(self, reading: Reading) -> Reading:
        """Asked what somebody enjoys, "a scarf" is a wish, but "yoga" is the answer."""
        context, rest = self.context, _without(reading, ("find_gift", "open_question", "small_talk"))
        if rest.but(wants=(), claims=reading.facts) != reading.only():
            return reading
        seen = [span.text for span in self.tagged.of("like") if span.sureness >= WORTH_ASKING]
        wished = [] if context.is_a_wish(self.text) else list(reading.wants)
        named = seen if seen and not reading.wants else wished
        liked = [each for each in named if context.is_a_taste(each)]
        claims = tuple(Claim(kind="likes", value=each, quote=self.text) for each in liked)
        wants = tuple(want for want in reading.wants if want not in liked)
        answered = _without(reading, ("open_question", "small_talk")) if liked else reading
        return answered.but(claims=(*reading.claims, *claims), wants=wants)

    def _sum(self, bare: Reading, rules: Reader) -> Reading | None:
        amount = lone_sum(self.text)
        budget = bare.budget or (rules.read(amount, self.situation).budget if amount else None)
        idle = _BESIDE_A_SUM if self.situation.shown else (*_BESIDE_A_SUM, "choose")
        return _without(bare, idle).but(budget=budget) if budget else None

    def _choice(self, bare: Reading) -> Reading | None:
        chosen, is_of_gifts = bare.intent("choose"), self.situation.asked == "choice"
        bare = bare.but(claims=tuple(claim for claim in bare.claims if not self._is_the_choice(claim)))
        if chosen and _is_placed(chosen):
            return bare if is_of_gifts else _without(bare, _BESIDE_A_NUMBER)
        rest = _without(bare, ("choose",))
        if self.tagged.sureness >= CERTAIN:
            rest = _without(rest, self._beside_a_gift() if is_of_gifts else (*_BESIDE_A_NUMBER, "no"))
            rest = rest if is_of_gifts else rest.but(claims=tuple(c for c in rest.claims if c.kind != "age"))
            rest = rest.but(wants=tuple(want for want in rest.wants if not self.tagged.passes_over(want)))
        place = place_in(self.text, self.situation.shown)
        is_all = _without(rest, ("gift_wrap", "checkout")).but(claims=rest.facts) == rest.only()
        if not place or not (chosen or is_all):
            return None
        choice = (chosen or Intent(act="choose")).but(pick=Pick(position=place))
        return rest.but(intents=(choice, *rest.intents))

    def _beside_a_gift(self) -> tuple[Act, ...]:
        unasked: tuple[Act, ...] = () if self.text.endswith(("?", "？")) else ("details",)
        return (*unasked, *_CHATTER, "find_gift")

    def _is_the_choice(self, claim: Claim) -> bool:
        """ "I love the chess set, I'll take it" tells no liking of anybody's."""
        return claim.kind == "likes" and claim.value.casefold() in map(str.casefold, self.situation.shown)

    def _yes_or_no(self, bare: Reading, act: Act) -> Reading | None:
        """The tagger's word counts where the rules have none, or the same."""
        rest = _without(bare, (act, *_BESIDE_A_YES, *(() if act == "yes" else _DECLINING)))
        is_told = bool(rest.facts)
        is_all = rest.but(claims=()) == rest.only() and not (is_told or any(map(_is_placed, bare.intents)))
        return bare.only(act) if is_all else None

    def _without_noise(self, reading: Reading, *, is_spared: bool) -> Reading:
        """ "$50 is fine for me" buys nothing for the shopper."""
        claims = filter(None, (self._unless_stray(claim, is_spared) for claim in reading.claims))
        wants = (want for want in reading.wants if not self._is_noise(want))
        named = reading.recipient
        if named and named.relation == "self":
            named = named if self.context.is_for_oneself(self.text) else None
        elif named and not (named.name in self.situation.names or self._is_named(named)):
            named = None
        return reading.but(claims=tuple(claims), wants=tuple(wants), recipient=named)

    def _is_named(self, person: Mention) -> bool:
        is_seen = any(span.sureness >= SURE for span in self.tagged.of("who"))
        return is_seen or bool(person.name and person.relation)

    def _unless_stray(self, claim: Claim, is_spared: bool) -> Claim | None:
        """ "No objections" is only a yes. Beside a sum or a choice, a strange limit holds for this gift."""
        if claim.kind not in OF_THINGS:
            return claim
        if claim.about and claim.about.relation == "self":
            return None
        if claim.kind == "likes" and self.tagged.ignores(claim.value):
            return None
        if claim.important or not self._is_noise(claim.value):
            return claim
        return claim.but(lasting=False) if is_spared and claim.kind == "dislikes" else None

    def _is_noise(self, words: str) -> bool:
        return Strays(self.tagged, self.context).is_unheard_of(words)


def _without(reading: Reading, acts: tuple[Act, ...]) -> Reading:
    return reading.but(intents=tuple(intent for intent in reading.intents if intent.act not in acts))


def _is_placed(intent: Intent) -> bool:
    return bool(intent.pick and (intent.pick.position or intent.pick.extreme))
