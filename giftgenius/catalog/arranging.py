"""Choosing a varied list: every topic has its turn, and no two things are nearly the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from giftgenius.catalog.traits import Traits, traits
from giftgenius.catalog.vocabulary import lineage
from giftgenius.domain.brief import Candidate
from giftgenius.domain.product import Product

CLEAR_SCORE = 2.0
"""Added to the score of a clear answer, so that nothing merely related comes before one."""

_TURNS = {"similar": 0, "want": 1, "interest": 1, "hint": 2, "occasion": 3, "general": 3}
_OWED = {"similar": 3, "want": 1, "interest": 1}
"""How many places each topic is sure of."""
_SAME_TOPIC, _SAME_KIND, _SAME_WORDS = 0.3, 0.08, 0.35
_MOST_TWINS = 2


@dataclass
class _Option:
    candidate: Candidate
    traits: Traits
    likeness: float = 0.0
    """To the most alike of those already chosen."""
    twins: int = 0
    """How many of those are the same thing in another colour or size."""
    essence: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.essence = essence(self.traits)


def essence(product: Traits) -> frozenset[str]:
    """Its title's words, less those for colour, size and count."""
    return frozenset(word for word in product.name if not _only_varies(word))


def arrange(offers: Sequence[tuple[Candidate, Product]], size: int) -> list[Candidate]:
    options = [_Option(candidate, traits(product)) for candidate, product in offers]
    chosen: list[Candidate] = []
    topics, kinds = Counter[str](), Counter[str]()

    def merit(option: _Option) -> tuple[bool, bool, bool, int, float]:
        candidate = option.candidate
        topic = candidate.topics[0] if candidate.topics else ""
        uncovered = topics[topic] < _OWED.get(candidate.basis, 0)
        repeats = _SAME_TOPIC * topics[topic] * bool(topic) + _SAME_KIND * min(kinds[option.traits.kind], 5)
        if candidate.basis in ("occasion", "general"):
            repeats *= 5
        worth = candidate.score - repeats - _SAME_WORDS * option.likeness
        return not option.twins, uncovered, candidate.score >= CLEAR_SCORE, -_TURNS[candidate.basis], worth

    while options and len(chosen) < size:
        best = max(options, key=merit)
        chosen.append(best.candidate)
        topics.update(best.candidate.topics[:1])
        kinds.update(filter(None, [best.traits.kind]))
        options = [option for option in options if option is not best and _still_adds(option, best)]
    return chosen


def _still_adds(option: _Option, chosen: _Option) -> bool:
    """Notes how alike the two are. A few twins may end a list, when their kind was asked for."""
    name, other = option.traits.name, chosen.traits.name
    option.likeness = max(option.likeness, len(name & other) / max(len(name | other), 1))
    if option.traits.title == chosen.traits.title:
        return False
    option.twins += bool(option.essence and option.essence == chosen.essence)
    return option.twins <= (_MOST_TWINS if option.candidate.basis in ("want", "similar") else 0)


@lru_cache(maxsize=20_000)
def _only_varies(word: str) -> bool:
    if word.startswith("~"):
        return word[1:].isdigit() or (word.isascii() and len(word) <= len("~xl"))
    return bool(lineage(word) & {"colour", "set", "size"})
