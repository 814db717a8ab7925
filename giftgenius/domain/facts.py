"""Facts with versions.

What is stored is what the shopper said: statements, which are never edited. What is true is worked
out from them, in order, by the rule for each kind of fact. So a correction destroys nothing, a replay
adds nothing, and withdrawing a statement brings back whatever it had replaced.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Literal

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import FactKind, Period
from giftgenius.domain.value import Value

Rule = Literal[
    "latest",  # the newer statement replaces the older
    "keep_both",  # the newer applies, and the older stays on show with its dates
    "confidence",  # the newer replaces the older unless it is less sure
    "ask",  # the older stands until the shopper confirms the change
]
Rules = Mapping[FactKind, Rule]

DEFAULT_RULES: Rules = {
    "likes": "latest",
    "dislikes": "latest",
    "owns": "latest",
    "given": "latest",
    "allergy": "ask",
    "diet": "latest",
    "age": "confidence",
    "gender": "confidence",
    "job": "keep_both",
    "town": "keep_both",
    "size": "confidence",
    "birthday": "confidence",
    "anniversary": "confidence",
    "note": "latest",
}
ONE_AT_A_TIME: frozenset[FactKind] = frozenset(
    {"age", "gender", "job", "town", "size", "birthday", "anniversary"}
)
_DAY = r"[0-9]{2}-[0-9]{2}", "07-24, the month and then the day"
_FORMS = {
    "age": (r"[0-9]{1,3}(-[0-9]{1,3})?", "57, or 60-69"),
    "gender": ("female|male", "female, or male"),
    "birthday": _DAY,
    "anniversary": _DAY,
}


class Source(Value):
    """The turn in which something was said."""

    thread_id: str
    turn_id: str
    turn: int
    at: datetime


class Statement(Value):
    kind: FactKind
    value: str
    key: str
    """The value's identity: "Mugs" and "a mug" share one."""
    quote: str
    source: Source
    ended: bool = False
    confidence: float = 1.0
    important: bool = False
    confirmed: bool = False

    @property
    def slot(self) -> tuple[str, str]:
        """Only statements in one slot can conflict, so no fact can invalidate an unrelated one."""
        if self.kind in ("likes", "dislikes"):
            return "taste", self.key
        return self.kind, "" if self.kind in ONE_AT_A_TIME else self.key


class Fact(Value):
    """One version of something about a person."""

    kind: FactKind
    value: str
    key: str
    quote: str
    source: Source
    valid_from: datetime | None
    """None for what was already over when it was told: "he used to play golf"."""
    valid_to: datetime | None = None
    status: Literal["current", "earlier", "replaced"] = "current"
    """An `earlier` fact is still shown, with its dates. A `replaced` one is shown only when asked for."""
    confidence: float = 1.0
    importance: float = 0.5

    @property
    def learnt_at(self) -> datetime:
        return self.source.at

    def held_during(self, period: Period) -> bool:
        began = self.valid_from is None or self.valid_from.date() <= period.end
        return began and (self.valid_to is None or self.valid_to.date() >= period.start)


Effect = Literal["adds", "repeats", "strengthens", "replaces", "ends", "outweighed", "needs_confirming"]


def effect(statement: Statement, standing: Fact | None, rules: Rules) -> Effect:
    """What `statement` does to the fact that stands in its slot."""
    if standing is None:
        return "adds"
    same = (statement.kind, statement.key) == (standing.kind, standing.key)
    if same and not statement.ended:
        surer = statement.confidence > standing.confidence or _importance(statement) > standing.importance
        return "strengthens" if surer else "repeats"
    if statement.ended and not same:  # "He used to love mugs" leaves "he hates mugs" alone.
        return "repeats"
    rule = rules[standing.kind]
    if rule == "ask" and not statement.confirmed:
        return "needs_confirming"
    # A guess never beats a statement under any rule; under "confidence" nothing less sure does.
    bar = standing.confidence if rule == "confidence" else float(standing.confidence >= 1)
    if statement.confidence < bar and not statement.confirmed:
        return "outweighed"
    return "ends" if statement.ended else "replaces"


def versions(statements: Iterable[Statement], rules: Rules) -> list[Fact]:
    """Every version of every fact, oldest first."""
    facts: list[Fact] = []
    standing: dict[tuple[str, str], int] = {}
    for statement in sorted(statements, key=lambda s: s.source.at):
        index = standing.get(statement.slot)
        outcome = effect(statement, None if index is None else facts[index], rules)
        if index is not None and outcome == "strengthens":
            facts[index] = _strengthened(facts[index], statement)
        if index is not None and outcome in ("replaces", "ends"):
            facts[index] = _over(facts[index], statement.source.at, rules)
            del standing[statement.slot]
        if outcome in ("adds", "replaces"):
            if not statement.ended:
                standing[statement.slot] = len(facts)
            fact = _fact(statement)
            facts.append(_over(fact.but(valid_from=None), fact.learnt_at, rules) if statement.ended else fact)
    return facts


def current(statements: Iterable[Statement], rules: Rules) -> list[Fact]:
    return [fact for fact in versions(statements, rules) if fact.status == "current"]


def weigh(statement: Statement, known: Iterable[Statement], rules: Rules) -> tuple[Effect, Fact | None]:
    """What `statement` would do, and to which fact, after what was known when it was said."""
    before = [s for s in known if s.slot == statement.slot and s.source.at <= statement.source.at]
    standing = next(iter(current(before, rules)), None)
    if standing is None and statement.ended and any(s.key == statement.key for s in before):
        return "repeats", None
    return effect(statement, standing, rules), standing


def well_formed(kind: FactKind, value: str) -> str:
    """A value that was typed in directly, in the form that its kind is stored in."""
    if kind not in _FORMS:
        return value
    form, example = _FORMS[kind]
    value = unicodedata.normalize("NFKC", value).casefold().replace(" ", "").replace("–", "-")
    try:
        if re.fullmatch(form, value) and (kind in ("age", "gender") or date.fromisoformat(f"2000-{value}")):
            return value
    except ValueError:
        pass
    raise InvalidInputError(f"Write the {kind} like this: {example}.")


def _importance(statement: Statement) -> float:
    return 1.0 if statement.important or statement.kind == "allergy" else 0.5


def _strengthened(fact: Fact, statement: Statement) -> Fact:
    return fact.but(
        confidence=max(fact.confidence, statement.confidence),
        importance=max(fact.importance, _importance(statement)),
    )


def _fact(statement: Statement) -> Fact:
    return Fact(
        kind=statement.kind,
        value=statement.value,
        key=statement.key,
        quote=statement.quote,
        source=statement.source,
        valid_from=statement.source.at,
        confidence=statement.confidence,
        importance=_importance(statement),
    )


def _over(fact: Fact, at: datetime, rules: Rules) -> Fact:
    return fact.but(valid_to=at, status="earlier" if rules[fact.kind] == "keep_both" else "replaced")
