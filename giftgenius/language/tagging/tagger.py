"""Runs the network. `python -m benchmarks.tagger` trains it."""

import re
import threading
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import dropwhile, groupby
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import category

import numpy as np

from giftgenius.domain.ports import Vectors
from giftgenius.language.embedding import encoder
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.tagging.labels import FACTS, LABELS, PURPOSES, Label, Purpose
from giftgenius.language.tagging.words import Word, pieces_of, words_of
from giftgenius.language.terms import key, terms
from giftgenius.stores.downloads import prepare_once

ADAPTERS = Path(__file__).with_name("adapters.safetensors")
CERTAIN, SURE, WORTH_ASKING = 0.95, 0.8, 0.4
_EXPECTED_ODDS = 5
_session_of = lru_cache(maxsize=2)(encoder.session_of)  # A process that connects twice holds one copy.
_APART: tuple[Label, ...] = ("", "who", "alias")


class Span(NamedTuple):
    label: Label
    text: str
    sureness: float
    chances: tuple[float, ...] = ()
    """Of each label."""


class Tagged(NamedTuple):
    purpose: Purpose
    sureness: float
    spans: tuple[Span, ...]
    faint: tuple[str, ...] = ()
    """Every word that has any chance of a label."""
    chances: tuple[float, ...] = ()
    """Of each purpose."""

    def expecting(self, purposes: Collection[Purpose]) -> "Tagged":
        """The network is not told what was just asked, so the odds are put right afterwards."""
        if not self.chances:
            return self
        odds = np.array(self.chances) * [_EXPECTED_ODDS if each in purposes else 1 for each in PURPOSES]
        chances = tuple((odds / odds.sum()).tolist())
        return self._replace(purpose=PURPOSES[odds.argmax()], sureness=max(chances), chances=chances)

    def chance(self, *purposes: Purpose) -> float:
        if not self.chances:
            return self.sureness * (self.purpose in purposes)
        return sum(self.chances[PURPOSES.index(each)] for each in purposes)

    def of(self, *labels: Label) -> list[Span]:
        return [span for span in self.spans if span.label in labels]

    def facts(self, sureness: float) -> list[Span]:
        return [span for span in self.of(*FACTS) if span.sureness >= sureness]

    def surely(self, *purposes: Purpose) -> bool:
        return self.purpose in purposes and self.sureness >= SURE

    def passes_over(self, phrase: str) -> bool:
        return not any(inside(span.text, phrase) or inside(phrase, span.text) for span in self.spans)

    def half_sees(self, phrase: str) -> bool:
        """Whether any form of these words has a chance of mattering."""
        stems = set(terms(phrase))
        return any(stems & set(terms(word)) or word in _unspaced(phrase) for word in self.faint)

    def ignores(self, phrase: str) -> bool:
        return self.sureness >= CERTAIN and self.passes_over(phrase) and not self.half_sees(phrase)


class Tagger:
    """`embedder` must have the default model, since the adapters were learnt on it."""

    def __init__(self, embedder: LocalEmbedder, adapters: Path = ADAPTERS) -> None:
        self._embedder, self._adapters = embedder, adapters
        self._loading = threading.Lock()
        self._session: Any = None
        self.tag = lru_cache(maxsize=64)(self._tag)  # A turn asks more than once.

    def _tag(self, text: str) -> Tagged:
        words, model = list(words_of(text)), self._embedder.encoder()
        ids, firsts = pieces_of(text, words, model)
        if len(ids) > encoder.MOST_TOKENS:
            return Tagged("other", 0, ())
        labels, purposes = self._load().run(None, {"tokens": model.tokens(ids)[None]})
        spans = tuple(_spans(text, words, labels[0, firsts]))
        blank = labels[0, firsts, LABELS.index("")]
        faint = (text[w.start : w.end] for w, chance in zip(words, blank, strict=True) if chance < CERTAIN)
        chances = tuple(purposes.ravel().tolist())
        return Tagged(PURPOSES[purposes.argmax()], max(chances), spans, tuple(faint), chances)

    def _load(self) -> Any:
        with self._loading:
            if self._session is None:
                trunk, digest = self._embedder.folder(), sha256(self._adapters.read_bytes()).hexdigest()[:12]
                folder = prepare_once(trunk.with_name(f"tagger-{digest}"), self._graft)
                self._session = _session_of(folder / encoder.GRAPH)
            return self._session

    def _graft(self, folder: Path) -> None:
        from giftgenius.language.tagging.grafting import graft

        graft(self._embedder.folder() / encoder.GRAPH, self._adapters, folder / encoder.GRAPH)


def inside(phrase: str, text: str) -> bool:
    """An English word must be whole, but for its ending: "art" is in "arts", and not in "party"."""
    ending = "(?:e?s|ing)?(?![a-z])" if phrase[-1:].isascii() else ""
    opening = "(?<![a-z])" if phrase[:1].isascii() else ""
    return re.search(f"{opening}{re.escape(phrase)}{ending}", text, re.IGNORECASE) is not None


def meet(one: str, other: str) -> bool:
    return inside(one, other) or inside(other, one) or key(one) == key(other)


def _unspaced(phrase: str) -> str:
    """Japanese is tagged by the character, and so cannot be matched by the word."""
    return "" if phrase.isascii() else phrase


def _spans(text: str, words: Sequence[Word], chances: Vectors) -> Iterator[Span]:
    """Neighbouring words are one thing, and vote on its label."""
    apart = [LABELS.index(label) for label in _APART]
    sorts = np.column_stack([chances[:, apart], 1 - chances[:, apart].sum(axis=1)]).argmax(axis=1)
    for sort, run in groupby(range(len(words)), sorts.__getitem__):
        places = list(dropwhile(lambda at: not text[words[at].start].isalnum(), run))
        while places and category(text[words[places[-1]].start]) in ("So", "Mn"):  # An emoji
            places.pop()
        if sort and places:
            votes = chances[places].mean(axis=0)
            best = apart[sort] if sort < len(apart) else len(apart) + int(votes[len(apart) :].argmax())
            said = text[words[places[0]].start : words[places[-1]].end]
            yield Span(LABELS[best], said, float(votes[best]), tuple(votes.tolist()))
