"""The words that get a label each, and the network's pieces for them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from giftgenius.language.embedding.encoder import Encoder
from giftgenius.language.sudachi import is_listed, morphemes

_JAPANESE = "々ぁ-ゖァ-ヺー㐀-鿿"
_WORD = re.compile(rf"([{_JAPANESE}]+)|[^\W_{_JAPANESE}]+|\S")


class Word(NamedTuple):
    start: int
    end: int


def words_of(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        if found[1]:
            for part in morphemes(found[1], "A"):
                at = found.start() + part.begin()
                cuts = [0, *(_joint(part.surface()) if part.is_oov() else ()), part.end() - part.begin()]
                yield from (Word(at + start, at + end) for start, end in pairwise(cuts))
        else:
            yield Word(*found.span())


def _joint(run: str) -> list[int]:
    """Sudachi makes one unknown word of ゴルフガチ, which is a pastime and an adverb."""
    return [at for at in range(2, len(run) - 1) if is_listed(run[:at]) and is_listed(run[at:])][-1:]


def pieces_of(text: str, words: Sequence[Word], encoder: Encoder) -> tuple[list[int], list[int]]:
    """The ids of the pieces, and where each word's first stands. No piece lies across two words."""
    opening, *bar, closing = encoder.ids("|")
    ids, firsts = [opening], []
    for start, end in words:
        # The tokenizer takes a text to begin after a space, unless something is put before it.
        lead = "|" if start > 0 and not text[start - 1].isspace() else ""
        firsts.append(len(ids))
        ids += encoder.ids(lead + text[start:end])[1 + len(bar) * bool(lead) : -1] or bar
    return [*ids, closing], firsts
