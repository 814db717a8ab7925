"""The compiled graph, with the facade's promises kept for callers who use it directly.

Every way of running a graph goes through `stream` or `astream`, and every edit of its state through
`bulk_update_state`. Here each checks the owner, waits its turn, and has its input scrubbed.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, aclosing, asynccontextmanager
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, StateUpdate

from giftgenius.domain.errors import InvalidInputError
from giftgenius.graph import shapes
from giftgenius.graph.keeper import Keeper, Saved
from giftgenius.graph.recovery import Recovery
from giftgenius.nodes.state import Context, Input, Output, State

Graph = CompiledStateGraph[State, Context, Input, Output]
Steps = Sequence[Sequence[StateUpdate]]
T = TypeVar("T")


class GuardedGraph(Graph):
    def __init__(self, *, keeper: Keeper, recovery: Recovery, **compiled: Any) -> None:
        super().__init__(**compiled)
        self.keeper, self.recovery = keeper, recovery

    @classmethod
    def around(cls, graph: Graph, keeper: Keeper) -> "GuardedGraph":
        guarded = cls.__new__(cls)
        guarded.__dict__.update(graph.__dict__, keeper=keeper, recovery=Recovery(graph))
        return guarded

    def get_context_jsonschema(self) -> dict[str, Any]:
        """Only what a caller may say. The keeper drops the rest."""
        return {
            "title": "Context",
            "type": "object",
            "properties": {
                "user_id": {
                    "type": "string",
                    "description": "Who is shopping. A verified token outranks it.",
                },
                "time_zone": {"type": "string", "description": "The shopper's, such as Asia/Tokyo."},
            },
        }

    def stream(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> Iterator[Any]:
        config = self._whole(config)
        with ExitStack() as held:
            input, config = self._enter(held, input, config, options, self._saved(config))
            yield from super().stream(input, config, **options)

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> AsyncIterator[Any]:
        whole = self._whole(config)
        saved = self._saved(whole, asyncio.get_running_loop())
        async with (
            _holding(lambda held: self._enter(held, input, whole, options, saved)) as entered,
            aclosing(super().astream(*entered, **options)) as chunks,  # type: ignore[type-var]
        ):
            async for chunk in chunks:
                yield chunk

    def bulk_update_state(self, config: RunnableConfig, supersteps: Steps, **options: Any) -> RunnableConfig:  # type: ignore[override]
        whole = self._whole(config)
        with ExitStack() as held:
            edits = self._edits(held, whole, supersteps, self._saved(whole))
            return super().bulk_update_state(config, edits, **options)

    async def abulk_update_state(  # type: ignore[override]
        self, config: RunnableConfig, supersteps: Steps, **options: Any
    ) -> RunnableConfig:
        whole = self._whole(config)
        saved = self._saved(whole, asyncio.get_running_loop())
        async with _holding(lambda held: self._edits(held, whole, supersteps, saved)) as edits:
            return await super().abulk_update_state(config, edits, **options)

    def _enter(
        self,
        held: ExitStack,
        input: Any,
        config: RunnableConfig,
        options: dict[str, Any],
        saved: Saved | None,
    ) -> tuple[Any, RunnableConfig]:
        shapes.check_input(input)
        # A server's front notes when the request came, since it may have queued there too.
        noted = config.get("metadata", {}).get("arrived")
        arrived = min(noted, time.time()) if isinstance(noted, float) else time.time()
        visit = held.enter_context(self.keeper.visit(config, options.get("context"), saved))
        options["context"] = {**visit.context, "arrived": arrived}
        if saved and not visit.nested:
            # Under LangGraph's default, a kill can lose a node whose side effects have happened.
            options["durability"] = "sync"
        if isinstance(input, Command) and isinstance(input.resume, dict) and "messages" in input.resume:
            input = input.resume  # The streaming protocol wraps a chat message so, while a quote waits.
        if isinstance(input, Command) and visit.is_new and not visit.nested:
            raise InvalidInputError("There is nothing to resume in a new conversation; send a message.")
        admitted = self.keeper.door.admit(visit.user_id, input, awaiting=visit.awaiting, arrived=arrived)
        if visit.thread is None:
            return admitted, visit.config
        return self.recovery.start(input, admitted, visit.config, cut_off=visit.thread.open_runs > 1)

    def _edits(
        self, held: ExitStack, config: RunnableConfig, supersteps: Steps, saved: Saved | None
    ) -> Steps:
        edited = [edit[0] for edits in supersteps for edit in edits]
        for values in edited:
            shapes.check_edit(values)
        # An edit has no context, so one that begins a thread names its owner in the state.
        named = next(
            (each["user_id"] for each in edited if isinstance(each, dict) and "user_id" in each), None
        )
        visit = held.enter_context(self.keeper.visit(config, None, saved, if_new=named))
        admit = self.keeper.door.admit
        return [
            [StateUpdate(admit(visit.user_id, edit[0], awaiting=visit.awaiting), *edit[1:]) for edit in edits]
            for edits in supersteps
        ]

    def _whole(self, config: RunnableConfig | None) -> RunnableConfig:
        """As LangGraph will see it: over what `with_config` bound, and over that of a node that calls us."""
        inherited, given = var_child_runnable_config.get() or {}, config or {}
        layers = [self.config or {}, given]
        if "thread_id" not in given.get("configurable", {}):
            layers.insert(0, inherited)
        configurable = {
            name: value for layer in layers for name, value in layer.get("configurable", {}).items()
        }
        return {**given, "configurable": configurable}

    def _saved(self, config: RunnableConfig, loop: asyncio.AbstractEventLoop | None = None) -> Saved | None:
        saver = config["configurable"].get("__pregel_checkpointer", self.checkpointer)
        if self.checkpointer is False or not isinstance(saver, BaseCheckpointSaver):
            return None
        if loop is None:
            return saver.get_tuple
        return lambda at: asyncio.run_coroutine_threadsafe(saver.aget_tuple(at), loop).result()


@asynccontextmanager
async def _holding(enter: Callable[[ExitStack], T]) -> AsyncIterator[T]:
    """Queues in a thread of its own: waiters who filled the loop's pool would starve the run they await."""
    held, thread, loop = ExitStack(), ThreadPoolExecutor(1), asyncio.get_running_loop()
    try:
        yield await loop.run_in_executor(thread, enter, held)
    finally:
        # It follows `enter` in that thread, so a run that is cancelled while it queues lets go too.
        released = loop.run_in_executor(thread, held.close)
        thread.shutdown(wait=False)
        await asyncio.shield(released)
