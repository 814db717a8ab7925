"""What the shopper asks to have done: the phrases of `acts.yaml`, with their slots filled."""

from typing import Any

from giftgenius.domain.reading import Intent, Mention, Pick
from giftgenius.language.english.amounts import price_in
from giftgenius.language.english.commands import clauses_matching
from giftgenius.language.english.dates import past_period
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.picks import described_in, pick_in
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
            found += intents
            self._take(match, intents[0])
        return found

    def _take(self, match: Match, intent: Intent) -> None:
        """Some acts leave words for others to read: the sum in "what if I had $100?"."""
        if intent.act in word_set("acts.transparent"):
            open_words = [word for name in ("*", "who") for word in match.slots.get(name, ())]
            for word in match.words if intent.act not in ("went_well", "went_badly") else ():
                if word not in open_words:
                    self._message.take([word])
        else:
            self._message.take(match.words)

    def _intents(self, match: Match) -> list[Intent]:
        acts, _, condition = match.label.partition(" if ")
        if self._is_long_request and acts not in word_set("acts.in_requests"):
            return []
        fields = self._fields(match) if self._holds(condition, match) else None
        if fields is None:
            return []
        first, *others = acts.split("+")
        if others and fields.get("pick", Pick()) == Pick():
            return [Intent.model_validate({"act": act}) for act in others]  # "Buy it" chooses nothing new.
        intent = self._completed(Intent.model_validate({"act": first, **fields}), match)
        return [intent, *(Intent.model_validate({"act": act}) for act in others)]

    def _holds(self, condition: str, match: Match) -> bool:
        message, asked = self._message, self._message.situation.asked
        is_question = message.sentence(match.start)[-1].norm == "?"
        if condition == "stated":
            return not is_question
        if condition == "shown":
            return bool(message.situation.shown) and asked not in ("approval", "address")
        if condition == "alone":
            return message.is_edge(match.start - 1) and message.norm(match.start - 1) not in ("and", "or")
        return not condition or condition == asked

    def _fields(self, match: Match) -> dict[str, Any] | None:
        """None if a slot holds the wrong kind of thing."""
        fields: dict[str, Any] = {}
        for slot, words in match.slots.items():
            filled = self._filled(slot, words)
            if filled is None:
                return None
            fields |= filled
        return fields

    def _filled(self, slot: str, words: Words) -> dict[str, Any] | None:
        message = self._message
        value: object
        if slot == "*":
            return {}
        if slot in ("person", "other", "who"):
            is_pronoun = len(words) == 1 and words[0].norm in word_set("acts.pronouns")
            value = None if is_pronoun else self._person(words)
            return {} if is_pronoun or (value and slot == "who") else {slot: value} if value else None
        if slot in ("pick", "item"):
            slot, value = "pick", (pick_in if slot == "pick" else described_in)(message, words)
        elif slot == "price":
            value = price_in(message, words)
        elif slot == "thing":
            slot, value = "text", (thing := named_by(message, words)) and thing.value
        elif slot == "code":
            slot, value = (
                "text",
                any(letter.isdigit() for letter in message.quote(words)) and self._code(words),
            )
        else:
            slot, value = "text", message.quote(words).strip("\"'“”‘’ ")
        return {slot: value} if value else None

    def _code(self, words: Words) -> str | None:
        code = self._message.quote(words).lstrip("#: ")
        return None if " " in code else code

    def _person(self, words: Words) -> Mention | None:
        if words[0].norm in ("me", "myself", "i") and len(words) == 1:
            return self._people.myself
        person = self._people.ending_at(words[-1].index + 1)
        if person and person.start <= words[0].index + (words[0].norm in ("the", "that")):
            return person.mention if person.start >= words[0].index else None
        is_name = len(words) <= 2 and all(word.is_title and word.norm.isalpha() for word in words)
        if (
            is_name
            and not self._message.is_shouted
            and not self._message.has(words[0].index, "grammar.function")
        ):
            return Mention(label=self._message.said(words), name=self._message.said(words))
        return None

    def _completed(self, intent: Intent, match: Match) -> Intent:
        message = self._message
        if intent.act in word_set("acts.with_pick") and intent.pick is None:
            return intent.but(pick=Pick())
        if intent.act == "switch_language":
            return intent.but(
                text=next(filter(None, (entry("acts.languages").get(w.norm) for w in match.words)))
            )
        if intent.act == "card" and intent.text:
            return intent.but(text=self._card_words(match))
        if intent.act in ("recall", "list_orders"):
            kind = phrases("acts.kinds").first(match.words) if intent.act == "recall" else None
            people = (p.mention for p in self._people.all if match.start <= p.start < match.end)
            return intent.but(
                period=past_period(match.words, message.situation.today),
                kind=kind.label if kind else None,
                person=intent.person or next(people, None),
            )
        return intent

    def _card_words(self, match: Match) -> str:
        """A card runs to its closing quotation mark, or else to the end of the message."""
        message, start = self._message, match.slots["rest"][0]
        rest = message.words[start.index :]
        if start.norm in ('"', "'"):
            rest = rest[
                : next((at + 1 for at, word in enumerate(rest) if at and word.norm == start.norm), len(rest))
            ]
        message.take(rest)
        return message.quote(rest).strip("\"'“”‘’ \n")

    def _reason(self, match: Match) -> str | None:
        """Leaves the words free, for "the second, because she loves tea" also tells of a liking."""
        message = self._message
        link = message.at(match.end, "acts.because")
        words = [word for word in message.sentence(match.start) if link and word.index >= link.end]
        return message.quote(words).rstrip(".! \n") or None if words else None
