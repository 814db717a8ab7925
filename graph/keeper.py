"""Who a run of the bare graph is for, and whether the thread is theirs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.config import get_config

from giftgenius.domain.errors import InvalidInputError
from giftgenius.graph.door import Door, time_zone
from giftgenius.nodes.state import Context
from giftgenius.privacy import intake
from giftgenius.stores.threads import no_such_thread


@dataclass(frozen=True)
class Visit:
    user_id: str
    context: Context
    config: RunnableConfig
    awaiting: str | None
    nested: bool


@dataclass(frozen=True)
class Keeper:
    door: Door
    registers: bool
    """The checkpoints are in our database, so the facade should list these threads too."""
    local_user: str | None = None
    """Whom a developer's own server takes a run to be for when it does not say."""

    @contextmanager
    def visit(
        self, config: RunnableConfig | None, context: Any, saver: BaseCheckpointSaver[Any] | None
    ) -> Iterator[Visit]:
        config = config or _inherited()
        configurable = config.get("configurable", {})
        stated = _stated(configurable, context)
        nested = bool(configurable.get("checkpoint_ns")) and "__pregel_task_id" in configurable
        thread_id = (
            intake.identifier(str(configurable["thread_id"]), "thread id")
            if "thread_id" in configurable
            else None
        )
        with self.door.one_at_a_time(thread_id) if thread_id else nullcontext():
            owner, awaiting = self._owner(thread_id, None if nested else saver)
            user_id = stated.get("user_id") or owner or self.local_user
            if user_id is None:
                raise InvalidInputError('Say who is shopping: pass context={"user_id": ...} with the run.')
            if owner not in (None, intake.identifier(user_id, "user id")):
                raise no_such_thread()
            if thread_id and self.registers and not nested:
                self.door.services.threads.claim(thread_id, user_id)
            labelled: RunnableConfig = {
                **config,
                "metadata": {**config.get("metadata", {}), "user_id": user_id},
            }
            yield Visit(user_id, {**stated, "user_id": user_id}, labelled, awaiting, nested)

    def _owner(self, thread_id: str | None, saver: BaseCheckpointSaver[Any] | None) -> tuple[Any, Any]:
        """Also what the thread awaits."""
        if thread_id and self.registers:
            thread = self.door.services.threads.find(thread_id)
            return (thread.user_id, thread.awaiting) if thread else (None, None)
        saved = saver.get_tuple({"configurable": {"thread_id": thread_id}}) if saver and thread_id else None
        state = saved.checkpoint["channel_values"] if saved else {}
        return state.get("user_id"), state.get("awaiting")


def _inherited() -> RunnableConfig:
    """A graph that is invoked inside another's node takes that node's config."""
    try:
        return get_config()
    except RuntimeError:
        return {}


def _stated(configurable: Mapping[str, Any], context: Any) -> Context:
    """A server's verified identity outranks anything that the caller says."""
    parent = getattr(configurable.get("__pregel_runtime"), "context", None)
    stated: dict[str, Any] = {}
    for name in ("user_id", "time_zone"):
        places = (context, parent, configurable)
        values = (p.get(name) if isinstance(p, Mapping) else getattr(p, name, None) for p in places)
        stated[name] = next((value for value in values if value not in (None, "")), None)
    verified = configurable.get("langgraph_auth_user_id")
    result: Context = {}
    if user_id := verified or stated["user_id"]:
        result["user_id"] = user_id
    if stated["time_zone"]:
        result["time_zone"] = time_zone(stated["time_zone"])
    return result
