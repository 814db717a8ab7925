"""Adds a model's findings to the rules' reading. A model fills gaps and tightens limits, and nothing else."""

import re
from dataclasses import dataclass
from math import inf

from giftgenius.domain.money import Budget
from giftgenius.domain.moves import informs
from giftgenius.domain.people import ONLY_ONE
from giftgenius.domain.reading import Act, Claim, FactKind, Intent, Mention, Reader, Reading, Situation
from giftgenius.language.parsers import Parsers
from giftgenius.language.terms import words
from giftgenius.llm import cues
from giftgenius.llm.evidence import (
    Place,
    framed,
    is_a_thing,
    names_something,
    overlaps,
    places,
    support,
    within,
)
from giftgenius.llm.extraction import Extraction, Found

AVOIDED: tuple[FactKind, ...] = ("dislikes", "owns", "given", "allergy", "diet")
_OPEN: tuple[Act, ...] = (
    "find_gift", "same_person", "reject", "reject_all", "show_more", "cheaper", "pricier", "more_like",
    "dont_know", "greet", "thanks", "small_talk", "open_question", "no_budget", "no_deadline",
)  # fmt: skip
_BUYING: tuple[Act, ...] = ("choose", "checkout", "yes", "no")
_GUESS = 0.6
"""A guess never replaces what the shopper plainly stated."""


@dataclass(frozen=True)
class Standing:
    """What earlier messages have settled."""

    has_recipient: bool = False
    budgets: tuple[Budget, ...] = ()
    avoided: tuple[str, ...] = ()


def worth_asking(text: str, ruled: Reading) -> bool:
    """A command, a bare number or a plain "yes" is the rules' alone."""
    if all(intent.act in _OPEN for intent in ruled.intents):
        return len(words(text)) > 1 or not (ruled.intents or informs(ruled))
    return all(intent.act in (*_OPEN, *_BUYING) for intent in ruled.intents) and cues.has("allergy", text)


