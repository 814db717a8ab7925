"""What the shopper asks to have done: the phrases of `acts.yaml`, with their slots filled."""

from giftgenius.domain.reading import Intent, Pick
from giftgenius.language.english.commands import clauses_matching
from giftgenius.language.english.dates import past_period
from giftgenius.language.english.lists import things_after
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.slots import QUOTES, fields_of
from giftgenius.language.english.things import named_by
from giftgenius.language.english.vocabulary import entry, word_set


class ActReader:
    """A phrase's label is its acts, joined by "+", and perhaps "if" and a condition of `_holds`."""

    def __init__(self, message: Message, people: People, is_long_request: bool) -> None:
        self._message, self._people, self._is_long_request = message, people, is_long_request

    def read(self) -> list[Intent]:
        found: list[Intent] = []
        for match, intents in clauses_matching(self._message, "acts.phrases", self._intents):
            if intents[0].act == "choose":
                intents[0] = intents[0].but(text=self._reason(match))
            found += [Intent(act="no")] if self._is_negated(match, intents) else intents
            self._take(match, intents[0])
        return found

    def _is_negated(self, match: Match, intents: list[Intent]) -> bool:
        """ "No, order it" agrees. "No order" does not."""
        assents = any(intent.act in ("yes", "checkout") for intent in intents)
        return assents and match.start > 0 and self._message.norm(match.start - 1) == "no"

    def _take(self, match: Match, intent: Intent) -> None:
        """Some acts leave words for others to read: the sum in "what if I had $100?"."""
        is_open = intent.act in word_set("acts.transparent")
        left = [word for name in ("*", "who") if is_open for word in match.slots.get(name, ())]
        if intent.act == "checkout":  # "Order it for her" adds nothing to "order it".
            left = [word for word in left if not self._message.has(word.index, "acts.pronouns")]
        for word in self._message.words[match.start : match.end]:
            if word not in left:
                self._message.take([word])

    def _intents(self, match: Match) -> list[Intent]:
        acts, _, condition = match.label.partition(" if ")
        if self._is_long_request and acts not in word_set("acts.in_requests"):
            return []
        fields = fields_of(self._message, self._people, match) if self._holds(condition, match) else None
        if fields is None:
            return []
        first, *others = acts.split("+")
        picks = fields.pop("picks", [fields.get("pick")])
        if others and picks == [Pick()]:
            picks = []  # "Buy it" chooses nothing new.
        intents = [Intent.model_validate({**fields, "act": first, "pick": pick}) for pick in picks]
        intents = [self._completed(intent, match) for intent in intents]
        return intents + [Intent.model_validate({"act": act}) for act in others]

    def _holds(self, condition: str, match: Match) -> bool:
        situation = self._message.situation
        if condition == "stated":
            return self._message.sentence(match.start)[-1].norm != "?"
        if condition == "buying":
            return bool(situation.shown) and situation.asked in ("address", "approval")
        if condition == "shown":
            return bool(situation.shown) and situation.asked in (None, "choice", "option", "variant")
        return not condition or condition == situation.asked

    def _completed(self, intent: Intent, match: Match) -> Intent:
        if intent.act == "why" and match.words[0].norm in ("which", "what") and intent.pick is None:
            return intent.but(pick=Pick(position=1))  # "Which would you pick?" The list is best first.
        if intent.act in word_set("acts.with_pick") and intent.pick is None:
            return intent.but(pick=Pick())
        if intent.act == "switch_language":
            codes = (entry("acts.languages").get(word.norm) for word in match.words)
            return intent.but(text=next(filter(None, codes)))
        if intent.act == "card" and "rest" in match.slots:
            return intent.but(text=self._card_words(match))
        return self._about_the_past(intent, match) if intent.act in ("recall", "list_orders") else intent

    def _card_words(self, match: Match) -> str:
        """A card runs to its closing quotation mark, or else to the end of the message."""
        message, start = self._message, match.slots["rest"][0]
        rest = message.words[start.index :]
        if start.norm in ('"', "'"):
            rest = rest[
                : next((at + 1 for at, word in enumerate(rest) if at and word.norm == start.norm), len(rest))
            ]
        message.take(rest)
        return message.quote(rest).strip(QUOTES)

    def _reason(self, match: Match) -> str | None:
        """Leaves the words free, for "the second, because she loves tea" also tells of a liking."""
        message = self._message
        link = message.at(match.end, "acts.because")
        words = [word for word in message.sentence(match.start) if link and word.index >= link.end]
        return message.quote(words).rstrip(".! \n") or None if words else None

    def _about_the_past(self, intent: Intent, match: Match) -> Intent:
        kind = phrases("acts.kinds").first(match.words) if intent.act == "recall" else None
        named = (person.mention for person in self._people.all if match.start <= person.start < match.end)
        is_teller = any(word.norm in ("say", "tell") for word in match.words)
        is_giver = intent.person == self._people.myself and (
            kind is None or kind.label == "given" or is_teller
        )
        return intent.but(
            period=past_period(match.words, self._message.situation.today),
            kind=kind.label if kind else None,
            text=self._topic(match) if kind else None,
            person=next(named, None if is_giver else intent.person),
        )

    def _topic(self, match: Match) -> str | None:
        """The colour in "what is her favourite colour?", and the opera in "does he like opera?"."""
        message = self._message
        cue = phrases("acts.before_topic").first(match.words)
        things = things_after(message, cue.end) if cue and cue.end < match.end else []
        thing = things[0] if things else named_by(message, match.slots.get("_", ()))
        is_general = not thing or message.has(thing.words[-1].index, "acts.general_topics")
        return None if not thing or is_general or phrases("time.periods").first(thing.words) else thing.value
