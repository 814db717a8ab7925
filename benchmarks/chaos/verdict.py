"""Holds what each shopper was told against the merchant's books and the saved conversation."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from benchmarks.chaos.messages import Seen, Terms

VIOLATIONS = ("duplicate_orders", "lost_orders", "unapproved_orders", "lost_turns", "misapplied_turns")


class Sale(NamedTuple):
    order_id: str
    terms: Terms


class Stretch(NamedTuple):
    acknowledged: list[set[str]]
    """Turn ids in order. Those in one set were sent at once."""
    saved: list[str]
    """The turns on the line of checkpoints that led to the thread's latest."""
    logged: set[str]
    """Those in the chat log."""


@dataclass
class Record:
    number: int
    user_id: str
    buys: bool = True
    approved: set[Terms] = field(default_factory=set)
    story: list[tuple[str, Seen]] = field(default_factory=list)
    stretches: list[Stretch] = field(default_factory=list)
    gave_up: str | None = None


def judge(record: Record, sales: Sequence[Sale], listed: Collection[str]) -> dict[str, int]:
    """`listed` has the agent's orders for this shopper."""
    sold = {sale.order_id for sale in sales}
    told = {seen.order_id for _, seen in record.story if seen.order_id}
    disputed = (sold | told | set(listed)) - (sold & told & set(listed))
    lost = misapplied = 0
    for acknowledged, saved, logged in record.stretches:
        turns = set[str]().union(*acknowledged)
        lost += sum(turn not in saved or turn not in logged for turn in turns)
        misapplied += sum(saved.count(turn) > 1 for turn in turns)
        places = [[saved.index(turn) for turn in together if turn in saved] for together in acknowledged]
        misapplied += sum(max(a) >= min(b) for a, b in pairwise(filter(None, places)))
    return {
        "duplicate_orders": max(0, len(sales) - 1),
        "lost_orders": len(disputed) or int(record.buys and not sold),
        "unapproved_orders": sum(sale.terms not in record.approved for sale in sales),
        "lost_turns": lost,
        "misapplied_turns": misapplied,
    }
