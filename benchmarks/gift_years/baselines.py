"""Two plain memories, behind the same reader, shop and shopper.

Each picks 20 entries from the log of the shopper's real conversations: the last 20, or the 20 nearest
to the request by the agent's own embedding model. A fresh user is told those, oldest first and at their
own dates, and then makes the request. So the agent's rules still settle conflicts among what was picked.

Three things favour the baselines. The agent's replies take up no places, apart from one note for each
order. A picked message brings the other statements of its conversation, so "she" has somebody to mean.
A picked order is struck from the lists by code.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.gift_years.story import Line, Visit
from giftgenius.domain.ports import Embedder

SIZE = 20


@dataclass(frozen=True)
class Logged:
    text: str
    visit: Visit
    told: tuple[Line, ...]
    """Its conversation's statements. Small talk, choices and addresses need no replay."""
    ordered: str | None = None


Memory = Callable[[Sequence[Logged], str], Sequence[Logged]]


def last_messages(log: Sequence[Logged], request: str) -> Sequence[Logged]:
    return log[-SIZE:]


def nearest_messages(embedder: Embedder) -> Memory:
    vectors: dict[str, np.ndarray] = {}

    def pick(log: Sequence[Logged], request: str) -> Sequence[Logged]:
        if new := sorted({request, *(entry.text for entry in log)} - vectors.keys()):
            vectors.update(zip(new, embedder.embed(new), strict=True))
        distances = [-float(vectors[entry.text] @ vectors[request]) for entry in log]
        return [log[index] for index in sorted(np.argsort(distances, kind="stable")[:SIZE])]

    return pick
