"""Cutting a message into words that remember where they stood, so that a quote is always verbatim."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from babel.numbers import NumberFormatError, parse_decimal
from text_to_num import alpha2digit, text2num

from giftgenius.language.english.spelling import standard
from giftgenius.language.english.vocabulary import entry, word_set

# A number, a word, or a mark. A hyphen that only joins words ("mother-in-law", "7-year-old") is skipped.
_SPACED_THOUSANDS = r"\d{1,3} 000\b|\d \d{3}(?= ?(?:€|kr|zł))"
_TOKEN = re.compile(_SPACED_THOUSANDS + r"|\d+(?:[.,]\d+)*|[^\W\d_][^\W_]*(?:['&][^\W\d_]+)*|\.{2,}|\n|\S")
_MOST_DIGITS = 15


@dataclass(frozen=True)
class Word:
    norm: str
    """Lower case, in standard spelling. "Doesn't" is two words, "does" and "not", with one place."""
    text: str
    start: int
    end: int
    number: Decimal | None = None
    ordinal: int | None = None
    index: int = 0
    sentence: int = 0

    @cached_property
    def keys(self) -> frozenset[str]:
        """What a phrase may call it."""
        return frozenset(
            {self.norm, "#" if self.number is not None else "#th" if self.ordinal else self.norm}
        )

    @property
    def is_mark(self) -> bool:
        return not any(letter.isalnum() for letter in self.norm)

    @property
    def is_title(self) -> bool:
        return self.text[:1].isupper() and self.text.partition("'")[0] != "I"


def split(text: str, names: Collection[str] = ()) -> list[Word]:
    words: list[Word] = []
    sentence = 0
    for word in _with_numbers(_spelt(_unaddressed(_tokens(text)), {name.lower() for name in names})):
        words.append(replace(word, index=len(words), sentence=sentence))
        sentence += word.norm in word_set("grammar.stops")
    return words


def _plain(letter: str) -> str:
    """Always one character, so that places in the text hold."""
    plain: str = entry("spelling.letters").get(letter) or unicodedata.normalize("NFKC", letter)
    return plain if len(plain) == 1 and unicodedata.category(plain) not in ("Cf", "Cs", "Mn") else " "


def _tokens(text: str) -> list[Word]:
    plain = "".join(map(_plain, text))
    words: list[Word] = []
    for found in _TOKEN.finditer(plain):
        token, (start, end) = found.group(), found.span()
        around = plain[max(start - 1, 0) : start] + plain[end : end + 1]
        if token == "-" and len(around) == 2 and around.isalnum() and not around.isdigit():
            continue
        if token == "." and words and words[-1].norm in word_set("spelling.abbreviations"):
            continue
        words.append(Word(token.lower(), token, start, end))
    return words


def _unaddressed(tokens: list[Word]) -> list[Word]:
    """Without what the shopper calls the assistant: "he's allergic to nuts, pet", "no man, not that"."""
    norms, stops = [*(token.norm for token in tokens), "."], word_set("grammar.stops")
    has_an_age = any(norm.isdecimal() for norm in norms)  # "My boss, 50, man"
    dropped: set[int] = set()
    for at, token in enumerate(tokens[1:], 1):
        if token.text not in word_set("grammar.endearments") or (token.text == "man" and has_an_age):
            continue
        if norms[at - 1] == "," and norms[at + 1] in stops:
            dropped |= {at - 1, at}
        elif norms[at - 1] in word_set("grammar.before_an_endearment") and norms[at + 1] in (",", "..."):
            dropped.add(at)
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _spelt(tokens: list[Word], names: Collection[str]) -> list[Word]:
    words = []
    norms = ["", *(token.norm for token in tokens), ""]
    for at, token in enumerate(tokens):
        for norm in standard(norms[at], token.norm, norms[at + 2], names):
            is_emoji = unicodedata.category(norm[0]) in ("So", "Sk") and norm not in "•°"
            words.append(replace(token, norm="," if is_emoji else ";" if norm.startswith("..") else norm))
    return words


def _with_numbers(words: list[Word]) -> list[Word]:
    merged: list[Word] = []
    for word in words:
        last = merged[-1] if merged else None
        if (
            last
            and last.number is not None
            and last.end == word.start
            and word.norm in ("st", "nd", "rd", "th")
        ):
            merged[-1] = replace(last, end=word.end, number=None, ordinal=int(last.number), norm="#th")
        elif word.norm[0].isdecimal():
            merged.append(replace(word, number=_digits(word.norm.replace(" ", ""))))
        else:
            merged.append(word)
            _fold_number_words(merged)
    return merged


def _digits(text: str) -> Decimal | None:
    for locale in ("en_US", "de_DE", "en_IN") if len(text) <= _MOST_DIGITS else ():
        try:
            number = parse_decimal(text, locale, strict=True)
        except NumberFormatError:
            continue
        if number.as_tuple().exponent != -3:  # "1.000" is a thousand.
            return number
    return Decimal(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def _fold_number_words(words: list[Word]) -> None:
    """If the last word is a number, gives it its value, joined to the number words before it."""
    digits = alpha2digit(words[-1].norm, "en", 0)
    if not digits[:1].isdecimal() or words[-1].norm == "o":
        return
    if not digits.isdecimal():
        if digits[:-2].isdecimal():
            words[-1] = replace(words[-1], ordinal=int(digits[:-2]))
        return
    for length in (3, 2, 1):  # "hundred", "and", "five"
        run = words[-length:]
        phrase = " ".join(word.norm for word in run)
        if len(run) == length and run[0].norm != "and" and alpha2digit(phrase, "en", 0).isdecimal():
            number = Decimal(text2num(phrase, "en"))
            words[-length:] = [replace(run[0], norm=phrase, end=run[-1].end, number=number)]
            return
