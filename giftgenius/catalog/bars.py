"""The limits that are words: allergies, diets, dislikes, things owned and past gifts.

Each becomes a pattern of marks, so that the search and the final check apply the very same rule.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from giftgenius.catalog.citing import cite
from giftgenius.catalog.phrases import Reading, marks, readings, respelt, taken_apart
from giftgenius.catalog.source import Pattern
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import is_a, is_known, lineage, listed, table
from giftgenius.domain import eligibility
from giftgenius.domain.brief import Breach, Caution, Limits, Rule
from giftgenius.domain.product import Product

_ANYWHERE = ("is", "on", "tag", "has")


class Bar(NamedTuple):
    rule: Rule
    subject: str
    pattern: Pattern


def breaches(product: Product, limits: Limits, language: str = "en") -> list[Breach]:
    known = traits(product)
    found = eligibility.breaches(product, limits, min_age=known.min_age, used_up=known.used_up)
    worded: dict[tuple[Rule, str], str] = {}
    for rule, subject, pattern in _bars(limits.allergies, limits.diets, limits.dislikes, limits.owns):
        if all(not known.marks.keys().isdisjoint(group) for group in pattern):
            hits = [min(group & known.marks.keys()) for group in pattern]
            worded.setdefault((rule, subject), cite(product, hits, language).words)
    if not (known.used_up and product.id in limits.welcome_again_ids):
        worded |= {("given", gift): product.title for gift in limits.given if _names(gift, product)}
    return found + [Breach(rule=rule, subject=said, evidence=words) for (rule, said), words in worded.items()]


def cautions(product: Product, limits: Limits) -> list[Caution]:
    known = traits(product)
    labelled = all(marks(_ANYWHERE, _labels(diet)) & known.marks.keys() for diet in limits.diets)
    # Few shops say what an alloy holds.
    touches = any("metal" in lineage(w.id) for said in limits.allergies for r in readings(said) for w in r)
    worn = touches and bool({"is:jewellery", "is:watch"} & known.marks.keys())
    applies: dict[Caution, object] = {
        "allergens_unknown": limits.allergies and known.ingredients_matter and product.allergens is None,
        "check_label": worn
        or (limits.allergies and known.ingredients_matter and product.allergens is not None),
        "diet_unknown": known.edible and not labelled,
        "delivery_unknown": limits.days is not None and product.delivery_days is None,
        "given_before": product.id in limits.given_ids and product.id in limits.welcome_again_ids,
    }
    return [caution for caution, holds in applies.items() if holds]


def barred_patterns(limits: Limits) -> list[Pattern]:
    return [bar.pattern for bar in _bars(limits.allergies, limits.diets, limits.dislikes, limits.owns)]


def barred_ids(limits: Limits) -> set[str]:
    return {*limits.refused_ids, *set(limits.given_ids).difference(limits.welcome_again_ids)}


@lru_cache(maxsize=512)
def _bars(
    allergies: tuple[str, ...], diets: tuple[str, ...], dislikes: tuple[str, ...], owns: tuple[str, ...]
) -> tuple[Bar, ...]:
    stated = (
        ("allergy", allergies, _allergy),
        ("diet", diets, _diet),
        ("dislike", dislikes, _dislike),
        ("owns", owns, _owned),
    )
    return tuple(
        Bar(rule, phrase, pattern)  # type: ignore[arg-type]
        for rule, phrases, patterns in stated
        for phrase in phrases
        for typed in readings(phrase)
        for reading in filter(None, [typed, respelt(typed)])
        for pattern in patterns(reading)
    )


def _allergy(reading: Reading) -> Iterator[Pattern]:
    """Any one substance in the phrase is enough, and so is a cousin of it: cashews for almonds."""
    concepts = [word.id.lstrip("-") for word in reading]
    groups = {group for concept in concepts for group in lineage(concept) & listed("allergens")}
    substances = groups or {c for c in concepts if is_known(c) and c != "food"}
    for concept in substances:
        # A cat allergy is no reason to withhold a mug with a cat on it.
        yield (
            marks(
                ("is", "has", "may") if concept == "pollen" or _is_matter(concept) else ("may",), [concept]
            ),
        )
    if not substances:
        yield tuple(marks((*_ANYWHERE, "may", "says"), [concept]) for concept in concepts)


def _is_matter(concept: str) -> bool:
    return any(is_a(concept, sort) for sort in ("food", "things", "qualities"))


def _diet(reading: Reading) -> Iterator[Pattern]:
    """A named diet, or else something to go without: "gluten-free", "no pork"."""
    named = [word.id for word in reading if word.id in table("diets")]
    rest = tuple(word for word in reading if word.id not in named)
    if named:
        yield (marks(["breaks"], named),)
    if rest and (not named or any(word.id.startswith("-") for word in rest)):
        yield from _allergy(rest)


def _labels(diet: str) -> set[str]:
    """What a product must say of itself to be known to suit the diet."""
    concepts = {word.id.lstrip("-") for reading in readings(diet) for word in reading}
    stricter = {label for concept in concepts for label in table("also suits").get(concept, ())}
    return stricter | {concept if concept in table("diets") else f"-{concept}" for concept in concepts}


def _dislike(reading: Reading) -> Iterator[Pattern]:
    if len(reading) == 1:
        concept = reading[0].id
        # Whoever dislikes fishing has no use for a reel, whether or not it says "fishing".
        gear = table("suits").get(concept, ()) if not is_a(concept, "things") else ()
        yield (marks(_ANYWHERE, [concept]) | marks(["is"], gear),)
    else:
        yield tuple(marks(_ANYWHERE, [word.id]) for word in reading)
    if parts := taken_apart(reading):
        yield tuple(marks(("is", "on"), [word.id]) for word in parts)


def _owned(reading: Reading) -> Iterator[Pattern]:
    """Only the thing itself: whoever has a guitar may well want a guitar strap."""
    *describing, noun = reading
    if is_a(noun.id, "things") or is_a(noun.id, "food"):
        itself = marks(("is", "has") if is_a(noun.id, "things") else ("is",), [noun.id])
    elif is_a(noun.id, "subjects"):
        return  # Having a dog, or a garden, rules nothing out.
    else:
        itself = marks(("on", "tag"), [noun.id])
    yield (*(marks(_ANYWHERE, [word.id]) for word in describing), itself)


def _names(gift: str, product: Product) -> bool:
    """ "The blue cashmere scarf" names a product. "A scarf" names a kind, unless that is its whole title."""
    said = {word.id for reading in readings(gift) for word in reading}
    titles = [product.title, *(translation.title for translation in product.translations.values())]
    for title in titles if said else ():
        words = {word.id for reading in readings(title) for word in reading}
        if said == words or (len(said) > 1 and (said <= words or (len(words) > 1 and words <= said))):
            return True
    return False
