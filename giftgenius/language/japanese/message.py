"""A message as morphemes, each of which knows its place in the text that the shopper typed."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from giftgenius.language.japanese.tokens import EDGE, Token, tokenise
from giftgenius.language.parsers import Parsers

_LETTER_WITH_MARKS = re.compile(".[\uff9e\uff9f\u3099\u309a]?", re.DOTALL)
_BULLET = re.compile("[①-⑨](?![とやのかがはをでもに番])(?=[ぁ-ゖァ-ヺ一-鿿])")
"""As in ①書道②釣り, whereas ①と②の違い points at a list."""
_FORM_LABELS = str.maketrans("【】", "\n:")  # 【予算】5000円


class Span(NamedTuple):
    """Morphemes from `start` up to, but not including, `end`."""

    start: int
    end: int

    def overlaps(self, others: Iterable["Span"]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)


class Message:
    def __init__(self, original: str, parsers: Parsers, names: Sequence[str] = ()) -> None:
        self._original = original
        self._text, self._offsets = _normalise(original)
        self.tokens = tokenise(self._text, parsers, names)
        self._stops = [-1, *(i for i, token in enumerate(self.tokens) if token.has("stop")), len(self)]
        self._taken: set[int] = set()
        self.matches: dict[object, object] = {}
        """What each set of cues has found."""
        self.by_initial: dict[str, list[int]] = {}
        """Where the morphemes are that begin with a letter, in any of their forms."""
        for index, token in enumerate(self.tokens):
            for initial in {form[:1].lower() for form in (token.text, token.lemma, token.normal)}:
                self.by_initial.setdefault(initial, []).append(index)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, index: int) -> Token:
        """Beyond either end is a full stop, so that rules can look around freely."""
        return self.tokens[index] if 0 <= index < len(self.tokens) else EDGE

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
    is_numbered = len(_BULLET.findall(original)) > 1
    for letter in _LETTER_WITH_MARKS.finditer(_BULLET.sub("、", original) if is_numbered else original):
        normal = unicodedata.normalize("NFKC", letter[0])
        # A few ligatures expand to whole phrases, which could pass the analyser's limit on length.
        if len(normal) > 4 or unicodedata.category(normal[0]) == "Cs":
            normal = " "
        letters.append(normal.translate(_FORM_LABELS))
        offsets += [letter.start()] * len(normal)
    return "".join(letters), [*offsets, len(original)]
