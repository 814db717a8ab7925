"""What counts as an answer to a want or an interest. Vectors only rank: a product's words must show it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from giftgenius.catalog.grading import CLEAR, Fit, Way, as_describing, as_noun, close_families, fit, graded
from giftgenius.catalog.phrases import Reading, marks, readings, respelt, taken_apart
from giftgenius.catalog.scanning import Word
from giftgenius.catalog.source import Pattern, Query
from giftgenius.catalog.traits import Traits
from giftgenius.catalog.vocabulary import is_a, is_known, lineage, listed, members, vocabulary

Basis = Literal["want", "interest", "hint"]

_IN_PART, _IN_SMALL_PART = 0.8, 0.55
_BROAD = 40
_LONGEST_INTEREST = 4
_RESPELT = 0.9


@dataclass(frozen=True, eq=False)
class Lead:
    topic: str
    basis: Basis
    ways: tuple[Way, ...]
    words: Reading

    def fit(self, product: Traits) -> Fit | None:
        best = max(filter(None, (fit(way, product) for way in self.ways)), default=None)
        if best and self.basis == "want" and best.grade < CLEAR:
            # Short of the thing itself, a set with one in it will do, or what may be one by its description.
            role, _, concept = best.marks[-1].partition(":")
            is_a_set = "on:set" in product.marks
            stands_in = is_a_set if is_known(concept) else not (is_a_set or product.kind)
            return best if role == "has" and stands_in else None
        return best

    def is_direct(self, found: Fit) -> bool:
        """False for what only goes with a pastime, as a speaker does with films."""
        noun, shown = self.words[-1].id, found.marks[-1].partition(":")[2]
        return (
            found.grade >= CLEAR or not is_a(noun, "subjects") or shown == noun or bool(close_families(noun))
        )

    @property
    def is_a_look(self) -> bool:
        """A colour, a material or a motif, which turns up on anything: on a golden pear too."""
        return all(lineage(word.id) & listed("looks") and not is_a(word.id, "food") for word in self.words)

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

    @property
    def has_only_asides(self) -> bool:
        """Its other words are such as "casual" or "dangly", which a fitting product need not say."""
        *describing, _ = self.words
        return bool(describing) and all(w.id.startswith("~") and w.text.islower() for w in describing)

    @staticmethod
    def _pattern(way: Way, low: float, high: float) -> Pattern:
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
    if basis == "want" and "floral" in lineage(reading[-1].id) - {reading[-1].id}:
        reading = (*reading, Word("flower", "flowers"))  # Roses, not earrings with roses on them.
    return _lead(topic, basis, reading, loosely=basis != "want")


def plainer(want: Lead) -> Lead | None:
    """ "Scarf" for "red scarf", under that name: the shopper is still told that no red one was found."""
    *describing, noun = want.words
    if not describing and (parts := taken_apart(want.words)) and _is_a_kind(parts[-1].id):
        return _lead(parts[-1].text, "want", parts[-1:], loosely=False)  # A travel mug is a mug.
    if not describing or not is_known(noun.id):
        return None
    dispensable = all(
        (is_a(word.id, "qualities") and "diet label" not in lineage(word.id))
        or word.id.startswith("~")
        or (is_a(word.id, "subjects") and lineage(word.id) & {"audience", "celebration", "motif", "floral"})
        for word in describing
    )
    return _lead(noun.text, "want", (noun,), loosely=False) if dispensable else None


def _is_a_kind(concept: str) -> bool:
    return is_a(concept, "things") and not lineage(concept) & {"fittings", "storage"}


def _lead(topic: str, basis: Basis, reading: Reading, *, loosely: bool) -> Lead:
    ways = [_way(reading, loosely)]
    if meant := respelt(reading):
        ways.append(_way(meant, loosely, _RESPELT))
    if parts := taken_apart(reading):
        *before, last = parts
        in_title = {"is": 0.8} if is_a(last.id, "things") else {"is": 0.8, "on": 0.8}
        ways.append((*(graded({"is": 1.0, "on": 1.0}, w.id) for w in before), graded(in_title, last.id)))
    if loosely and len(reading) > 1 and (core := _core(meant or reading)):
        # "Italian cooking" is cooking, but most of sport is not "winter sports".
        ways.append(_way((core,), loosely, _IN_SMALL_PART if len(members(core.id)) > _BROAD else _IN_PART))
    return Lead(topic, basis, tuple(ways), reading)


def _way(reading: Reading, loosely: bool, weight: float = 1.0) -> Way:
    *describing, noun = reading
    grades = {mark: grade * weight for mark, grade in as_noun(noun.id, loosely=loosely).items()}
    return (*(as_describing(word.id) for word in describing), grades)


def _core(reading: Reading) -> Word | None:
    """The word that carries an interest: "Italian cooking", "wine tasting". Not "Game of Thrones"."""
    noun = reading[-1]
    if len(reading) > _LONGEST_INTEREST or (noun.text[0].isupper() and not is_known(noun.id)):
        return None
    if any(word.id.startswith("-") or "diet label" in lineage(word.id) for word in reading):
        return None
    known = [w for w in reading if is_known(w.id) and not is_a(w.id, "qualities")]
    known = [w for w in known if not lineage(w.id) & {"motif", "fittings", "audience"}]
    known = [w for w in known if w.id not in listed("too broad")]
    # In "history books" and "football games" the subject matters more than the noun.
    subjects = [word for word in known if is_a(word.id, "subjects")]
    return next(reversed(subjects or known), None)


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
