"""The indexes of recent users, kept in the process and checked against Postgres at every use."""

import threading
import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from giftgenius.memory.journal import Journal
from giftgenius.memory.recall.index import Index, Item
from giftgenius.memory.recall.indexing import indexed, is_stale
from giftgenius.stores.journal_rows import Match, Row
from giftgenius.stores.journal_search import JournalSearch, Window

_MOST_ENTRIES = 12_000
_IDLE_SECONDS = 600


@dataclass(frozen=True)
class _Kept:
    stamps: list[tuple[int, int]]
    index: Index
    used: float


class Shelf:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._search = JournalSearch(journal.db)
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._held = 0
        self._lock = threading.Lock()

    def index(self, user_id: str, window: Window) -> Index | None:
        """Exactly the window's rows. Only those that have changed are fetched."""
        with self._lock:
            kept = self._kept.get(user_id)
        index = kept.index if kept and kept.stamps == window.stamps else self._built(user_id, window, kept)
        with self._lock:
            self._drop(user_id)
            if index is not None:
                self._keep(user_id, _Kept(window.stamps, index, time.monotonic()))
        return index

    def items(self, rows: Sequence[Row]) -> list[Item]:
        """Vectors of another embedder are made anew here, so none is ever compared."""
        embedder, zone = self._journal.embedder, self._journal.clock().tzinfo
        rows = [row for row in rows if row.entry.searchable]
        current = indexed(rows, embedder)
        if remade := [new for old, new in zip(rows, current, strict=True) if is_stale(old, embedder)]:
            self._search.reindex(remade)
        return [Item.of(row, zone) for row in current]

    def _built(self, user_id: str, window: Window, kept: _Kept | None) -> Index | None:
        known = {(item.row.seq, item.row.revision): item for item in kept.index.items} if kept else {}
        by_seq = {stamp[0]: known[stamp] for stamp in window.stamps if stamp in known}
        if missing := [seq for seq, _ in window.stamps if seq not in by_seq]:
            rows = self._journal.table.indexed(Match(user_id, seqs=missing, cold=False))
            by_seq |= {item.row.seq: item for item in self.items(rows)}
        items = [by_seq[seq] for seq, _ in window.stamps if seq in by_seq]
        return Index(items) if items else None

    def _keep(self, user_id: str, kept: _Kept) -> None:
        self._kept[user_id] = kept
        self._held += len(kept.index)
        while True:
            oldest_user, oldest = next(iter(self._kept.items()))
            if oldest is kept or (self._held <= _MOST_ENTRIES and kept.used - oldest.used < _IDLE_SECONDS):
                return
            self._drop(oldest_user)

    def _drop(self, user_id: str) -> None:
        if kept := self._kept.pop(user_id, None):
            self._held -= len(kept.index)
