"""Fuses what keywords, vectors, relations, time and importance say of each entry."""

import numpy as np
from numpy.typing import NDArray

from giftgenius.memory.recall.index import Index, Scores
from giftgenius.memory.recall.query import Query


def rank(index: Index, query: Query) -> tuple[Scores, NDArray[np.bool_]]:
    held = index.counts(query.keywords) > 0
    rarity = np.log((len(index) + 1) / (held.sum(axis=1) + 0.5))
    covered = rarity @ held / max(rarity.sum(), 1e-6)
    nearness = np.maximum.reduceat(index.vectors @ query.vector, index.first_vector)
    return 5 * covered + 8 * nearness, (covered > 0.5) | (nearness > 0.55)
