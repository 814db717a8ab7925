"""A conversation as its shopper would read it back: the line of turns that led to where it stands."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any

from langchain_core.messages import AIMessage
from langgraph.checkpoint.base import BaseCheckpointSaver
from pydantic import Field

from giftgenius.domain.money import Budget
from giftgenius.domain.value import Value
from giftgenius.facade.conversations import Conversations, at
from giftgenius.facade.results import Turn
from giftgenius.facade.viewing import as_turn
from giftgenius.nodes.state import Cause, Talk
from giftgenius.stores.history import History
from giftgenius.stores.threads import Thread

_LONGEST_LOG = 10_000


class Exchange(Value):
    """One turn as it was said, with the shopper's own contact details put back."""

    id: str
    thread_id: str = Field(description="A branch begins with turns of the conversation that it came from.")
    checkpoint_id: str | None = Field(description="Null once retention has removed it.")
    cause: Cause = "message"
    said: str | None
    reply: str
    at: datetime
    budget: Budget | None = None


class Standing(Value):
    turn: Turn | None = Field(description="Where it stands, at today's prices. Null before any reply.")
    unfinished: bool = Field(description="A turn was cut off, and `resume` will finish it.")
    exchanges: list[Exchange] = Field(description="The latest, oldest first.")
    has_earlier: bool


class Branch(Value):
    thread_id: str
    forked_from: str | None
    forked_at: str | None = Field(description="The checkpoint of `forked_from` at which it began.")
    created_at: datetime
    turn: Turn


class Transcript:
    def __init__(
        self, conversations: Conversations, saver: BaseCheckpointSaver[str], history: History
    ) -> None:
        self._conversations, self._saver, self._history = conversations, saver, history
        self._services = conversations.services

    def read(self, thread_id: str, user_id: str, *, limit: int) -> Standing:
        """Waits for a turn in progress, so that one which is unfinished is known to have been cut off."""
        thread = self._conversations.owned(thread_id, user_id)
        with self._conversations.door.one_at_a_time(thread_id):
            snapshot = self._conversations.graph.get_state(at(thread_id))
        latest = list(islice(self._exchanges(thread), limit + 1))
        return Standing(
            turn=self._turn(snapshot.values, snapshot.config),
            unfinished=any(task.name != "await_approval" or task.result for task in snapshot.tasks),
            exchanges=latest[:limit][::-1],
            has_earlier=len(latest) > limit,
        )

    def now(self, thread_id: str) -> tuple[str | None, Talk]:
        """The latest checkpoint's id and its state. The caller has checked the owner."""
        saved = self._saver.get(at(thread_id))
        return (saved["id"], Talk.of(saved["channel_values"])) if saved else (None, Talk())

    def branches(self, thread_id: str, user_id: str) -> list[Branch]:
        """The conversation that this one descends from and all its forks, oldest first."""
        wanted = self._conversations.owned(thread_id, user_id)
        threads = {thread.thread_id: thread for thread in self._services.threads.of(user_id)}

        def root(thread: Thread) -> str:
            return root(threads[thread.forked_from]) if thread.forked_from in threads else thread.thread_id

        family = (self._branch(thread) for thread in threads.values() if root(thread) == root(wanted))
        return sorted(filter(None, family), key=lambda branch: (bool(branch.forked_from), branch.created_at))

    def _branch(self, thread: Thread) -> Branch | None:
        snapshot = self._conversations.graph.get_state(at(thread.thread_id))
        if not (turn := self._turn(snapshot.values, snapshot.config)):
            return None
        rows = self._history.find(thread.user_id, thread_id=thread.thread_id) if thread.forked_from else []
        return Branch(
            thread_id=thread.thread_id,
            forked_from=thread.forked_from,
            forked_at=rows[-1]["id"] if rows else None,
            created_at=thread.created_at,
            turn=turn,
        )

    def _turn(self, values: dict[str, Any], config: Any) -> Turn | None:
        return as_turn(self._services, values, config) if values.get("answered_id") else None

    def _exchanges(self, thread: Thread) -> Iterator[Exchange]:
        """Newest first. Checkpoints know of rewinds and forks; the chat log fills retention's gaps."""
        user_id, later_thread, later = thread.user_id, thread.thread_id, None
        for thread_id, checkpoint_id in self._ends_of_turns(thread):
            saved = self._saver.get(at(thread_id, checkpoint_id))
            talk = Talk.of(saved["channel_values"] if saved else {})
            if saved is None or talk.turn is None:
                continue
            yield from self._logged(user_id, later_thread, range(talk.turn.number + 1, later or 0))
            later_thread, later = thread_id, talk.turn.number
            messages = saved["channel_values"].get("messages", [])
            said = "\n".join(message.text for message in messages if message.id in talk.turn.message_ids)
            reply = next((str(m.text) for m in reversed(messages) if isinstance(m, AIMessage)), "")
            yield Exchange(
                id=talk.turn.id,
                thread_id=thread_id,
                checkpoint_id=checkpoint_id,
                cause=talk.turn.cause,
                said=self._services.scrubber.reveal(user_id, said) or None,
                reply=self._services.scrubber.reveal(user_id, reply),
                at=talk.turn.at,
                budget=talk.errand.budget,
            )
        yield from self._logged(user_id, later_thread, range(1, later or _LONGEST_LOG))

    def _ends_of_turns(self, thread: Thread) -> Iterator[tuple[str, str]]:
        place: str | None = None
        while True:
            found = self._history.find(thread.user_id, thread_id=thread.thread_id)
            rows = {row["id"]: row for row in found}
            row = rows.get(place) if place else next(iter(found), None)
            while row:
                if row["node"] == "remember":
                    yield thread.thread_id, row["id"]
                if row["parent_id"] is None:
                    break
                row = rows.get(row["parent_id"])
            # A fork's first checkpoint has the id of the one that it was copied from.
            parent = self._services.threads.find(thread.forked_from) if thread.forked_from else None
            if row is None or parent is None:
                return
            thread, place = parent, row["id"]

    def _logged(self, user_id: str, thread_id: str, turns: range) -> Iterator[Exchange]:
        log = self._services.journal.messages(user_id, thread_id, limit=_LONGEST_LOG) if turns else []
        said = {entry.turn_id: entry.text for entry in log if entry.speaker == "user"}
        for entry in reversed(log):
            if entry.speaker == "assistant" and entry.data.get("turn") in turns:
                yield Exchange(
                    id=entry.turn_id or entry.id,
                    thread_id=thread_id,
                    checkpoint_id=None,
                    said=self._services.scrubber.reveal(user_id, said.get(entry.turn_id, "")) or None,
                    reply=self._services.scrubber.reveal(user_id, entry.text),
                    at=entry.at,
                )