@dataclass(frozen=True)
class Merger:
    text: str
    ruled: Reading
    situation: Situation
    standing: Standing
    rules: Reader
    parsers: Parsers

    def merged(self, found: Extraction) -> Reading:
        reading, buying = self.ruled, self.ruled.intent(*_BUYING)
        # Limits first, so that a thing reported both ways counts against.
        for fact in sorted(found.facts, key=lambda fact: (fact.kind != "allergy", fact.kind not in AVOIDED)):
            if fact.kind == "allergy" or not buying:
                reading = self._with_fact(reading, fact)
        if buying:
            return reading
        reading = reading.but(recipient=reading.recipient or self._recipient(reading, found))
        reading = reading.but(
            wants=reading.wants or self._wants(reading, found),
            budget=reading.budget or self._budget(reading, found.budget),
            occasion=reading.occasion or self._occasion(reading, found.occasion),
        )
        return reading.but(intents=self._intents(reading, found))

    def _with_fact(self, reading: Reading, fact: Found) -> Reading:
        place = support(fact, self.text)
        if place is None or (
            fact.kind in ("age", "job") and any(c.kind == fact.kind for c in reading.claims)
        ):
            return reading
        if fact.kind in ("likes", "dislikes", "owns", "given", "job") and not self._is_a_thing(fact.value):
            return reading
        if fact.kind == "likes" and overlaps(fact.value, self.standing.avoided):
            return reading
        others = [
            p for p in (*reading.people, *(c.about for c in reading.claims)) if p and p != reading.recipient
        ]
        if self._explained(fact, place) or overlaps(place.clause, (other.label for other in others)):
            return reading
        cleared = reading
        alarming = fact.kind == "allergy" or (fact.kind == "dislikes" and cues.has("averse", place.clause))
        if alarming and not any(claim.kind in AVOIDED for claim in self.ruled.claims):
            cleared = _without_guesses(reading, fact.value)
        if overlaps(fact.value, _spoken_for(cleared)) or _is_amount(fact.value, reading):
            return reading
        is_allergy = fact.kind == "allergy"
        claim = Claim(
            kind=fact.kind,
            value=fact.value.strip(),
            quote=place.sentence,
            # What is said for one gift hides what lasts, so only a limit may be passing.
            lasting=fact.lasting or fact.kind != "dislikes",
            confidence=1 if is_allergy else _GUESS,
        )
        return cleared.but(claims=(*cleared.claims, claim))

    def _explained(self, fact: Found, place: Place) -> bool:
        """Whether the rules have made sense of the clause, and the thing is no further item of their list."""
        if fact.kind == "allergy":
            scope, rivals = place.sentence, [c for c in self.ruled.claims if c.kind == "allergy"]
        else:
            scope, rivals = place.clause, [c for c in self.ruled.claims if c.kind in ("likes", *AVOIDED)]
        used = any(claim.confidence == 1 and within(claim.value, scope) for claim in rivals)
        return fact.kind not in ("age", "job") and used and not framed("listed", fact.value, scope)

    def _is_a_thing(self, phrase: str) -> bool:
        return names_something(phrase) and is_a_thing(phrase, self.text, self.ruled.language, self.parsers)

    def _recipient(self, reading: Reading, found: Extraction) -> Mention | None:
        """A change of recipient would leave their allergies behind, so a model may only name the first."""
        if self.standing.has_recipient or not found.recipient:
            return None
        label = re.sub(r"(?i)^(?:for |my |our |the |an? )+", "", found.recipient.words.strip())
        if not (self._is_a_thing(label) and within(label, self.text)) or overlaps(
            label, _spoken_for(reading)
        ):
            return None
        if not (framed("person", label, self.text) or self.situation.asked == "recipient"):
            return None
        relation = (found.recipient.relation or "").lower()
        # There is only one mother, and a wrong guess would write into her profile.
        usable = re.fullmatch("[a-z-]{3,20}", relation) and relation not in ONLY_ONE
        return Mention(label=label, relation=relation if usable else None)

    def _wants(self, reading: Reading, found: Extraction) -> tuple[str, ...]:
        """A want narrows the list to itself, so it counts only where there is nothing else to go on."""
        if reading.facts or reading.intent("open_question"):
            return ()
        return tuple(
            want.strip()
            for want in dict.fromkeys(found.wants)
            if self._is_a_thing(want)
            and not overlaps(want, [*_spoken_for(reading), *self.standing.avoided])
            and any(
                cues.has("wants", p.clause) and not cues.is_negative(p.sentence)
                for p in places(want, self.text)
            )
        )

    def _budget(self, reading: Reading, quote: str | None) -> Budget | None:
        if (
            not quote
            or reading.intent("no_budget")
            or overlaps(quote, (c.value for c in reading.claims if c.kind == "age"))
        ):
            return None
        said = [
            s for s in cues.sentences(self.text) if cues.plain(quote) in cues.plain(s) and within(quote, s)
        ]
        if not said or not cues.has("budget", said[0]) or cues.has("past", said[0]):
            return None
        budget = self.rules.read(quote, self.situation.but(asked="budget")).budget
        if budget is None or budget.max is None:
            return None
        limits = [old for old in self.standing.budgets if old.min or old.max]
        tighter = all(
            old.currency == budget.currency and (old.min or 0) <= budget.max < (old.max or inf)
            for old in limits
        )
        return (
            budget.but(min=max([budget.min or 0, *(old.min or 0 for old in limits)]) or None)
            if tighter
            else None
        )

    def _occasion(self, reading: Reading, occasion: str | None) -> str | None:
        if not occasion or not occasion.isascii() or overlaps(occasion, _spoken_for(reading)):
            return None
        return (
            occasion.lower()
            if self._is_a_thing(occasion) and framed("occasion", occasion, self.text)
            else None
        )

    def _intents(self, reading: Reading, found: Extraction) -> tuple[Intent, ...]:
        lost = not informs(reading) and not reading.intents
        about_the_list = found.intent in ("show_more", "cheaper", "why", "details")
        if not (lost and found.intent) or (about_the_list and self.situation.asked != "choice"):
            return reading.intents
        if found.intent == "find_gift" and self.situation.asked:
            return reading.intents  # It would drop a choice that is under way.
        return (Intent(act=found.intent),)


def _spoken_for(reading: Reading) -> list[str]:
    people = [
        person
        for person in (reading.recipient, *reading.people, *(c.about for c in reading.claims))
        if person
    ]
    return [
        *(claim.value for claim in reading.claims),
        *(agreement.quote for agreement in reading.agreements),
        *(f"{person.label} {person.name or ''}" for person in people),
        *reading.wants,
        reading.occasion or "",
    ]


def _without_guesses(reading: Reading, thing: str) -> Reading:
    """The rules take a bare noun for a want or a faint liking, which says nothing against an allergy."""
    claims = (
        c for c in reading.claims if c.kind != "likes" or c.confidence == 1 or not overlaps(thing, [c.value])
    )
    return reading.but(
        claims=tuple(claims), wants=tuple(w for w in reading.wants if not overlaps(thing, [w]))
    )


def _is_amount(value: str, reading: Reading) -> bool:
    bounds = (reading.budget.floor, reading.budget.ceiling) if reading.budget else ()
    return any(str(int(bound.major)) in words(value) for bound in bounds if bound)
