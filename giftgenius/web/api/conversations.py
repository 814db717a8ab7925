"""Reading conversations, and moving about in them."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from giftgenius.domain.errand import Awaiting
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.reading import Question
from giftgenius.domain.value import Value
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.results import Checkpoint, Turn
from giftgenius.facade.transcript import Branch, Standing
from giftgenius.privacy import intake
from giftgenius.stores.threads import Thread
from giftgenius.web.api.calling import App, Body, User
from giftgenius.web.api.products import ProductSummary

router = APIRouter(prefix="/conversations", tags=["Conversations"])

Limit = Annotated[int, Query(ge=1, le=1000)]


class ConversationSummary(Value):
    thread_id: str
    title: str = Field(description="Whom the gift is for. Empty until that is known, and off the record.")
    awaiting: Awaiting | None
    forked_from: str | None
    updated_at: datetime
    unsettled: bool = Field(description="A turn may be running, or may have been cut off.")

    @staticmethod
    def of(thread: Thread) -> "ConversationSummary":
        return ConversationSummary(**dict(thread), unsettled=thread.open_runs > 0)


class Conversation(ConversationSummary, Standing):
    question: Question | None = Field(description="What was asked, in more detail than `awaiting`.")
    numbered: list[str] = Field(description="The ids of the latest list, as its reply numbered them from 1.")
    products: list[ProductSummary] = Field(description="Those suggested or chosen.")
    deliver_to: str | None = Field(description="The address of the turn's quote.")
    provisional: bool = Field(description="It is a fork whose learning has not been adopted.")


class Place(Body):
    checkpoint_id: str


@router.get("")
def list_conversations(app: App, user: User, limit: Limit = 100) -> list[ConversationSummary]:
    """The latest first."""
    return [ConversationSummary.of(thread) for thread in app._services.threads.of(user, limit=limit)]


@router.get("/{thread_id}")
def read_conversation(thread_id: str, app: App, user: User, limit: Limit = 20) -> Conversation:
    """It changes nothing. If a turn is running, it waits for its end."""
    standing = app._transcript.read(thread_id, user, limit=limit)
    thread, turn = app._conversations.owned(thread_id, user), standing.turn
    _, talk = app._transcript.now(thread_id)
    return Conversation(
        **dict(standing),
        **dict(ConversationSummary.of(thread)),
        question=talk.asked.kind if talk.asked else None,
        numbered=[offer.id for offer in talk.offers],
        products=_products(app, turn) if turn else [],
        deliver_to=_destination(app, user, turn),
        provisional=talk.recording == "fork",
    )


@router.get("/{thread_id}/checkpoints")
def list_checkpoints(
    thread_id: str, app: App, user: User, limit: Limit = 100, before: str | None = None
) -> list[Checkpoint]:
    """Newest first. `before` is a checkpoint's id, for paging."""
    before = intake.identifier(before, "checkpoint id") if before else None
    return app.history(thread_id, user_id=user, limit=limit, before=before)


@router.get("/{thread_id}/branches")
def list_branches(thread_id: str, app: App, user: User) -> list[Branch]:
    """The conversation that this one descends from and all its forks, each as it stands."""
    return app._transcript.branches(thread_id, user)


@router.post("/{thread_id}/resume")
def resume(thread_id: str, app: App, user: User) -> Turn:
    """Finishes a turn that was cut off, or says again where the conversation waits."""
    return app.resume(thread_id, user_id=user)


@router.post("/{thread_id}/rewind")
def rewind(thread_id: str, body: Place, app: App, user: User) -> Turn:
    """Goes back. Tastes learnt since are withdrawn; allergies and orders stay."""
    return app.rewind(thread_id, body.checkpoint_id, user_id=user)


@router.post("/{thread_id}/fork")
def fork(thread_id: str, body: Place, app: App, user: User) -> Turn:
    """Branches into a new conversation, which keeps what it learns to itself, except allergies."""
    return app.fork(thread_id, body.checkpoint_id, user_id=user)


@router.post("/{thread_id}/adopt")
def adopt(thread_id: str, app: App, user: User) -> Turn:
    """Makes what a fork has learnt real."""
    return app.adopt(thread_id, user_id=user)


def _products(app: GiftGenius, turn: Turn) -> list[ProductSummary]:
    ids = dict.fromkeys(filter(None, [*(offer.id for offer in turn.suggestions), turn.selected_id]))
    return [ProductSummary.of(product, turn.locale) for product in app._services.catalog.get(list(ids))]


def _destination(app: GiftGenius, user: str, turn: Turn | None) -> str | None:
    with suppress(NotFoundError):  # It has been forgotten since.
        return app._services.vault.reveal(user, turn.quote.address_ref) if turn and turn.quote else None
    return None
