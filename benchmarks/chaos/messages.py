"""What passes between a shopper and a worker."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

OPENING = "A gift for my sister who likes tea, up to $40"
CHOICE = "I'll take the Sencha Green Tea"
OPEN_QUESTION = "Which of these is best for a beginner?"


def address(number: int) -> str:
    """The house number tells the merchant's side whose purchase a session is, without the ledger."""
    return f"Jane Doe, {number} Elm Street, Springfield, IL 62704, USA"


class Place(NamedTuple):
    """After a node, its work is done and its checkpoint unsaved. After a call, the merchant has committed."""

    kind: str
    name: str
    side: str

    def __str__(self) -> str:
        return f"{self.kind} {self.name}, {self.side}"


ANSWERING = Place("turn", "answer", "before")


@dataclass(frozen=True)
class Request:
    action: str
    """A method of `Desk`."""
    arguments: dict[str, Any]
    stops: frozenset[Place] = field(default_factory=frozenset)
    with_model: bool = False
    bypass_ledger: bool = False


@dataclass(frozen=True)
class Reached:
    """The worker waits at this place until it is told to go on, or killed."""

    place: Place
    pid: int


@dataclass(frozen=True)
class Failed:
    error: str
    detail: str


class Terms(NamedTuple):
    quote_id: str
    total: int


@dataclass(frozen=True)
class Seen:
    """An acknowledged turn, as the shopper sees it."""

    thread_id: str
    turn_id: str | None
    reply: str
    awaiting: str | None
    terms: Terms | None
    order_id: str | None


class Saved(NamedTuple):
    checkpoint_id: str
    answered_id: str | None
    """Set on the checkpoint that a turn's reply made."""
