"""How a fact or a person that is to be forgotten is recognised, in texts and in profiles."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from typing import Self

from giftgenius.domain.facts import Rules, Statement, current
from giftgenius.domain.people import Person
from giftgenius.domain.shopper import Profile
from giftgenius.domain.value import Value
from giftgenius.language import lexicon
from giftgenius.language.terms import key, words
from giftgenius.language.voice import voice

GAP = "[…]"
"""What is left of a sentence that was forgotten."""

YEARLY = ("birthday", "anniversary")

_BETWEEN_SENTENCES = re.compile(r"((?<=\D[.!?])[ \t]+|(?<=[。！？])|\n)")
# Alone, "57" or "M" could be anything, so these are known by the words around them.
_CODED = ("age", "size", *YEARLY)


class Traces(Value):
    person_id: str
    whole_person: bool = False
    facts: tuple[tuple[str, str], ...] = ()
    """The kind and value of each statement that goes."""
    phrases: tuple[str, ...] = ()
    """A sentence that has one of these goes, wherever it stands."""
    shared: tuple[str, ...] = ()
    """These may be about others too, so they go only from what is about this person."""
    names: tuple[str, ...] = ()
    """What this person, and nobody else, is called."""
    turn_ids: frozenset[str] = frozenset()
    """The turns that were about this person."""
    former_ids: frozenset[str] = frozenset()
    """What older checkpoints call this person: from before a merge, or before they were named."""
    references: frozenset[str] = frozenset()
    """Vault entries that were in use before. Those that no longer are afterwards go too."""

    @classmethod
    def of_person(cls, person: Person, profile: Profile) -> Self:
        names = _names(person, profile)
        sources = (
            each.source for group in (person.statements, person.outcomes, person.wishlist) for each in group
        )
        return cls(
            person_id=person.id,
            whole_person=True,
            phrases=names,
            names=names,
            turn_ids=frozenset(source.turn_id for source in sources),
            references=frozenset(filter(None, [person.address_ref])),
        )

    @classmethod
    def of_facts(cls, person: Person, doomed: Sequence[Statement], profile: Profile, said: str = "") -> Self:
        """`said` is what the shopper called the fact in asking for this."""
        others = [s.value for other in profile.people if other.id != person.id for s in other.statements]
        told = [s for s in doomed if s.kind != "gender"]
        plain = {said, *(s.value for s in told if s.kind not in _CODED)} - {""}
        shared = {
            phrase for phrase in plain if not doomed or any(mentions(value, phrase) for value in others)
        }
        around = {s.quote for s in told if s.kind in _CODED or not mentions(s.quote, s.value)} | {
            voice(language).say("yearly_date" if s.kind in YEARLY else f"fact.{s.kind}", value=s.value)
            for s in told
            for language in lexicon.LANGUAGES
            if s.kind in _CODED
        }
        return cls(
            person_id=person.id,
            facts=tuple(dict.fromkeys((s.kind, s.value) for s in doomed)),
            phrases=tuple(sorted(plain - shared)),
            shared=tuple(sorted(shared | around)),
            names=_names(person, profile),
            turn_ids=frozenset(s.source.turn_id for s in doomed),
        )

    @property
    def ids(self) -> frozenset[str]:
        return self.former_ids | {self.person_id}

    def text(self, text: str, *, theirs: bool) -> str:
        """`text` less each sentence with a trace. `theirs` says that it is about this person."""
        if (text, theirs) not in self._cleaned:
            self._cleaned[text, theirs] = self._without_traces(text, theirs)
        return self._cleaned[text, theirs]

    def profile(self, profile: Profile) -> Profile:
        """Other facts stay, even those that were said in the same breath. Only their quotes are cut."""
        profile = reduce(Profile.without_person, self.ids, profile) if self.whole_person else profile
        agreements = tuple(a.but(quote=self.text(a.quote, theirs=False)) for a in profile.shopper.agreements)
        people = tuple(map(self._person, profile.people))
        return profile.but(people=people, shopper=profile.shopper.but(agreements=agreements))

    def _person(self, person: Person) -> Person:
        theirs = person.id in self.ids
        return person.but(
            statements=tuple(
                s if self.text(s.quote, theirs=theirs) == s.quote else s.but(quote=s.value)
                for s in person.statements
                if not (theirs and (s.kind, s.value) in self.facts)
            )
        )

    @cached_property
    def _cleaned(self) -> dict[tuple[str, bool], str]:
        return {}

    def _without_traces(self, text: str, theirs: bool) -> str:
        if not _any_in(text, (*self.phrases, *self.shared)):
            return text
        pieces = [GAP if self._holds(piece, theirs) else piece for piece in _BETWEEN_SENTENCES.split(text)]
        left = "".join(pieces)
        return GAP if _any_in(left, (*self.phrases, *(self.shared if theirs else ()))) else left

    def _holds(self, sentence: str, theirs: bool) -> bool:
        if _any_in(sentence, self.phrases):
            return True
        return _any_in(sentence, self.shared) and (theirs or _any_in(sentence, self.names))


def with_versions(named: Sequence[Statement], person: Person, rules: Rules) -> list[Statement]:
    """Were only the current version of a fact forgotten, the one that it replaced would hold again."""
    standing = {(fact.kind, fact.key) for fact in current(person.statements, rules)}
    slots = {s.slot for s in named if (s.kind, s.key) in standing}
    same = {(s.slot, s.key) for s in named}
    return [*named, *(s for s in person.statements if s.slot in slots or (s.slot, s.key) in same)]


def mentions(text: str, phrase: str) -> bool:
    return _any_in(text, [phrase])


def _any_in(text: str, phrases: Iterable[str]) -> bool:
    """By whole words in any inflection. Japanese is cut into words by context, so it is also found as is."""
    said = f" {' '.join(words(text))} "
    return any(
        (not phrase.isascii() and len(phrase) > 1 and phrase in text)
        or any(form and f" {form} " in said for form in (key(phrase), " ".join(words(phrase))))
        for phrase in phrases
    )


def _names(person: Person, profile: Profile) -> tuple[str, ...]:
    taken = [name for other in profile.people if other.id != person.id for name in _called(other)]
    return tuple(name for name in _called(person) if not any(mentions(other, name) for other in taken))


def _called(person: Person) -> list[str]:
    if person.relation == "self":
        return []
    called = [(known.label, known.relation, known.name) for known in person.identities]
    parts = [part for _, _, name in called for part in (name or "").split() if len(part) > 2]
    return sorted({name for names in (*called, parts) for name in names if name})
