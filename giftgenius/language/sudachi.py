"""Japanese text to morphemes. The dictionary is installed with the package, so nothing is downloaded."""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from sudachipy import Dictionary, Morpheme

SplitMode = Literal["A", "B", "C"]

# Sudachi takes 49,149 bytes, and 65,535 once normalised, which can turn one character into 33 bytes.
_PIECE = re.compile(r".{1,1900}\Z|.{0,1899}[。！？!?\n]|.{0,1899}[、\s]|.{1,1900}", re.DOTALL)


def morphemes(text: str, mode: SplitMode = "C") -> "list[Morpheme]":
    """Past 1,900 characters the text is read in pieces, and `begin()` and `end()` count within a piece."""
    tokenizer = _dictionary().tokenizer(mode)  # Cheap to make, and not to be shared between threads.
    text = text.encode(errors="replace").decode()  # Lone surrogates are not UTF-8.
    return [morpheme for piece in _PIECE.findall(text) for morpheme in tokenizer.tokenize(piece)]


def is_listed(word: str) -> bool:
    return bool(_dictionary().lookup(word))


def noun_spelt(kana: str) -> str | None:
    """The usual spelling of a common noun: 卵 for たまご."""
    nouns = (each for each in _dictionary().lookup(kana) if each.part_of_speech()[1] == "普通名詞")
    return next((each.normalized_form() for each in nouns), None)


def may_be_a_name(word: str) -> bool:
    """The dictionary knows さくら as a name among other things, and はると not at all."""
    entries = _dictionary().lookup(word)
    return not entries or any("人名" in entry.part_of_speech() for entry in entries)


@cache
def _dictionary() -> "Dictionary":
    from sudachipy import Dictionary

    return Dictionary(dict="core")
