"""How surely each mark shows that a product answers one word of a want or an interest."""

from functools import lru_cache
from typing import NamedTuple

from giftgenius.catalog.phrases import marks
from giftgenius.catalog.traits import Traits
from giftgenius.catalog.vocabulary import is_a, lineage, listed, members, table

Grades = dict[str, float]
Way = tuple[Grades, ...]
"""One reading of a topic. A product must answer every word of it."""

CLEAR = 0.6
"""From CLEAR up, a product answers the topic. Below it, it is only related."""

_OF_A_KIND = {"is": 1.0, "tag": 0.65, "has": 0.55, "on": 0.55}
_ASKED_FOR = {"is": 1.0, "tag": 0.65, "has": 0.55}
_ON_A_THEME = {"on": 0.9, "tag": 0.85, "has": 0.45, "says": 0.4}
_MADE_OF = _ON_A_THEME | {"has": 0.7}
_DESCRIBING = {"is": 1.0, "on": 1.0, "tag": 1.0, "has": 0.85, "says": 0.55}
_SUITS, _MIGHT_SUIT = 0.85, 0.5


class Fit(NamedTuple):
    grade: float
    marks: tuple[str, ...]
    support: int
    """How many other marks agree."""


def graded(roles: dict[str, float], concept: str) -> Grades:
    return {f"{role}:{concept}": grade for role, grade in roles.items()}


def as_describing(concept: str) -> Grades:
    """Pasta is "Italian food" without saying so."""
    typical = table("suits").get(concept, ()) if "place" in lineage(concept) else ()
    return graded(_DESCRIBING, concept) | dict.fromkeys(marks(["is"], typical), _SUITS)


def as_noun(concept: str, *, loosely: bool) -> Grades:
    """Strictly, only the thing itself will do. Loosely, so will whatever goes with it."""
    if not loosely and (is_a(concept, "things") or is_a(concept, "food")):
        return graded(_ASKED_FOR if is_a(concept, "things") else {"is": 1.0}, concept)
    grades = _own(concept)
    kin = members(concept) if is_a(concept, "subjects") else (concept,)
    related = [
        *((each, _SUITS) for member in kin for each in table("suits").get(member, ())),
        *((each, _MIGHT_SUIT) for member in kin for each in table("might suit").get(member, ())),
        *(
            (e, _MIGHT_SUIT)
            for each in close_families(concept)
            for e in (each, *table("suits").get(each, ()))
        ),
    ]
    for other, weight in related:
        for mark, grade in _own(other).items():
            if grade >= CLEAR:
                grades[mark] = max(grades.get(mark, 0), grade * weight)
    return grades


def close_families(concept: str) -> list[str]:
    """Whoever likes bourbon may like another whisky. Whoever likes golf has no use for another sport."""
    return sorted(lineage(concept) & listed("close families") - {concept})


def fit(way: Way, product: Traits) -> Fit | None:
    grade, best, support = 1.0, [], 0
    for grades in way:
        found = grades.keys() & product.marks.keys()
        if not found:
            return None
        # Of two equal marks, the one that says what the product is makes the better receipt.
        top, _, mark = max((min(grades[m] * _trust(m, product), 1.0), m[:3] == "is:", m) for m in found)
        grade, support = grade * top, len(found) - 1
        best.append(mark)
    return Fit(grade, tuple(best), support) if grade else None


def _own(concept: str) -> Grades:
    if is_a(concept, "things") or is_a(concept, "food"):
        return graded(_OF_A_KIND | ({"on": 0.8} if is_a(concept, "subjects") else {}), concept)
    return graded(_MADE_OF if is_a(concept, "qualities") or concept[0] == "-" else _ON_A_THEME, concept)


def _trust(mark: str, product: Traits) -> float:
    role, _, concept = mark.partition(":")
    if not product.marks.keys().isdisjoint(_clashes(concept)):
        return 0.0
    if role == "is":
        return 1.0 if product.plainly_named else 0.93
    if role == "tag":  # With a kind of its own, its title says that it is something else.
        return 0.9 if is_a(concept, "things") and product.kind else 1.0
    if role != "on":
        return 1.0
    if product.edible and is_a(concept, "subjects") and f"tag:{concept}" not in product.marks:
        return 1.0 if lineage(concept) & {"food", "place"} else 0.0  # A "Garden Salad" is not for gardening.
    served = product.edible or ("drink" in lineage(concept) and "is:drinkware" in product.marks)
    if served and is_a(concept, "food") and not is_a(concept, "subjects"):
        return 1.4  # Chocolate cake is for whoever likes chocolate, though a chocolate calculator is not.
    if concept in members("pastime") and product.marks.keys().isdisjoint(_echoes(concept)):
        return 0.75  # Nothing else about a "Garden Path Journal" has to do with gardening.
    return 1.0


@lru_cache(maxsize=4096)
def _clashes(concept: str) -> frozenset[str]:
    return marks(("is", "tag"), table("means something else on").get(concept, ()))


@lru_cache(maxsize=256)
def _echoes(pastime: str) -> frozenset[str]:
    return marks(["tag"], [pastime]) | marks(["is"], table("suits").get(pastime, ()))
