"""LangGraph's Postgres checkpointer and store, fitted to a pool and to both sync and async runs."""

import asyncio
import copy
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import nullcontext
from typing import Any
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.postgres import PostgresStore

from giftgenius.domain.ports import Clock
from giftgenius.stores.database import Database
from giftgenius.stores.threads import lock_name

_NO_TASK = str(UUID(int=0))
"""LangGraph files what a `Command` brings under this task."""


class Checkpointer(PostgresSaver):
    """Labels each checkpoint, so that it can be found by user, run or milestone without being opened."""

    def __init__(self, db: Database, clock: Clock, agent_version: str) -> None:
        super().__init__(db.pool)
        # The lock protects a single shared connection. On a pool it would only make turns queue.
        self.lock = nullcontext()  # type: ignore[assignment]
        self._db, self._clock, self._agent_version = db, clock, agent_version

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        state = checkpoint["channel_values"]
        by_node = "node" in new_versions and metadata.get("source") == "loop"
        labels: Any = {
            "node": state["node"] if by_node else None,
            "milestone": state.get("milestone") if by_node else None,
            "user_id": state.get("user_id"),
            "at": self._clock().isoformat(),
            "agent_version": self._agent_version,
        }
        labelled: Any = {**metadata, **{name: label for name, label in labels.items() if label}}
        # A run that has lost its lock must save nothing: its checkpoint would bury the turns taken since.
        with self._db.holder_of(lock_name(config["configurable"]["thread_id"])) as connection:
            saver = copy.copy(self)
            saver.conn = connection or self.conn
            slim = _without_spent_triggers(checkpoint)
            return PostgresSaver.put(saver, config, slim, labelled, new_versions)

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        if self.keeps(config, writes, task_id):
            super().put_writes(config, writes, task_id, task_path)

    @staticmethod
    def keeps(config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str) -> bool:
        """Leaves out a node's plain result, a third of a turn's bytes, which the next checkpoint repeats.

        Nodes run one at a time and are safe to repeat, so a kill before that checkpoint costs one rerun.
        Interrupts, their answers and errors are kept, and so is all of a server's run: Studio shows it.
        """
        served = "graph_id" in config.get("configurable", {}) or "graph_id" in config.get("metadata", {})
        return served or task_id == _NO_TASK or any(channel in WRITES_IDX_MAP for channel, _ in writes)

    def get_next_version(self, current: str | None, channel: None) -> str:
        """Each checkpoint lists dozens of these, and their random part does not compress."""
        return f"{super().get_next_version(current, channel).partition('.')[0]}.{secrets.token_urlsafe(6)}"

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, config)

    async def alist(self, config: RunnableConfig | None, **options: Any) -> AsyncIterator[CheckpointTuple]:
        for saved in await asyncio.to_thread(lambda: list(self.list(config, **options))):
            yield saved

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await asyncio.to_thread(self.put, config, checkpoint, metadata, new_versions)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await asyncio.to_thread(self.put_writes, config, writes, task_id, task_path)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)


def _without_spent_triggers(checkpoint: Checkpoint) -> Checkpoint:
    """LangGraph lists, twice over, the version of every edge that was ever taken: half of a checkpoint.

    An edge that holds no value triggers nothing, and its next version follows from the highest of all.
    The node that ran last stays on record, since `update_state` takes an edit to be that node's.
    """
    values, seen = checkpoint["channel_values"], checkpoint["versions_seen"]
    spent = {
        name for name in checkpoint["channel_versions"] if name.startswith("branch:") and name not in values
    }

    def live(versions: ChannelVersions) -> ChannelVersions:
        return {name: version for name, version in versions.items() if name not in spent}

    nodes = [node for node in seen if seen[node] and not node.startswith("__")]
    last = max(nodes, key=lambda node: max(map(str, seen[node].values())), default=None)
    kept = {node: versions if node == last else live(versions) for node, versions in seen.items()}
    return {
        **checkpoint,
        "channel_versions": live(checkpoint["channel_versions"]),
        "versions_seen": {node: versions for node, versions in kept.items() if versions or node not in nodes},
    }


class _Store(PostgresStore):
    def _cursor(self, *, pipeline: bool = False) -> Any:
        """Each read or write of a profile is one statement, whose round trips a pipeline only doubles."""
        return super()._cursor()


def postgres_store(db: Database) -> PostgresStore:
    return _Store(db.pool)
