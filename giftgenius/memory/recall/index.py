"""One user's entries as arrays, so that a query is scored against all of them at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

import numpy as np
from numpy.typing import NDArray

from giftgenius.domain.ports import Vectors
from giftgenius.memory.recall.cues import has_cue
from giftgenius.memory.recall.dates import periods_in
from giftgenius.memory.recall.indexing import sentences
from giftgenius.stores.journal_rows import Row

Scores = NDArray[np.float32]

_SIGNS = ("time", "self", "other")


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """A row, with all that can be worked out from it alone."""

    row: Row
    vectors: NDArray[np.float16]
    terms: NDArray[np.int64]
    days: tuple[int, int, int]
    """The day it was written, then the first and last of those it speaks of, as ordinals."""
    signs: tuple[bool, ...]

    @classmethod
    def of(cls, row: Row, zone: tzinfo | None) -> "Item":
        assert row.vectors is not None
        text, day = row.entry.text, row.entry.at.astimezone(zone).date()
        spoken_of, _ = periods_in(text, day)
        first, last = (spoken_of[0].start, spoken_of[0].end) if spoken_of else (day, day)
        asks = any(sentence.endswith(("?", "？")) for sentence in sentences(text))
        signs = (asks, *(has_cue(cue, text) for cue in _SIGNS))
        days = day.toordinal(), first.toordinal(), last.toordinal()
        return cls(row, row.vectors, np.array([hash(term) for term in row.terms], np.int64), days, signs)


class Index:
    """Never changed once built, so threads share it."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.entries = entries = [item.row.entry for item in items]
        places = np.arange(len(items))
        self.lengths = np.array([len(item.terms) for item in items])
        self._terms = np.concatenate([item.terms for item in items])
        self._owners = np.repeat(places, self.lengths)
        counts = np.array([len(item.vectors) for item in items])
        self.vectors: Vectors = np.concatenate([item.vectors for item in items], dtype=np.float32)
        self.first_vector = np.cumsum(counts) - counts
        self.day, self.first_day, self.last_day = np.array([item.days for item in items]).T
        self.asks, self.tells_time, self.of_self, self.of_other = np.array([item.signs for item in items]).T
        self.importance = np.array([entry.importance for entry in entries], np.float32)
        self.is_message = np.array([entry.kind == "message" for entry in entries])
        self.speakers, self.speaker = _numbered([entry.speaker for entry in entries])
        self.recipients, self.recipient = _numbered([entry.recipient_id or "" for entry in entries])
        self.conversations, self.conversation = _numbered([entry.conversation_id for entry in entries])
        self.before, self.after = self._neighbours()

    def __len__(self) -> int:
        return len(self.items)

    def counts(self, keywords: Sequence[str]) -> Scores:
        """How often each keyword (a row) is in each entry (a column)."""
        found = [np.bincount(self._owners[self._terms == hash(k)], minlength=len(self)) for k in keywords]
        return np.array(found, np.float32).reshape(len(keywords), len(self))

    def _neighbours(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The places of the messages before and after each one. What has none is its own neighbour."""
        messages = np.flatnonzero(self.is_message)
        order = messages[np.argsort(self.conversation[messages], kind="stable")]
        adjacent = self.conversation[order[1:]] == self.conversation[order[:-1]]
        earlier, later = order[:-1][adjacent], order[1:][adjacent]
        before, after = np.arange(len(self)), np.arange(len(self))
        before[later], after[earlier] = earlier, later
        return before, after


def _numbered(names: Sequence[str]) -> tuple[list[str], NDArray[np.intp]]:
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return list(numbers), np.array([numbers[name] for name in names], np.intp)
