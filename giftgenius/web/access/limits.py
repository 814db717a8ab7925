"""How large, how deep and how often."""

import json
from datetime import UTC, datetime
from typing import Any

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import Receive, Scope

from giftgenius.stores.short_term import InMemoryShortTerm, ShortTerm
from giftgenius.web.access.refusal import Refusal

MAX_BODY_BYTES = 1024 * 1024
MAX_NESTING = 32

_WINDOW_SECONDS = 60


class Pace:
    """Counts in Redis, for all workers together. While Redis is down, each worker counts for itself."""

    def __init__(self, shared: ShortTerm, per_minute: int) -> None:
        self._shared, self._per_minute = shared, per_minute
        self._own = InMemoryShortTerm(ttl_seconds=_WINDOW_SECONDS, clock=lambda: datetime.now(UTC))

    def count(self, user_id: str) -> None:
        event = (user_id, "requests", _WINDOW_SECONDS)
        if (self._shared.increment(*event) or self._own.increment(*event) or 0) > self._per_minute:
            raise Refusal(
                429,
                f"That is more than {self._per_minute:,} requests in a minute; wait a minute and try again.",
                {"Retry-After": str(_WINDOW_SECONDS)},
            )


async def read_body(scope: Scope, receive: Receive, most: int) -> bytes:
    """Stops reading at the limit, whatever length the caller declared."""
    too_large = Refusal(413, f"The request is larger than {most:,} bytes; send less.")
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    body = bytearray()
    async for chunk in Request(scope, receive).stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


def check_nesting(body: bytes) -> None:
    """What is not JSON is left for its route to judge."""
    too_deep = Refusal(422, f"The request is nested more than {MAX_NESTING} levels deep; flatten it.")
    try:
        level: list[Any] = [json.loads(body)]
    except RecursionError:
        raise too_deep from None
    except ValueError:
        return
    for _ in range(MAX_NESTING):
        holders = (v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list))
        level = [item for holder in holders for item in holder]
    if any(isinstance(value, dict | list) for value in level):
        raise too_deep
