"""Cue phrases, as the word files write them: one to a line, matched word by word.

go|goes            either word             like+       like, likes, liked, liking
(a lot / lots)     either phrase           [of the]    optional; may also hold a "/"
<be>               an entry of grammar.yaml's `parts`
# and #th          any number, any ordinal
{pick}             some words, kept under that name; {rest} may also hold commas
{_}                up to three words of no interest
*                  anything up to the end of the sentence, or nothing
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from giftgenius.language.english.vocabulary import entry, forms, word_set
from giftgenius.language.english.words import Word

Words = Sequence[Word]
_Step = (
    frozenset[str] | str | list[tuple["_Step", ...]]
)  # one of these words, a slot, or one of these phrases
_Slots = Mapping[str, Words]
_ANY = ""
_LONGEST = {"_": 3, "*": 60, "rest": 60, "picks": 20}
_LONGEST_OTHERWISE = 12


@dataclass(frozen=True)
class Match:
    label: str
    words: Words
    slots: _Slots

    @property
    def start(self) -> int:
        return self.words[0].index

    @property
    def end(self) -> int:
        return self.words[-1].index + 1


class Phrases:
    def __init__(self, labelled: Mapping[str, str]) -> None:
        self._by_opening: dict[str, list[tuple[int, str, tuple[_Step, ...]]]] = defaultdict(list)
        lines = [(label, line) for label, block in labelled.items() for line in block.strip().splitlines()]
        for rank, (label, line) in enumerate(lines):
            for steps in _compiled(line):
                for opening in _openings(steps):
                    self._by_opening[opening].append((rank, label, steps))

    def all_at(self, words: Words, at: int) -> list[Match]:
        """The longest first, then in the order of the file."""
        keys = [*words[at].keys, _ANY] if 0 <= at < len(words) else []
        if not (keys := [key for key in keys if key in self._by_opening]):
            return []
        found = [
            (-end, rank, Match(label, words[at:end], slots))
            for key in keys
            for rank, label, steps in self._by_opening[key]
            for end, slots in _walk(steps, words, at, {})
            if end > at
        ]
        return [match for *_, match in sorted(found, key=lambda each: each[:2])]

    def at(self, words: Words, at: int = 0) -> Match | None:
        return next(iter(self.all_at(words, at)), None)

    def whole(self, words: Words) -> Match | None:
        match = self.at(words)
        return match if match and len(match.words) == len(words) else None

    def before(self, words: Words, end: int) -> Match | None:
        """The longest phrase that stops just short of `end`."""
        near = words[max(end - 8, 0) : end]
        return next((match for at in range(len(near)) if (match := self.whole(near[at:]))), None)

    def within(self, words: Words) -> Iterator[Match]:
        """From left to right, without overlaps."""
        at = 0
        while at < len(words):
            match = self.at(words, at)
            at += len(match.words) if match else 1
            if match:
                yield match

    def first(self, words: Words) -> Match | None:
        return next(self.within(words), None)


@cache
def phrases(name: str) -> Phrases:
    """The entry `name`: lines of phrases, or a table of them, whose keys label the matches."""
    found = entry(name)
    return Phrases({name: found} if isinstance(found, str) else found)


@cache
def _compiled(line: str) -> list[tuple[_Step, ...]]:
    spaced = "".join(f" {letter} " if letter in "()[]" else letter for letter in line)
    return _options(iter(spaced.split()))


def _options(parts: Iterator[str]) -> list[tuple[_Step, ...]]:
    options: list[list[_Step]] = [[]]
    for part in parts:
        if part in (")", "]"):
            break
        if part == "/":
            options.append([])
        else:
            options[-1].append(_step(part, parts))
    return [tuple(option) for option in options]


def _step(part: str, following: Iterator[str]) -> _Step:
    if part in ("(", "["):
        return _options(following) + ([()] if part == "[" else [])
    if part[0] + part[-1] == "<>":
        return _compiled(entry("grammar.parts")[part[1:-1]])
    if part == "*" or part[0] == "{":
        return part.strip("{}")
    return frozenset(form for word in part.split("|") for form in forms(word))


def _openings(steps: tuple[_Step, ...]) -> set[str]:
    if not steps or isinstance(steps[0], str):
        return {_ANY}
    if isinstance(steps[0], frozenset):
        return set(steps[0])
    return {opening for option in steps[0] for opening in _openings(option + steps[1:])}


def _walk(steps: tuple[_Step, ...], words: Words, at: int, slots: _Slots) -> Iterator[tuple[int, _Slots]]:
    if not steps:
        yield at, slots
    elif isinstance(step := steps[0], frozenset):
        if at < len(words) and not step.isdisjoint(words[at].keys):
            yield from _walk(steps[1:], words, at + 1, slots)
    elif isinstance(step, str):
        for end in _slot_ends(step, words, at):
            yield from _walk(steps[1:], words, end, {**slots, step: words[at:end]})
    else:
        for option in step:
            yield from _walk(option + steps[1:], words, at, slots)


def _slot_ends(name: str, words: Words, at: int) -> Iterator[int]:
    is_open = name in ("*", "rest", "picks")
    stops = word_set("grammar.stops") if is_open else word_set("grammar.stops", "grammar.pauses")
    if name == "*":
        yield at
    for end in range(at, min(len(words), at + _LONGEST.get(name, _LONGEST_OTHERWISE))):
        if words[end].norm in stops:
            return
        yield end + 1
