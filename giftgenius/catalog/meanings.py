"""Vectors of short phrases, remembered: the same few interests come back on every turn."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock

import numpy as np

from giftgenius.domain.ports import Embedder, Vectors

_KEPT = 4096


class Meanings:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = Lock()

    def of(self, texts: Sequence[str]) -> Vectors:
        """One row for each text, of which there must be at least one. New texts are embedded together."""
        with self._lock:
            vectors = {text: self._known[text] for text in texts if text in self._known}
        if new := [text for text in dict.fromkeys(texts) if text not in vectors]:
            vectors.update(zip(new, map(np.copy, self._embedder.embed(new)), strict=True))
        with self._lock:
            for text, vector in vectors.items():
                self._known[text] = vector
                self._known.move_to_end(text)
            while len(self._known) > _KEPT:
                self._known.popitem(last=False)
        return np.stack([vectors[text] for text in texts])
