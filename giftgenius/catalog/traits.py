"""What a product's own words say about it, as marks that Postgres and Python both match on.

A mark is a role and a concept: a "Gin Glass" has `is:glass`, `is:drinkware` and `on:gin`.

    is    what it is                      has   an ingredient, a material or a part
    on    any other word of its title     says  mentioned in passing: "for your mug"
    tag   its category or a tag           may   an allergen that it may hold

`inference` adds what follows from these.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from giftgenius.catalog import shelves
from giftgenius.catalog.descriptions import in_description, introduced, packed
from giftgenius.catalog.inference import Marks, infer, is_for_adults_only
from giftgenius.catalog.scanning import Word, as_loanword, scan
from giftgenius.catalog.titles import Mention, ends_in_its_noun, in_title, is_set, only_a_thing
from giftgenius.catalog.vocabulary import is_a, is_known, lineage, listed
from giftgenius.domain.product import Product

_DRINKING_AGES = {"USD": 21, "JPY": 20}
_DRINKING_AGE_ELSEWHERE = 18
_READ_CHARACTERS = 20_000
_TREATS = {"sweets", "snack", "drink", "nuts"}


@dataclass(frozen=True)
class Traits:
    marks: Marks
    own: Marks
    """Those that the original text earns, before translations and inference."""
    translated: dict[str, Marks]
    kind: str
    """The concept that it is, if its words name one."""
    plainly_named: bool
    title: str
    name: frozenset[str]
    """The ids of its title's words."""
    edible: bool
    ingredients_matter: bool
    """It is eaten or put on the skin, or it names a food and nothing shows that it is not one."""
    used_up: bool
    min_age: int


class _Text(NamedTuple):
    language: str
    title: str
    description: str
    tags: tuple[str, ...]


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
    text, title = texts[0], scan(texts[0].title[:_READ_CHARACTERS])
    description = scan(text.description[:_READ_CHARACTERS])
    shelved_as_food = shelves.holds_food(category)
    declared_food = any(is_a(word.id, "food") for name in allergens or () for word in scan(name))
    known_edible = (declared_food or None) if shelved_as_food is None else shelved_as_food
    titled = in_title(title, known_edible)
    if title and title[-1].text.lower() in listed("artworks") and all(role != "is" for role, _ in titled):
        titled.append(("is", Word("art print", title[-1].text)))
    plainly_named = ends_in_its_noun(titled)
    titled += shelves.mentions(category, text.tags, [word for role, word in titled if role == "is"])
    if not is_set(title) and all(role != "is" for role, _ in titled):
        noun = introduced(description)  # The title is only a brand and a model.
        titled += [("is", noun)] if noun and known_edible in (None, is_a(noun.id, "food")) else []
    own = [*titled, *_described(text.tags, description, title)]
    own += [
        ("has", word) for option in options for word in scan(option) if word.id and not only_a_thing(word)
    ]
    heads = [word.id for role, word in own if role == "is"]
    kinds = {family for head in heads for family in lineage(head)}
    edible = bool(known_edible) or _holds_food(titled, own, known_edible)
    applied = bool(kinds & listed("applied"))
    may_be_food = not kinds or (known_edible is None and bool(kinds & listed("shapes of food")))
    names_food = any(role != "says" and is_a(word.id, "food") for role, word in own)
    inside = [word for role, word in own if role in ("on", "has")] if is_set(title) else packed(description)
    ingredients_matter = (
        edible or applied or bool(allergens) or (may_be_food and names_food) or any(map(_is_a_treat, inside))
    )
    translated = {
        other.language: _marks(_translated(other, known_edible, bool(heads)), edible, ingredients_matter)
        for other in texts[1:]
    }
    marks = {mark: words for each in translated.values() for mark, words in each.items()}
    marks |= {f"on:{loanword}": word.text for word in title if (loanword := as_loanword(word.text))}
    marks |= (own_marks := _marks(own, edible, ingredients_matter))
    infer(marks, allergens, edible=edible, is_one_thing=len(heads) == 1)
    return Traits(
        marks=marks,
        own=own_marks,
        translated=translated,
        kind=min(heads, key=lambda head: "fittings" in lineage(head), default=""),
        plainly_named=plainly_named,
        title=" ".join(text.title.casefold().split()),
        name=frozenset(word.id for word in title if word.id),
        edible=edible,
        ingredients_matter=ingredients_matter,
        used_up=edible or applied or "flower" in kinds,
        min_age=min_age or (drinking_age if is_for_adults_only(marks, edible=edible) else 0),
    )


def _holds_food(titled: Sequence[Mention], own: Sequence[Mention], known_edible: bool | None) -> bool:
    """Its title names a food, or it is a set with a treat in it."""
    roles = ("is", "has") if known_edible is None else ("has",)
    if any(role in roles and is_a(word.id, "food") for role, word in titled):
        return True
    kinds = [word for role, word in titled if role == "is" and "hamper" not in lineage(word.id)]
    parts = [word for role, word in own if role == "has" and not is_a(word.id, "qualities")]
    # A "Mug Set" that speaks of coffee holds none. A "Night In Gift Set" may.
    return not kinds and is_set([w for _, w in titled]) and any(lineage(w.id) & _TREATS for w in parts)


def _is_a_treat(word: Word) -> bool:
    return bool(lineage(word.id) & (_TREATS - {"drink"})) and not is_a(word.id, "qualities")


def _described(tags: Sequence[str], description: Sequence[Word], title: Sequence[Word]) -> Iterator[Mention]:
    yield from (("tag", word) for tag in tags for word in scan(tag) if word.id)
    yield from in_description(description, of_a_set=is_set(title))


def _translated(text: _Text, edible: bool | None, kind_is_known: bool) -> Iterator[Mention]:
    """A translation adds words to be found by. On what a product is and holds, the original is trusted."""
    title = scan(text.title[:_READ_CHARACTERS])
    for role, word in in_title(title, edible):
        yield "on" if role == "is" and kind_is_known else role, word
    for role, word in _described(text.tags, scan(text.description[:_READ_CHARACTERS]), title):
        yield "says" if role == "has" and is_known(word.id) else role, word


def _marks(mentions: Iterable[Mention], edible: bool, ingredients_matter: bool) -> Marks:
    marks: Marks = {}
    for role, word in mentions:
        for mark in _marks_of(role, word.id, edible, ingredients_matter):
            marks.setdefault(mark, word.text)
    return marks


@lru_cache(maxsize=50_000)
def _marks_of(role: str, concept: str, edible: bool, ingredients_matter: bool) -> tuple[str, ...]:
    """A family is inherited only where it holds: a coat hook is not clothing, nor a cake stand sweets."""
    food = lineage(concept, ("food",)) if is_a(concept, "food") else frozenset()
    themes, things = lineage(concept, ("qualities", "subjects")), lineage(concept, ("things",))
    qualities = lineage(concept, ("qualities",)) if is_a(concept, "qualities") else frozenset()
    if food and edible:
        found = {role: food} | ({"has": food} if role in ("on", "tag") else {})
    elif role == "is" or (role == "has" and is_a(concept, "things") and not qualities):
        found = {role: things}
    elif role in ("on", "tag"):
        found = {role: themes | things if role == "tag" else themes, "has": qualities}
    else:
        found = {"says" if food and not qualities and not ingredients_matter else role: themes}
    if ingredients_matter:
        found["may"] = food
    return tuple(sys.intern(f"{each}:{family}") for each, families in found.items() for family in families)
