"""The word families of every language, as one set of concepts.

English gives the concepts their ids and their structure. Another language only adds names to them.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b

from giftgenius.language import lexicon

# Raise it when a change to the code gives products other marks, so that stored catalogs are indexed again.
_MARKS_VERSION = 2
_FILES = ("families", "topics")
SORTS = ("food", "things", "qualities", "subjects")


@dataclass(frozen=True)
class Vocabulary:
    concepts: Mapping[str, str]
    """By every spelling of every name."""
    cues: Mapping[str, str]
    beginnings: frozenset[str]
    """Whatever a longer name starts with."""
    names: Mapping[str, list[str]]
    parents: Mapping[str, Mapping[str, list[str]]]
    """For each sort, its concepts and the families that they are directly in."""


def split(entry: str) -> list[str]:
    return [item.strip() for item in re.split("[,、]", entry) if item.strip()]


@cache
def _english(section: str) -> str | dict[str, str]:
    entry: str | dict[str, str] = {**lexicon.load("en", "families"), **lexicon.load("en", "topics")}[section]
    return entry


@cache
def listed(section: str) -> frozenset[str]:
    return frozenset(split(str(_english(section))))


@cache
def table(section: str) -> dict[str, tuple[str, ...]]:
    entries = _english(section)
    assert isinstance(entries, dict)
    return {concept: tuple(split(entry)) for concept, entry in entries.items()}


@cache
def vocabulary() -> Vocabulary:
    names: dict[str, list[str]] = defaultdict(list)
    parents: dict[str, dict[str, list[str]]] = {sort: {} for sort in SORTS}
    for sort in SORTS:
        for family, members in table(sort).items():
            for entry in (family, *members):
                concept = entry.partition("/")[0]
                names[concept] += entry.split("/")
                parents[sort].setdefault(concept, [])
                if entry != family:
                    parents[sort][concept].append(family.partition("/")[0])
    for concept, entry in _translations("names"):
        names[concept] += entry.split("/")
    concepts = _spellings(names)
    cues = {spelling(word): cue for cue, entry in _translations("cues") for word in split(entry)}
    beginnings = frozenset(name[:end] for name in (*concepts, *cues) for end in range(1, len(name)))
    return Vocabulary(concepts, cues, beginnings, dict(names), parents)


def spelling(name: str) -> str:
    """As the scanner joins words: with spaces in English, without in Japanese."""
    name = unicodedata.normalize("NFKC", name).lower()
    return " ".join(map(one_spelling, name.split())) if name.isascii() else name.replace(" ", "")


def one_spelling(word: str) -> str:
    """The same for a lower-case word's British and American forms. It need not be a real word."""
    for pattern, replacement in _respellings():
        word = pattern.sub(replacement, word)
    return word


@cache
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), other) for pattern, other in lexicon.load("en", "families")["spellings"]]


@cache
def name_in(language: str, concept: str) -> str | None:
    """What a language other than English first calls the concept."""
    names = (lexicon.load(language, file).get("names", {}).get(concept) for file in _FILES)
    return next((name.partition("/")[0] for name in names if name), None)


def is_a(concept: str, sort: str) -> bool:
    return concept in vocabulary().parents[sort]


def is_known(concept: str) -> bool:
    return concept in vocabulary().names


@cache
def _lineage(concept: str, sorts: tuple[str, ...]) -> frozenset[str]:
    families = [family for sort in sorts for family in vocabulary().parents[sort].get(concept, ())]
    return frozenset([concept]).union(*(_lineage(family, sorts) for family in families))


def lineage(concept: str, sorts: tuple[str, ...] = SORTS) -> frozenset[str]:
    """The concept and every family above it: almond, nuts, food."""
    return _lineage(concept, sorts) if is_known(concept) else frozenset([concept])


def members(family: str) -> tuple[str, ...]:
    """The known family and everything under it."""
    return _families()[family]


@cache
def _families() -> dict[str, tuple[str, ...]]:
    found = {concept: [concept] for concept in vocabulary().names}
    for concept in found:
        for family in lineage(concept) - {concept}:
            found[family].append(concept)
    return {family: tuple(each) for family, each in found.items()}


@cache
def fingerprint() -> str:
    files = [lexicon.load(language, file) for language in lexicon.LANGUAGES for file in _FILES]
    return blake2b(repr((_MARKS_VERSION, files)).encode(), digest_size=8).hexdigest()


def _translations(section: str) -> Iterator[tuple[str, str]]:
    for language in lexicon.LANGUAGES:
        for file in _FILES:
            yield from lexicon.load(language, file).get(section, {}).items()


def _spellings(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """A name as listed beats a form made from another: "glasses" are not two of a "glass"."""
    exact = {spelling(name): concept for concept, entries in names.items() for name in entries}
    made = {form: concept for name, concept in exact.items() if name.isascii() for form in _forms(name)}
    return made | exact


def _forms(name: str) -> Iterator[str]:
    for form in (name, name.replace(" ", "")):
        yield from (form, f"{form}s")
        if form.endswith(("s", "x", "ch", "sh", "o")):
            yield f"{form}es"
        if form.endswith(("y", "f", "fe")):
            yield re.sub("fe?$", "ves", re.sub("y$", "ies", form))
