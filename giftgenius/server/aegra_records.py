"""Aegra's records, which are tables in the same database."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from aegra_api.core.database import db_manager

from giftgenius.server.records import GRAPH_ID, labels, status
from giftgenius.server.saver import ServerSaver
from giftgenius.server.upkeep import every
from giftgenius.stores.server_records import ServerRecords
from giftgenius.stores.threads import Thread


class AegraRecords:
    def __init__(self, rows: ServerRecords, saver: ServerSaver) -> None:
        self._rows = rows
        # Aegra ignores `checkpointer.path`, and its own saver would neither scrub nor label.
        db_manager.get_checkpointer = lambda: saver

    def kept(self) -> AbstractAsyncContextManager[None]:
        return every(10, lambda: to_thread(self._rows.prune))

    async def catch_up(self) -> None:
        """Erasure deletes the rows itself."""

    async def mirror(self, threads: Sequence[Thread]) -> None:
        for thread in threads:
            await to_thread(self._rows.mirror, thread, status(thread), _labels(thread.user_id, thread.title))

    async def owner(self, thread_id: str) -> str | None:
        return await to_thread(self._rows.owner, thread_id)

    async def assign(self, thread_id: str, user_id: str) -> None:
        await to_thread(self._rows.assign, thread_id, user_id, _labels(user_id))

    async def is_busy(self, thread_id: str) -> bool:
        return await to_thread(self._rows.is_busy, thread_id)

    def assistant_user(self, assistant_id: object) -> None:
        """Aegra lets only its maker use an assistant, so the caller is known by then."""


def _labels(user_id: str, title: str = "") -> dict[str, Any]:
    # Left empty, the name would become the first message, which would then outlive its run.
    return labels(user_id, title) | {"owner": user_id, "thread_name": GRAPH_ID}
