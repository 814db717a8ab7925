"""What a product's category adds to its title."""

from collections.abc import Sequence
from functools import lru_cache

from giftgenius.catalog.scanning import Word, scan
from giftgenius.catalog.titles import Mention, in_title
from giftgenius.catalog.vocabulary import is_a, lineage, listed, members


def holds_food(category: str) -> bool | None:
    """By the deepest level that names a kind of product, if any does."""
    for level in reversed(_levels(category)):
        if kinds := {is_a(word.id, "food") for role, word in in_title(level, None) if role == "is"}:
            return kinds.pop() if len(kinds) == 1 else None
    return None


def mentions(category: str, tags: Sequence[str], heads: Sequence[Word]) -> list[Mention]:
    """A "Tile-Laying Game" under Board games is a board game. A T-shirt tagged "scarf" is no scarf."""
    plain = [level for level in _levels(category) if not _is_mixed(level)]
    found: list[Mention] = [("tag", word) for level in plain for word in level if word.id]
    labels = [*(word for _, word in found), *(word for tag in tags for word in scan(tag)[:1])]
    found += [("tag", word._replace(id="pet supplies")) for word in labels if word.id == "pet"]
    if plain and plain[-1] is _levels(category)[-1] and (kind := _kind(plain[-1])):
        vague = all("fittings" in lineage(head.id) for head in heads) and is_a(kind.id, "food") == (not heads)
        if not heads or vague or _narrows(kind, heads):
            found.append(("is", kind))
    for tag in tags:
        if (kind := _kind(scan(tag))) and is_a(kind.id, "things") and _narrows(kind, heads):
            found.append(("is", kind))
    return found


@lru_cache(maxsize=1024)
def _levels(category: str) -> tuple[list[Word], ...]:
    return tuple(scan(level) for level in category.replace("/", ">").split(">") if level.strip())


def _is_mixed(level: Sequence[Word]) -> bool:
    """ "Mugs & Coasters" does not say which this is."""
    return any(word.cue in ("and", "pause") or word.text == "・" for word in level)


def _kind(label: Sequence[Word]) -> Word | None:
    head = next((word for role, word in in_title(label, None) if role == "is"), None)
    if head is None or head.id in listed("vague"):
        return None
    # "Desks" are desks, but a shelf called "Desk" holds what goes on one.
    singular = head.text.isascii() and not head.text.lower().endswith("s")
    return None if singular and is_a(head.id, "things") and len(members(head.id)) == 1 else head


def _narrows(kind: Word, heads: Sequence[Word]) -> bool:
    return any(head.id != kind.id and head.id in lineage(kind.id) for head in heads)
