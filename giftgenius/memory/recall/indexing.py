"""Gives a row the keywords and vectors by which it is found."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from giftgenius.domain.ports import Anticipating, Embedder
from giftgenius.language.terms import terms
from giftgenius.stores.journal_rows import Row

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_CODE = re.compile(r"\b(?=[a-z_]*\d)\w{10,}", re.ASCII | re.IGNORECASE)
"""An order number has no meaning, and would move its vector at random. Keywords find it."""
_MOST_PASSAGES = 6
_HEAD_OF_A_LIST = 80


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def passages(text: str) -> list[str]:
    """The text, then its most telling sentences, whose meanings one vector for the whole would blur."""
    parts = sentences(text)
    if len(parts) < 2:
        return [text]
    telling = sorted((part for part in parts if len(terms(part)) > 1), key=len, reverse=True)
    return [text, *telling[:_MOST_PASSAGES]]


def is_stale(row: Row, embedder: Embedder) -> bool:
    return row.entry.searchable and row.embedder != embedder.name


def indexed(rows: Sequence[Row], embedder: Embedder) -> list[Row]:
    """The same rows, with vectors made for those that have none of this embedder's."""
    texts = {place: _meanings(row) for place, row in enumerate(rows) if is_stale(row, embedder)}
    done = list(rows)
    if texts:
        vectors = iter(embedder.embed([text for each in texts.values() for text in each]))
        for place, each in texts.items():
            own = np.array(list(islice(vectors, len(each))), np.float16)
            keywords = tuple(terms(rows[place].entry.text))
            done[place] = replace(rows[place], terms=keywords, embedder=embedder.name, vectors=own)
    return done


def anticipate(text: str, embedder: Embedder) -> None:
    """Have a message's vectors made on another core, while its turn goes on."""
    if isinstance(embedder, Anticipating):
        embedder.anticipate(_without_codes(passages(text)))


def _meanings(row: Row) -> list[str]:
    """Ten titles make a blurred vector and a dear one. Keywords find each of them."""
    text = row.entry.text
    return _without_codes([text[:_HEAD_OF_A_LIST]] if row.entry.event == "suggested" else passages(text))


def _without_codes(texts: Sequence[str]) -> list[str]:
    return [_CODE.sub("#", text) for text in texts]
