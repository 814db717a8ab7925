"""A shopper's phrase as concepts."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from giftgenius.catalog.scanning import Word, as_loanword, scan
from giftgenius.catalog.vocabulary import is_a, lineage, listed, vocabulary

Reading = tuple[Word, ...]
"""Words that must all hold of one product. The last is the noun: "bath", "sets"."""

_LONGEST_PHRASE = 200
_MOST_WORDS = 6
_SHORTEST_TYPO, _LONG_WORD = 5, 9


@lru_cache(maxsize=4096)
def readings(phrase: str) -> tuple[Reading, ...]:
    """One for each thing that the phrase lists: "mugs and scented candles" has two."""
    found: list[list[Word]] = [[]]
    cut = 0  # What follows "for" or "with" describes the noun, so it goes before it.
    for word in scan(phrase[:_LONGEST_PHRASE]):
        if word.cue in ("and", "pause") or word.text == "・":
            found.append([])
            cut = 0
        elif word.cue in ("for", "with", "in") and found[-1]:
            cut = len(found[-1])
        elif word.id:
            found[-1].insert(len(found[-1]) - cut, word)
    return tuple(_without_empty_noun(tuple(words[-_MOST_WORDS:])) for words in found if words)


def _without_empty_noun(reading: Reading) -> Reading:
    """ "Floral patterns" and "metal finishes" mean whatever is floral, or metal."""
    *describing, noun = reading
    says_it_all = describing and any(is_a(describing[-1].id, sort) for sort in ("qualities", "subjects"))
    return reading[:-1] if says_it_all and noun.text.lower() in listed("empty nouns") else reading


def taken_apart(reading: Reading) -> Reading | None:
    """ "Wine glass" as wine and glass, which is how a "Wine Tasting Glass" has it."""
    # The singular, or "wine glasses" would come apart as wine and spectacles.
    texts = [word.id if word.text.lower().startswith(word.id) else word.text for word in reading]
    parts = tuple(part for text in texts for part in scan(text, compounds=False) if part.id)
    return parts if len(parts) > len(reading) and not any(w.id.startswith("-") for w in reading) else None


def respelt(reading: Reading) -> Reading | None:
    """With its typing slips mended: "choclate", "peanutts". None if it has none."""
    mended = tuple(word._replace(id=_meant(word) or word.id) for word in reading)
    return mended if mended != reading else None


def _meant(word: Word) -> str | None:
    text = word.text.lower()
    if not (word.id.startswith("~") and text.isascii() and text.isalpha() and len(text) >= _SHORTEST_TYPO):
        return None
    if as_loanword(text) or as_loanword(word.id[1:]):  # A dictionary has it: "planer" is no "planter".
        return None
    names = [name for name in vocabulary().concepts if name[0] == text[0]]
    nearest = extractOne(text, names, scorer=OSA.distance, score_cutoff=1 + (len(text) >= _LONG_WORD))
    return vocabulary().concepts[nearest[0]] if nearest else None


def marks(roles: Iterable[str], concepts: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{role}:{concept}" for concept in concepts for role in roles)


def covers(general: str, specific: str) -> bool:
    """Whether whatever `specific` names is also `general`: whisky is alcohol, and a red mug is a mug."""
    return any(_falls_under(narrow, wide) for wide in readings(general) for narrow in readings(specific))


def _falls_under(narrow: Reading, wide: Reading) -> bool:
    # Almond cookies are nuts, but a gin glass is no alcohol.
    sorts = ("qualities", "subjects", *["food"] * is_a(narrow[-1].id, "food"))
    families = lineage(narrow[-1].id).union(*(lineage(word.id, sorts) for word in narrow[:-1]))
    return all(word.id in families and f"-{word.id}" not in families for word in wide)
