"""The closed-class words of English, from `words/en/<topic>.yaml`. A name here is "topic.key"."""

from functools import cache
from typing import Any

from giftgenius.language.lexicon import load


def entry(name: str) -> Any:
    topic, key = name.split(".")
    return load("en", topic)[key]


@cache
def word_set(*names: str) -> frozenset[str]:
    """The words of entries that are written with spaces between them."""
    return frozenset(form for name in names for word in entry(name).split() for form in forms(word))


def forms(word: str) -> set[str]:
    """A final "+" stands for the regular endings. Some of the results are not words, and match nothing."""
    if not (word.endswith("+") and word[:-1].isalpha()):
        return {word}
    base = word[:-1]
    if base.endswith("e"):
        return {base, base + "s", base + "d", base[:-1] + "ing"}
    stems = {base, base + base[-1], base[:-1] + "i" if base.endswith("y") else base}
    return {base, base + "s"} | {stem + ending for stem in stems for ending in ("es", "ed", "ing")}
