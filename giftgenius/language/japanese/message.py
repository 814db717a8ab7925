"""A message as morphemes, each of which knows its place in the text that the shopper typed."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from giftgenius.language.lexicon import load
from giftgenius.language.parsers import Parsers

_LETTER_WITH_MARKS = re.compile(".[\uff9e\uff9f\u3099\u309a]?", re.DOTALL)
_PAUSES = frozenset("、,;:")
_INNER_SYMBOLS = frozenset("・/&+~〜-−–—ー「」『』()\"“”'#%$¥€£₩₹=→×")


class Span(NamedTuple):
    """Morphemes from `start` up to, but not including, `end`."""

    start: int
    end: int

    def overlaps(self, others: Iterable["Span"]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)


@dataclass(frozen=True)
class Token:
    text: str = ""
    lemma: str = ""
    normal: str = ""
    """One spelling for all variants: 嵌まる for ハマる, 5000 for 五千."""
    tags: tuple[str, ...] = ("stop",)
    """Sudachi's part of speech and conjugation, or "pause" or "stop" for punctuation."""
    start: int = 0
    end: int = 0

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)

    def inflects(self, form: str) -> bool:
        return self.tags[-1].startswith(form)

    def is_particle(self, *texts: str) -> bool:
        return self.text in texts and self.has("助詞", "助動詞")

    @property
    def is_break(self) -> bool:
        return self.has("pause", "stop")


_EDGE = Token()


class Message:
    def __init__(self, original: str, parsers: Parsers, names: Sequence[str] = ()) -> None:
        self._original = original
        self._text, self._offsets = _normalise(original)
        self.tokens = _without_idle_spaces(list(_tokenise(self._text, parsers, names)))
        self._stops = [-1, *(i for i, token in enumerate(self.tokens) if token.has("stop")), len(self)]
        self._taken: set[int] = set()

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, index: int) -> Token:
        """Beyond either end is a full stop, so that rules can look around freely."""
        return self.tokens[index] if 0 <= index < len(self.tokens) else _EDGE

    def text(self, start: int, end: int) -> str:
        """The words in their standard width: half-width kana and full-width digits are gone."""
        return self._text[self[start].start : self[end - 1].end] if start < end else ""

    def quote(self, start: int, end: int) -> str:
        """The words exactly as typed."""
        first, last = self[max(start, 0)], self[min(end, len(self)) - 1]
        return self._original[self._offsets[first.start] : self._offsets[last.end]].strip()

    def sentence(self, index: int) -> Span:
        after = min(bisect_right(self._stops, index - 1), len(self._stops) - 1)
        return Span(self._stops[max(after - 1, 0)] + 1, self._stops[after])

    def sentences(self) -> list[Span]:
        return [Span(a + 1, b) for a, b in zip(self._stops, self._stops[1:], strict=False) if a + 1 < b]

    def take(self, start: int, end: int) -> None:
        """Marks words as understood, so that a person, a price or a date is never read as a hobby."""
        self._taken.update(range(start, end))

    def is_taken(self, index: int) -> bool:
        return index in self._taken


def _normalise(original: str) -> tuple[str, list[int]]:
    """NFKC, and for each of its characters the offset in the original."""
    letters: list[str] = []
    offsets: list[int] = []
    for letter in _LETTER_WITH_MARKS.finditer(original):
        normal = unicodedata.normalize("NFKC", letter[0])
        # A few ligatures expand to whole phrases, which could pass the analyser's limit on length.
        if len(normal) > 4 or unicodedata.category(normal[0]) == "Cs":
            normal = " "
        letters.append(normal)
        offsets += [letter.start()] * len(normal)
    return "".join(letters), [*offsets, len(original)]


def _tokenise(text: str, parsers: Parsers, names: Sequence[str]) -> Iterator[Token]:
    # Sudachi reads おばあちゃんと as おば・あ・ちゃんと, but keeps a run of Latin letters whole, as a noun.
    whole = [*load("ja", "grammar")["unsplit"], *(name for name in names if _is_hiragana_name(name))]
    pattern = "|".join(map(re.escape, sorted(whole, key=len, reverse=True)))
    masked = re.sub(pattern, lambda word: "q" * len(word[0]), text)
    end = 0
    for morpheme in parsers.japanese(masked, "C"):
        start, end = end, end + morpheme.end() - morpheme.begin()
        surface = text[start:end]
        if surface != masked[start:end]:
            yield _noun(surface, start)
        elif head := _detachable_head(surface):
            yield _noun(surface.removesuffix(head), start)
            yield _noun(head, end - len(head))
        elif surface:
            tags = _punctuation(surface, morpheme.part_of_speech()[0]) or tuple(morpheme.part_of_speech())
            yield Token(surface, morpheme.dictionary_form(), morpheme.normalized_form(), tags, start, end)


def _noun(word: str, start: int) -> Token:
    return Token(word, word, word, ("名詞", "普通名詞"), start, start + len(word))


def _detachable_head(word: str) -> str | None:
    """The 好き of 猫好き, which the dictionary holds as one word."""
    heads = load("ja", "grammar")["detachable"]
    return next((head for head in heads if word.endswith(head) and word not in (head, f"大{head}")), None)


def _is_hiragana_name(name: str) -> bool:
    return len(name) > 2 and all("ぁ" <= letter <= "ん" for letter in name)


def _punctuation(surface: str, part_of_speech: str) -> tuple[str, ...]:
    if surface.isspace():
        return ("stop",) if "\n" in surface else ("pause", "space")
    if surface in _PAUSES:
        return ("pause",)
    if surface in _INNER_SYMBOLS or surface in "っッ":
        return ("symbol",)
    laughs = surface == "笑" or set(surface) == {"w"}
    wordless = not any(letter.isalnum() for letter in surface)
    return ("stop",) if laughs or wordless or part_of_speech == "補助記号" else ()


def _without_idle_spaces(tokens: list[Token]) -> list[Token]:
    """A space separates like a comma, except inside "Star Wars" or beside a particle or a symbol."""
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], _EDGE], strict=False):
        previous = kept[-1] if kept else _EDGE
        if token.has("space"):
            latin = (previous.text + following.text).isascii() and not previous.has("数詞")
            bound = previous.has("格助詞", "係助詞", "symbol") or following.has(
                "助詞", "symbol", "助数詞可能"
            )
            if latin or bound or previous.is_break or following.is_break:
                continue
        if token.text == "." and previous.text.lower() == "no":
            token = replace(token, tags=("symbol",))
        kept.append(token)
    return kept
