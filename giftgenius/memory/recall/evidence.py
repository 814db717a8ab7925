"""Whether an entry bears on a query at all. A ranking cannot tell, as something always comes first."""

import re
from functools import cached_property

import numpy as np

from giftgenius.domain.ports import Embedder
from giftgenius.language.terms import terms
from giftgenius.memory.recall.cues import listed
from giftgenius.memory.recall.index import Index, Scores
from giftgenius.memory.recall.query import Query

_MOST_SUBJECTS = 6
# Cosines, calibrated for the default embedder with `python -m benchmarks.recall_sure`.
UNRELATED, RELATED = 0.15, 0.45
ENOUGH = 0.7
PARAPHRASE = 0.75


class Evidence:
    """Each subject of the query must be met, in word or meaning: "Dad's shoe size" is not about Dad alone."""

    def __init__(self, index: Index, query: Query, embedder: Embedder) -> None:
        self._index, self._query, self._embedder = index, query, embedder
        subjects = [each for each in query.keywords if each not in listed("vague")]
        self._is_open = not subjects and bool(query.people or query.speakers or query.periods)
        self._subjects = (subjects or query.keywords)[:_MOST_SUBJECTS]

    def bears(self, place: int) -> bool:
        index, query = self._index, self._query
        item, entry = index.items[place], index.items[place].row.entry
        if query.people and entry.recipient_id and entry.recipient_id not in query.people:
            return False
        if index.is_small_talk[place] or not self._in_period[place]:
            return False
        if self._is_open:  # "What did I say yesterday?"
            return not query.speakers or entry.speaker in query.speakers
        vectors = item.vectors.astype(np.float32)
        if (vectors @ query.vector).max() >= PARAPHRASE:
            return True
        if not self._subjects:
            return False
        cosines = (self._subject_vectors @ vectors.T).max(axis=1)
        met = np.maximum(
            self._held[:, place] > 0, np.clip((cosines - UNRELATED) / (RELATED - UNRELATED), 0, 1)
        )
        if query.people.get(entry.recipient_id or "", 0) >= 1 and not self._held[:, place].any():
            met[met.argmin()] = 1  # It is filed under the person, whom its text need not name.
        return bool(met.mean() >= ENOUGH)

    @cached_property
    def _held(self) -> Scores:
        return self._index.holds(self._subjects)

    @cached_property
    def _subject_vectors(self) -> Scores:
        """Of the words as written, since a stem is no word to an embedder."""
        spelt = {"".join(terms(word)): word for word in re.findall(r"[^\W_]+", self._query.text)}
        return self._embedder.embed([spelt.get(each, each) for each in self._subjects])

    @cached_property
    def _in_period(self) -> Scores:
        index = self._index
        inside = np.full(len(index), not self._query.periods)
        for period in self._query.periods:
            start, end = period.start.toordinal(), period.end.toordinal()
            inside |= (start <= index.day) & (index.day <= end)
            inside |= (index.first_day <= end) & (index.last_day >= start)
        return inside
