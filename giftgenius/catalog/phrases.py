"""A shopper's phrase as concepts."""

from collections.abc import Iterable
from functools import lru_cache

from giftgenius.catalog.scanning import Word, scan
from giftgenius.catalog.vocabulary import is_known, lineage

Reading = tuple[Word, ...]
"""Words that must all hold of one product. The last is the noun: "bath", "sets"."""

_LONGEST_PHRASE = 200
_MOST_WORDS = 6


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
    return tuple(tuple(words[-_MOST_WORDS:]) for words in found if words)


def taken_apart(reading: Reading) -> Reading | None:
    """ "Wine glass" as wine and glass, which is how a "Wine Tasting Glass" has it."""
    parts = tuple(part for word in reading for part in scan(word.text, compounds=False) if part.id)
    return parts if len(parts) > len(reading) and not any(w.id.startswith("-") for w in reading) else None


def marks(roles: Iterable[str], concepts: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{role}:{concept}" for concept in concepts for role in roles)


def covers(general: str, specific: str) -> bool:
    """Whether whatever `specific` names is also `general`: whisky is alcohol, and a red mug is a mug."""
    return any(_falls_under(narrow, wide) for wide in readings(general) for narrow in readings(specific))


def _falls_under(narrow: Reading, wide: Reading) -> bool:
    families = {family for word in narrow for family in _families(word, is_noun=word is narrow[-1])}
    return all(word.id in families and f"-{word.id}" not in families for word in wide)


def _families(word: Word, *, is_noun: bool) -> frozenset[str]:
    return (
        lineage(word.id) if is_noun or not is_known(word.id) else lineage(word.id, ("qualities", "subjects"))
    )
