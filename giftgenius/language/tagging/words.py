"""The words that get a label each, and the network's pieces for them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from giftgenius.language.embedding.encoder import Encoder
from giftgenius.language.sudachi import morphemes

_JAPANESE = "々ぁ-ゖァ-ヺー㐀-鿿"
_WORD = re.compile(rf"([{_JAPANESE}]+)|[^\W_{_JAPANESE}]+|\S")


class Word(NamedTuple):
    start: int
    end: int


def words_of(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        if found[1]:
            at = found.start()
            yield from (Word(at + part.begin(), at + part.end()) for part in morphemes(found[1], "A"))
        else:
            yield Word(*found.span())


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
