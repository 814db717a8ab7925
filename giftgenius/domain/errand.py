"""One gift for one person, from the first word to the order."""

from collections.abc import Collection
from datetime import date
from itertools import count
from typing import Literal

from giftgenius.domain.brief import Candidate
from giftgenius.domain.facts import Statement
from giftgenius.domain.money import Budget
from giftgenius.domain.reading import Question, Reading
from giftgenius.domain.value import Value

Step = Literal["collecting_profile", "generating_candidates", "filtering", "finalizing"]
Milestone = Literal["profile_collected", "candidates_generated", "filtered", "final_choice_made"]
Awaiting = Literal["details", "choice", "variant", "address", "approval"]
Recording = Literal[
    "on",
    "fork",  # what is learnt stays in the conversation until it is adopted, except allergies
    "off",  # nothing is remembered
]


class Errand(Value):
    key: str = "/0"
    """Whom it began for, and how many of their gifts the conversation had finished by then."""
    person_id: str | None = None
    budget: Budget | None = None
    """As the shopper stated it. With neither bound, they said that there is no limit."""
    nudge: Budget | None = None
    """What "cheaper" or "something nicer" narrowed it to, in the shop's currency."""
    occasion: str | None = None
    deadline: date | None = None
    destination: str | None = None
    wants: tuple[str, ...] = ()
    anything: bool = False
    """The shopper asked for general ideas, whatever the known interests."""
    like_ids: tuple[str, ...] = ()
    refused_ids: tuple[str, ...] = ()
    passed_ids: tuple[str, ...] = ()
    """Paged past with "show more". Unlike the refused, they come back when the brief changes."""
    passing: tuple[Statement, ...] = ()
    """What was said for this gift only."""
    waived: tuple[str, ...] = ()
    """Standing agreements set aside for this gift: "max_price", or the thing to avoid."""
    asked: tuple[Question, ...] = ()


def fresh_key(person_id: str | None, closed: Collection[str]) -> str:
    """It depends on nothing that a rewind or a fork would change, so they all name the gift alike."""
    return next(key for number in count() if (key := f"{person_id or ''}/{number}") not in closed)


class Offer(Candidate):
    """A candidate as it was shown."""

    price: int
    """In the shop's currency. It is kept only to notice a change."""


class Purchase(Value):
    """The way from a choice to an order. The ledger, not this, decides what is approved and ordered."""

    product_id: str | None = None
    variant_id: str | None = None
    price_seen: int | None = None
    address_ref: str | None = None
    gift_wrap: bool | None = None
    """None leaves it to the standing agreement."""
    card: str | None = None
    quote_id: str | None = None
    quoted_at: float | None = None
    """Wall-clock seconds. A "yes" that was sent before then cannot have been an answer to this quote."""
    order_id: str | None = None
    inherited: bool = False
    """The order was placed on another branch of this conversation."""

    @property
    def under_way(self) -> bool:
        return self.product_id is not None and self.order_id is None

    def without_choice(self) -> "Purchase":
        return self.but(product_id=None, variant_id=None, price_seen=None, quote_id=None, quoted_at=None)


Topic = Literal["person", "same_person", "product", "change_fact", "waive", "forget_me", "forget_person"]


class Asked(Value):
    """The question that the conversation waits on."""

    kind: Question
    topic: Topic | None = None
    """What an `option` or a `confirm` is about."""
    options: tuple[str, ...] = ()
    """Ids of the people, products or variants on offer, or the agreements to waive."""
    held: Reading | None = None
    """The message that goes on once this is answered."""
    held_ids: tuple[str, ...] = ()
    """Where that message's words are."""
    changes: tuple[Statement, ...] = ()
    put_in_turn: int = 0

    @property
    def awaiting(self) -> Awaiting:
        match self.kind:
            case "choice" | "variant" | "address" | "approval":
                return self.kind
            case _:
                return "details"
