"""The small services that the capabilities are handed."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

Clock = Callable[[], datetime]
"""Returns an aware datetime. Every date that the product reasons with comes from one."""

Progress = Callable[[str], None]
"""Takes one line about slow work, for whoever is waiting on it."""

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Stored beside every vector, since vectors of two models cannot be compared."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text."""


@runtime_checkable
class Anticipating(Protocol):
    """An embedder that keeps texts in this process, so it may see one that is never stored after all."""

    def anticipate(self, texts: Sequence[str]) -> None:
        """Start on texts that `embed` will probably be given soon, and return at once."""
