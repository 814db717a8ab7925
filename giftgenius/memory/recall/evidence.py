"""Whether an entry bears on a query at all. A ranking cannot tell, as something always comes first."""

import re
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from giftgenius.domain.ports import Embedder, Vectors
from giftgenius.language.terms import terms
from giftgenius.memory.recall.cues import listed, relations
from giftgenius.memory.recall.index import Index
from giftgenius.memory.recall.query import Query

# Cosines, chosen for the default embedder with `python -m benchmarks.recall_sure`.
_NEAR_THE_QUERY = 0.45
_NEAR_THE_SUBJECT = 0.2

_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+|^[A-Z][a-z]+(?=['’]s\b)")


class Evidence:
    """Person and subject are weighed apart, since to a vector "Dad likes golf" answers anything on Dad."""

    def __init__(self, index: Index, query: Query, embedder: Embedder) -> None:
        self._index, self._query, self._embedder = index, query, embedder
        names = set(terms(" ".join(_NAME.findall(query.text))))
        self._persons = persons = [each for each in query.keywords if each in relations() or each in names]
        rest = [each for each in query.keywords if each not in persons]
        self._relations = {relations()[each] for each in persons if each in relations()}
        self._is_narrowed = bool(persons or query.people or query.speakers or query.periods)
        self._subjects = [each for each in rest if each not in listed("vague")]
        if not self._subjects and not self._is_narrowed:
            self._subjects = rest
        self._has_persons = index.holds(persons).min(axis=0, initial=1) > 0
        self._has_subjects = index.holds(self._subjects) > 0

    def bears(self, place: int) -> bool:
        index, query = self._index, self._query
        entry = index.items[place].row.entry
        if index.is_small_talk[place] or not self._in_period[place] or self._is_of_another(place):
            return False
        is_filed_under = query.people.get(entry.recipient_id or "", 0) >= 1
        is_of_person = bool(self._has_persons[place]) or is_filed_under
        if not self._subjects:  # "What do you know about Dad?", "What did I say yesterday?"
            is_by_speaker = not query.speakers or entry.speaker in query.speakers
            return self._is_narrowed and is_of_person and is_by_speaker
        if is_of_person and self._has_subjects[:, place].all():
            return True
        vectors = index.items[place].vectors.astype(np.float32)
        is_near = is_filed_under or (vectors @ query.vector).max() >= _NEAR_THE_QUERY
        return bool(is_near and (vectors @ self._subject_vector).max() >= _NEAR_THE_SUBJECT)

    def _is_of_another(self, place: int) -> bool:
        row, people = self._index.items[place].row, self._query.people
        if people and row.entry.recipient_id:
            # While shopping for one person, a shopper may speak of another.
            speaks_of_them = row.entry.kind == "message" and self._persons and self._has_persons[place]
            return row.entry.recipient_id not in people and not speaks_of_them
        named = {relations()[term] for term in row.terms if term in relations()}
        if self._relations:
            return bool(named) and not named & self._relations
        # A name is spelt otherwise in another script, so its absence there shows nothing.
        return bool(named) and not self._has_persons[place] and row.entry.text.isascii()

    @cached_property
    def _subject_vector(self) -> Vectors:
        """Of the words as written, since a stem is no word to an embedder."""
        spelt = {"".join(terms(word)): word for word in re.findall(r"[^\W_]+", self._query.text)}
        vector: Vectors = self._embedder.embed([" ".join(spelt.get(each, each) for each in self._subjects)])[
            0
        ]
        return vector

    @cached_property
    def _in_period(self) -> NDArray[np.bool_]:
        index = self._index
        inside = np.full(len(index), not self._query.periods)
        for period in self._query.periods:
            start, end = period.start.toordinal(), period.end.toordinal()
            inside |= (start <= index.day) & (index.day <= end)
            inside |= (index.first_day <= end) & (index.last_day >= start)
        return inside
