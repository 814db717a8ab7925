"""Signs in the wording of a text, in any of the languages."""

import re
import unicodedata
from functools import cache
from typing import Literal

from giftgenius.language import lexicon
from giftgenius.language.terms import terms, words

Cue = Literal["asks_when", "time", "self", "safety", "reason", "stance", "someone", "figure"]

_ROOT_LETTERS = 5


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def has_cue(cue: Cue, text: str) -> bool:
    return _pattern(cue).search(folded(text)) is not None


@cache
def listed(name: Literal["asking", "vague", "small_talk"]) -> frozenset[str]:
    """A list of words, in the form of keywords."""
    found = (word for language in lexicon.LANGUAGES for word in lexicon.load(language, "recall")[name])
    return frozenset(form for word in found for form in words(word))


def root(term: str) -> str:
    """Looser than a stem: "mentor" meets "mentorship", "bought" meets "buy", and 母 meets "Mum"."""
    if term in relations():
        return f"my {relations()[term]}"
    term = _roots().get(term, term)
    return term[:_ROOT_LETTERS] if term.isalpha() else term


@cache
def relations() -> dict[str, str]:
    """The relation that each keyword names, for those that name one."""
    listings = (lexicon.load(language, "recall")["relations"] for language in lexicon.LANGUAGES)
    named = ((word, name) for listing in listings for name, each in listing.items() for word in each)
    return {term: name for word, name in named for term in terms(word)[:1]}


@cache
def _roots() -> dict[str, str]:
    pairs = (pair for each in lexicon.LANGUAGES for pair in lexicon.load(each, "recall")["roots"].items())
    return {"".join(words(form)): "".join(words(base)) for form, base in pairs}


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    return re.compile("|".join(lexicon.load(each, "recall")["cues"][cue] for each in lexicon.LANGUAGES))
