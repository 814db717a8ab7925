"""What a text is about: its keywords, with synonyms and translations made one."""

import re
from collections import Counter
from functools import cache

from babel import Locale

from giftgenius.language import lexicon
from giftgenius.language.terms import terms, words

SUBJECT, WORDING, COUNTRY = "subjects:", "wordings:", "country:"


def ideas(text: str) -> Counter[str]:
    """ "Money back" and 返金 are both `subjects:refund`. A word that is in no list stands for itself."""
    found: Counter[str] = Counter()
    for subject, spelling in _spelled():
        text, count = spelling.subn(" ", text)
        found += Counter({subject: count})
    said, keywords = words(text), Counter(terms(text))
    position = 0
    while position < len(said):
        phrases = (tuple(said[position : position + n]) for n in range(_longest(), 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in _phrases()), ())
        found.update(_phrases().get(phrase, ()))
        keywords.subtract(phrase)
        position += len(phrase) or 1
    for keyword, count in (+keywords).items():  # The parts of a Japanese compound are still here.
        if keyword not in _asking() and not _is_compound(keyword, keywords):
            found.update(dict.fromkeys(_phrases().get((keyword,), [keyword]), count))
    return found


def _is_compound(keyword: str, keywords: Counter[str]) -> bool:
    """Its parts speak for it, so that 海外発送 finds 海外への発送."""
    if keyword.isascii() or (keyword,) in _phrases():
        return False
    return any(keyword[:n] in keywords or keyword[n:] in keywords for n in range(1, len(keyword)))


@cache
def _phrases() -> dict[tuple[str, ...], set[str]]:
    found: dict[tuple[str, ...], set[str]] = {}
    for language in lexicon.LANGUAGES:
        for kind in (SUBJECT, WORDING):
            for name, phrases in lexicon.load(language, "shop_questions")[kind.rstrip(":")].items():
                for phrase in phrases:
                    for form in _forms(phrase):
                        found.setdefault(form, set()).add(kind + name)
        for code, name in Locale(language).territories.items():
            if code.isalpha():
                for form in _forms(name):
                    found.setdefault(form, set()).update((WORDING + "country", COUNTRY + code))
    return found


def _forms(phrase: str) -> set[tuple[str, ...]]:
    """Japanese that is several words alone may be one compound in a sentence."""
    split = tuple(words(phrase))
    return {split} if phrase.isascii() else {split, ("".join(split),), (phrase,)}


@cache
def _spelled() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (SUBJECT + name, re.compile(rf"\b(?:{'|'.join(starts)})[a-z]*", re.I))
        for language in lexicon.LANGUAGES
        for name, starts in lexicon.load(language, "shop_questions")["spelled"].items()
    ]


@cache
def _longest() -> int:
    return max(map(len, _phrases()))


@cache
def _asking() -> frozenset[str]:
    listed = (word for each in lexicon.LANGUAGES for word in lexicon.load(each, "shop_questions")["asking"])
    return frozenset(form for word in listed for form in words(word))
