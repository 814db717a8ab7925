"""Makes a request's body fit to be kept: the server stores it long before the graph's door sees it."""

import time
from collections.abc import Iterator
from typing import Any

from langchain_core.messages import BaseMessage

from giftgenius.domain.errors import InvalidInputError
from giftgenius.graph import shapes
from giftgenius.graph.door import Door, time_zone
from giftgenius.graph.recovery import sent_ids
from giftgenius.privacy import intake
from giftgenius.server.call import Call, Json, part
from giftgenius.web.access.refusal import Refusal

_SETTINGS = (("context",), ("config", "configurable"))
_PLACES = (*_SETTINGS, ("checkpoint",), ("before",), ("before", "configurable"))
_TRACING = ("langsmith_tracer", "feedback_keys")
_SAID = ("input", "values", "update", "resume", "response")


def stated_user(call: Call) -> Any:
    places = (*_SETTINGS, ("metadata",)) if call.area == "threads" and not call.in_thread else _SETTINGS
    named = [user for each in call.payloads for at in places if (user := part(each, *at).get("user_id"))]
    if any(user != named[0] for user in named):
        raise InvalidInputError("The request names more than one user_id; send one request for each.")
    return named[0] if named else None


def checkpoint_id(call: Call) -> Any:
    places = ((), ("checkpoint",), ("config", "configurable"))
    named = (part(each, *at).get("checkpoint_id") for each in call.payloads for at in places)
    return next(filter(None, named), None)


def pin(call: Call, user_id: str, *, verified: bool) -> None:
    """Whose it is, and which thread, are for the front and the path to say."""
    for payload in call.payloads:
        for place in (part(payload, *at) for at in _PLACES):
            for name in [n for n in place if n == "thread_id" or n.startswith(("__", "langgraph_auth"))]:
                del place[name]
            if "user_id" in place:
                place["user_id"] = user_id
            if place.get("time_zone"):
                time_zone(place["time_zone"])
        for name in _TRACING:
            payload.pop(name, None)
        if verified and payload.get("webhook"):
            raise Refusal(403, "This server calls no webhooks for a shopper; stream or join the run instead.")
        if call.starts_run:
            noted = part(payload, "config", "metadata") | {"arrived": time.time()}
            payload["config"] = part(payload, "config") | {"metadata": noted}
        if call.is_kept and call.area != "store" and call.path[-1] != "state":
            metadata = {
                name: value for name, value in part(payload, "metadata").items() if name != "created_by"
            }
            payload["metadata"] = metadata | {"user_id": user_id}


def scrub(call: Call, door: Door, user_id: str, awaiting: str | None) -> None:
    for holder in (holder for payload in call.payloads for holder in _holders(payload)):
        if call.path[-1] != "commands":  # There, input may be the answer to an interrupt.
            shapes.check_input(holder.get("input"))
        if call.creates_thread and isinstance(holder.get("values"), dict):
            holder["values"].setdefault("user_id", user_id)
        for name in holder.keys() & {"values", "update"}:
            shapes.check_edit(holder[name])
        for name in holder.keys() & _SAID:
            holder[name] = _admit(door, user_id, holder[name], awaiting)
    call.body = door.services.scrubber.scrub_value(user_id, call.body)


def _holders(payload: Json) -> Iterator[Json]:
    """Every object in which the API lets a shopper's words or an edit of state arrive."""
    yield payload
    yield from _holders(payload["command"]) if isinstance(payload.get("command"), dict) else ()
    for name in ("responses", "supersteps", "updates"):
        for item in payload[name] if isinstance(payload.get(name), list) else ():
            yield from _holders(item) if isinstance(item, dict) else ()


def _admit(door: Door, user_id: str, value: Any, awaiting: str | None) -> Any:
    if isinstance(value, str):
        text = intake.message(value, door.services.max_message_chars)
        return door.services.scrubber.scrub(user_id, text, expect_address=awaiting == "address")
    admitted = door.admit(user_id, value, awaiting=awaiting)
    if isinstance(admitted, dict) and "messages" in admitted:
        admitted["messages"] = [_as_json(message, sent_ids(value)) for message in admitted["messages"]]
    return admitted


def _as_json(message: BaseMessage, ids: list[Any]) -> Json:
    """With an id that its sender never gave it, a cron's message would be heard only once."""
    left_out = {"response_metadata"} if message.id in ids else {"response_metadata", "id"}
    fields = message.model_dump(mode="json", exclude=left_out)
    return {"content": "", **{name: value for name, value in fields.items() if value}}
