"""Runs a turn, and answers with JSON or with server-sent events as the caller prefers."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from giftgenius.domain.errors import GiftGeniusError
from giftgenius.facade.conversations import Listener
from giftgenius.facade.results import Turn
from giftgenius.stores.database import explained
from giftgenius.web.access.refusal import status_of
from giftgenius.web.api.errors import as_ours

EVENTS = "text/event-stream"
STREAMED: dict[int | str, dict[str, Any]] = {200: {"content": {EVENTS: {"schema": {"type": "string"}}}}}

_QUIET_SECONDS = 15

log = logging.getLogger("giftgenius")

Event = dict[str, Any] | Turn | GiftGeniusError


async def take_turn(request: Request, run: Callable[[Listener], Turn]) -> Response:
    """The turn goes on to its end even if the caller hangs up."""
    loop, events = asyncio.get_running_loop(), asyncio.Queue[Event]()
    streaming = EVENTS in request.headers.get("accept", "")

    def tell(event: Event) -> None:
        if streaming or not isinstance(event, dict):
            loop.call_soon_threadsafe(events.put_nowait, event)

    request.app.state.turns.submit(lambda: tell(_outcome(run, tell)))
    # Nothing is sent before the first event, so that a refusal keeps its own status.
    first = await events.get()
    if isinstance(first, GiftGeniusError):
        raise first
    if isinstance(first, Turn) and not streaming:
        return Response(first.model_dump_json(), media_type="application/json")
    return StreamingResponse(_stream(first, events), media_type=EVENTS, headers={"X-Accel-Buffering": "no"})


def _outcome(run: Callable[[Listener], Turn], listener: Listener) -> Event:
    try:
        with explained():
            return run(listener)
    except GiftGeniusError as error:
        return error
    except Exception as error:
        log.exception("A turn failed")
        return as_ours(error)


async def _stream(event: Event | None, events: asyncio.Queue[Event]) -> AsyncIterator[str]:
    while event is None or isinstance(event, dict):
        if event is None:
            yield ": working\n\n"
        elif name := next((name for name in ("token", "node") if event.get(name)), None):
            yield _frame(name, json.dumps({name: event[name]}))
        try:
            event = await asyncio.wait_for(events.get(), _QUIET_SECONDS)
        except TimeoutError:
            event = None
    if isinstance(event, Turn):
        yield _frame("turn", event.model_dump_json())
    else:
        yield _frame("error", json.dumps({"detail": str(event), "status": status_of(event)}))


def _frame(name: str, data: str) -> str:
    return f"event: {name}\ndata: {data}\n\n"
