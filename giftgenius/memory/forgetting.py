"""Keeps each user's warm memory small. Nothing is destroyed: what leaves goes to the archive."""

import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import timedelta

from giftgenius.domain.entry import LASTING_EVENTS, Entry
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.ports import Clock
from giftgenius.domain.value import Value
from giftgenius.memory.cold import ColdStorage
from giftgenius.memory.journal import Journal
from giftgenius.memory.recall.indexing import indexed
from giftgenius.stores.archive import Archive
from giftgenius.stores.journal_rows import Match, Row
from giftgenius.stores.journal_search import JournalSearch
from giftgenius.stores.journal_upkeep import JournalUpkeep
from giftgenius.stores.journal_vectors import VectorIndexes

_ENTRIES_A_PART = 200
_STILL_TALKING = timedelta(days=1)


class ForgettingReport(Value):
    users: int = 0
    merged: int = 0
    archived: int = 0
    reindexed: int = 0


class Forgetting:
    """Safe to kill, and to run twice at once. The user's lock is held for one batch at a time."""

    def __init__(
        self,
        journal: Journal,
        archive: Archive,
        clock: Clock,
        *,
        capacity: int = 3000,
        cold_after_days: int = 365,
    ) -> None:
        if capacity < 1 or cold_after_days < 1:
            raise InvalidInputError("Memory's capacity and its days until archiving should be at least 1.")
        self._journal, self._table, self._clock = journal, journal.table, clock
        self._upkeep = JournalUpkeep(journal.db)
        self._cold = ColdStorage(self._upkeep, archive)
        self._capacity, self._cold_after = capacity, timedelta(days=cold_after_days)

    def run(self) -> ForgettingReport:
        users = self._upkeep.users()
        merged = archived = reindexed = 0
        for user_id in users:
            with self._table.lock(user_id):
                self._cold.settle(user_id)
            merged += self._merge(user_id)
            # Archiving leaves summaries behind, which count towards the capacity in their turn.
            while moved := self._evict(user_id):
                archived += moved
            reindexed += self._reindex(user_id)
            VectorIndexes(self._journal.db).fit(user_id, self._journal.embedder.name)
        return ForgettingReport(users=len(users), merged=merged, archived=archived, reindexed=reindexed)

    def _merge(self, user_id: str) -> int:
        """Of entries that say the same, the newest stays warm, as important as any of them was."""
        alike: dict[Hashable, list[Row]] = defaultdict(list)
        quiet_since = self._clock() - _STILL_TALKING
        for page in self._table.pages(Match(user_id, cold=False, searchable=True)):
            for row in page:
                if row.entry.event not in LASTING_EVENTS and row.entry.kind != "summary":
                    alike[_meaning(row.entry)].append(row)
        copies = []
        for rows in alike.values():
            *older, newest = sorted(rows, key=lambda row: row.entry.at)
            seqs = [row.seq for row in older if row.entry.kind != "message" or row.entry.at < quiet_since]
            if seqs:
                self._upkeep.absorb(newest.seq, seqs)
                copies += seqs
        return sum(self._freeze(user_id, batch, summarise=False) for batch in _batches(sorted(copies)))

    def _evict(self, user_id: str) -> int:
        seqs = self._upkeep.evictable(user_id, self._capacity, self._clock() - self._cold_after)
        return sum(self._freeze(user_id, batch, summarise=True) for batch in _batches(seqs))

    def _freeze(self, user_id: str, seqs: Sequence[int], *, summarise: bool) -> int:
        match = Match(user_id, seqs=seqs, cold=False)
        with self._table.lock(user_id):
            rows = self._table.indexed(match)
            if summarise:
                for conversation in {row.entry.conversation_id for row in rows}:
                    self._journal.fold(user_id, conversation, keep=0, searchable=True)
            frozen = self._cold.freeze(user_id, rows) if rows else 0
            self._cold.settle(user_id)
        return frozen

    def _reindex(self, user_id: str) -> int:
        embedder = self._journal.embedder
        seqs = self._upkeep.of_other_embedders(user_id, embedder.name)
        for batch in _batches(seqs):
            rows = self._table.indexed(Match(user_id, seqs=batch, cold=False))
            JournalSearch(self._journal.db).reindex(indexed(rows, embedder))
        return len(seqs)


def _meaning(entry: Entry) -> Hashable:
    """Never by vector, to which "loves mugs" and "hates mugs" are nearly one."""
    text = " ".join(unicodedata.normalize("NFKC", entry.text).casefold().split()).rstrip(".!。")
    # "She loves tea" is about whoever its conversation is about, unless it names its recipient.
    about = entry.conversation_id if entry.kind == "message" and not entry.recipient_id else None
    return entry.kind, entry.speaker, entry.recipient_id, about, entry.event, text, repr(entry.data)


def _batches(seqs: Sequence[int]) -> Iterator[Sequence[int]]:
    return (seqs[start : start + _ENTRIES_A_PART] for start in range(0, len(seqs), _ENTRIES_A_PART))
