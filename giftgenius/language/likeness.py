"""What kind of sentence this is, by its likeness to the examples in `words/<language>/examples.yaml`.

It is kernel ridge regression on sentence vectors. The fit is made on first use, and kept in the cache.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import numpy as np

from giftgenius.domain.ports import Embedder, Progress, Vectors
from giftgenius.language import lexicon
from giftgenius.stores.downloads import prepare_once

Kind = Literal[
    "likes", "dislikes", "dropped", "swapped", "allergy", "allergy_ended", "owns",
    "find_gift", "went_well", "went_badly", "chat",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
_SHARPNESS, _RIDGE = 2.0, 0.2
_FILE = "fit.npz"


class Verdict(NamedTuple):
    kind: Kind
    margin: float
    """Its lead over the next kind: 0 for a tie, and about 1 for an example itself."""


class Fit(NamedTuple):
    centre: Vectors
    examples: Vectors
    weights: Vectors

    @classmethod
    def of(cls, vectors: Vectors, kinds: Sequence[Kind]) -> "Fit":
        centre = vectors.mean(axis=0)
        points = _around(centre, vectors)
        wanted = np.array([[kind == each for each in KINDS] for kind in kinds], np.float32)
        gram = _kernel(points, points) + _RIDGE * np.eye(len(points), dtype=np.float32)
        return cls(centre, points, np.linalg.solve(gram, wanted))

    def judge(self, vectors: Vectors) -> list[Verdict]:
        scores = _kernel(_around(self.centre, vectors), self.examples) @ self.weights
        return [Verdict(KINDS[row.argmax()], float(row.max() - np.sort(row)[-2])) for row in scores]


class Likeness:
    def __init__(self, embedder: Embedder, cache: Path, progress: Progress) -> None:
        self._embedder, self._cache, self._progress = embedder, cache, progress

    def judge(self, sentences: Sequence[str]) -> list[Verdict]:
        """Each has its person and things replaced as the examples have."""
        return self._fit.judge(self._embedder.embed(sentences))

    @cached_property
    def _fit(self) -> Fit:
        recipe = repr((self._embedder.name, _SHARPNESS, _RIDGE, list(examples())))
        folder = self._cache / "models" / f"likeness-{sha256(recipe.encode()).hexdigest()[:12]}"
        with np.load(prepare_once(folder, self._learn) / _FILE) as saved:
            return Fit(**saved)

    def _learn(self, folder: Path) -> None:
        self._progress("Learning the example sentences (first run only)")
        kinds, sentences = zip(*examples(), strict=True)
        np.savez(folder / _FILE, **Fit.of(self._embedder.embed(sentences), kinds)._asdict())


def examples() -> Iterator[tuple[Kind, str]]:
    for language in lexicon.LANGUAGES:
        listed = lexicon.load(language, "examples")["sentences"]
        yield from ((kind, line) for kind in KINDS for line in listed[kind].splitlines())


def _around(centre: Vectors, vectors: Vectors) -> Vectors:
    """All these sentences are much alike, so what they share is taken out."""
    apart = vectors - centre
    units: Vectors = apart / np.linalg.norm(apart, axis=1, keepdims=True)
    return units


def _kernel(these: Vectors, those: Vectors) -> Vectors:
    near: Vectors = np.exp(_SHARPNESS * (these @ those.T - 1))
    return near
