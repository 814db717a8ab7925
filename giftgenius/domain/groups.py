"""Mum eats her share of a gift for the parents, so a group and its members share allergies and diets."""

import re
from collections.abc import Sequence

from giftgenius.domain.people import Person
from giftgenius.domain.reading import FactKind

SHARED_KINDS: tuple[FactKind, ...] = ("allergy", "diet")
_MEMBERS = {
    "parents": {"mother", "father"},
    "grandparents": {"grandmother", "grandfather"},
    "parents-in-law": {"mother-in-law", "father-in-law"},
    # "The kids" and "my little one" may be any of them.
    "child": {"son", "daughter"},
    "grandchild": {"grandson", "granddaughter"},
    "sibling": {"sister", "brother"},
}
_BETWEEN_TWO = re.compile(r" (?:and|&) (?:my |our )?|と|夫婦|夫妻")


def is_a_group(relation: str | None) -> bool:
    return relation in ("couple", "parents", "grandparents", "parents-in-law")


def members_named(label: str) -> set[str]:
    return set(filter(None, _BETWEEN_TWO.split(label.casefold())))


def sharers(person: Person, people: Sequence[Person]) -> list[Person]:
    """The members of a group, or the group of a member."""
    return [other for other in people if _belongs(other, person) or _belongs(person, other)]


def _belongs(member: Person, group: Person) -> bool:
    """A couple is whoever its label names."""
    if group.relation == "couple" and member.relation != "couple":
        return bool(members_named(group.label) & {member.label.casefold(), (member.name or "").casefold()})
    return member.relation in _MEMBERS.get(group.relation or "", ())
