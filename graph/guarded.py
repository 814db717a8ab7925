"""The compiled graph, with the facade's promises kept for callers who use it directly.

Every way of running a graph goes through `stream` or `astream`, and every edit of its state through
`bulk_update_state`. Here each checks the owner, waits its turn, and has its input scrubbed.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import StateUpdate

from giftgenius.graph.keeper import Keeper
from giftgenius.nodes.state import Context, Input, Output, State

Graph = CompiledStateGraph[State, Context, Input, Output]


class GuardedGraph(Graph):
    def __init__(self, *, keeper: Keeper, **compiled: Any) -> None:
        super().__init__(**compiled)
        self.keeper = keeper

    @classmethod
    def around(cls, graph: Graph, keeper: Keeper) -> "GuardedGraph":
        guarded = cls.__new__(cls)
        guarded.__dict__.update(graph.__dict__, keeper=keeper)
        return guarded

    def stream(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> Iterator[Any]:  # type: ignore[override]
        with ExitStack() as held:
            input, config = self._enter(held, input, config, options, time.time())
            yield from super().stream(input, config, **options)

    async def astream(  # type: ignore[override]
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> AsyncIterator[Any]:
        held = ExitStack()
        entering = asyncio.ensure_future(
            asyncio.to_thread(self._enter, held, input, config, options, time.time())
        )
        try:
            input, config = await asyncio.shield(entering)
            async for chunk in super().astream(input, config, **options):
                yield chunk
        finally:
            await asyncio.shield(_release(entering, held))

    def bulk_update_state(
        self, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]], **options: Any
    ) -> RunnableConfig:
        with ExitStack() as held:
            return super().bulk_update_state(config, self._edits(held, config, supersteps), **options)

    async def abulk_update_state(
        self, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]], **options: Any
    ) -> RunnableConfig:
        held = ExitStack()
        entering = asyncio.ensure_future(asyncio.to_thread(self._edits, held, config, supersteps))
        try:
            return await super().abulk_update_state(config, await asyncio.shield(entering), **options)
        finally:
            await asyncio.shield(_release(entering, held))

    def _enter(
        self,
        held: ExitStack,
        input: Any,
        config: RunnableConfig | None,
        options: dict[str, Any],
        arrived: float,
    ) -> tuple[Any, RunnableConfig]:
        visit = held.enter_context(self.keeper.visit(config, options.get("context"), self._saver(config)))
        options["context"] = visit.context
        if self._saver(config) and not visit.nested:
            # Under LangGraph's default, a kill can lose a node whose side effects have happened.
            options["durability"] = "sync"
        admitted = self.keeper.door.admit(visit.user_id, input, awaiting=visit.awaiting, arrived=arrived)
        return admitted, visit.config

    def _edits(
        self, held: ExitStack, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]]
    ) -> list[list[StateUpdate]]:
        user_id = held.enter_context(self.keeper.visit(config, None, self._saver(config))).user_id
        return [
            [
                StateUpdate(self.keeper.door.admit(user_id, edit[0], awaiting=None), *edit[1:])
                for edit in edits
            ]
            for edits in supersteps
        ]

    def _saver(self, config: RunnableConfig | None) -> BaseCheckpointSaver[Any] | None:
        saver = (config or {}).get("configurable", {}).get("__pregel_checkpointer", self.checkpointer)
        return saver if isinstance(saver, BaseCheckpointSaver) else None


async def _release(entering: asyncio.Future[Any], held: ExitStack) -> None:
    """A run that is cancelled while it queues still gets the lock, and must give it back."""
    await asyncio.wait([entering])
    await asyncio.to_thread(held.close)
