"""Standard spelling for what people type: "doesnt", "he's", "b-day", "freind"."""

import re
from collections.abc import Collection
from functools import lru_cache

from rapidfuzz.distance import OSA

from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.misspelling import undoubled

_LONG = 8  # From here on, one wrong letter seldom makes another word.
_DRAWN_OUT = re.compile(r"(.)\1\1")  # "haaates"


def standard(previous: str, word: str, following: str, names: Collection[str]) -> list[str]:
    """The lower-case words that `word` stands for."""
    word = word if word in names else _corrected(word)
    spelt, before, after = entry("spelling.between").get(word, ("", "", ""))
    if previous in before.split() and (not after or following in after.split()):
        return str(spelt).split()
    if spelt := entry("spelling.always").get(word) or entry("spelling.borrowed").get(word):
        return [part for piece in spelt.split() for part in _expanded(piece, following)]
    spelt, signs = entry("spelling.depending").get(word, ("", ""))
    if following in signs.split():
        return str(spelt).split()
    is_owner = word[:-1] in word_set("spelling.owners") or (word[:-1] in names and word not in names)
    if word.endswith("s") and is_owner and _is_owned(following):
        return [word[:-1], "'s"]
    return _expanded(word, following)


def _is_owned(following: str) -> bool:
    return following.isdecimal() or following in word_set(
        "spelling.owned", "spelling.after_is", "spelling.after_has"
    )


def _expanded(word: str, following: str) -> list[str]:
    for ending, meaning in entry("spelling.contractions").items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), meaning]
    if not word.endswith("'s") or word == "'s":
        return [word]
    owner = word[:-2]
    if following in word_set("spelling.after_has"):
        return [owner, "has"]
    if owner in word_set("spelling.never_owners") or following in word_set("spelling.after_is"):
        return [owner, "is"]
    return [owner, "'s"]


@lru_cache(maxsize=4096)
def _corrected(word: str) -> str:
    if word in word_set("spelling.often_mistyped") or word in entry("spelling.always"):
        return word
    for known in entry("spelling.often_mistyped").split():
        if _DRAWN_OUT.search(word) and undoubled(word) == undoubled(known):
            return str(known)
        if (
            word[0] != known[0]
            or known == word + "s"
            or word.startswith(known)
            or OSA.distance(word, known, score_cutoff=1) != 1
        ):
            continue
        if len(known) >= _LONG or sorted(word) == sorted(known):
            return str(known)
    return word
