"""Which of the people in a message the gift is for."""

from functools import cached_property

from giftgenius.domain.reading import Mention
from giftgenius.language.english.mentions import Person, find_people, is_job
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words
from giftgenius.language.english.vocabulary import entry, word_set


class People:
    myself = Mention(label="me", relation="self")

    def __init__(self, message: Message) -> None:
        self._message = message

    @cached_property
    def all(self) -> list[Person]:
        return find_people(self._message)

    @cached_property
    def recipient(self) -> Mention | None:
        """Ask only once questions and commands have taken their own people."""
        free = [person for person in self.all if self._message.is_free(self._words(person)[-1:])]
        scored = [(self._score(person), person) for person in free]
        scored = [(score + self._echoes(person, free), person) for score, person in scored if score > 0]
        if not scored:
            return None
        best = max(scored, key=lambda each: each[0])[1].mention
        fuller = (p.mention for p in free if p.mention.relation == best.relation and p.mention.name)
        return best if best.name or not best.relation else best.but(name=next((m.name for m in fuller), None))

    @property
    def others(self) -> list[Mention]:
        """Those whom the message gives both a name and a relation."""
        free = [person for person in self.all if self._message.is_free(self._words(person)[-1:])]
        return [p.mention for p in free if p.mention.name and p.mention.relation and self.about(p)]

    def about(self, person: Person) -> Mention | None:
        """What goes in a claim: None for the recipient."""
        one, recipient = person.mention, self.recipient
        if recipient is None or one.relation in word_set("people.anybody"):
            return None if one.relation in word_set("people.anybody") else one
        if one.name and recipient.name:
            return None if one.name == recipient.name else one
        is_same = one.relation == recipient.relation and one.of == recipient.of
        return None if is_same and one.qualifier in (None, recipient.qualifier) else one

    def ending_at(self, end: int) -> Person | None:
        return next((person for person in self.all if person.end == end), None)

    def covering(self, index: int) -> Person | None:
        return next((person for person in self.all if person.start <= index < person.end), None)

    def _words(self, person: Person) -> Words:
        return self._message.words[person.start : person.end]

    def _echoes(self, person: Person, free: list[Person]) -> float:
        same = [other for other in free if other.mention.relation == person.mention.relation]
        return min(len(same) - 1, 2) if person.mention.relation not in word_set("people.anybody") else 0

    def _score(self, person: Person) -> float:
        """How much its place in the sentence says that the gift is for this person. Nought rules them out."""
        message, relation = self._message, person.mention.relation
        place = message.before(person.start, "people.places")
        label = place.label if place else "alone" if message.is_edge(person.start - 1) else "elsewhere"
        score = float(entry("people.weights")[label])
        if label == "alone":
            score += 2 * self._is_field(person) + (message.at(person.end, "tastes.cues") is not None)
        if label in ("alone", "elsewhere") and not self._stands_for_somebody(person):
            return 0
        if label == "described" and person.determiner not in ("my", "our"):
            return 0
        if person.determiner in ("his", "her", "their") and label != "gift for":
            return 0
        if relation in word_set("people.anybody") or (
            is_job(self._words(person)[-1]) and person.determiner != "my"
        ):
            return min(score, 0.5)
        return score + (0.5 if score and person.determiner in ("my", "our") else 0)

    def _is_field(self, person: Person) -> bool:
        """Whether it stands alone, as in "[F, 25, sister]"."""
        return self._message.is_edge(person.end)

    def _stands_for_somebody(self, person: Person) -> bool:
        """ "Dad jokes", "baby clothes" and "likes cats, dogs" are about nobody."""
        message, mention = self._message, person.mention
        if person.determiner in ("my", "our") or mention.name or message.situation.asked == "recipient":
            return True
        last = self._words(person)[-1]
        if message.has(last.index, "people.need_determiner") or is_job(last):
            is_first = not any(other.start < person.start for other in self.all) and person.start <= 4
            return (
                is_first
                and message.situation.asked != "interests"
                and not message.before(person.start, "tastes.cues")
            )
        return True
