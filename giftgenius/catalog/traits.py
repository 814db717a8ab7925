"""What a product's own words say about it, as marks that Postgres and Python both match on.

A mark is a role and a concept: a "Gin Glass" has `is:glass`, `is:drinkware` and `on:gin`.

    is      what it is                       has     an ingredient, a material or a part
    on      any other word of its title      says    mentioned in passing: "for your mug"
    tag     its category or a tag            may     an allergen that it may hold
    breaks  a diet that rules it out         for     whom it is meant for
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from giftgenius.catalog.mentions import in_description, in_title, is_set
from giftgenius.catalog.scanning import Word, scan
from giftgenius.catalog.vocabulary import is_a, lineage, listed, table
from giftgenius.domain.product import Product

_DRINKING_AGES = {"USD": 21, "JPY": 20}
_DRINKING_AGE_ELSEWHERE = 18
_READ_CHARACTERS = 20_000

Marks = dict[str, str]
"""Each mark, and the product's words that earned it."""


@dataclass(frozen=True)
class Traits:
    marks: Marks
    translated: dict[str, Marks]
    kind: str
    """The concept that its title names, if one."""
    title: str
    name: frozenset[str]
    """The ids of its title's words."""
    edible: bool
    ingredients_matter: bool
    """It is eaten or put on the skin, or nothing shows that it is not."""
    used_up: bool
    min_age: int

    def words_for(self, mark: str, language: str) -> str:
        return self.translated.get(language, {}).get(mark) or self.marks[mark]


class _Text(NamedTuple):
    language: str
    title: str
    description: str
    labels: tuple[str, ...]


def traits(product: Product) -> Traits:
    options = dict.fromkeys(value for variant in product.variants for value in variant.options.values())
    texts = [_Text("", product.title, product.description, product.tags)]
    texts += [_Text(code, t.title, t.description, t.tags) for code, t in product.translations.items()]
    drinking_age = _DRINKING_AGES.get(product.variants[0].price.currency, _DRINKING_AGE_ELSEWHERE)
    return _traits(
        tuple(texts), product.category, tuple(options), product.allergens, product.min_age, drinking_age
    )


@lru_cache(maxsize=3000)
def _traits(
    texts: tuple[_Text, ...],
    category: str,
    options: tuple[str, ...],
    allergens: tuple[str, ...] | None,
    min_age: int | None,
    drinking_age: int,
) -> Traits:
    shelves = _shelves(category)
    edible = _shelved_as_food(shelves)
    if edible is None and any(is_a(word.id, "food") for name in allergens or () for word in scan(name)):
        edible = True
    read = {text.language: list(_mentions(text, edible)) for text in texts}
    own = read[""]
    own += [("tag", word) for shelf in shelves[-1:] for word in shelf if word.id]
    own += [("has", word) for option in options for word in scan(option) if word.id and not _is_thing(word)]
    heads = [word.id for role, word in own if role == "is"]
    if heads:  # A translation is read less surely, so it does not say what the product is.
        read |= {code: [("on" if r == "is" else r, w) for r, w in read[code]] for code in read if code}
    elif shelves:
        own += [(role, word) for role, word in in_title(shelves[-1], edible) if role == "is"]
    kinds = {family for role, word in own if role == "is" for family in lineage(word.id)}
    if edible is None:
        edible = any(
            r in ("is", "has") and is_a(w.id, "food") for r, w in in_title(scan(texts[0].title), None)
        )
    applied = bool(kinds & listed("applied"))
    wrapped = bool(kinds & listed("containers")) and not shelves and _names_food(own)
    held_food = is_set([w for _, w in own]) and any(r == "has" and _surely_food(w) for r, w in own)
    edible = edible or held_food
    matter = edible or applied or wrapped or bool(allergens) or not kinds
    translated = {code: _marks(mentions, edible, matter) for code, mentions in read.items()}
    marks = {mark: words for each in reversed(translated.values()) for mark, words in each.items()}
    del translated[""]
    _add_implied(marks, allergens, edible)
    restricted = any(f"{role}:{c}" in marks for role in ("is", "has") for c in listed("adults only"))
    return Traits(
        marks=marks,
        translated=translated,
        kind=heads[0] if heads else "",
        title=" ".join(texts[0].title.casefold().split()),
        name=frozenset(word.id for word in scan(texts[0].title) if word.id),
        edible=edible,
        ingredients_matter=matter and (edible or applied or bool(allergens) or _names_food(own)),
        used_up=edible or applied or "flower" in kinds,
        min_age=min_age or (drinking_age if restricted else 0),
    )


def _is_thing(word: Word) -> bool:
    return is_a(word.id, "things") and not is_a(word.id, "qualities")


def _surely_food(word: Word) -> bool:
    families = lineage(word.id)
    return bool(families & {"sweets", "snack", "drink", "nuts"}) and not is_a(word.id, "qualities")


def _names_food(mentions: Iterable[tuple[str, Word]]) -> bool:
    return any(role != "says" and is_a(word.id, "food") for role, word in mentions)


