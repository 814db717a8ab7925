"""Turning what a message claims into statements, and sorting them by what they do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from giftgenius.domain.facts import Fact, Rules, Source, Statement, weigh
from giftgenius.domain.reading import Claim
from giftgenius.language.terms import key

SameThing = Callable[[str, str], bool]

# That somebody is not allergic, or does not own a thing, is no story about their past.
_NO_PAST = ("allergy", "dislikes", "owns", "given")
_FRESH_FOR = timedelta(days=30)


@dataclass
class Lesson:
    new: list[Statement] = field(default_factory=list)
    passing: list[Statement] = field(default_factory=list)
    """For this gift only."""
    doubted: list[Statement] = field(default_factory=list)
    """They count only once the shopper confirms them."""
    repeated: list[Statement] = field(default_factory=list)
    outweighed: list[Statement] = field(default_factory=list)
    contradictions: int = 0


def lesson(
    claims: Iterable[Claim], known: Sequence[Statement], source: Source, rules: Rules, same: SameThing
) -> Lesson:
    """Safe to repeat: what the turn has already taught comes out as repeated."""
    learnt = Lesson()
    for claim in claims:
        statement = statement_of(claim, [*known, *learnt.new], source, same)
        outcome, standing = weigh(statement, [*known, *learnt.new], rules)
        if any(s.source.turn_id == source.turn_id and s.but(source=source) == statement for s in known):
            outcome = "repeats"  # A replay tells it again, at a later time.
        learnt.contradictions += outcome in ("replaces", "ends", "outweighed", "needs_confirming")
        if not claim.lasting and claim.kind != "allergy":
            learnt.passing.append(statement)
        elif outcome == "needs_confirming" or (
            outcome == "outweighed" and _may_have_changed(standing, source)
        ):
            learnt.doubted.append(statement)
        elif outcome == "outweighed":
            learnt.outweighed.append(statement)
        elif outcome == "repeats" or _denial(statement, outcome):
            learnt.repeated.append(statement)
        else:
            learnt.new.append(statement)
    return learnt


def _may_have_changed(standing: Fact | None, source: Source) -> bool:
    """A guess never beats a statement, but one against an old statement is worth a question."""
    return standing is not None and standing.kind != "gender" and source.at - standing.learnt_at > _FRESH_FOR


def _denial(statement: Statement, outcome: str) -> bool:
    return outcome == "adds" and statement.ended and statement.kind in _NO_PAST


def statement_of(claim: Claim, known: Sequence[Statement], source: Source, same: SameThing) -> Statement:
    own = key(claim.value) or claim.value.casefold()
    if claim.kind in ("age", "birthday", "anniversary", "size"):
        own = claim.value.casefold()
    elif all(earlier.key != own for earlier in known):
        # So that "hates mugs" meets 「マグカップが好き」 in one slot.
        own = next((earlier.key for earlier in known if same(earlier.value, claim.value)), own)
    fields = claim.model_dump(include={"kind", "value", "quote", "ended", "confidence", "important"})
    return Statement(key=own, source=source, **fields)
