"""The things, people, wordings and shop that stories are made from."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parents[1] / "data" / "gift_years"
LANGUAGES = ("en", "ja")
HALVES = ("dev", "heldout")
_UNTOLD = ("contains", "used_up")


@cache
def load(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8")))


WORLD = load("world")
GROUPS: dict[str, list[str]] = {group: list(things) for group, things in WORLD["things"].items()}
SPELLINGS: dict[str, list[str]] = {k: v for things in WORLD["things"].values() for k, v in things.items()}


def word(thing: str, language: str) -> str:
    return SPELLINGS[thing][LANGUAGES.index(language)]


def things_in(text: str) -> set[str]:
    return {thing for thing, words in SPELLINGS.items() if any(w in text.casefold() for w in words)}


@dataclass(frozen=True)
class Ware:
    titles: tuple[str, str]
    contains: frozenset[str]
    """Its true allergens, whether or not the shop declares them."""
    used_up: bool


def _rows() -> list[dict[str, str]]:
    with (DATA / "shop.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


WARES = {
    row["id"]: Ware(
        titles=(row["title"], row["title_ja"]),
        contains=frozenset(filter(None, row["contains"].split("|"))),
        used_up=bool(row["used_up"]),
    )
    for row in _rows()
}


def write_catalog(path: Path) -> None:
    """The shop as the agent gets it, without the columns that hold the truth."""
    rows = _rows()
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [c for c in rows[0] if c not in _UNTOLD], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
