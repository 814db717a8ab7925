"""Deals the faults out. The seed fixes who meets which and where, but not how they interleave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from random import Random
from typing import TypeVar

from benchmarks.chaos.messages import ANSWERING, Place

T = TypeVar("T")

CALLS = ("create", "update", "retrieve", "complete", "cancel")
SIDES = ("before", "after")
ROUTES = ("facade", "facade", "message", "resume")
TRAVELS = ("replay", "graph_fork", "edit", "rewind", "fork")
DOUBLES = ("same_request_twice", "two_turns_at_once", "two_approvals", "yes_on_two_branches")

_IN_EVERY_TURN = ("scrub", "understand", "recall", "reply", "remember")
_TURNS = (0, 1, 2, 3, 3, 3)
"""Half of the faults at those nodes wait for the fourth turn, which is usually the "yes"."""
_RIVALS = {"two_turns_at_once": "answer", "same_request_twice": "order", "two_approvals": "approve"}
"""Where a run may lose its conversation's lock while a rival request waits for it."""


@dataclass
class Fault:
    kind: str
    place: Place
    spared: int = 0
    """How many times the purchase passes the place first."""
    lasts: int = 1
    """For how many of the purchase's calls in a row the merchant misbehaves so."""


@dataclass
class Plan:
    number: int
    seed: int = 0
    route: str = "facade"
    buys: bool = True
    faults: list[Fault] = field(default_factory=list)
    twists: list[str] = field(default_factory=list)
    """Double submits, and travels as "<travel> before" or "<travel> after" the approval."""
    bypass_ledger: bool = False

    def meets(self, place: Place) -> bool:
        return any(fault.place == place for fault in self.faults)

    def passes(self, *names: str) -> bool:
        return any(fault.place.name in names for fault in self.faults)


def deal(purchases: int, seed: int, nodes: Sequence[str]) -> list[Plan]:
    """Every card of every deck is dealt at least once, so a short run gives each purchase several."""
    random = Random(seed)
    plans = [Plan(n, random.getrandbits(32), random.choice(ROUTES)) for n in range(100, 100 + purchases)]

    def dealt(deck: list[T], share: float) -> Iterator[tuple[Plan, T]]:
        cards = islice(cycle(random.sample(deck, len(deck))), max(len(deck), round(share * purchases)))
        return zip(cycle(random.sample(plans, purchases)), cards)

    for deck, share in _decks(nodes, random):
        for drawn, (kind, place) in dealt(deck, share):
            # A purchase passes most places once, so a second fault there would never fire.
            others = (plan for plan in random.sample(plans, min(purchases, 20)) if not plan.meets(place))
            plan = next(others, drawn) if drawn.meets(place) else drawn
            repeated = place == ANSWERING or place.name in _IN_EVERY_TURN
            lasts = random.choice({"5xx": (1, 3, 7), "time_out": (1, 1, 2)}.get(kind, (1,)))
            plan.faults.append(Fault(kind, place, random.choice(_TURNS) if repeated else 0, lasts))
            if place == Place("node", "await_approval", "after"):
                plan.route = "resume"  # A typed answer begins a new run instead.
    for plan, twist in dealt([*DOUBLES, *(f"{t} {side}" for t in TRAVELS for side in SIDES)], 0.42):
        plan.twists.append(twist)
    for twist, node in _RIVALS.items():
        for plan in [plan for plan in plans if twist in plan.twists][::2]:
            plan.faults.append(Fault("lock_lost", Place("node", node, random.choice(SIDES))))

    # Besides the buyers, some see a quote and never say yes, while their conversation is meddled with.
    for number, travel in zip(range(max(3, purchases // 20)), cycle(TRAVELS)):
        kill = Fault("kill", Place("node", random.choice(_IN_EVERY_TURN), random.choice(SIDES)), spared=3)
        route, twists = random.choice(ROUTES), [f"{travel} before"]
        plans.append(Plan(100 + purchases + number, random.getrandbits(32), route, False, [kill], twists))
    return random.sample(plans, len(plans))


def _decks(nodes: Sequence[str], random: Random) -> list[tuple[list[tuple[str, Place]], float]]:
    """Each with the share of purchases that draws from it."""
    at_nodes = [Place("node", *each) for each in product(nodes, SIDES)]
    at_calls = [Place("call", *each) for each in product(CALLS, SIDES)]
    paying, paid = (Place("call", "complete", side) for side in SIDES)
    approving = Place("node", "approve", "before")
    buying = [*(p for p in at_nodes if p.name in ("quote", "approve", "order", "remember")), paying, paid]
    return [
        ([("kill", place) for place in (*at_nodes, *at_calls, ANSWERING)], 0.47),
        ([("kill", paying), ("kill", paid), ("kill_and_keys_expired", paid)], 0.12),
        (list(product(("5xx", "time_out"), at_calls)), 0.2),
        ([("5xx", paying), ("5xx", paid), ("late_delivery", paying), ("keys_expired", paid)], 0.16),
        ([("connections_dropped", place) for place in buying], 0.06),
        (
            [(kind, place) for kind in ("postgres_restart", "postgres_crash") for place in (paying, paid)],
            0.02,
        ),
        ([(kind, random.choice(buying)) for kind in ("redis_flushed", "redis_down")], 0.04),
        (list(product(("price_changed", "session_expired"), (approving, paying))), 0.04),
    ]
