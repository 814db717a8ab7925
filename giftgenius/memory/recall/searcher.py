"""One search: the newest entries from the process, and older or archived ones as the query needs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import NamedTuple

import numpy as np

from giftgenius.domain.reading import Period
from giftgenius.memory.journal import Journal
from giftgenius.memory.recall.evidence import Evidence
from giftgenius.memory.recall.index import Index
from giftgenius.memory.recall.query import Query
from giftgenius.memory.recall.ranking import Weights, rank, shipped_weights
from giftgenius.memory.recall.shelf import Shelf
from giftgenius.stores.journal_rows import Match, Row
from giftgenius.stores.journal_search import JournalSearch

WINDOW = 3000
"""How many of a user's newest entries are all scored. Of older ones, Postgres picks candidates."""

_CANDIDATES = 40
_MOST_COLD_ROWS = 2000
_MOST_PARTS = 10
_MOST_WEIGHED = 200
_MOST_PERIODS = 10
_TOLD_WITHIN = timedelta(days=7)


class Hit(NamedTuple):
    row: Row
    score: float


class Searcher:
    def __init__(self, journal: Journal, weights: Weights | None = None, window: int = WINDOW) -> None:
        self._journal, self._weights, self._window = journal, weights, window
        self._table = JournalSearch(journal.db)
        self.shelf = Shelf(journal)

    def search(self, match: Match, text: str, people: Mapping[str, float], k: int, sure: bool) -> list[Hit]:
        user_id, now = match.user_id, self._journal.clock()
        window = self._table.window(user_id, self._window)
        index = self.shelf.index(user_id, window)
        if not text.strip() or not k or (index is None and not window.cold_speakers):
            return []
        speakers = {*(index.speakers if index else ()), *window.cold_speakers}
        query = Query.read(text, speakers, now.date(), self._journal.embedder, people)
        if match.since and match.until:
            query = replace(query, periods=[Period(start=match.since.date(), end=match.until.date())])
        if len(window.stamps) == self._window:
            index = self._joined(index, self._older(match, query))
        if window.cold_speakers:
            index = self._joined(index, self._cold(match, query, index))
        hits = list(islice(self._ranked(index, match, query, sure), k)) if index else []
        if hits:
            self._table.mark_used(user_id, [hit.row.seq for hit in hits], now)
        return hits

    def _ranked(self, index: Index, match: Match, query: Query, sure: bool) -> Iterator[Hit]:
        scores = rank(index, query, self._weights or shipped_weights())
        order = np.argsort(scores, kind="stable")[::-1]  # Of equals, the newest first.
        places: Iterator[int] = (place for place in order if _admits(match, index.items[place].row))
        if sure:
            places = filter(
                Evidence(index, query, self._journal.embedder).bears, islice(places, _MOST_WEIGHED)
            )
        return (Hit(index.items[place].row, float(scores[place])) for place in places)

    def _joined(self, index: Index | None, rows: Sequence[Row]) -> Index | None:
        items = {item.row.seq: item for item in (index.items if index else ())}
        fresh = self.shelf.items(list({row.seq: row for row in rows if row.seq not in items}.values()))
        if not fresh:
            return index
        return Index(sorted([*items.values(), *fresh], key=lambda item: (item.row.entry.at, item.row.seq)))

    def _older(self, match: Match, query: Query) -> list[Row]:
        name = self._journal.embedder.name
        return [
            row
            for each in (match, *self._named(match, query))
            for row in self._table.candidates(each, name, query.vector, query.keywords, _CANDIDATES)
        ]

    def _cold(self, match: Match, query: Query, index: Index | None) -> list[Row]:
        """Archived entries of the time or people asked about, and those behind a summary that answers."""
        wanted = list(self._named(match, query))
        if match.since or match.recipient_ids:
            wanted.append(match)
        if index:
            summaries = self._ranked(index, Match(match.user_id, kinds=["summary"]), query, sure=True)
            behind = (row.entry.conversation_id for row, _ in islice(summaries, _MOST_PARTS))
            wanted += [replace(match, conversation_id=each) for each in behind]
        if query.speakers:
            wanted.append(replace(match, speakers=query.speakers))
        rows: list[Row] = []
        for each in wanted:
            if len(rows) < _MOST_COLD_ROWS:
                cold = replace(each, cold=True, searchable=True)
                rows += self._journal.table.newest(cold, _MOST_COLD_ROWS - len(rows))
        parts = list(dict.fromkeys(row.part for row in rows))[:_MOST_PARTS]
        return self._journal.cold.thawed(match.user_id, [row for row in rows if row.part in parts])

    def _named(self, match: Match, query: Query) -> Iterator[Match]:
        for period in query.periods[:_MOST_PERIODS] if match.since is None else ():
            yield self._journal.during(match, Period(start=period.start, end=period.end + _TOLD_WITHIN))
        if query.people and match.recipient_ids is None:
            yield replace(match, recipient_ids=list(query.people))


def _admits(match: Match, row: Row) -> bool:
    """Unless asked for by kind, a summary only points the way to the entries that it quotes."""
    entry = row.entry
    return (
        (entry.kind != "summary" if match.kinds is None else entry.kind in match.kinds)
        and (match.recipient_ids is None or entry.recipient_id in match.recipient_ids)
        and (match.since or entry.at) <= entry.at <= (match.until or entry.at)
    )
