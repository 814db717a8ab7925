"""Who a run of the bare graph is for, and whether the thread is theirs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.graph.door import Door, time_zone
from giftgenius.nodes.state import Context
from giftgenius.privacy import intake
from giftgenius.stores.threads import Thread, no_such_thread

Saved = Callable[[RunnableConfig], CheckpointTuple | None]
"""Reads a checkpoint from whichever checkpointer the run has."""


@dataclass(frozen=True)
class Visit:
    user_id: str
    context: Context
    config: RunnableConfig
    awaiting: str | None
    nested: bool
    is_new: bool
    thread: Thread | None
    """If the conversation is one of this installation's own."""


@dataclass(frozen=True)
class Keeper:
    door: Door
    registers: bool
    """The checkpoints are in our database, so the facade should list these threads too."""

    @contextmanager
    def visit(
        self, config: RunnableConfig, context: Any, saved: Saved | None, if_new: str | None = None
    ) -> Iterator[Visit]:
        configurable = config.get("configurable", {})
        stated = _stated(configurable, context)
        nested = bool(configurable.get("checkpoint_ns")) and "__pregel_task_id" in configurable
        named = configurable.get("thread_id")
        thread_id = None if named is None else intake.identifier(str(named), "thread id")
        if saved and not thread_id:
            raise InvalidInputError('Name the conversation: pass {"configurable": {"thread_id": ...}}.')
        # A subgraph's checkpoints are its parent's business, and a server's stateless run has none.
        saved = None if nested else saved
        threads = self.door.services.threads
        named_user = stated.get("user_id")
        user_id = named_user or self._owner(thread_id, None, saved)[0] or if_new
        if user_id is None:
            raise InvalidInputError('Say who is shopping: pass context={"user_id": ...} with the run.')
        with self.door.one_at_a_time(thread_id or str(uuid4()), intake.identifier(user_id, "user id")):
            owner, awaiting = self._owner(thread_id, configurable.get("checkpoint_id"), saved)
            if owner not in (None, user_id) or not (owner or named_user or if_new):
                raise no_such_thread()
            thread = threads.claim(thread_id, user_id) if thread_id and saved and self.registers else None
            run_id = str(configurable.get("run_id") or config.get("run_id") or uuid4())
            labelled: RunnableConfig = {
                **config,
                "metadata": {"run_id": run_id, **config.get("metadata", {}), "user_id": user_id},
            }
            yield Visit(
                user_id, {**stated, "user_id": user_id}, labelled, awaiting, nested, owner is None, thread
            )

    def _owner(self, thread_id: str | None, checkpoint_id: Any, saved: Saved | None) -> tuple[Any, Any]:
        """Also what the thread awaits, at that checkpoint."""
        thread = self.door.services.threads.find(thread_id) if thread_id and self.registers else None
        if thread and not checkpoint_id:
            return thread.user_id, thread.awaiting
        place = {"checkpoint_id": str(checkpoint_id)} if checkpoint_id else {}
        found = saved and saved({"configurable": {"thread_id": thread_id, "checkpoint_ns": "", **place}})
        if saved and checkpoint_id and not found:
            raise no_such_checkpoint()
        state = found.checkpoint["channel_values"] if found else {}
        # A thread's first checkpoints come before any node has put the owner in the state.
        labels: Mapping[str, Any] = found.metadata if found else {}
        owner = thread.user_id if thread else state.get("user_id") or labels.get("user_id")
        # No erasure reaches a host's own checkpointer, so what it holds from before one is not believed.
        outdates = self.door.services.eraser.outdates
        if found and owner and not self.registers and outdates(owner, found.checkpoint, replayed=bool(place)):
            raise no_such_thread()
        return owner, state.get("awaiting")


def no_such_checkpoint() -> NotFoundError:
    return NotFoundError("That conversation has no such checkpoint; its history lists the ones it has.")


def _stated(configurable: Mapping[str, Any], context: Any) -> Context:
    """A server's verified identity outranks anything that the caller says."""
    parent = getattr(configurable.get("__pregel_runtime"), "context", None)
    stated: dict[str, Any] = {}
    for name in ("user_id", "time_zone"):
        places = (context, parent, configurable)
        values = (p.get(name) if isinstance(p, Mapping) else getattr(p, name, None) for p in places)
        stated[name] = next((value for value in values if value not in (None, "")), None)
    caller = configurable.get("langgraph_auth_user")
    verified = caller.identity if caller is not None and getattr(caller, "is_authenticated", False) else None
    verified = verified or configurable.get("langgraph_auth_user_id")
    result: Context = {}
    if user_id := verified or stated["user_id"]:
        result["user_id"] = user_id
    if stated["time_zone"]:
        result["time_zone"] = time_zone(stated["time_zone"])
    return result
