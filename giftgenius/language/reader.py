"""Reading without a chat model, in whichever language the shopper wrote."""

import re
import unicodedata
from functools import cached_property

from giftgenius.domain.reading import Reader, Reading, Situation
from giftgenius.language.jointly import with_joint_claims
from giftgenius.language.lexicon import load
from giftgenius.language.parsers import Parsers
from giftgenius.language.unfolding import unfolded

_JAPANESE = re.compile(r"[ぁ-ゖァ-ヺー々一-鿿]+")
_HIRAGANA = re.compile(r"[ぁ-ゖ]+")
_LATIN = re.compile(r"[a-z]{2,}")


def language_of(text: str, fallback: str) -> str:
    """ "en" or "ja", by whose grammar holds the text together; `fallback` if it has no words of either."""
    plain = unicodedata.normalize("NFKC", text).lower()
    words = load("en", "script")
    latin = [word for word in _LATIN.findall(plain) if word not in words["in_both_languages"].split()]
    japanese = _JAPANESE.findall(plain)
    if not japanese:
        return "en" if latin else fallback
    english_grammar = sum(word in words["grammar"].split() for word in latin)
    if english_grammar and all(run in load("en", "spelling")["borrowed"] for run in japanese):
        return "en"
    japanese_grammar = sum(2 if len(run) > 2 else 1 for run in _HIRAGANA.findall(plain))
    is_english = english_grammar >= japanese_grammar and len(latin) > len(japanese) and english_grammar > 0
    ends_in_japanese_grammar = _HIRAGANA.fullmatch(plain.rstrip("。.!? \n")[-1:]) is not None
    return (
        "en"
        if is_english
        and not (
            ends_in_japanese_grammar and english_grammar < 2 * japanese_grammar and len(japanese[-1]) > 3
        )
        else "ja"
    )


class RuleReader:
    def __init__(self, parsers: Parsers) -> None:
        self._parsers = parsers

    def read(self, text: str, situation: Situation) -> Reading:
        language = language_of(_without_titles(text, situation), situation.language)
        has_japanese = _JAPANESE.search(unicodedata.normalize("NFKC", text)) is not None
        is_japanese = language == "ja" or (has_japanese and language_of(text, "en") == "ja")
        reader = self._japanese if is_japanese else self._english
        in_full = unfolded(text, "ja" if is_japanese else "en", lambda full: reader.read(full, situation))
        return with_joint_claims(text, in_full or reader.read(text, situation)).but(language=language)

    @cached_property
    def _english(self) -> Reader:
        from giftgenius.language.english.reader import EnglishReader

        return EnglishReader(self._parsers)

    @cached_property
    def _japanese(self) -> Reader:
        from giftgenius.language.japanese.reader import JapaneseReader

        return JapaneseReader(self._parsers)


def _without_titles(text: str, situation: Situation) -> str:
    """A title or a known name says nothing of the language that the shopper speaks."""
    plain = text.casefold().strip(" .!。\n")
    if any(plain in title.casefold() for title in (*situation.shown, *situation.names)):
        return ""
    for title in situation.shown:
        plain = plain.replace(title.casefold(), " ") if len(title) > 3 else plain
    return plain
