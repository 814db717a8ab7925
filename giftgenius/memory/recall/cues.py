"""Signs in the wording of a text, in any of the languages."""

import re
import unicodedata
from functools import cache
from typing import Literal

from giftgenius.language import lexicon
from giftgenius.language.terms import words

Cue = Literal["asks_when", "time", "self", "other", "safety", "reason", "stance"]


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def has_cue(cue: Cue, text: str) -> bool:
    return _pattern(cue).search(folded(text)) is not None


@cache
def listed(name: Literal["asking", "vague", "small_talk"]) -> frozenset[str]:
    """A list of words, in the form of keywords."""
    found = (word for language in lexicon.LANGUAGES for word in lexicon.load(language, "recall")[name])
    return frozenset(form for word in found for form in words(word))


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    return re.compile("|".join(lexicon.load(each, "recall")["cues"][cue] for each in lexicon.LANGUAGES))
