"""A run that is tried again is applied once, and a run that was cut off is finished first.

A cluster starts a dead worker's run again from its input, and a client that lost its connection
sends its message again. Either would otherwise be heard twice: a second "yes" is another answer.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import NAMESPACE_URL, uuid4, uuid5

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.pregel import Pregel
from langgraph.types import Command, StateSnapshot

from giftgenius.domain.errors import GiftGeniusError
from giftgenius.graph.keeper import no_such_checkpoint
from giftgenius.privacy.references import REFERENCE
from giftgenius.stores.database import explained

log = logging.getLogger("giftgenius")


@dataclass(frozen=True)
class Recovery:
    graph: Pregel[Any, Any, Any, Any]
    """Unguarded, and on our own checkpointer. Whoever calls holds the thread."""

    def start(
        self, sent: Any, input: Any, config: RunnableConfig, *, cut_off: bool
    ) -> tuple[Any, RunnableConfig]:
        """What to run for `input`, the admitted form of `sent`. With none, LangGraph carries on."""
        configurable = config["configurable"]
        latest: RunnableConfig = {"configurable": {"thread_id": str(configurable["thread_id"])}}
        if request_id := _request_id(sent, input, configurable):
            config = {**config, "metadata": {**config["metadata"], "request_id": request_id}}
            if list(self._saver.list(latest, filter={"request_id": request_id}, limit=1)):
                place = {name: value for name, value in configurable.items() if name != "checkpoint_id"}
                return None, {**config, "configurable": place}
        if cut_off and isinstance(input, dict) and not configurable.get("checkpoint_id"):
            self._finish(latest, config["metadata"]["user_id"])
        return input, config

    def awaiting_at(self, thread_id: str, checkpoint_id: Any) -> str | None:
        place = {"thread_id": thread_id, "checkpoint_ns": "", "checkpoint_id": str(checkpoint_id)}
        saved = self._saver.get_tuple({"configurable": place})
        if saved is None:
            raise no_such_checkpoint()
        return saved.checkpoint["channel_values"].get("awaiting")

    def _finish(self, latest: RunnableConfig, user_id: str) -> None:
        if was_cut_off(self.graph.get_state(latest)):
            config: RunnableConfig = {**latest, "metadata": {"user_id": user_id, "run_id": str(uuid4())}}
            with not_blocking_the_thread():
                self.graph.invoke(None, config, context={"user_id": user_id}, durability="sync")

    @property
    def _saver(self) -> BaseCheckpointSaver[Any]:
        assert isinstance(self.graph.checkpointer, BaseCheckpointSaver)
        return self.graph.checkpointer


def was_cut_off(snapshot: StateSnapshot) -> bool:
    """Waiting for approval is a turn's proper end."""
    return any(task.name != "await_approval" or task.result for task in snapshot.tasks)


@contextmanager
def not_blocking_the_thread() -> Iterator[None]:
    """Around finishing a cut-off run: one message that always fails must not stop all later ones."""
    try:
        with explained():  # A lost connection is no fault of the message, which must not be skipped.
            yield
    except GiftGeniusError:
        raise
    except Exception:
        log.exception("A cut-off run failed again, and the next message goes ahead without it")


def sent_ids(sent: Any) -> list[Any]:
    """The ids that the sender gave its messages. The door makes up the others."""
    messages = sent.get("messages", []) if isinstance(sent, dict) else []
    listed = messages if isinstance(messages, list) else [messages]
    return [each.get("id") if isinstance(each, dict) else getattr(each, "id", None) for each in listed]


def _request_id(sent: Any, input: Any, configurable: dict[str, Any]) -> str | None:
    """The message's own id, if its sender gave it one, or else the id of the server's run."""
    messages = input.get("messages") if isinstance(input, dict) else None
    last = messages[-1] if messages else None
    # From a named checkpoint, the same message is a new branch rather than a retry.
    if isinstance(last, HumanMessage) and last.id in sent_ids(sent) and not configurable.get("checkpoint_id"):
        return str(uuid5(NAMESPACE_URL, str(last.id) + REFERENCE.sub("", last.text)))
    starts_something = isinstance(input, dict | Command) or configurable.get("checkpoint_id")
    return str(configurable["run_id"]) if starts_something and configurable.get("run_id") else None
