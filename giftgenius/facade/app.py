"""The facade. It is safe to share between threads, and any number of processes may open one."""

from functools import cached_property
from typing import Any, Self

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.store.base import BaseStore

from giftgenius.domain.order import Order
from giftgenius.domain.portrait import Portrait
from giftgenius.domain.reading import Situation
from giftgenius.facade.auditing import Audit, Difference
from giftgenius.facade.conversations import Conversations
from giftgenius.facade.parts import Parts
from giftgenius.facade.people import People
from giftgenius.facade.privacy import Privacy
from giftgenius.facade.prompts import Prompts
from giftgenius.facade.results import Checkpoint, Recipient, Turn
from giftgenius.facade.timeline import Timeline
from giftgenius.facade.transcript import Transcript
from giftgenius.facade.waking import Notice, Waking, Woken
from giftgenius.graph.builder import conversation
from giftgenius.graph.door import Door
from giftgenius.graph.guarded import Graph, GuardedGraph
from giftgenius.graph.keeper import Keeper
from giftgenius.language import lexicon
from giftgenius.privacy import intake
from giftgenius.privacy.erasing.report import Erasure
from giftgenius.privacy.saver import ScrubbingSaver
from giftgenius.stores.database import explained
from giftgenius.stores.history import History


class GiftGenius:
    """Made by `giftgenius.connect`. Another user's thread looks the same as one that does not exist."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._services = parts, parts.services
        self.catalog = parts.catalog
        self.knowledge = parts.services.knowledge
        self.memory = parts.services.memory

    def ask(
        self,
        text: str,
        *,
        user_id: str,
        thread_id: str | None = None,
        request_id: str | None = None,
        time_zone: str | None = None,
    ) -> Turn:
        """One turn. Without `thread_id`, a new conversation. A repeated `request_id` is applied once."""
        return self._conversations.ask(text, user_id, thread_id, request_id, time_zone)

    def resume(self, thread_id: str | None = None, *, user_id: str) -> Turn:
        """Finishes a run that was cut off, or shows where it waits. By default, the latest conversation."""
        return self._conversations.resume(thread_id, user_id)

    def history(
        self, thread_id: str, *, user_id: str, limit: int | None = None, before: str | None = None
    ) -> list[Checkpoint]:
        """Newest first. `before` is a checkpoint's id, for paging."""
        return self._timeline.history(thread_id, user_id, limit=limit, before=before)

    def checkpoints(
        self,
        user_id: str,
        *,
        run_id: str | None = None,
        milestones: bool = False,
        limit: int | None = None,
        before: str | None = None,
    ) -> list[Checkpoint]:
        """In all of the user's conversations, newest first."""
        return self._timeline.find(user_id, run_id=run_id, milestones=milestones, limit=limit, before=before)

    def diff(self, thread_id: str, before_id: str, after_id: str, *, user_id: str) -> Difference:
        """What differs between two checkpoints. The second may be of a fork."""
        return self._timeline.diff(thread_id, before_id, after_id, user_id)

    def rewind(self, thread_id: str, checkpoint_id: str, *, user_id: str) -> Turn:
        """Goes back. Tastes learnt since are withdrawn; allergies and orders stay."""
        return self._timeline.rewind(thread_id, checkpoint_id, user_id)

    def fork(self, thread_id: str, checkpoint_id: str, *, user_id: str) -> Turn:
        """Branches into a new thread, which keeps what it learns to itself, except allergies."""
        return self._timeline.fork(thread_id, checkpoint_id, user_id)

    def adopt(self, thread_id: str, *, user_id: str) -> Turn:
        """Makes what a fork has learnt real."""
        return self._timeline.adopt(thread_id, user_id)

    def recipients(self, user_id: str) -> list[Recipient]:
        """With what lasts about each, the most recently used first."""
        services = self._services
        with explained():
            people = services.long_term().load(intake.identifier(user_id, "user id")).people
        return [
            Recipient.of(Portrait.of(p, services.rules, services.clock().date())) for p in reversed(people)
        ]

    def orders(self, user_id: str) -> list[Order]:
        """Newest first."""
        return self._services.till.orders(intake.identifier(user_id, "user id"))

    def audit(self, order_id: str, *, user_id: str) -> Audit:
        """Everything that led to an order."""
        return self._timeline.audit(order_id, user_id)

    def wake(self) -> Woken:
        """Leaves each user a notice of whatever is due, once. It never orders."""
        return self._waking.wake()

    def inbox(self, user_id: str) -> list[Notice]:
        """Newest first."""
        return self._waking.inbox(user_id)

    def export(self, user_id: str) -> dict[str, Any]:
        """Everything held about a user, as JSON values."""
        return self._privacy.export(user_id)

    def restore(self, exported: dict[str, Any]) -> str:
        """Takes in what `export` gave, and returns the user's id."""
        return self._privacy.restore(exported)

    def erase(self, user_id: str) -> Erasure:
        """Clears every layer, then searches for leftovers."""
        return self._privacy.erase(user_id)

    def forget(self, user_id: str, *, recipient_id: str | None = None, fact_id: str | None = None) -> Erasure:
        """Erases one recipient, or one fact."""
        return self._privacy.forget(user_id, recipient_id=recipient_id, fact_id=fact_id)

    @cached_property
    def graph(self) -> Graph:
        """The compiled graph, on this installation's checkpointer and store."""
        return GuardedGraph.around(
            self._conversations.graph, Keeper(self._conversations.door, registers=True)
        )

    def close(self) -> None:
        """Closes the connections. Private servers keep running until `giftgenius stop`."""
        self._parts.closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _warm_up(self) -> None:
        """Loads what a first turn would wait for."""
        self._services.open_shop()
        if model := self._services.model:
            model.warm_up()
        self._services.journal.embedder.embed(["gift"])
        if second_reader := self._services.second_reader:
            second_reader.tagger.tag("gift")
        for language in lexicon.LANGUAGES:
            opening = lexicon.load(language, "story")["steps"][0]["say"]
            self._services.reader.read(opening, Situation(today=self._services.clock().date()))

    @cached_property
    def _conversations(self) -> Conversations:
        builder = conversation(self._services)
        graph = builder.compile(self._parts.checkpointer, store=self._services.store, name="giftgenius")
        return Conversations(self._services, graph)

    @cached_property
    def _people(self) -> People:
        return People(self._services)

    @cached_property
    def _transcript(self) -> Transcript:
        return Transcript(self._conversations, self._parts.checkpointer, History(self._parts.db))

    @cached_property
    def _waking(self) -> Waking:
        return Waking(self._parts, self._conversations)

    @cached_property
    def _privacy(self) -> Privacy:
        return Privacy(self._parts)

    @cached_property
    def _prompts(self) -> Prompts:
        return Prompts(self._conversations)

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline(self._conversations, self._parts.checkpointer, History(self._parts.db))


def build_graph(
    app: GiftGenius,
    *,
    checkpointer: BaseCheckpointSaver[Any] | bool | None = None,
    store: BaseStore | None = None,
) -> Graph:
    """The same graph on the caller's persistence, or on none, for a server or parent graph to supply."""
    app._services.eraser.cover(checkpointer, store)
    graph = conversation(app._services).compile(checkpointer, store=store, name="giftgenius")
    return GuardedGraph.around(graph, Keeper(Door(app._services), registers=False))


def scrubbing_checkpointer(
    app: GiftGenius, checkpointer: BaseCheckpointSaver[Any]
) -> BaseCheckpointSaver[Any]:
    """Wraps a host's own checkpointer so that contact details go to the vault instead of into it."""
    app._services.eraser.cover(checkpointer)
    return ScrubbingSaver(checkpointer, app._services.scrubber)
