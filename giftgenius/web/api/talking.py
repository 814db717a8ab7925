"""Saying something. A form or a button becomes a message, and takes the same road as typed words."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import Field

from giftgenius.facade.app import GiftGenius
from giftgenius.facade.conversations import Listener
from giftgenius.facade.results import Turn
from giftgenius.language.voice import voice
from giftgenius.web.access.refusal import Refusal
from giftgenius.web.api.addresses import AddressForm, as_written
from giftgenius.web.api.calling import App, Body, User
from giftgenius.web.api.turns import STREAMED, take_turn

router = APIRouter(prefix="/conversations", tags=["Talking"], responses=STREAMED)


class Sent(Body):
    request_id: str | None = Field(default=None, description="A repeat is applied once.")
    time_zone: str | None = Field(default=None, description="An IANA name, such as Asia/Tokyo.")


class Opening(Sent):
    text: str


class Message(Opening):
    checkpoint_id: str | None = Field(
        default=None, description="That of the turn being answered. If the conversation has moved on, 409."
    )


class Delivery(Sent, AddressForm):
    pass


class Approval(Sent):
    quote_id: str = Field(description="If another quote, or none, is waiting, 409.")


@router.post("", response_model=Turn)
async def start_conversation(body: Opening, request: Request, app: App, user: User) -> Response:
    return await take_turn(request, lambda listener: _say(app, user, None, body.text, body, listener))


@router.post("/{thread_id}/messages", response_model=Turn)
async def send_message(thread_id: str, body: Message, request: Request, app: App, user: User) -> Response:
    def still_there() -> None:
        if body.checkpoint_id and app._transcript.now(thread_id)[0] != body.checkpoint_id:
            raise Refusal(409, "The conversation has moved on since that turn; read it again.")

    return await take_turn(
        request, lambda listener: _say(app, user, thread_id, body.text, body, listener, still_there)
    )


@router.post("/{thread_id}/address", response_model=Turn)
async def give_address(thread_id: str, body: Delivery, request: Request, app: App, user: User) -> Response:
    """The fields go straight to the vault, and the conversation gets a reference."""

    def run(listener: Listener) -> Turn:
        app._conversations.owned(thread_id, user)
        address = body.address()
        reference = app._services.vault.put_address(user, address, as_written(address))
        return _say(app, user, thread_id, reference, body, listener)

    return await take_turn(request, run)


@router.post("/{thread_id}/approval", response_model=Turn)
async def approve_quote(thread_id: str, body: Approval, request: Request, app: App, user: User) -> Response:
    """Places the order on the terms of that quote, and of no other."""

    def still_waiting() -> None:
        talk = app._transcript.now(thread_id)[1]
        if talk.awaiting != "approval" or talk.purchase.quote_id != body.quote_id:
            raise Refusal(409, "That quote is not the one awaiting approval; read the conversation again.")

    def run(listener: Listener) -> Turn:
        app._conversations.owned(thread_id, user)
        yes = voice(app._transcript.now(thread_id)[1].locale).say("word.yes")
        return _say(app, user, thread_id, yes, body, listener, still_waiting)

    return await take_turn(request, run)


def _say(
    app: GiftGenius,
    user: str,
    thread_id: str | None,
    text: str,
    sent: Sent,
    listener: Listener,
    guard: Callable[[], None] | None = None,
) -> Turn:
    return app._conversations.ask(
        text, user, thread_id, sent.request_id, sent.time_zone, listener=listener, guard=guard
    )
