"""Fits the weights of recall's features to questions whose evidence is known."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from giftgenius.memory.journal import Journal
from giftgenius.memory.recall.features import features
from giftgenius.memory.recall.index import Index
from giftgenius.memory.recall.query import Query
from giftgenius.memory.recall.shelf import Shelf
from giftgenius.stores.journal_rows import Match

_STEPS = 200
_SHRINKAGE = 0.002
# Chatty data credits an entry's neighbours so much that the one holding an order number could lose to them.
_FLOORS = {"keywords": 1.5}


class Example(NamedTuple):
    names: list[str]
    values: np.ndarray
    """A row for each entry, a column for each feature."""
    wanted: np.ndarray
    """Each entry's share of the evidence."""


def examples(journal: Journal, user_id: str, asked: Sequence[tuple[str, Collection[str]]]) -> list[Example]:
    """`asked` pairs each question with the ids of its evidence."""
    index = Index(Shelf(journal).items(journal.table.indexed(Match(user_id))))
    made = []
    for text, evidence in asked:
        found = features(
            index, Query.read(text, index.speakers, journal.clock().date(), journal.embedder, {})
        )
        wanted = np.array([item.row.entry.id in evidence for item in index.items]) / len(evidence)
        made.append(Example(list(found), np.stack(list(found.values()), axis=1, dtype=np.float32), wanted))
    return made


def fit(made: Sequence[Example]) -> dict[str, float]:
    """Minimises a listwise softmax loss by Adam, with no weight below zero or its floor."""
    values = np.concatenate([each.values for each in made])
    wanted = np.concatenate([each.wanted for each in made])
    sizes = np.array([len(each.wanted) for each in made])
    starts = np.cumsum(sizes) - sizes
    floors = np.array([_FLOORS.get(name, 0) for name in made[0].names])
    weights, speed, spread = floors + 1.0, np.zeros(len(floors)), np.zeros(len(floors))
    for step in range(1, _STEPS + 1):
        odds = np.exp(values @ weights.astype(np.float32))
        expected = odds * np.repeat(np.add.reduceat(wanted, starts) / np.add.reduceat(odds, starts), sizes)
        slope = (expected - wanted).astype(np.float32) @ values / len(made) + _SHRINKAGE * weights
        speed, spread = 0.9 * speed + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        move = speed / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.99**step)) + 1e-8)
        weights = np.maximum(weights - 0.15 * (1 - step / _STEPS) * move, floors)
    return {name: round(float(weight), 2) for name, weight in zip(made[0].names, weights, strict=True)}
