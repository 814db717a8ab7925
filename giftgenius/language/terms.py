"""Search keywords and phrase identities, for English, Japanese and a mix. Nothing is downloaded."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import Stemmer

from giftgenius.language import lexicon
from giftgenius.language.sudachi import morphemes

if TYPE_CHECKING:
    from sudachipy import Morpheme

_JAPANESE = "々〆〇ぁ-ゖゝゞァ-ヺー-ヾ㐀-䶿一-鿿豈-﫿\U00020000-\U000323af"
_LETTERS = rf"[^\W_{_JAPANESE}]+"
_RUN = re.compile(rf"([{_JAPANESE}]+)|({_LETTERS}(?:'{_LETTERS})*)")
# Latin accents, soft hyphens, zero-width marks and variation selectors. Kana's voicing marks stay.
_IGNORED = re.compile("[\u0300-\u036f\u00ad\u200c\u200d\u2060\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# NFKC would glue a trade mark to its word as the letters "TM".
_BEFORE_NFKC = str.maketrans({"™": " ", "℠": " ", "’": "'", "‘": "'", "ʼ": "'", "´": "'"})
_UNDECOMPOSED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"})
_PUNCTUATION = {"補助記号", "空白"}
_CONTENT = {"名詞", "動詞", "形容詞", "形状詞", "副詞", "接頭辞", "接尾辞", "記号", "感動詞"}
_LONGEST_WORD = 64


class _Word(NamedTuple):
    form: str
    is_stop: bool
    parts: "tuple[_Word, ...]" = ()


def terms(text: str) -> list[str]:
    """Keywords in order, repeats kept, without stop words. A Japanese compound is followed by its parts."""
    return [each.form for word in _read(text) for each in (word, *word.parts) if not each.is_stop]


def words(text: str) -> list[str]:
    """The text's words in order, stop words included. A Japanese compound is given only as its parts."""
    return [part.form for word in _read(text) for part in word.parts or (word,)]


def key(phrase: str) -> str:
    """Equal for two spellings of one thing: "Mugs" and "a mug", or 珈琲 and コーヒー."""
    found = words(phrase)
    # Stop words stay, but for those that open it: "vitamin A" is not "vitamin", nor "no sugar" "sugar".
    while len(found) > 1 and found[0] in _listed("openers"):
        del found[0]
    telling = [word for word in found if word not in _listed("fillers")]
    return " ".join(telling or found or _fold(phrase).split())


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", text.translate(_BEFORE_NFKC)).casefold().translate(_UNDECOMPOSED)
    return unicodedata.normalize("NFC", _IGNORED.sub("", unicodedata.normalize("NFD", text)))


def _read(text: str) -> Iterator[_Word]:
    for japanese, other in _RUN.findall(_fold(text)):
        if other:
            yield _english(other[:_LONGEST_WORD])
        else:
            yield from (
                _japanese(m) for m in morphemes(japanese) if m.part_of_speech()[0] not in _PUNCTUATION
            )


@lru_cache(maxsize=100_000)
def _english(word: str) -> _Word:
    word = word.removesuffix("'s")
    exceptions = lexicon.load("en", "stopwords")
    stemmer = Stemmer.Stemmer("english", 0)  # One a word, as threads cannot share it.
    stem: str = exceptions["stems"].get(word) or stemmer.stemWord(exceptions["plurals"].get(word, word))
    return _Word(stem.replace("'", ""), word in _listed("stopwords"))


def _japanese(morpheme: "Morpheme") -> _Word:
    form = morpheme.normalized_form().casefold()[:_LONGEST_WORD]
    is_stop = morpheme.part_of_speech()[0] not in _CONTENT or form in _listed("stopwords")
    parts = morpheme.split("A")
    return _Word(form, is_stop, tuple(map(_japanese, parts)) if len(parts) > 1 else ())


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word for each in lexicon.LANGUAGES for word in lexicon.load(each, "stopwords")[name])
