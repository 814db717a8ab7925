"""The patterns in `words/<language>/checks.yaml`. Those of every language apply to every text."""

import re
import unicodedata
from functools import cache

from giftgenius.language import lexicon
from giftgenius.language.terms import words

_SENTENCE = re.compile(r""".*?(?:[.!?]+["')”’]*(?=\s)|[。！？]+[」』）]*(?=.)|\n)""", re.DOTALL)


def plain(text: str) -> str:
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return " ".join(visible.replace("’", "'").casefold().split())


def source(name: str) -> str:
    found = (lexicon.load(language, "checks")["cues"][name] for language in lexicon.LANGUAGES)
    return "|".join(each.replace(" |", "|") for each in found)  # YAML folds a line's end into a space.


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(source(name))


def has(name: str, text: str) -> bool:
    return pattern(name).search(plain(text)) is not None


def is_negative(text: str) -> bool:
    rest = pattern("devoted").sub(" ", plain(text))
    return has("negation", rest) or has("averse", rest)


@cache
def everyday() -> frozenset[str]:
    listed = (lexicon.load(language, "checks")["everyday"].split() for language in lexicon.LANGUAGES)
    return frozenset(word for entries in listed for entry in entries for word in words(entry))


def finished(text: str) -> list[str]:
    """The sentences that more text could not extend, with their spacing."""
    return _SENTENCE.findall(text)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in finished(f"{text}\n") if sentence.strip()]


def is_question(sentence: str) -> bool:
    return re.search(r"\?|(?:です|ます|でしょう|ません)か。?$", plain(sentence)) is not None
