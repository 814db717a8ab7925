"""One user's entries as arrays, so that a query is scored against all of them at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

import numpy as np
from numpy.typing import NDArray

from giftgenius.domain.ports import Vectors
from giftgenius.memory.recall.cues import has_cue, listed, root
from giftgenius.memory.recall.dates import periods_in
from giftgenius.memory.recall.indexing import passages
from giftgenius.stores.journal_rows import Row

Scores = NDArray[np.floating]
Places = NDArray[np.intp]

_SAME_ROOT = 0.75
_ENTRIES_TO_TRUST_A_MEAN = 30


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """A row, with all that can be worked out from it alone."""

    row: Row
    vectors: NDArray[np.float16]
    questions: NDArray[np.bool_]
    """Which of the vectors are of questions."""
    terms: NDArray[np.int64]
    """The hashes of each keyword and of its root."""
    days: tuple[int, int, int]
    """The day it was written, then the first and last of those it speaks of, as ordinals."""
    signs: tuple[bool, bool, bool]

    @classmethod
    def of(cls, row: Row, zone: tzinfo | None) -> "Item":
        assert row.vectors is not None
        text, day = row.entry.text, row.entry.at.astimezone(zone).date()
        spoken_of, _ = periods_in(text, day)
        first, last = (spoken_of[0].start, spoken_of[0].end) if spoken_of else (day, day)
        is_small_talk = listed("small_talk").issuperset(row.terms)
        return cls(
            row,
            row.vectors,
            np.resize([each.endswith(("?", "？")) for each in passages(text)], len(row.vectors)),
            np.array([(hash(term), hash(root(term))) for term in set(row.terms)], np.int64).reshape(-1, 2),
            (day.toordinal(), first.toordinal(), last.toordinal()),
            (bool(spoken_of) or has_cue("time", text), has_cue("self", text), is_small_talk),
        )


class Index:
    """Never changed once built, so threads share it."""

    def __init__(self, items: Sequence[Item]) -> None:
        """The items are oldest first."""
        self.items = items
        entries = [item.row.entry for item in items]
        self.importance = np.array([entry.importance for entry in entries])
        self.is_message = np.array([entry.kind == "message" for entry in entries])
        self.speakers, self.speaker = _numbered([entry.speaker for entry in entries])
        self.recipients, self.recipient = _numbered([entry.recipient_id or "" for entry in entries])
        self.conversations, self.conversation = _numbered([entry.conversation_id for entry in entries])
        self.day, self.first_day, self.last_day = np.array([item.days for item in items]).T
        self.tells_time, self.of_self, self.is_small_talk = np.array([item.signs for item in items]).T
        self.before, self.after = self._neighbours()

        self._terms, self._roots = np.concatenate([item.terms for item in items]).T.copy()
        self._owners = np.repeat(np.arange(len(items)), [len(item.terms) for item in items])

        counts = np.array([len(item.vectors) for item in items])
        self._first_vector = np.cumsum(counts) - counts
        self.questions = np.concatenate([item.questions for item in items])
        self.asks = np.logical_or.reduceat(self.questions, self._first_vector)
        self._vectors = np.concatenate([item.vectors for item in items], dtype=np.float32)
        # What all of a user's texts have in common tells none of them apart.
        self._mean = self._vectors.mean(axis=0) * len(items) / (len(items) + _ENTRIES_TO_TRUST_A_MEAN)
        self._vectors -= self._mean
        self._vectors /= np.sqrt(np.einsum("ij,ij->i", self._vectors, self._vectors))[:, None] + 1e-9

    def __len__(self) -> int:
        return len(self.items)

    def holds(self, keywords: Sequence[str]) -> Scores:
        """For each keyword (a row) and entry (a column): 1 if it has the word, less for its root, or 0."""
        held = np.zeros((len(keywords), len(self)))
        for row, keyword in zip(held, keywords, strict=True):
            row[self._owners[self._roots == hash(root(keyword))]] = _SAME_ROOT
            row[self._owners[self._terms == hash(keyword)]] = 1
        return held

    def nearness(self, vector: Vectors) -> Scores:
        """The cosine of each passage; `best` takes it to each entry."""
        apart = vector - self._mean
        # Not `@`, whose threads cost more than they save when the cores are busy.
        cosines: Scores = np.einsum("ij,j->i", self._vectors, apart / (np.linalg.norm(apart) + 1e-9))
        return cosines

    def best(self, of_passages: Scores) -> Scores:
        return np.maximum.reduceat(of_passages, self._first_vector)

    def _neighbours(self) -> tuple[Places, Places]:
        """The places of the messages before and after each one. What has none is its own neighbour."""
        messages = np.flatnonzero(self.is_message)
        order = messages[np.argsort(self.conversation[messages], kind="stable")]
        adjacent = self.conversation[order[1:]] == self.conversation[order[:-1]]
        earlier, later = order[:-1][adjacent], order[1:][adjacent]
        before, after = np.arange(len(self)), np.arange(len(self))
        before[later], after[earlier] = earlier, later
        return before, after


def _numbered(names: Sequence[str]) -> tuple[list[str], Places]:
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return list(numbers), np.array([numbers[name] for name in names], np.intp)
