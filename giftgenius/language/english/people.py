"""Which of the people in a message the gift is for."""

from collections import Counter
from functools import cached_property

from giftgenius.domain.reading import Mention
from giftgenius.language.english.mentions import Person, find_people
from giftgenius.language.english.message import Message
from giftgenius.language.english.names import is_job
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.vocabulary import entry, word_set


class People:
    myself = Mention(label="me", relation="self")

    def __init__(self, message: Message, is_request: bool) -> None:
        self._message = message
        self._is_request = is_request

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
            return self._spoken_of(free)
        best = max(scored, key=lambda each: each[0])[1].mention
        if best.relation == "partner":  # "Spouse" in the heading, and "my wife" below it
            best = next((p.mention for _, p in scored if p.mention.relation in ("wife", "husband")), best)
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
        if one.relation in entry("people.members").get(recipient.relation, ()) and one.of == recipient.of:
            return None
        if one.name and recipient.name:
            return None if one.name == recipient.name else one
        is_same = one.relation == recipient.relation and one.of == recipient.of
        return None if is_same and one.qualifier in (None, recipient.qualifier) else one

    def ending_at(self, end: int) -> Person | None:
        return next((person for person in self.all if person.end == end), None)

    def covering(self, index: int) -> Person | None:
        return next((person for person in self.all if person.start <= index < person.end), None)

    def _spoken_of(self, free: list[Person]) -> Mention | None:
        """With no gift under way, "I had lunch with Mum. She likes jazz" can only tell of her."""
        message = self._message
        if len(free) != 1 or message.situation.asked not in (None, "recipient") or message.situation.shown:
            return None
        (person,) = free
        mention = person.mention
        if (
            not self.is_somebody(person)
            or person.determiner not in ("my", "our", "")
            or mention.label == "me"
        ):
            return None
        if mention.relation in word_set("people.anybody"):
            return None
        if message.at(person.end, "people.gone") or self._place(person) in ("helper", "not for"):
            return None
        unfitting = {"he": "female", "she": "male"}
        pronouns = [word for word in message.words if word.norm in unfitting]
        if any(
            w.index < person.start or mention.relation in word_set(f"people.{unfitting[w.norm]}")
            for w in pronouns
        ):
            return None
        return mention if pronouns or message.norm(0) not in ("i", "we") else None

    def _words(self, person: Person) -> Words:
        return self._message.words[person.start : person.end]

    def _echoes(self, person: Person, free: list[Person]) -> float:
        same = [other for other in free if other.mention.relation == person.mention.relation]
        return min(len(same) - 1, 2) if person.mention.relation not in word_set("people.anybody") else 0

    def _score(self, person: Person) -> float:
        """How much its place in the sentence says that the gift is for this person. Nought rules them out."""
        relation = person.mention.relation
        place = self._place(person)
        is_mine = person.determiner in ("my", "our")
        if self._message.at(person.end, "people.gone"):
            return 0
        if place in ("alone", "elsewhere") and not self.is_somebody(person):
            return 0
        if (
            person.determiner in ("his", "her", "their")
            and place != "gift for"
            and not self._is_given_by_another(person)
        ):
            return 0
        if place in (
            "company",
            "helper",
            "described",
        ):  # They will do only if a gift is wanted and nobody fits better.
            is_mutual = self._message.at(person.end, "people.exchanging") is not None
            is_allowed = self._is_request or is_mutual or place == "described"
            return 0.6 if is_allowed and (is_mine or place == "helper") and self.is_somebody(person) else 0
        score = float(entry("people.weights")[place])
        if relation in word_set("people.anybody"):
            is_passer_by = relation in ("someone", "somebody") and not (
                self._is_request or self._message.situation.asked
            )
            return 0 if is_passer_by else min(score, 0.5)
        if (
            relation in ("secret santa", "ex")
            or person.mention.label == "me"
            or (not is_mine and is_job(self._words(person)[-1]) and not person.mention.of)
        ):
            return min(score, 1)
        return score and score + self._emphasis(person, place)

    def is_somebody(self, person: Person) -> bool:
        """ "Dad" is somebody; the nouns in "poor student" and "likes cats, dogs" are not."""
        message = self._message
        if (
            person.determiner in ("my", "our")
            or person.mention.name
            or message.situation.asked == "recipient"
        ):
            return True
        last = self._words(person)[-1]
        if message.has(last.index, "people.need_determiner", "people.others") or is_job(last):
            is_opening = person is self.all[0] and person.start <= 4 and message.situation.asked is None
            is_sought = message.before(person.start, "people.gift_for") or self._is_in_header(person)
            return bool(is_sought) or (
                is_opening and not phrases("tastes.cues").first(message.words[: person.start])
            )
        return True

    def _is_in_header(self, person: Person) -> bool:
        """Whether it is one of the fields in "[F, 25, teacher]"."""
        message = self._message
        return (
            message.is_bracketed(person.start)
            and message.is_edge(person.start - 1)
            and message.is_edge(person.end)
        )

    def is_only_introduced(self) -> bool:
        asked = self._message.situation.asked
        return asked != "recipient" and all(person.is_introduced for person in self.all)

    def take_words(self) -> None:
        for person in self.all:
            if not self.about(person) or self.is_somebody(person):
                self._message.take(self._words(person))

    def _place(self, person: Person) -> str:
        message = self._message
        cue = message.before(person.start, "people.places")
        is_aside = message.norm(person.start - 1) == "(" and self.ending_at(person.start - 1) is not None
        if (is_aside or message.at(person.end, "people.helping") or self._tells_of_another(person)) and not (
            cue and cue.label == "gift for"
        ):
            return "helper"
        return cue.label if cue else "alone" if message.is_edge(person.start - 1) else "elsewhere"

    def _is_given_by_another(self, person: Person) -> bool:
        """ "My daughter wants to get her grandpa something"."""
        helping = (self._message.at(other.end, "people.helping") for other in self.all)
        return any(match and match.end == person.end for match in helping)

    def _tells_of_another(self, person: Person) -> bool:
        """ "My wife thinks he likes jazz"."""
        message = self._message
        telling = message.at(person.end, "people.telling")
        if not telling:
            return False
        if (told := self.starting_at(telling.end)) and told.determiner in ("my", "our"):
            return True
        other = {"he": "female", "she": "male"}.get(message.norm(telling.end))
        if other is None and message.situation.asked not in (None, "recipient"):
            return True  # An opinion on the gift under way
        return other is not None and person.mention.relation in word_set(f"people.{other}")

    def _emphasis(self, person: Person, place: str) -> float:
        """A request tends to name its person first or in its heading, and then to say "he" or "she"."""
        message, relation = self._message, person.mention.relation
        pronouns = Counter(
            sex
            for word in message.words
            for sex in ("male", "female")
            if message.has(word.index, f"traits.{sex}")
        )
        unlikely = (
            "female"
            if pronouns["male"] > pronouns["female"]
            else "male"
            if pronouns["female"] > pronouns["male"]
            else None
        )
        is_field = place == "alone" and relation is not None and message.is_edge(person.end)
        is_first = (
            self._is_request
            and message.words[person.start].sentence <= 1
            and not any(
                other.start < person.start
                and other.mention.relation not in word_set("people.anybody")
                and self.is_somebody(other)
                for other in self.all
            )
        )
        return (
            2 * is_field
            + 3 * self._is_in_header(person)
            + 3 * is_first
            + (message.at(person.end, "tastes.cues") is not None)
            + (person.determiner in ("my", "our")) / 2
            - (unlikely is not None and relation in word_set(f"people.{unlikely}"))
        )

    def starting_at(self, start: int) -> Person | None:
        return next(
            (
                person
                for person in self.all
                if person.start == start and self.is_somebody(person) and person.determiner not in ("a", "an")
            ),
            None,
        )
