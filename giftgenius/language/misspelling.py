"""Slips that cost more than a taste, put right: above all those in the words for an allergy."""

import re

from rapidfuzz.distance import OSA

from giftgenius.language.lexicon import LANGUAGES, load

_WORD = re.compile(r"(?<![a-z])[aei][a-z]{4,13}(?![a-z])", re.IGNORECASE)
_DOUBLED = re.compile(r"(.)\1+")


def respelt(text: str) -> str:
    japanese = load("ja", "misspelling")
    text = _WORD.sub(_in_english, re.sub(japanese["slips"], japanese["word"], text, flags=re.IGNORECASE))
    for language in LANGUAGES:
        for slip, word in load(language, "misspelling")["in_place"].items():
            text = re.sub(slip, word, text, flags=re.IGNORECASE)
    return text


def _in_english(found: re.Match[str]) -> str:
    english = load("en", "misspelling")
    word = found[0].lower()
    if word in english["words"] or word in english["meant"]:
        return found[0]
    typed = undoubled(word)
    slips = {known: OSA.distance(typed, undoubled(known)) for known in english["words"]}
    nearest: str = min(slips, key=slips.__getitem__)
    return nearest if slips[nearest] <= 1 else found[0]


def undoubled(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
