"""Marks that follow from a product's other marks.

declares  an allergen that the shop lists        breaks  a diet that rules it out
likely    one that its kind usually holds        for     whom it is meant for
"""

from collections.abc import Iterable, Sequence

from giftgenius.catalog.scanning import scan
from giftgenius.catalog.vocabulary import is_a, lineage, listed, table

Marks = dict[str, str]
"""Each mark, and the product's words that earned it."""

_LABELLED = ("on", "tag")
_WORN = ("clothing", "shoe", "accessory", "toiletries", "grooming tool")


def infer(marks: Marks, allergens: Sequence[str] | None, *, edible: bool, is_one_thing: bool) -> None:
    for concept, holders in table("contains").items():
        if words := _earned(marks, holders):
            marks.setdefault(f"has:{concept}", words)
    if is_one_thing:  # In "Prosecco and Alcohol-Free Gin", one of the two still has it.
        _remove_what_it_lacks(marks)
    if edible:
        _assume_usual_allergens(marks, declared=allergens is not None)
    for name in allergens or ():
        families = [family for word in scan(name) if word.id for family in lineage(word.id)]
        marks.update({f"{role}:{family}": name for family in families for role in ("may", "declares")})
    _check_diets(marks, edible)
    _note_audience(marks, edible)


def is_for_adults_only(marks: Marks, *, edible: bool) -> bool:
    """A perfume has alcohol, and a coffee may taste of wine. A hamper that speaks of wine holds some."""
    is_set = edible and _earned(marks, ["set", "hamper"], ("is", "on"))
    roles = ("is", "on", "has") if is_set else ("is", "on") if edible else ("is",)
    return bool(_earned(marks, listed("adults only"), roles))


def _earned(marks: Marks, concepts: Iterable[str], roles: Sequence[str] = ("is", "has")) -> str | None:
    return next(
        (marks[m] for concept in concepts for role in roles if (m := f"{role}:{concept}") in marks), None
    )


def _remove_what_it_lacks(marks: Marks) -> None:
    for concept in sorted(listed("removable")):
        words = _earned(marks, [f"-{concept}", *table("lacks").get(concept, ())], ("is", *_LABELLED))
        if words := words or marks.get(f"has:-{concept}"):
            for role in ("is", "has", "on", "tag", "may"):
                marks.pop(f"{role}:{concept}", None)
            marks[f"on:-{concept}"] = words
    if "is:drink" in marks and not _earned(marks, ["alcohol"]):
        marks.setdefault("has:-alcohol", marks["is:drink"])


def _assume_usual_allergens(marks: Marks, *, declared: bool) -> None:
    plant_based = _earned(marks, ["vegan"])
    for concept, holders in table("usually contains").items():
        families = lineage(concept, ("food",))
        known = declared and families & listed("allergens")
        denied = _earned(marks, [f"-{family}" for family in families], (*_LABELLED, "has"))
        ruled_out = plant_based and families.intersection(table("diets")["vegan"])
        if not (known or denied or ruled_out) and (words := _earned(marks, holders, ("is",))):
            for family in families:
                marks.setdefault(f"may:{family}", words)
                marks.setdefault(f"likely:{family}", words)


def _check_diets(marks: Marks, edible: bool) -> None:
    """A label is believed, unless the declared allergens say otherwise: "vegan cheese" is vegan."""
    for diet, barred in table("diets").items():
        labelled = _earned(marks, [diet, *table("also suits").get(diet, ())], _LABELLED)
        roles = ("declares",) if labelled else ("declares", "is", "has", "likely")
        concepts = barred if edible else [concept for concept in barred if not is_a(concept, "food")]
        if words := _earned(marks, concepts, roles):
            marks[f"breaks:{diet}"] = words


def _note_audience(marks: Marks, edible: bool) -> None:
    # Descriptions say "kids" of anything, but are right about who would wear a thing.
    gendered = (*_LABELLED, "has", "says") if _earned(marks, _WORN, ("is",)) else _LABELLED
    meant = {}
    for who, signs in table("meant for").items():
        subjects = [sign for sign in signs if is_a(sign, "subjects")]
        said = _earned(marks, subjects, gendered if who in ("women", "men") else _LABELLED)
        meant[who] = said or _earned(marks, signs, ("is", "tag") if who in ("adult", "pet") else ("is",))
    if (meant["women"] and meant["men"]) or _earned(marks, ["unisex"], gendered):
        named = {who: _earned(marks, [who], ("on",)) for who in ("women", "men")}
        meant |= dict.fromkeys(named) if all(named.values()) else named
    if meant["child"] or meant["baby"] or "is:toy" in marks:
        meant["adult"] = None  # A toy hammer.
    if any(f"on:{pet}" in marks and f"says:{pet}" in marks for pet in ("cat", "dog")):
        meant["pet"] = meant["pet"] or marks["on:pet"]  # A "Canine Beanie" that is "for your pup".
    if _earned(marks, listed("for owners"), ("is",)) and "is:pet supplies" not in marks:
        meant["pet"] = None
    if edible:
        meant["of age"] = meant["of age"] or marks.get("has:alcohol")
    marks.update({f"for:{who}": words for who, words in meant.items() if words})
