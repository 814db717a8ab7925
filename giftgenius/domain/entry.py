"""What the journal holds, and what a search of it gives back."""

from datetime import datetime
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from giftgenius.domain.value import Value

Kind = Literal["message", "fact", "episode", "summary"]
Event = Literal["suggested", "refused", "chosen", "ordered", "went_well", "went_badly", "order_number"]

IMPORTANT = 1.0
"""An entry of this importance never decays, and outranks the rest."""

LASTING_EVENTS: tuple[Event, ...] = ("ordered", "went_well", "went_badly", "order_number")
"""These shape every later gift, so they are never archived."""


class Entry(Value):
    id: str
    """Unique within a user's conversation."""
    kind: Kind
    text: str
    at: AwareDatetime
    conversation_id: str
    speaker: str = ""
    recipient_id: str | None = None
    turn_id: str | None = None
    """The id of the shopper's message that caused it."""
    importance: float = Field(default=0.5, ge=0, le=IMPORTANT)
    event: Event | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    """JSON details: product ids, a reason, a condition, an order number."""
    searchable: bool = True
    """False for the agent's own replies, which are logged but never recalled."""


class Recalled(Value):
    text: str
    score: float
    message_id: str | None = None
    """None unless it is a message."""
    kind: Kind
    at: datetime
    speaker: str = ""
    conversation_id: str
    recipient_id: str | None = None
