"""Retention: finished conversations shrink to their milestones, and to what the audit of an order shows."""

from collections.abc import Callable, Collection, Sequence
from datetime import timedelta
from functools import partial
from typing import TypeVar

from psycopg.rows import DictRow

from giftgenius.domain.value import Value
from giftgenius.facade.auditing import is_audited
from giftgenius.facade.parts import Parts
from giftgenius.graph.door import Door
from giftgenius.stores.history import History, is_copy
from giftgenius.stores.inbox import Inbox
from giftgenius.stores.retention import Thinning
from giftgenius.stores.threads import Thread

T = TypeVar("T")

SOON_OVER = timedelta(days=1)
"""For a conversation that ended in an order, or is off the record."""
NOTICES_KEPT = timedelta(days=400)


class Retained(Value):
    threads_thinned: int
    threads_deleted: int
    """Those that were off the record."""
    checkpoints_removed: int
    notices_removed: int


class Retention:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._door = parts, Door(parts.services)
        self._thinning, self._history = Thinning(parts.db), History(parts.db)

    def run(self) -> Retained:
        """Safe to kill and to run twice at once: each thread is held, and thinned in one transaction."""
        now, thinning = self._parts.services.clock(), self._thinning
        idle = now - timedelta(days=self._parts.settings.retention_days)
        over = max(idle, now - SOON_OVER)
        deleted = self._each(
            partial(thinning.off_the_record, idle=idle, over=over),
            lambda thread: thinning.delete(thread.thread_id),
        )
        removed = self._each(partial(thinning.finished, idle=idle, ordered=over), self._thin)
        return Retained(
            threads_thinned=len(removed),
            threads_deleted=len(deleted),
            checkpoints_removed=sum(removed),
            notices_removed=Inbox(self._parts.db).drop_before(now - NOTICES_KEPT),
        )

    def _each(self, due: Callable[..., list[Thread]], work: Callable[[Thread], T]) -> list[T]:
        done = []
        for thread in due():
            with self._door.one_at_a_time(thread.thread_id, thread.user_id):
                # Its shopper may have come back, or another process seen to it, while this one waited.
                if due(thread_id=thread.thread_id):
                    done.append(work(thread))
        return done

    def _thin(self, thread: Thread) -> int:
        rows = self._history.find(thread.user_id, thread_id=thread.thread_id)
        kept = {row["id"] for row in rows if row["milestone"] or is_copy(row) or row is rows[0]}
        kept.update(self._thinning.branch_points(thread.thread_id))
        for approval in self._thinning.approvals(thread.user_id):
            line = self._history.leading_to(thread.user_id, approval)
            kept.update(row["id"] for row in line if is_audited(row) or row["id"] == approval)
        latest = rows[0]["id"] if rows else ""
        return self._thinning.keep_only(thread.thread_id, _parents(rows, kept), latest=latest)


def _parents(rows: Sequence[DictRow], kept: Collection[str]) -> dict[str, str | None]:
    """For each checkpoint that stays, its nearest ancestor that does."""
    nearest: dict[str | None, str | None] = {}
    parents = {}
    for row in reversed(rows):
        above = nearest.get(row["parent_id"])
        nearest[row["id"]] = row["id"] if row["id"] in kept else above
        if row["id"] in kept:
            parents[row["id"]] = above
    return parents