def _shelves(category: str) -> list[list[Word]]:
    """The levels of a category, less those such as "Mugs & Coasters", which do not say which this is."""
    levels = [scan(level) for level in category.replace("/", ">").split(">") if level.strip()]
    return [
        level
        for level in levels
        if not any(word.cue in ("and", "pause") or word.text == "・" for word in level)
    ]


def _shelved_as_food(shelves: Sequence[Sequence[Word]]) -> bool | None:
    for shelf in reversed(shelves):
        for role, word in in_title(shelf, None):
            if role == "is":
                return is_a(word.id, "food")
    return None


def _mentions(text: _Text, edible: bool | None) -> Iterator[tuple[str, Word]]:
    title = scan(text.title[:_READ_CHARACTERS])
    yield from in_title(title, edible)
    labels = [word for label in text.labels for word in scan(label) if word.id]
    yield from (("tag", word) for word in labels)
    yield from in_description(scan(text.description[:_READ_CHARACTERS]), of_a_set=is_set(title))


def _marks(mentions: Iterable[tuple[str, Word]], edible: bool, ingredients_matter: bool) -> Marks:
    marks: Marks = {}
    for role, word in mentions:
        for mark in _marks_of(role, word.id, edible, ingredients_matter):
            marks.setdefault(mark, word.text)
    return marks


@lru_cache(maxsize=50_000)
def _marks_of(role: str, concept: str, edible: bool, ingredients_matter: bool) -> tuple[str, ...]:
    """A family is inherited only where it holds: a coat hook is not clothing, nor a cake stand sweets."""
    food = lineage(concept, ("food",)) if is_a(concept, "food") else frozenset()
    themes = lineage(concept, ("qualities", "subjects"))
    qualities = lineage(concept, ("qualities",)) if is_a(concept, "qualities") else frozenset()
    if food and edible:
        found = {role: food, "may": food} | ({"has": food} if role in ("on", "tag") else {})
    elif role == "is" or (role == "has" and is_a(concept, "things") and not qualities):
        found = {role: lineage(concept, ("things",))}
    elif role in ("on", "tag"):
        found = {
            role: themes | (lineage(concept, ("things",)) if role == "tag" else themes),
            "has": qualities,
        }
    else:
        found = {"says" if food and not qualities and not ingredients_matter else role: themes}
    if food and not edible and ingredients_matter:
        found["may"] = food
    return tuple(sys.intern(f"{each}:{family}") for each, families in found.items() for family in families)


def _add_implied(marks: Marks, allergens: tuple[str, ...] | None, edible: bool) -> None:
    def earned(concepts: Iterable[str], roles: Sequence[str] = ("is", "has")) -> str | None:
        return next((marks[m] for c in concepts for role in roles if (m := f"{role}:{c}") in marks), None)

    for name in allergens or ():
        for word in scan(name):
            marks.update({f"{r}:{c}": name for c in lineage(word.id) for r in ("may", "declares") if word.id})
    for concept, holders in table("contains").items():
        if words := earned(holders):
            marks.setdefault(f"has:{concept}", words)
    for concept in listed("removable"):
        lacking = [f"-{concept}", *table("lacks").get(concept, ())]
        if words := earned(lacking, ("is", "on", "tag")) or (concept != "alcohol" and earned(lacking[:1])):
            for role in ("is", "has", "on", "tag", "may"):
                marks.pop(f"{role}:{concept}", None)
            marks[f"on:-{concept}"] = words
    plant_based = earned(["vegan"])
    for concept, holders in table("usually contains").items() if edible else ():
        families = lineage(concept, ("food",))
        declared = allergens is not None and families & listed("allergens")
        denied = earned([f"-{family}" for family in (*families, *_synonyms(concept))], ("on", "tag", "has"))
        ruled_out = plant_based and families & set(table("diets")["vegan"])
        if not (declared or denied or ruled_out) and (words := earned(holders, ("is",))):
            marks.update(
                {f"{r}:{c}": marks.get(f"{r}:{c}", words) for c in families for r in ("may", "likely")}
            )
    for diet, barred in table("diets").items():
        labelled = earned([diet, "vegan"] if diet in ("vegetarian", "pescatarian") else [diet], ("on", "tag"))
        unsweetened = earned(["-sugar"], ("on", "tag")) and "sugar" in barred
        roles = ("declares",) if labelled or unsweetened else ("declares", "is", "has", "likely")
        if words := earned(barred if edible else [c for c in barred if not is_a(c, "food")], roles):
            marks[f"breaks:{diet}"] = words
    meant = {who: earned(signs, ("is",)) or _said(marks, signs) for who, signs in table("meant for").items()}
    if (meant["women"] and meant["men"]) or _said(marks, ["unisex"]):
        meant["women"] = meant["men"] = None
    marks.update({f"for:{who}": words for who, words in meant.items() if words})


def _synonyms(concept: str) -> tuple[str, ...]:
    return {"dairy": ("milk",)}.get(concept, ())


def _said(marks: Marks, signs: Iterable[str]) -> str | None:
    """Descriptions are trusted about men and women, but say "kids" of anything."""
    for sign in signs:
        roles = ("on", "tag", "has", "says") if sign in ("women", "men", "unisex") else ("on", "tag")
        for role in roles if is_a(sign, "subjects") else ():
            if words := marks.get(f"{role}:{sign}"):
                return words
    return None
