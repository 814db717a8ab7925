"""What the facade returns. These shapes are public."""

from datetime import datetime
from typing import Any, Literal

from giftgenius.domain.errand import Awaiting, Milestone, Step
from giftgenius.domain.facts import Fact
from giftgenius.domain.money import Budget, Money
from giftgenius.domain.order import Order, Quote
from giftgenius.domain.portrait import Portrait
from giftgenius.domain.reading import FactKind
from giftgenius.domain.value import Value


class Recipient(Value):
    """The lists hold what applies now, in the shopper's own words."""

    id: str
    label: str
    name: str | None
    recipient_type: str | None
    age_range: str | None
    interests: list[str]
    dislikes: list[str]
    owns: list[str]
    allergies: list[str]
    wishlist: list[str]
    last_used_at: datetime

    @classmethod
    def of(cls, portrait: Portrait) -> "Recipient":
        person = portrait.person
        return cls(
            id=person.id,
            label=person.label or "someone",
            name=person.name,
            recipient_type=person.relation,
            age_range=portrait.age_range,
            interests=list(portrait.values("likes")),
            dislikes=list(portrait.values("dislikes", "diet")),
            owns=list(portrait.values("owns", "given")),
            allergies=list(portrait.values("allergy")),
            wishlist=[wish.product_id for wish in person.wishlist],
            last_used_at=person.last_used_at,
        )


class Remembered(Value):
    """One version of a fact about a recipient."""

    id: str
    recipient_id: str
    kind: FactKind
    value: str
    status: Literal["current", "earlier", "replaced"]
    quote: str
    thread_id: str | None
    """Where it was said. None for a correction made outside any conversation."""
    learnt_at: datetime
    valid_from: datetime | None
    valid_to: datetime | None
    confidence: float
    importance: float

    @classmethod
    def of(cls, recipient_id: str, fact: Fact) -> "Remembered":
        return cls(
            id=f"{recipient_id}:{fact.kind}:{fact.key}",
            recipient_id=recipient_id,
            thread_id=fact.source.thread_id or None,
            learnt_at=fact.learnt_at,
            **fact.model_dump(exclude={"key", "source"}),
        )


class Evidence(Value):
    """A remembered fact, and the words that it was learnt from."""

    kind: str
    value: str
    quote: str
    learnt_at: datetime


class Receipt(Value):
    facts: list[Evidence]
    product_words: str


class Suggestion(Value):
    id: str
    title: str
    price: Money
    reasons: list[str]
    receipt: Receipt
    delivery_days: int | None
    image_url: str | None
    url: str | None


class Turn(Value):
    thread_id: str
    checkpoint_id: str
    step: Step
    awaiting: Awaiting | None
    reply: str
    locale: str
    recipient: Recipient | None
    budget: Budget | None
    suggestions: list[Suggestion]
    selected_id: str | None
    options: list[str]
    """What the question of the moment offers, numbered from 1: variants, people or products."""
    quote: Quote | None
    order: Order | None
    sources: list[dict[str, Any]]
    erased: bool
    """The shopper had everything erased in this turn, so the thread no longer exists."""


class Checkpoint(Value):
    id: str
    thread_id: str
    parent_id: str | None
    node: str
    """The node that had just run: "__start__" for input, and "__update__" for an edit of state."""
    step: Step
    milestone: Milestone | None
    run_id: str | None
    user_id: str
    created_at: datetime
    agent_version: str | None
