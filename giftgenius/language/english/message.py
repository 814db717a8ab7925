"""A message being read: its words, their syntax, and which of them have been accounted for."""

import unicodedata
from bisect import bisect_right
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from giftgenius.domain.reading import Situation
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word, split
from giftgenius.language.parsers import Parsers

if TYPE_CHECKING:
    from spacy.tokens import Token

# Text with no punctuation is read through a window, so that the work grows only with its length.
_CLAUSE_REACH, _SENTENCE_REACH = 24, 60


class Message:
    def __init__(self, text: str, situation: Situation, parsers: Parsers) -> None:
        self.text = text
        self.situation = situation
        self.words = split(text, situation.names)
        self.sentences = [list(words) for _, words in groupby(self.words, lambda word: word.sentence)]
        self.is_shouted = text.isupper()
        self._parsers = parsers
        self._taken: set[int] = set()
        self._starting: dict[tuple[int, str], Match | None] = {}
        self._ending: dict[tuple[int, str], Match | None] = {}

    def norm(self, index: int) -> str:
        """Empty beyond either end."""
        return self.words[index].norm if 0 <= index < len(self.words) else ""

    def has(self, index: int, *word_sets: str) -> bool:
        return self.norm(index) in word_set(*word_sets)

    def at(self, index: int, name: str) -> Match | None:
        if (index, name) not in self._starting:
            self._starting[index, name] = phrases(name).at(self.words, index)
        return self._starting[index, name]

    def before(self, index: int, name: str) -> Match | None:
        if (index, name) not in self._ending:
            self._ending[index, name] = phrases(name).before(self.words, index)
        return self._ending[index, name]

    def find(self, name: str) -> list[Match]:
        """The phrases of this name that nothing has accounted for."""
        return [match for match in phrases(name).within(self.words) if self.is_free(match.words)]

    def quote(self, words: Words) -> str:
        return self.text[words[0].start : words[-1].end]

    def said(self, words: Words) -> str:
        """As `quote`, less an ending that belongs to the next word: "Ken" of "Ken's"."""
        last, text = words[-1], self.quote(words)
        if last.index + 1 < len(self.words) and self.words[last.index + 1].start == last.start:
            text = text[: last.start - words[0].start + len(last.norm)]
        text = unicodedata.normalize("NFKC", text)
        return " ".join(text.lower().split() if self.is_shouted else text.split())

    def take(self, words: Words) -> None:
        self._taken.update(range(words[0].index, words[-1].index + 1))

    def is_free(self, words: Words) -> bool:
        return not any(word.index in self._taken for word in words)

    def is_edge(self, index: int) -> bool:
        """Whether a clause or an item of a list may end here."""
        return not self.norm(index) or self.has(index, "grammar.stops", "grammar.pauses", "grammar.joiners")

    def may_end(self, index: int) -> bool:
        """As `is_edge`, but also where the next clause begins with no punctuation: "80 she likes tea"."""
        return self.is_edge(index) or self.at(index, "grammar.new_clause") is not None

    def clause(self, index: int) -> Words:
        """The words around `index`, as far as punctuation or a word such as "but"."""
        start, end = index, index + 1
        edges = ("grammar.stops", "grammar.pauses", "grammar.turns")
        while start > max(index - _CLAUSE_REACH, 0) and not self.has(start - 1, *edges):
            start -= 1
        while end < min(index + _CLAUSE_REACH, len(self.words)) and not self.has(end, *edges):
            end += 1
        return self.words[start:end]

    def sentence(self, index: int) -> Words:
        words = self.sentences[self.words[index].sentence]
        at = self.words[index].index - words[0].index
        return words[max(at - _SENTENCE_REACH, 0) : at + _SENTENCE_REACH]

    def syntax(self, word: Word) -> "Token":
        """The parser is loaded on first use, which "yes" and "2" never come to."""
        return self._parse[word.index]

    def word_of(self, token: "Token") -> Word:
        return self.words[bisect_right(self._parse, token.i, key=lambda each: each.i) - 1]

    @cached_property
    def _parse(self) -> list["Token"]:
        """Each word's token in a parse of the tidied text, which goes better than one of the raw text."""
        tidy, places, end = "", [], 0
        for word in self.words:
            is_hyphenated = self.text[end : word.start] == "-"
            tidy += "-" if is_hyphenated else " " if tidy else ""
            places.append(len(tidy))
            tidy += self._tidied(word)
            end = word.end
        tokens = list(self._parsers.english(tidy))
        return [tokens[bisect_right(tokens, place, key=lambda token: token.idx) - 1] for place in places]

    def _tidied(self, word: Word) -> str:
        if word.norm in ("¶", "i", "#th"):
            return {"¶": ".", "i": "I", "#th": "2nd"}[word.norm]
        if word.text.lower() == word.norm and not self.is_shouted:
            return word.text
        is_name = word.is_title and not self.is_shouted and word.text.lower().startswith(word.norm)
        return word.norm.title() if is_name else word.norm

    def is_bracketed(self, index: int) -> bool:
        """Whether it is inside square brackets, where a forum post has its heading."""
        return next(
            (word.norm == "[" for word in reversed(self.words[:index]) if word.norm in ("[", "]")), False
        )
