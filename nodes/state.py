"""The graph's state. Its keys, like the names of the nodes, are a stored format.

`State` is what LangGraph checkpoints: JSON, apart from the messages. `Talk` is the same thing as
typed values, for the nodes to work with. Neither holds a product record or a contact detail.
"""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Annotated, Any, Literal

from langchain_core.messages import AnyMessage
from langgraph.graph.message import add_messages
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from giftgenius.domain.brief import Candidate
from giftgenius.domain.errand import Asked, Awaiting, Errand, Milestone, Offer, Purchase, Recording, Step
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.moves import Move, next_move
from giftgenius.domain.reading import Reading
from giftgenius.domain.shopper import Profile
from giftgenius.domain.value import Value

VERSION = 1
WINDOW = 6
"""Messages kept in state. The whole conversation is in the chat log, where it is stored only once."""

Json = dict[str, Any]
Update = dict[str, Any]
Cause = Literal["message", "resume", "rewind", "fork", "adopt", "wake"]

UPGRADES: dict[int, Callable[[Json], Json]] = {}
"""For each older version, what turns its state into the next version's."""


def latest_messages(old: Any, new: Any) -> Any:
    return add_messages(old, new)[-WINDOW:]  # type: ignore[index]


class Context(TypedDict, total=False):
    """Given with each run, and not stored."""

    user_id: str
    time_zone: str
    cause: Cause
    arrived: float
    """Set by the graph's guard: when the run began to queue."""


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], latest_messages]


class Output(Input, total=False):
    step: Step
    awaiting: Awaiting | None
    offers: list[Json]
    purchase: Json


class State(Output, total=False):
    version: int
    user_id: str
    root_id: str
    locale: str
    locale_pinned: bool
    recording: Recording
    tokens: int
    node: str
    milestone: Milestone | None
    errand: Json
    closed: list[str]
    asked: Json | None
    candidates: list[Json]
    focus_id: str | None
    unsaved: Json
    undo_to: str | None
    answered_id: str | None
    turn: Json | None
    reading: Json
    subject_id: str | None
    paused: bool
    draft: list[str]
    sources: list[Json]
    thoughts: list[Json]
    model_problem: str | None


class TurnInfo(Value):
    number: int
    id: str
    """That of the shopper's message."""
    at: datetime
    cause: Cause = "message"
    message_ids: tuple[str, ...] = ()
    resumed_ids: tuple[str, ...] = ()
    """An earlier message that goes on in this turn, now that it is clear whom it was about."""
    began_at_checkpoint: str | None = None
    arrived: float | None = None
    """Wall-clock seconds, from before the message queued for its conversation."""
    currency: str
    """The shop's."""
    time_zone: str


class Talk(BaseModel):
    # The conversation
    version: int = VERSION
    user_id: str = ""
    root_id: str = ""
    """The conversation that this one was forked from, however indirectly, or else its own id."""
    locale: str = "en"
    locale_pinned: bool = False
    recording: Recording = "on"
    tokens: int = 0
    """What the chat model has used on this branch. Caps go by the usage table, which never rewinds."""
    unsaved: Profile = Profile()
    """What was learnt while `recording` was not on."""
    undo_to: str | None = None
    answered_id: str | None = None

    # The gift
    step: Step = "collecting_profile"
    errand: Errand = Errand()
    closed: list[str] = Field(default_factory=list)
    """Keys of the errands that ended in an order."""
    candidates: list[Candidate] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    focus_id: str | None = None
    """The product that "it" means."""
    purchase: Purchase = Purchase()
    asked: Asked | None = None
    awaiting: Awaiting | None = None

    # This turn
    turn: TurnInfo | None = None
    reading: Reading = Reading(language="en")
    subject_id: str | None = None
    """Whom the message is about. It need not be whom the gift is for."""
    paused: bool = False
    """The turn has asked a question, or said all that it can, and goes straight to the reply."""
    draft: list[str] = Field(default_factory=list)
    """The paragraphs of the reply so far."""
    sources: list[Json] = Field(default_factory=list)
    thoughts: list[Json] = Field(default_factory=list)
    """The steps of the chat model's tool-calling loop, while it lasts."""
    model_problem: str | None = None
    """Why the turn goes on without the chat model."""

    @classmethod
    def of(cls, state: Mapping[str, Any]) -> "Talk":
        values, version = dict(state), state.get("version") or VERSION
        for older in range(version, VERSION):
            values = UPGRADES[older](values) if older in UPGRADES else _refuse(version)
        return cls.model_validate(values | {"version": VERSION}) if version <= VERSION else _refuse(version)

    def stored(self, *names: str) -> Json:
        return {name: _json(getattr(self, name)) for name in names}

    @property
    def errand_id(self) -> str:
        """The ledger's name for this gift. Every rewind and fork of it works out the same one."""
        return f"{self.root_id}/{self.errand.key}"

    @property
    def move(self) -> Move | None:
        concerns_errand = self.subject_id in (None, self.errand.person_id)
        return next_move(
            self.reading, self.asked, self.errand, self.purchase, concerns_errand=concerns_errand
        )


def _refuse(version: int) -> Any:
    raise UnavailableError(
        f"This conversation was saved in format {version} and this GiftGenius reads format {VERSION};"
        " open it with the release that saved it, or a later one."
    )


def _json(value: Any) -> Any:
    if isinstance(value, list):
        return [_json(item) for item in value]
    return value.stored() if isinstance(value, Value) else value
