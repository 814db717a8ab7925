"""Carries out erasures, one user at a time and never during one of that user's turns.

A turn shares its user's lock and an erasure takes it whole, so nothing in flight can write afterwards.
An erasure is listed before it begins, and whoever next comes for that user finishes it first.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import Any
from weakref import WeakSet

from langgraph.checkpoint.base import BaseCheckpointSaver, Checkpoint
from langgraph.store.base import BaseStore

from giftgenius.privacy.erasing import whole
from giftgenius.privacy.erasing.partial import Partial
from giftgenius.privacy.erasing.report import Erasure
from giftgenius.privacy.erasing.traces import Traces
from giftgenius.privacy.layers import Layers
from giftgenius.stores.erasures import Erasures, Job


class Eraser:
    def __init__(self, layers: Layers) -> None:
        self.layers, self.jobs = layers, Erasures(layers.db)
        self._stores: WeakSet[BaseStore] = WeakSet()
        self._savers: WeakSet[BaseCheckpointSaver[Any]] = WeakSet()

    def cover(self, *persistence: object) -> None:
        """Takes in a host's own store or checkpointer, for as long as this process has it."""
        for each in persistence:
            if isinstance(each, BaseStore) and each is not self.layers.store:
                self._stores.add(each)
            elif isinstance(each, BaseCheckpointSaver):
                self._savers.add(each)

    def outdates(self, user_id: str, checkpoint: Checkpoint, *, replayed: bool) -> bool:
        """Whether a run from a checkpoint that a host keeps could bring back what has been erased since."""
        erased_at = self.jobs.last(user_id, of_everything=not replayed)
        return erased_at is not None and datetime.fromisoformat(checkpoint["ts"]) < erased_at

    def request(self, user_id: str, traces: Traces | None) -> None:
        """For a node: the erasure happens as its turn ends. Without `traces`, everything goes."""
        self.jobs.file(user_id, traces.stored() if traces else None)

    @contextmanager
    def beside(self, user_id: str, lock_name: str) -> Iterator[None]:
        """Holds `lock_name`, and keeps erasures of this user before or after, never during."""
        while True:
            try:
                with self.layers.db.lock(lock_name, sharing=_lock(user_id)):
                    if not self.jobs.unfinished(user_id):
                        yield
                        return
            finally:
                self.finish(user_id)

    @contextmanager
    def alone(self, user_id: str) -> Iterator[list[Erasure]]:
        """Waits for the user's turns to end, holds off new ones, and finishes what was left unfinished."""
        with self.layers.db.lock(_lock(user_id)):
            yield self._catch_up(user_id)

    def erase(self, user_id: str) -> Erasure:
        with self.layers.db.lock(_lock(user_id)):
            self.jobs.file(user_id, None)
            return self._catch_up(user_id)[0]

    def finish(self, user_id: str) -> list[Erasure]:
        if not self.jobs.unfinished(user_id):
            return []
        with self.alone(user_id) as finished:
            return finished

    def carry_out(self, job: Job) -> Erasure:
        """For one who is `alone`."""
        layers, user_id, stores = self.layers, job.user_id, [self.layers.store, *self._stores]
        traces = None if job.traces is None else Traces.model_validate(job.traces)
        if traces:
            part = Partial(layers, user_id, stores)
            traces = part.widened(traces)
            self.jobs.amend(job, traces.stored())
            sweep = partial(part.sweep, traces)
            kept = layers.till.cut_loose(user_id, traces.person_id) if traces.whole_person else 0
        else:
            sweep = partial(whole.sweep, layers, user_id, stores)
            kept = layers.till.cut_loose(user_id)
        removed = sweep()
        # Redis last: while it is down, all else is gone already and the job stays listed.
        removed += Counter(
            runs=layers.server_records.forget(user_id, everything=traces is None),
            short_term=layers.short_term.clear(user_id),
        )
        layers.refresh_cache(user_id)
        leftovers = [] if traces else list(self._sweep_hosts(user_id))
        if late := sweep():  # Written meanwhile by something that is no turn, such as `memory.add`.
            removed += late
            leftovers += sorted(sweep())
        self.jobs.close(job)
        return Erasure(
            scope="user" if traces is None else "recipient" if traces.whole_person else "fact",
            removed=dict(sorted(removed.items())),
            orders_kept=kept,
            leftovers=leftovers,
        )

    def _catch_up(self, user_id: str) -> list[Erasure]:
        """Erasing everything stands for the rest, so a forgetting that keeps failing cannot hold it up."""
        jobs = self.jobs.unfinished(user_id)
        if everything := [job for job in jobs if job.traces is None][:1]:
            for job in jobs:
                if job not in everything:
                    self.jobs.withdraw(job)
        return [self.carry_out(job) for job in everything or jobs]

    def _sweep_hosts(self, user_id: str) -> Iterator[str]:
        for saver in list(self._savers):
            try:
                yield from whole.sweep_host(saver, user_id)
            except Exception as error:  # A host's fault must not lock the user out for good.
                yield f"the host's checkpointer ({type(error).__name__})"


def _lock(user_id: str) -> str:
    return f"erasing {user_id}"
