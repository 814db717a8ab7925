"""Finding the closed-class phrases of `words/ja/` among morphemes.

A cue is plain Japanese. It starts and ends where morphemes do, and each morpheme may match as typed, in its
dictionary form or in its normalised spelling: 目がない finds 目がなくて, and 母 does not find 酵母.
`(a|b|)` gives alternatives, and `…` skips a few morphemes within the sentence.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.lexicon import load

_INNERMOST_GROUP = re.compile(r"\(([^()]*)\)")
_GAP, _LONGEST_GAP, _LONGEST_CUE = "…", 8, 8


class Hit(NamedTuple):
    start: int
    end: int
    label: str


@dataclass(slots=True)
class _Node:
    children: dict[str, "_Node"] = field(default_factory=dict)
    label: str | None = None

    def walk(self, letters: str) -> "_Node | None":
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node


class Cues:
    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._root = _Node()
        for label, patterns in phrases.items():
            for phrase in (phrase for pattern in patterns for phrase in _expand(pattern)):
                node = self._root
                for letter in phrase.lower():
                    node = node.children.get(letter) or node.children.setdefault(letter, _Node())
                node.label = node.label or label

    def at(self, message: Message, start: int) -> Hit | None:
        """The longest cue that starts here, unless one labelled "nothing" marks a false friend."""
        hits = self._matches(message, start, start, self._root)
        return max(hits, key=lambda hit: (hit.label == "nothing", hit.end), default=None)

    def before(self, message: Message, end: int) -> Hit | None:
        """The longest cue that ends here."""
        starts = range(max(0, end - _LONGEST_CUE), end)
        hits = (hit for start in starts for hit in self._matches(message, start, start, self._root))
        return next((hit for hit in hits if hit.end == end), None)

    def find(self, message: Message, within: Span | None = None) -> Iterator[Hit]:
        """Every cue from left to right, none overlapping."""
        index, end = within or (0, len(message))
        while index < end:
            if hit := self.at(message, index):
                yield hit
            index = hit.end if hit else index + 1

    def first(self, message: Message, within: Span | None = None) -> Hit | None:
        return next(self.find(message, within), None)

    def _matches(self, message: Message, start: int, index: int, node: _Node) -> Iterator[Hit]:
        token = message[index]
        for form in dict.fromkeys((token.text, token.lemma, token.normal)):
            if not form or not (reached := node.walk(form.lower())):
                continue
            if reached.label:
                yield Hit(start, index + 1, reached.label)
            yield from self._matches(message, start, index + 1, reached)
            if beyond_gap := reached.children.get(_GAP):
                for resume in range(
                    index + 1, min(index + 2 + _LONGEST_GAP, message.sentence(index).end + 1)
                ):
                    yield from self._matches(message, start, resume, beyond_gap)


@cache
def cues(topic: str, section: str) -> Cues:
    """A section is a list of cues, or a map from labels to such lists."""
    phrases = load("ja", topic)[section]
    return Cues(phrases if isinstance(phrases, dict) else {section: phrases})


def _expand(pattern: str) -> set[str]:
    if not (group := _INNERMOST_GROUP.search(pattern)):
        return {pattern}
    before, after = pattern[: group.start()], pattern[group.end() :]
    return {phrase for choice in group[1].split("|") for phrase in _expand(before + choice + after)}
