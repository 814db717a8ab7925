"""Cells other than prices and dates, as people fill them in."""

import math
import re
import unicodedata
from functools import cache

from babel import Locale

from giftgenius.catalog.importing.rows import BadRowError, fold, shown
from giftgenius.catalog.importing.text import prose
from giftgenius.language import lexicon

_COUNT = re.compile(r"([-−]?)(\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,10})(?:[.,]\d+)? ?(?:\+|[^\W\d]{1,8}\.?)?")
_EU = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE"
MAX_STOCK = 10**9


@cache
def column_names(column: str) -> tuple[str, ...]:
    """What a column of the plain table may be called, in every language."""
    return tuple(
        fold(name)
        for language in lexicon.LANGUAGES
        for name in lexicon.load(language, "catalog_cells")["columns"][column]
    )


@cache
def _words(meaning: str) -> frozenset[str]:
    return frozenset(
        fold(word)
        for language in lexicon.LANGUAGES
        for word in lexicon.load(language, "catalog_cells")[meaning]
    )


def means(cell: str, meaning: str) -> bool:
    return len(cell) < 40 and code(cell) in _words(meaning)


def code(cell: str) -> str:
    """A vendor's code word or number: "1" for 1, 1.0 and １."""
    if not re.search(r"\d", cell):
        return fold(cell)
    try:
        return f"{float(cell.replace(',', '.')):.15g}"
    except ValueError:
        return cell  # Folding would drop the sign of '-1.


def is_blank(cell: str) -> bool:
    """Also "n/a", a dash, and the like."""
    return not cell.strip("-–—ー－?？") or means(cell, "unknown")


def flag(cell: str, column: str, *, blank: bool) -> bool:
    if is_blank(cell):
        return blank
    word = cell.rpartition("schema.org/")[2]
    if means(word, "yes") or means(word, "no"):
        return means(word, "yes")
    raise BadRowError(f"{column} is {shown(cell)}, which is neither yes nor no")


def stock(cell: str) -> int | None:
    """None when it is not counted. An oversold item has none left."""
    if is_blank(cell):
        return None
    # Exporters put an apostrophe before a minus sign, so that Excel does not take it for a formula.
    if count := _COUNT.fullmatch(unicodedata.normalize("NFKC", cell).lstrip("'")):
        return 0 if count[1] else min(int(re.sub(r"\D", "", count[2])), MAX_STOCK)
    if means(cell, "yes") or means(cell, "no"):
        return None if means(cell, "yes") else 0
    raise BadRowError(f"the stock {shown(cell)} is not a number")


def items(cell: str) -> tuple[str, ...]:
    parts = (part.strip(" '\"[]") for part in re.split(r"[|,;、，｜]", prose(cell.replace("\n", "|"))))
    return tuple(dict.fromkeys(part for part in parts if part))


def allergens(cell: str) -> tuple[str, ...] | None:
    if is_blank(cell):
        return None
    return () if means(cell, "none") else items(cell.replace("・", "|")) or None


def days(cell: str) -> int | None:
    """The far end of "3-5 days", since a deadline must hold."""
    if is_blank(cell):
        return None
    if means(cell, "same_day"):
        return 0
    scale = 7 if _has(cell, "weeks") else 31 if _has(cell, "months") else 1 / 24 if _has(cell, "hours") else 1
    return math.ceil(max(_figures(cell, "delivery time", "days")) * scale)


def age(cell: str) -> int | None:
    """The near end of "8-12", in whole years."""
    if is_blank(cell) or means(cell, "all_ages"):
        return None
    least = _figures(cell, "minimum age", "years")[0]
    return int(least // 12) if _has(cell, "months") else math.ceil(least)


def _has(cell: str, unit: str) -> bool:
    return any(word in fold(cell[:100]) for word in _words(unit))


def _figures(cell: str, column: str, unit: str) -> list[float]:
    figures = [float(n.replace(",", ".")) for n in re.findall(r"\d+(?:[.,]\d+)?", cell[:100])]
    if not 0 < len(figures) <= 2 or max(figures) > 999 or cell[0] in "-−(":
        raise BadRowError(f"the {column} {shown(cell)} is not a number of {unit}")
    return figures


def regions(cell: str) -> tuple[str, ...]:
    """Country codes. Empty means everywhere."""
    names = () if is_blank(cell) and cell != "NA" else items(cell)
    if any(means(name, "everywhere") for name in names):
        return ()
    codes: list[str] = []
    for name in names:
        for part in [name] if fold(name) in _countries() else re.split(r"[ /]+", name):
            if fold(part) not in _countries():
                raise BadRowError(f"the region {shown(name)} is not a country code such as US or JP")
            codes += _countries()[fold(part)].split()
    return tuple(dict.fromkeys(codes))


@cache
def _countries() -> dict[str, str]:
    found: dict[str, str] = {}
    for language in lexicon.LANGUAGES:
        for code, name in Locale(language).territories.items():
            if code.isalpha():
                found[fold(code)] = found[fold(name)] = _EU if code == "EU" else code
        found |= {fold(n): code for n, code in lexicon.load(language, "catalog_cells")["countries"].items()}
    return found
