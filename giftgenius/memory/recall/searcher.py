"""One search: the newest entries from the process, and older or archived ones as the query needs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

import numpy as np

from giftgenius.domain.entry import IMPORTANT
from giftgenius.domain.reading import Period
from giftgenius.memory.journal import Journal
from giftgenius.memory.recall.index import Index
from giftgenius.memory.recall.query import Query
from giftgenius.memory.recall.ranking import rank
from giftgenius.memory.recall.shelf import Shelf
from giftgenius.stores.journal_rows import Match, Row
from giftgenius.stores.journal_search import JournalSearch, Window

WINDOW = 3000
"""How many of a user's newest entries are all scored. Of older ones, Postgres picks candidates."""

_CANDIDATES = 40
_MOST_COLD_ROWS = 1000
_MOST_PARTS = 10
_MOST_PERIODS = 10
_TOLD_WITHIN = timedelta(days=7)


class Hit(NamedTuple):
    row: Row
    score: float
    is_sure: bool


class Searcher:
    def __init__(self, journal: Journal, window: int = WINDOW) -> None:
        self._journal, self._window = journal, window
        self._table = JournalSearch(journal.db)
        self.shelf = Shelf(journal)

    def search(self, match: Match, text: str, people: Mapping[str, float], k: int, sure: bool) -> list[Hit]:
        user_id, now = match.user_id, self._journal.clock()
        window = self._table.window(user_id, self._window)
        index = self.shelf.index(user_id, window)
        if not text.strip() or not k or (index is None and not window.cold_speakers):
            return []
        speakers = {*(index.speakers if index else ()), *window.cold_speakers}
        query = Query.read(text, speakers, now.date(), self._journal.embedder)
        index = self._joined(index, self._older(match, query, people, window))
        hits = _best(index, match, query, people, k, sure)
        if window.cold_speakers and (cold := self._cold(match, query, people, index)):
            hits = _best(self._joined(index, cold), match, query, people, k, sure)
        if used := [hit.row.seq for hit in hits if hit.is_sure]:
            self._table.mark_used(user_id, used, now)
        return hits

    def _joined(self, index: Index | None, rows: Sequence[Row]) -> Index | None:
        if not rows:
            return index
        items = {item.row.seq: item for item in (index.items if index else ())}
        fresh = {row.seq: row for row in rows if row.seq not in items}
        joined = [*items.values(), *self.shelf.items(list(fresh.values()))]
        return Index(sorted(joined, key=lambda item: (item.row.entry.at, item.row.seq))) if joined else None

    def _older(self, match: Match, query: Query, people: Mapping[str, float], window: Window) -> list[Row]:
        if len(window.stamps) < self._window:
            return []
        name = self._journal.embedder.name
        return [
            row
            for each in (match, *self._named(match, query, people))
            for row in self._table.candidates(each, name, query.vector, query.keywords, _CANDIDATES)
        ]

    def _cold(
        self, match: Match, query: Query, people: Mapping[str, float], index: Index | None
    ) -> list[Row]:
        """Archived entries of the time or people asked about, and those behind a summary that answers."""
        wanted = list(self._named(match, query, people))
        if match.since or match.recipient_ids:
            wanted.append(match)
        summaries = _best(index, Match(match.user_id, kinds=["summary"]), query, people, 3, sure=True)
        wanted += [replace(match, conversation_id=hit.row.entry.conversation_id) for hit in summaries]
        if query.speakers:
            wanted.append(replace(match, speakers=query.speakers))
        rows: list[Row] = []
        for each in wanted:
            rows += self._journal.table.newest(replace(each, cold=True, searchable=True), _MOST_COLD_ROWS)
        parts = list(dict.fromkeys(row.part for row in rows))[:_MOST_PARTS]
        return self._journal.cold.thawed(match.user_id, [row for row in rows if row.part in parts])

    def _named(self, match: Match, query: Query, people: Mapping[str, float]) -> Iterator[Match]:
        for period in query.periods[:_MOST_PERIODS] if match.since is None else ():
            yield self._journal.during(match, Period(start=period.start, end=period.end + _TOLD_WITHIN))
        if people and match.recipient_ids is None:
            yield replace(match, recipient_ids=list(people))


def _best(
    index: Index | None, match: Match, query: Query, people: Mapping[str, float], k: int, sure: bool
) -> list[Hit]:
    if index is None:
        return []
    scores, evident = rank(index, query)
    scores = scores + 2 * np.array([people.get(each, 0) for each in index.recipients])[index.recipient]
    scores += 4 * (evident & (index.importance >= IMPORTANT))
    hits = []
    for place in np.argsort(scores, kind="stable")[::-1]:  # Of equals, the newest.
        row = index.items[place].row
        if (evident[place] or not sure) and _admits(match, row):
            hits.append(Hit(row, float(scores[place]), bool(evident[place])))
            if len(hits) == k:
                break
    return hits


def _admits(match: Match, row: Row) -> bool:
    entry = row.entry
    return (
        (match.kinds is None or entry.kind in match.kinds)
        and (match.recipient_ids is None or entry.recipient_id in match.recipient_ids)
        and (match.since or entry.at) <= entry.at <= (match.until or entry.at)
    )
