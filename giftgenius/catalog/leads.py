"""What counts as an answer to a want or an interest. Vectors only rank: a product's words must show it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from giftgenius.catalog.phrases import Reading, marks, readings, taken_apart
from giftgenius.catalog.scanning import Word
from giftgenius.catalog.source import Pattern, Query
from giftgenius.catalog.traits import Traits
from giftgenius.catalog.vocabulary import is_a, is_known, lineage, listed, members, table, vocabulary

Basis = Literal["want", "interest", "hint"]
Grades = dict[str, float]
"""How surely each mark shows that a product answers one word."""

CLEAR = 0.6
"""From CLEAR up, a product answers the topic. Below it, it is only related."""

_OF_A_KIND = {"is": 1.0, "tag": 0.65, "has": 0.55, "on": 0.55}
_ASKED_FOR = {"is": 1.0, "tag": 0.65, "has": 0.55}
_ON_A_THEME = {"on": 0.9, "tag": 0.85, "has": 0.45, "says": 0.4}
_MADE_OF = _ON_A_THEME | {"has": 0.7}
_DESCRIBING = {"is": 1.0, "on": 1.0, "tag": 1.0, "has": 0.85, "says": 0.55}
_SUITS, _MIGHT_SUIT, _IN_PART = 0.85, 0.5, 0.8


class Fit(NamedTuple):
    grade: float
    marks: tuple[str, ...]
    support: int
    """How many other marks agree."""


@dataclass(frozen=True)
class Lead:
    topic: str
    basis: Basis
    ways: tuple[tuple[Grades, ...], ...]
    """A product must answer every word of one way."""
    words: Reading

    def fit(self, product: Traits) -> Fit | None:
        fit = max(filter(None, (_fit(way, product) for way in self.ways)), default=None)
        if fit and self.basis == "want" and fit.grade < CLEAR:
            # Short of the thing itself, only a set with one in it will do.
            return fit if fit.marks[-1].startswith("has:") and "on:set" in product.marks else None
        return fit

    def is_direct(self, fit: Fit) -> bool:
        """False for what only goes with a pastime, as a speaker does with films."""
        noun = self.words[-1].id
        return fit.grade >= CLEAR or is_a(noun, "things") or fit.marks[-1].partition(":")[2] == noun

    def queries(self, size: int, without: frozenset[str] = frozenset()) -> list[Query]:
        """The surest matches are sought apart, or passing mentions would crowd them out."""
        text = self.search_text
        patterns = {
            self._pattern(way, low, high): None
            for way in self.ways
            for low, high in ((0.86, 1.0), (CLEAR, 0.86), (0.0, CLEAR - 0.001))
        }
        return [
            Query(text, _keywords(pattern), size, pattern, without) for pattern in patterns if all(pattern)
        ]

    @property
    def search_text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def has_unlisted_words(self) -> bool:
        return any(not is_known(word.id.lstrip("-")) for word in self.words)

    @staticmethod
    def _pattern(way: tuple[Grades, ...], low: float, high: float) -> Pattern:
        *describing, noun = way
        return (
            *map(frozenset, describing),
            frozenset(m for m, grade in noun.items() if low <= grade <= high),
        )


@lru_cache(maxsize=1024)
def leads(topic: str, basis: Basis) -> tuple[Lead, ...]:
    """One for each thing in the topic: "tea and biscuits" has two."""
    return tuple(lead(topic, basis, reading) for reading in readings(topic))


def lead(topic: str, basis: Basis, reading: Reading) -> Lead:
    if len(reading) > 1 and reading[-1].id in listed("vague") and not is_a(reading[-2].id, "qualities"):
        return _lead(topic, basis, reading[:-1], loosely=True)  # "Camping gear" is whatever suits camping.
    return _lead(topic, basis, reading, loosely=basis != "want")


def plainer(want: Lead) -> Lead | None:
    """ "Scarf" for "red scarf", under that name: the shopper is still told that no red one was found."""
    *describing, noun = want.words
    if not describing or not (is_a(noun.id, "things") or is_a(noun.id, "food")):
        return None
    dispensable = all(
        (is_a(word.id, "qualities") and "diet label" not in lineage(word.id))
        or word.id.startswith("~")
        or (is_a(word.id, "subjects") and lineage(word.id) & {"audience", "celebration", "motif", "floral"})
        for word in describing
    )
    return _lead(noun.text, "want", (noun,), loosely=False) if dispensable else None


def _lead(topic: str, basis: Basis, reading: Reading, *, loosely: bool) -> Lead:
    *describing, noun = reading
    ways = [(*(_graded(_DESCRIBING, word.id) for word in describing), _grades(noun.id, loosely))]
    if parts := taken_apart(reading):
        *before, last = parts
        in_title = {"is": 0.8} if is_a(last.id, "things") else {"is": 0.8, "on": 0.8}
        ways.append((*(_graded({"is": 1.0, "on": 1.0}, w.id) for w in before), _graded(in_title, last.id)))
    if loosely and describing and (core := _core(reading)):
        ways.append(({mark: grade * _IN_PART for mark, grade in _grades(core.id, loosely).items()},))
    return Lead(topic, basis, tuple(ways), reading)


def _core(reading: Reading) -> Word | None:
    """The word that carries an interest: "Italian cooking", "wine tasting". Not "Game of Thrones"."""
    noun = reading[-1]
    if noun.text[0].isupper() and not is_known(noun.id):
        return None
    if any(word.id.startswith("-") or "diet label" in lineage(word.id) for word in reading):
        return None
    known = [w for w in reading if is_known(w.id) and not is_a(w.id, "qualities")]
    known = [w for w in known if not lineage(w.id) & {"motif", "fittings", "audience"}]
    # In "history books" and "football games" the subject matters more than the noun.
    subjects = [word for word in known if is_a(word.id, "subjects")]
    return (subjects or known or [None])[-1]


def _grades(concept: str, loosely: bool) -> Grades:
    is_kind = is_a(concept, "things") or is_a(concept, "food")
    if is_kind and not loosely:
        return _graded(_ASKED_FOR if is_a(concept, "things") else {"is": 1.0}, concept)
    grades = _own(concept)
    kin = members(concept) if is_a(concept, "subjects") else (concept,)
    for section, weight in (("suits", _SUITS), ("might suit", _MIGHT_SUIT)):
        for related in (each for member in kin for each in table(section).get(member, ())):
            for mark, grade in _own(related).items():
                if grade >= CLEAR:
                    grades[mark] = max(grades.get(mark, 0), grade * weight)
    return grades


def _own(concept: str) -> Grades:
    if is_a(concept, "things") or is_a(concept, "food"):
        return _graded(_OF_A_KIND | ({"on": 0.8} if is_a(concept, "subjects") else {}), concept)
    return _graded(_MADE_OF if is_a(concept, "qualities") or concept[0] == "-" else _ON_A_THEME, concept)


def _graded(roles: dict[str, float], concept: str) -> Grades:
    return {f"{role}:{concept}": grade for role, grade in roles.items()}


def _fit(way: tuple[Grades, ...], product: Traits) -> Fit | None:
    grade, best, support = 1.0, [], 0
    for grades in way:
        found = grades.keys() & product.marks.keys()
        if not found:
            return None
        top, mark = max((min(grades[mark] * _trust(mark, product), 1.0), mark) for mark in found)
        grade, support = grade * top, len(found) - 1
        best.append(mark)
    return Fit(grade, tuple(best), support)


def _trust(mark: str, product: Traits) -> float:
    role, _, concept = mark.partition(":")
    if (
        role == "on"
        and product.edible
        and is_a(concept, "subjects")
        and f"tag:{concept}" not in product.marks
    ):
        return 1.0 if is_a(concept, "food") else 0.4  # A "Garden Salad" is not for gardening.
    if role == "is" and not product.plainly_named:
        return 0.93
    if role == "on" and product.edible and is_a(concept, "food") and not is_a(concept, "subjects"):
        return 1.4  # Chocolate cake is for whoever likes chocolate, though a chocolate calculator is not.
    if role == "tag" and is_a(concept, "things") and product.kind:
        return 0.9  # Its title says that it is something else.
    if role == "on" and concept in members("pastime") and product.marks.keys().isdisjoint(_echoes(concept)):
        return 0.75  # Nothing else about a "Garden Path Journal" has to do with gardening.
    return 1.0


@lru_cache(maxsize=256)
def _echoes(pastime: str) -> frozenset[str]:
    return marks(["tag"], [pastime]) | marks(["is"], table("suits").get(pastime, ()))


@lru_cache(maxsize=1024)
def _keywords(pattern: Pattern) -> tuple[str, ...]:
    concepts = sorted({mark.partition(":")[2].lstrip("-") for mark in pattern[-1]})
    listed_ = [member for concept in concepts if is_known(concept) for member in members(concept)]
    names = [name for member in listed_ for name in vocabulary().names[member]]
    return tuple(dict.fromkeys([*names, *(concept[1:] for concept in concepts if concept[0] == "~")]))


def named_by(reading: Reading) -> Query:
    """Products that have every one of these words in their title or tags."""
    pattern = tuple(marks(("is", "on", "tag", "has"), [word.id]) for word in reading)
    return Query(" ".join(word.text for word in reading), _keywords(pattern), 30, pattern)
