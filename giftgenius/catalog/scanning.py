"""Text to a row of concepts, small cue words and other keywords, in any mix of languages."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from giftgenius.catalog.vocabulary import is_a, is_known, one_spelling, vocabulary
from giftgenius.language.sudachi import morphemes
from giftgenius.language.terms import terms

if TYPE_CHECKING:
    from sudachipy import Morpheme

_JAPANESE = "々ぁ-ゖァ-ヺー㐀-鿿"
_LETTERS = rf"[^\W_{_JAPANESE}]+"
_TOKEN = re.compile(
    rf"([{_JAPANESE}]+)|({_LETTERS}(?:'{_LETTERS})*|[&+・])|([.!?;:。\n]|[,、()|/「」【】—–]| - )"
)
_KATAKANA = re.compile("[ァ-ヺー]{5,}")
_SENTENCE_ENDS = ".!?;:。\n"
_LONGEST_WORD = 40


class Word(NamedTuple):
    id: str
    """A concept; "~stem" for another keyword; either with "-" before it when negated; else empty."""
    text: str
    cue: str = ""
    """From the `cues` lists, or "stop" at the end of a sentence and "pause" at other punctuation."""


class _Token(NamedTuple):
    text: str
    form: str
    normal: str = ""
    """Japanese only: the dictionary's spelling."""
    cue: str = ""


def scan(text: str, *, compounds: bool = True) -> list[Word]:
    """Without `compounds`, "wine glass" is read as wine and glass."""
    tokens = list(_tokens(text))
    words, start = [], 0
    while start < len(tokens):
        word, length = _longest(tokens[start : start + (6 if compounds else 1)])
        counted = word.text == "本" and start and tokens[start - 1].form.isdigit()  # 3本 is not three books.
        words.append(word._replace(id="") if counted else word)
        start += length
    return _negated(words)


def _tokens(text: str) -> Iterator[_Token]:
    text = unicodedata.normalize("NFKC", text.replace("’", "'").replace("™", " "))
    for japanese, word, mark in _TOKEN.findall(text):
        if word:
            yield _Token(word, _plain(word))
        elif mark:
            yield _Token(mark, "", cue="stop" if mark in _SENTENCE_ENDS else "pause")
        else:
            for morpheme in morphemes(japanese):
                for part in _parts(morpheme):
                    yield from _japanese(part.surface(), part.normalized_form().lower())


def _parts(compound: "Morpheme") -> "Sequence[Morpheme]":
    """A last single character seldom says what a thing is: 万華鏡 is no 鏡."""
    parts, known = list(compound.split("A")), vocabulary().concepts
    if len(parts) < 2:
        return [compound]
    first, last = parts[0].surface(), parts[-1].surface()
    opaque = len(last) == 1 and first not in known and is_a(known.get(last, ""), "things")
    return [compound] if opaque else parts


@lru_cache(maxsize=50_000)
def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFD", word[:_LONGEST_WORD].lower().removesuffix("'s"))
    return one_spelling("".join(letter for letter in letters if not unicodedata.combining(letter)))


def _japanese(text: str, normal: str) -> list[_Token]:
    """The dictionary leaves some loanwords in one piece, and アーモンド must not hide in one."""
    known = vocabulary().concepts
    if _KATAKANA.fullmatch(text) and text not in known and normal not in known:
        for cut in range(2, min(len(text), _LONGEST_WORD) - 1):
            halves = text[:cut], text[cut:]
            if sum(len(half) for half in halves if half in known) >= max(4, len(text) / 2):
                return [_Token(half, half, half) for half in halves]
    return [_Token(text, text, normal)]


def _longest(tokens: Sequence[_Token]) -> tuple[Word, int]:
    first, known = tokens[0], vocabulary()
    if first.cue:
        return Word("", first.text, first.cue), 1
    found, form, normal, text = None, "", "", ""
    for length, token in enumerate(tokens, 1):
        gap = " " if form and form.isascii() and not token.normal else ""
        form, text = form + gap + token.form, text + gap + token.text
        spellings = [form, normal + gap + (token.normal or token.form)]
        if length == 2 and min(len(first.form), len(token.form)) > 2:
            spellings.append(first.form + token.form)  # "note book"
        normal = form
        if token.cue:
            break
        if concept := next(filter(None, map(known.concepts.get, spellings)), None):
            found = Word(concept, text), length
        elif cue := known.cues.get(form):
            found = Word("", text, cue), length
        if form not in known.beginnings:
            break
    return found or (Word(_keyword(first.form), first.text), 1)


@lru_cache(maxsize=50_000)
def _keyword(text: str) -> str:
    stems = terms(text[:_LONGEST_WORD])
    return f"~{stems[0]}" if stems else ""


@lru_cache(maxsize=50_000)
def as_loanword(text: str) -> str:
    """The id of the katakana word for an English one, if the dictionary has it: ハンガー for "hangers"."""
    for form in (text.lower(), text.lower().removesuffix("s")) if text.isascii() and text.isalpha() else ():
        found = morphemes(form)
        if len(form) > 3 and len(found) == 1 and not found[0].is_oov():
            return _keyword(found[0].reading_form())
    return ""


def _negated(words: list[Word]) -> list[Word]:
    """Reads "nut-free" and "without milk or eggs". In doubt a word stays affirmed, which is the safe side."""
    doubted = False
    for place, word in enumerate(words):
        if word.cue in ("not", "stop", "pause"):
            doubted = word.cue == "not"
        elif word.cue in ("without", "free") and not doubted:
            if any(after.cue == "not after" for after in words[place + 1 : place + 3]):
                continue
            for index in (
                _listed_after(words, place) if word.cue == "without" else _listed_before(words, place)
            ):
                words[index] = words[index]._replace(id=f"-{words[index].id.lstrip('-')}")
    return words


def _listed_after(words: Sequence[Word], place: int) -> list[int]:
    """One word, or a list that ends with "and" or "or"."""
    items: list[int] = []
    index = place + 1
    while index < len(words) and words[index].id:
        items.append(index)
        if words[index - 1].cue == "and":
            # In "no gluten and almonds on top" the sentence has moved on.
            ends = index + 1 == len(words) or not words[index + 1].id
            return items if ends and (is_known(words[index].id) or len(items) > 1) else items[:1]
        links = [word for word in words[index + 1 : index + 3] if word.cue in ("and", "pause")]
        if not links or words[index + 1] != links[0]:
            break
        index += 1 + len(links)
    return items[:1]


def _listed_before(words: Sequence[Word], place: int) -> list[int]:
    """One word, or in Japanese a list such as 卵・乳."""
    items, index = [], place - 1
    while index >= 0 and words[index].id:
        items.append(index)
        if index == 0 or words[index - 1].text != "・":
            break
        index -= 2
    return items
