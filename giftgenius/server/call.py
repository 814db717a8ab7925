"""One request to the server API, in the terms that the front needs."""

import json
from contextlib import suppress
from typing import Any
from uuid import UUID

from starlette.types import Scope

from giftgenius.web.access.refusal import Refusal

Json = dict[str, Any]

_NOT_IDS = ("search", "count", "prune")
_QUERIES = (
    "search",
    "count",
    "history",
    "namespaces",
    "checkpoint",
    "events",
    "cancel",
    "versions",
    "latest",
)


class Call:
    def __init__(self, scope: Scope, body: bytes) -> None:
        self.method: str = scope["method"]
        self.path: list[str] = [part for part in scope["path"].split("/") if part]
        self.query: bytes = scope["query_string"]
        try:
            self.body: Any = json.loads(body) if body.strip() else None
        except ValueError:
            raise Refusal(400, "The request's body must be JSON, in UTF-8.") from None
        if self.in_thread:
            self.path[1] = canonical(self.path[1])

    @property
    def area(self) -> str:
        return self.path[0] if self.path else ""

    @property
    def in_thread(self) -> bool:
        return self.area == "threads" and len(self.path) > 1 and self.path[1] not in _NOT_IDS

    @property
    def creates_thread(self) -> bool:
        return self.method == "POST" and self.path == ["threads"]

    @property
    def lists_threads(self) -> bool:
        return self.area == "threads" and not (self.in_thread or self.creates_thread)

    @property
    def thread_id(self) -> str | None:
        if self.creates_thread and self.fields.get("thread_id"):
            self.fields["thread_id"] = canonical(str(self.fields["thread_id"]))
            return str(self.fields["thread_id"])
        return self.path[1] if self.in_thread else None

    @property
    def is_kept(self) -> bool:
        """Whether the server keeps what the body says, rather than looking something up by it."""
        return self.method in ("POST", "PUT", "PATCH") and self.path[-1] not in (*_QUERIES, "prune")

    @property
    def starts_run(self) -> bool:
        return self.is_kept and ("runs" in self.path or self.path[-1] == "commands")

    @property
    def fields(self) -> Json:
        return self.body if isinstance(self.body, dict) else {}

    @property
    def payloads(self) -> list[Json]:
        """A batch has several, and the streaming protocol's commands keep theirs in `params`."""
        given = self.fields.get("params") if self.path[-1:] == ["commands"] else self.body
        return [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, dict)]

    def rewritten(self, scope: Scope) -> tuple[Scope, bytes]:
        body = b"" if self.body is None else json.dumps(self.body).encode()
        dropped = (b"content-", b"transfer-encoding", b"langsmith-", b"baggage")
        headers = [(name, value) for name, value in scope["headers"] if not name.startswith(dropped)]
        headers += [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        path = "/" + "/".join(self.path)
        changes = {"method": self.method, "path": path, "raw_path": None, "query_string": self.query}
        return {**scope, **changes, "headers": headers}, body


def part(holder: Json, *names: str) -> Json:
    """The object under those keys, or an empty one. Its schema is for the server to judge."""
    for name in names:
        holder = inner if isinstance(inner := holder.get(name), dict) else {}
    return holder


def canonical(thread_id: str) -> str:
    """`langgraph dev` reads many spellings as one UUID, and each must meet the same owner."""
    with suppress(ValueError):
        return str(UUID(thread_id))
    return thread_id
