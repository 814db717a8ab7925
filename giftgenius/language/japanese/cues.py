"""Finding the closed-class phrases of `words/ja/` among morphemes.

A cue is plain Japanese. It starts and ends where morphemes do, and each morpheme may match as typed, in its
dictionary form or in its normalised spelling: 目がない finds 目がなくて, and 母 does not find 酵母.
`(a|b|)` gives alternatives, and `…` skips a few morphemes within the sentence.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, cast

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
        hits = self._hits(message, start)
        return max(hits, key=lambda hit: (hit.label == "nothing", hit.end)) if hits else None

    def before(self, message: Message, end: int) -> Hit | None:
        """The longest cue that ends here."""
        starts = range(max(0, end - _LONGEST_CUE), end)
        hits = (hit for start in starts for hit in self._hits(message, start))
        return next((hit for hit in hits if hit.end == end), None)

    def find(self, message: Message, within: Span | None = None) -> Iterator[Hit]:
        """Every cue from left to right, none overlapping."""
        index, end = within or (0, len(message))
        starts = self._index(message)[1]
        for place in range(bisect_left(starts, index), bisect_left(starts, end)):
            if starts[place] >= index and (hit := self.at(message, starts[place])):
                yield hit
                index = hit.end

    def first(self, message: Message, within: Span | None = None) -> Hit | None:
        return next(self.find(message, within), None)

    def _hits(self, message: Message, start: int) -> Sequence[Hit]:
        return self._index(message)[0].get(start, ())

    def _index(self, message: Message) -> tuple[dict[int, list[Hit]], list[int]]:
        """Every match by its start. Rules look at the same words many times, so each is matched once."""
        if self not in message.matches:
            letters = self._root.children.keys() & message.by_initial.keys()
            starts = sorted({start for letter in letters for start in message.by_initial[letter]})
            found = ((start, list(self._matches(message, start, start, self._root))) for start in starts)
            hits = {start: matches for start, matches in found if matches}
            message.matches[self] = hits, list(hits)
        return cast(tuple[dict[int, list[Hit]], list[int]], message.matches[self])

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
