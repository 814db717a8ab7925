"""Running turns: one at a time, each request once, and a run that was cut off first."""

import time
from collections.abc import Callable
from typing import Any, cast
from uuid import NAMESPACE_URL, uuid4, uuid5

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.types import StreamMode

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.facade.results import Turn
from giftgenius.facade.viewing import as_turn
from giftgenius.graph.door import Door, time_zone
from giftgenius.graph.guarded import Graph
from giftgenius.graph.recovery import not_blocking_the_thread, was_cut_off
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import Cause, Context
from giftgenius.privacy import intake
from giftgenius.stores.threads import Request, Thread

Listener = Callable[[dict[str, Any]], None]
"""Hears `{"node": name}` as each node ends, and `{"token": text}` while a model phrases the reply."""


class Conversations:
    def __init__(self, services: Services, graph: Graph) -> None:
        """`graph` has no guard of its own: this class goes through the same door."""
        self.services, self.graph, self.door = services, graph, Door(services)

    def ask(
        self,
        text: str,
        user_id: str,
        thread_id: str | None = None,
        request_id: str | None = None,
        zone: str | None = None,
        listener: Listener | None = None,
        guard: Callable[[], None] | None = None,
    ) -> Turn:
        """`guard` runs while the thread is held, and raises if it is no longer where the caller saw it."""
        arrived, threads = time.time(), self.services.threads
        context: Context = {"user_id": intake.identifier(user_id, "user id")}
        if zone:
            context["time_zone"] = time_zone(zone)
        if not intake.message(text, self.services.max_message_chars):
            raise InvalidInputError("The message is empty; say who the gift is for.")
        message_id = _message_id(user_id, request_id)
        earlier = threads.request(user_id, message_id) if request_id else None
        if given := thread_id is not None:
            self.owned(thread_id, user_id)
        # A retry of a conversation's first request must find the conversation that it began.
        thread_id = earlier.thread_id if earlier else thread_id or str(uuid5(NAMESPACE_URL, message_id))
        with self.door.one_at_a_time(thread_id, user_id):
            if given:
                self.owned(thread_id, user_id)  # It may have been erased while this turn queued.
            thread = self._begin(thread_id, user_id)
            if request_id and (applied := self._applied(user_id, message_id, thread_id)):
                # It is marked before its last checkpoint, without which a quote's interrupt is not waiting.
                with not_blocking_the_thread():
                    self._finish(thread_id, user_id)
                return applied
            if guard:
                guard()
            message = self.door.message(
                user_id, HumanMessage(text, id=message_id), awaiting=thread.awaiting, arrived=arrived
            )
            turn = self._run({"messages": [message]}, at(thread_id), context, listener)
            if request_id:
                threads.note_request(
                    user_id, message_id, Request(thread_id=thread_id, checkpoint_id=turn.checkpoint_id)
                )
            return turn

    def resume(self, thread_id: str | None, user_id: str) -> Turn:
        thread_id = self.owned(thread_id, user_id).thread_id
        with self.door.one_at_a_time(thread_id, user_id):
            self.owned(thread_id, user_id)
            self.services.threads.claim(thread_id, user_id)
            return self._finish(thread_id, user_id) or self.wake(thread_id, user_id, "resume")

    def wake(self, thread_id: str, user_id: str, cause: Cause, checkpoint_id: str | None = None) -> Turn:
        """A turn with no message, which shows where things stand. The caller holds the thread."""
        return self._run({"messages": []}, at(thread_id, checkpoint_id), {"user_id": user_id, "cause": cause})

    def owned(self, thread_id: str | None, user_id: str) -> Thread:
        """Without an id, the user's latest conversation."""
        intake.identifier(user_id, "user id")
        if thread_id is not None:
            return self.services.threads.owned(intake.identifier(thread_id, "thread id"), user_id)
        if not (latest := self.services.threads.of(user_id, limit=1)):
            raise NotFoundError("This user has no conversation yet; start one with `ask`.")
        return latest[0]

    def _begin(self, thread_id: str, user_id: str) -> Thread:
        thread = self.services.threads.claim(thread_id, user_id)
        if thread.open_runs > 1:
            with not_blocking_the_thread():
                if self._finish(thread_id, user_id):
                    return self.services.threads.claim(thread_id, user_id)
        return thread

    def _finish(self, thread_id: str, user_id: str) -> Turn | None:
        """Carries on a run that was cut off, if there is one."""
        if not was_cut_off(self.graph.get_state(at(thread_id))):
            return None
        return self._run(None, at(thread_id), {"user_id": user_id})

    def _applied(self, user_id: str, message_id: str, thread_id: str) -> Turn | None:
        request = self.services.threads.request(user_id, message_id)
        if request is None or request.checkpoint_id is None:
            self.services.threads.note_request(user_id, message_id, Request(thread_id=thread_id))
            return None
        snapshot = self.graph.get_state(at(request.thread_id, request.checkpoint_id))
        if not snapshot.values:  # Retention has thinned the thread since.
            snapshot = self.graph.get_state(at(request.thread_id))
        return as_turn(self.services, snapshot.values, snapshot.config)

    def _run(
        self, input: Any, config: RunnableConfig, context: Context, listener: Listener | None = None
    ) -> Turn:
        config["metadata"] = {"user_id": context["user_id"], "run_id": str(uuid4())}
        last: Any = None
        # To stream tokens, LangGraph hands each node to another thread.
        modes: list[StreamMode] = ["checkpoints", "custom"] if listener else ["checkpoints"]
        with self.services.telemetry.turn(config["metadata"]["run_id"]):
            for mode, event in self.graph.stream(
                input, config, context=context, durability="sync", stream_mode=modes
            ):
                last = event if mode == "checkpoints" else last
                if listener:
                    listener(
                        cast(dict[str, Any], event)
                        if mode == "custom"
                        else {"node": last["values"].get("node")}
                    )
        return as_turn(self.services, last["values"], last["config"])


def at(thread_id: str, checkpoint_id: str | None = None) -> RunnableConfig:
    place = {"checkpoint_id": checkpoint_id} if checkpoint_id else {}
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": "", **place}}


def _message_id(user_id: str, request_id: str | None) -> str:
    if request_id is None:
        return str(uuid4())
    return str(uuid5(NAMESPACE_URL, f"{user_id}\n{intake.identifier(request_id, 'request id')}"))
