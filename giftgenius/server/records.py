"""A server's own list of threads. Ours, in Postgres, is the true one, and theirs is kept in step."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from giftgenius.stores.threads import Thread

GRAPH_ID = "giftgenius"


class Records(Protocol):
    def kept(self) -> AbstractAsyncContextManager[None]:
        """Does their upkeep for as long as the server runs."""

    async def catch_up(self) -> None:
        """Forgets whoever was erased by another process."""

    async def mirror(self, threads: Sequence[Thread]) -> None:
        """Lists conversations that may have begun or moved on elsewhere."""

    async def owner(self, thread_id: str) -> str | None: ...

    async def assign(self, thread_id: str, user_id: str) -> None:
        """A thread that has had no run yet becomes this user's."""

    async def is_busy(self, thread_id: str) -> bool: ...

    def assistant_user(self, assistant_id: object) -> Any:
        """The `user_id` in an assistant's context, which is where Studio's form puts it."""


def labels(user_id: str, title: str = "") -> dict[str, Any]:
    return {"graph_id": GRAPH_ID, "user_id": user_id, **({"title": title} if title else {})}


def status(thread: Thread) -> str:
    return "interrupted" if thread.awaiting == "approval" else "idle"
