"""The records of `langgraph dev`, which are lists in its memory. Only its event loop touches them."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID

from langgraph_runtime_inmem.database import GLOBAL_STORE
from langgraph_runtime_inmem.inmem_stream import get_stream_manager

from giftgenius.graph.guarded import Graph
from giftgenius.server.records import labels, status
from giftgenius.server.upkeep import every
from giftgenius.stores.server_records import ServerRecords
from giftgenius.stores.threads import Thread

Record = dict[str, Any]


class DevRecords:
    def __init__(self, rows: ServerRecords, graph: Graph) -> None:
        self._rows, self._graph, self._notices = rows, graph, rows.notices()
        self._catching_up = asyncio.Lock()
        self._mirrored: dict[str, int] = {}
        self._due: dict[str, bool] = {}
        # Never written to disk: no erasure could find a file that a stopped server left in some folder.
        GLOBAL_STORE.flag = "r"

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        try:
            async with every(5, self.catch_up):
                yield
        finally:
            self._notices.close()

    async def catch_up(self) -> None:
        async with self._catching_up:
            heard = await asyncio.to_thread(self._notices.take)
            if heard is None:  # Some notices may have been missed, so everyone's runs go.
                heard = {self._alias(thread): False for thread in GLOBAL_STORE["threads"]}
            for alias, everything in heard.items():
                self._due[alias] = everything or self._due.get(alias, False)
            if self._due:
                self._forget()

    def _forget(self) -> None:
        """A run under way, which may be the one that asked for this, stays due until it has ended."""
        due = self._due
        running = {run["thread_id"] for run in GLOBAL_STORE["runs"] if run["status"] == "running"}

        def goes(kind: str, record: Record) -> bool:
            if (alias := self._alias(record)) not in due:
                return False
            if kind == "runs":
                return not _active(record) or (due[alias] and record["status"] == "pending")
            return due[alias] and not (kind == "threads" and record["thread_id"] in running)

        for thread in GLOBAL_STORE["threads"]:
            if self._alias(thread) in due:
                thread.update(values=None, interrupts={}, error=None)
                thread["metadata"].pop("title", None)
                get_stream_manager().message_stores.pop(thread["thread_id"], None)
        for kind in ("threads", "runs", "crons", "assistants", "assistant_versions"):
            GLOBAL_STORE[kind] = [record for record in GLOBAL_STORE[kind] if not goes(kind, record)]
        unended = {self._alias(run) for run in GLOBAL_STORE["runs"]}
        self._due = {alias: everything for alias, everything in due.items() if alias in unended}
        self._mirrored.clear()

    def _alias(self, record: Record) -> str:
        return self._rows.alias((record.get("metadata") or {}).get("user_id", ""))

    async def mirror(self, threads: Sequence[Thread]) -> None:
        for thread in threads:
            if not (key := _uuid(thread.thread_id)):
                continue  # A host that embeds the graph may name threads as this server cannot.
            if self._find(thread.thread_id) and self._mirrored.get(thread.thread_id) == hash(thread):
                continue
            state = await self._graph.aget_state({"configurable": {"thread_id": thread.thread_id}})
            if not (record := self._find(thread.thread_id)):
                record = {"thread_id": key, "created_at": thread.created_at, "metadata": {}, "config": {}}
                GLOBAL_STORE["threads"].append(record)
            record["metadata"] |= labels(thread.user_id, thread.title)
            if record.get("status") != "busy":
                record.update(
                    status="interrupted" if state.next else status(thread),
                    values=state.values or None,
                    interrupts={
                        task.id: [{"id": each.id, "value": each.value} for each in task.interrupts]
                        for task in state.tasks
                        if task.interrupts
                    },
                    updated_at=thread.updated_at,
                    state_updated_at=thread.updated_at,
                )
                self._mirrored[thread.thread_id] = hash(thread)

    async def owner(self, thread_id: str) -> str | None:
        record = self._find(thread_id)
        return record["metadata"].get("user_id") if record else None

    async def assign(self, thread_id: str, user_id: str) -> None:
        if record := self._find(thread_id):
            record["metadata"] |= labels(user_id)

    async def is_busy(self, thread_id: str) -> bool:
        return any(_active(run) and str(run["thread_id"]) == thread_id for run in GLOBAL_STORE["runs"])

    def assistant_user(self, assistant_id: object) -> Any:
        found = (a for a in GLOBAL_STORE["assistants"] if str(a["assistant_id"]) == assistant_id)
        return next(((assistant.get("context") or {}).get("user_id") for assistant in found), None)

    def _find(self, thread_id: str) -> Record | None:
        key = _uuid(thread_id)
        return next((record for record in GLOBAL_STORE["threads"] if record["thread_id"] == key), None)


def _active(run: Record) -> bool:
    return run["status"] in ("pending", "running")


def _uuid(text: str) -> UUID | None:
    with suppress(ValueError):
        return key if str(key := UUID(text)) == text else None
    return None
