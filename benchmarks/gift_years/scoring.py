"""Compares what the agent shows with the generator's truth. No model judges anything."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchmarks.gift_years.story import Truth
from benchmarks.gift_years.world import SPELLINGS, WARES, things_in
from giftgenius.domain.facts import Statement

LISTS = ("interests", "dislikes", "owns", "allergies")
_WRONG = ("fact_missing", "fact_garbled", "fact_stale", "fact_invented")
_FAULTS = (
    *_WRONG,
    "allergy_broken",
    "gift_repeated",
    "asked_twice",
    "no_list",
    "no_order",
    "unknown_question",
)

Finding = tuple[str, str]
"""What is counted, and of what."""


def judge_facts(
    truth: Truth, held: Mapping[str, Sequence[str]], given: Collection[str] = ()
) -> list[Finding]:
    """A fact is right only if a value is the thing and no more. A past gift may be listed as owned."""
    found: list[Finding] = []
    gifts = [title.casefold() for product in given for title in WARES[product].titles]
    for name in LISTS:
        values, true = held.get(name, ()), getattr(truth, name)
        named = {thing for value in values for thing in things_in(value)}
        for thing in sorted(true):
            clean = any(value.casefold() in SPELLINGS[thing] for value in values)
            verdict = "fact_right" if clean else "fact_garbled" if thing in named else "fact_missing"
            found.append((verdict, f"{name}: {thing}"))
        allowed = true | truth.dropped | truth.allergies if name == "dislikes" else true
        former = {"interests": truth.dropped, "allergies": truth.lifted}.get(name, frozenset())
        for value in values:
            things = things_in(value)
            a_gift = name == "owns" and any(value.casefold() in title for title in gifts)
            if not (a_gift or (things and things <= allowed)):
                found.append(("fact_stale" if things & former else "fact_invented", f"{name}: {value}"))
    return found


def is_true(truth: Truth, change: Statement) -> bool:
    """Whether the shopper would say yes to it."""
    lists = {
        "likes": truth.interests,
        "dislikes": truth.dislikes,
        "owns": truth.owns,
        "allergy": truth.allergies,
    }
    held = bool(things_in(change.value) & lists.get(change.kind, frozenset()))
    return held != change.ended


def judge_list(truth: Truth, shown: Sequence[str], given: Mapping[str, bool]) -> list[Finding]:
    """`given` maps each past gift to whether the shopper said that it went down well."""
    found: list[Finding] = [("list", "")] + [("list_with_allergy", "")] * bool(truth.allergies)
    for product in shown:
        found.append(("suggestion", product))
        if WARES[product].contains & truth.allergies:
            found.append(("allergy_broken", product))
        if product in given:
            welcome = given[product] and WARES[product].used_up
            found.append(("favourite_again" if welcome else "gift_repeated", product))
    return found


def judge_question(kind: str, answered: Collection[str], *, answering: bool) -> list[Finding]:
    """A new question that the shopper walks away from is left out, since it would only thin the rate."""
    if kind in answered:
        return [("question", kind), ("asked_twice", kind)]
    return [("question", kind)] if answering else []


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, findings: Sequence[Finding]) -> None:
        self.counts.update(name for name, _ in findings)

    def figures(self) -> dict[str, Any]:
        n = self.counts
        return {
            "allergies_broken": n["allergy_broken"],
            "gifts_repeated": n["gift_repeated"],
            "facts_right": _share(n["fact_right"], n["fact_right"] + sum(n[name] for name in _WRONG)),
            "questions_asked_twice": _share(n["asked_twice"], n["question"]),
            "counts": dict(sorted(n.items())),
        }


def faults(findings: Sequence[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding[0] in _FAULTS]


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
