"""A checkpointer that keeps contact details out of any other checkpointer."""

import asyncio
import copy
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from typing import Any, Self

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)

from giftgenius.privacy.nested import is_id
from giftgenius.privacy.scrubber import Scrubber
from giftgenius.stores.checkpoints import Checkpointer

Writes = Sequence[tuple[str, Any]]

_INPUT_CHANNELS = ("__start__", "__resume__")
_REMEMBERED_THREADS = 10_000


class ScrubbingSaver(BaseCheckpointSaver[Any]):
    """Input, resume values, error text and metadata are saved before any node can scrub them, so this does.

    Only what is saved changes: the running graph keeps the values it was given.
    """

    def __init__(self, inner: BaseCheckpointSaver[Any], scrubber: Scrubber) -> None:
        self._scrubber = scrubber
        # Writes come without the state, so the threads whose state awaits an address are noted in passing.
        self._asked: dict[int, None] = {}
        self._wrap(inner)

    def _wrap(self, inner: BaseCheckpointSaver[Any]) -> None:
        self.inner, self.serde = inner, inner.serde
        # Optional methods are forwarded on the instance, since a server reads abilities from the class.
        for name, member in vars(BaseCheckpointSaver).items():
            if callable(member) and not name.startswith("_") and name not in vars(ScrubbingSaver):
                setattr(self, name, getattr(inner, name))

    @property
    def config_specs(self) -> Any:
        return self.inner.config_specs

    def with_allowlist(self, extra_allowlist: Collection[tuple[str, ...]]) -> Self:
        clone = copy.copy(self)
        clone._wrap(self.inner.with_allowlist(extra_allowlist))
        return clone

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return self.inner.put(*self._checkpoint(config, checkpoint, metadata, new_versions), new_versions)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        scrubbed = await asyncio.to_thread(self._checkpoint, config, checkpoint, metadata, new_versions)
        return await self.inner.aput(*scrubbed, new_versions)

    def put_writes(self, config: RunnableConfig, writes: Writes, task_id: str, task_path: str = "") -> None:
        if not isinstance(self.inner, Checkpointer) or self.inner.keeps(config, writes, task_id):
            self.inner.put_writes(config, self._writes(config, writes), task_id, task_path)

    async def aput_writes(
        self, config: RunnableConfig, writes: Writes, task_id: str, task_path: str = ""
    ) -> None:
        if not isinstance(self.inner, Checkpointer) or self.inner.keeps(config, writes, task_id):
            scrubbed = await asyncio.to_thread(self._writes, config, writes)
            await self.inner.aput_writes(config, scrubbed, task_id, task_path)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._noted(self.inner.get_tuple(config))

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._noted(await self.inner.aget_tuple(config))

    def list(self, config: RunnableConfig | None, **options: Any) -> Iterator[CheckpointTuple]:
        return self.inner.list(config, **options)

    def alist(self, config: RunnableConfig | None, **options: Any) -> AsyncIterator[CheckpointTuple]:
        return self.inner.alist(config, **options)

    def delete_thread(self, thread_id: str) -> None:
        self.inner.delete_thread(thread_id)

    async def adelete_thread(self, thread_id: str) -> None:
        await self.inner.adelete_thread(thread_id)

    def _checkpoint(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        changed: ChannelVersions,
    ) -> tuple[RunnableConfig, Checkpoint, CheckpointMetadata]:
        """Unchanged channels are scrubbed too: savers write some or all of them again each time."""
        state = checkpoint["channel_values"]
        owner, asked = _owner(config, state, metadata), _awaits_address(state)
        self._note(config, asked)
        # Ours writes a list or a dict only when it has changed.
        unwritten = (list, dict) if isinstance(self.inner, Checkpointer) else ()
        values = state | {
            name: self._channel(owner, name, value, asked)
            for name, value in state.items()
            if name in changed or not isinstance(value, unwritten)
        }
        # Savers copy the config's plain values into the metadata.
        config = config.copy()
        for part in ("metadata", "configurable"):
            given: Any = config.get(part) or {}
            texts = {key: value for key, value in given.items() if _is_copied(key, value)}
            config[part] = {**given, **{key: self._channel(owner, key, texts[key], False) for key in texts}}
        return config, {**checkpoint, "channel_values": values}, self._scrubber.scrub_value(owner, metadata)

    def _writes(self, config: RunnableConfig, writes: Writes) -> Writes:
        owner, asked = _owner(config, dict(writes)), _thread(config) in self._asked
        return [(name, self._channel(owner, name, value, asked)) for name, value in writes]

    def _channel(self, owner: str | None, name: str, value: Any, asked: bool) -> Any:
        scrub = self._scrubber.scrub_value
        if is_id(name):
            return value
        if asked and name == "messages" and isinstance(value, list) and value:
            # Only the newest message can be the answer, and only if it is the shopper's.
            answer = getattr(value[-1], "type", "human") == "human"
            return [*scrub(owner, value[:-1]), scrub(owner, value[-1], expect_address=answer)]
        # A host's node may copy the answer to a channel of its own.
        may_answer = name in _INPUT_CHANNELS or isinstance(value, str)
        return scrub(owner, value, expect_address=asked and may_answer)

    def _noted(self, saved: CheckpointTuple | None) -> CheckpointTuple | None:
        if saved:
            self._note(saved.config, _awaits_address(saved.checkpoint["channel_values"]))
        return saved

    def _note(self, config: RunnableConfig, asked: bool) -> None:
        self._asked.pop(_thread(config), None)
        if asked:
            self._asked[_thread(config)] = None
        if len(self._asked) > _REMEMBERED_THREADS:
            self._asked.pop(next(iter(self._asked.copy())), None)


def _owner(config: RunnableConfig, *holders: Mapping[str, Any]) -> str | None:
    """The user pinned in the state, or else the one for whom the run was started."""
    configurable = config.get("configurable") or {}
    context = getattr(configurable.get("__pregel_runtime"), "context", None)
    candidates = [
        holders[0].get("user_id"),
        configurable.get("langgraph_auth_user_id"),
        context.get("user_id") if isinstance(context, Mapping) else getattr(context, "user_id", None),
        *(each.get("user_id") for each in (configurable, config.get("metadata") or {}, *holders[1:])),
    ]
    return next((each for each in candidates if each and isinstance(each, str)), None)


def _awaits_address(state: Mapping[str, Any]) -> bool:
    return state.get("awaiting") == "address"


def _thread(config: RunnableConfig) -> int:
    configurable = config.get("configurable") or {}
    return hash((str(configurable.get("thread_id")), configurable.get("checkpoint_ns", "")))


def _is_copied(key: str, value: Any) -> bool:
    return isinstance(value, str | int) and not key.startswith(("__", "checkpoint_"))
