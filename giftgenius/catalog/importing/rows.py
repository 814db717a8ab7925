"""A row of a file, whatever kind of file it came from."""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

from giftgenius.catalog.importing.text import clean
from giftgenius.domain.errors import InvalidInputError

MAX_CELL = 1_000_000


class BadRowError(InvalidInputError):
    """One row cannot be used. Its message is the reason that the report gives."""


class Number(str):
    """A cell that the file typed as a number, so that its point is surely a decimal point."""


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Equal for "Image URL", "image_url" and "ＩＭＡＧＥ－ＵＲＬ"."""
    folded = unicodedata.normalize("NFKC", clean(name)).casefold()
    return "".join(c for c in folded if c not in " \t\n_-.?*'\"")


def shown(cell: str) -> str:
    """A cell as a message quotes it."""
    cell = " ".join(cell.split())
    return f'"{cell[:40]}…"' if len(cell) > 40 else f'"{cell}"'


@dataclass
class Row:
    line: int
    cells: dict[str, str] = field(default_factory=dict)
    """By folded column name, without the blank ones."""
    nested: dict[str, Any] = field(default_factory=dict)
    """The objects and lists of a JSON or XML record."""
    fault: str = ""
    """Why the row could not be read at all."""
    position: int = 0
    """Counts the file's rows from 1, however many lines each takes."""

    def get(self, *names: str) -> str:
        """The first of these columns that is filled in."""
        for name in names:
            if cell := self.cells.get(fold(name)):
                return cell
        return ""

    def put(self, column: str, cell: str) -> None:
        if len(cell) > MAX_CELL:
            self.fault = f"a cell is over the limit of {MAX_CELL:,} characters"
        elif cleaned := clean(cell):
            if column in self.cells and column.startswith("shipping"):  # Feeds repeat this column.
                self.cells[column] += "," + cleaned
            else:
                self.cells.setdefault(column, cell if isinstance(cell, Number) else cleaned)

    @classmethod
    def of(cls, line: int, record: Any, rename: Callable[[str], str] = fold) -> Self:
        if not isinstance(record, dict):
            return cls(line, fault="it is not an object with named fields")
        row = cls(line)
        for name, value in record.items():
            if isinstance(value, dict | list):
                row.nested[rename(name)] = value
            if not isinstance(value, dict):
                values = value if isinstance(value, list) else [value]
                texts = [as_cell(each) for each in values if not isinstance(each, dict | list)]
                row.put(rename(name), texts[0] if len(texts) == 1 else "|".join(texts))
        return row


def as_cell(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return Number(str(value).removesuffix(".0"))
    return "" if value is None else str(value)


class Renaming:
    """The caller's `columns`: from a name in the file to the name that the format uses."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self.asked = dict(columns)
        # A column that already has the wanted name gives way.
        self._names = {fold(ours): "" for ours in columns.values()}
        self._names |= {fold(theirs): fold(ours) for theirs, ours in columns.items()}

    def __call__(self, name: str) -> str:
        return self._names.get(fold(name), fold(name))

    def check(self, names: Collection[str]) -> None:
        found = {fold(name) for name in names}
        for theirs, ours in self.asked.items():
            if fold(theirs) not in found:
                raise InvalidInputError(
                    f"The file has no column {shown(theirs)} to read as {shown(ours)}; "
                    "give the file's name for a column first, then the standard name."
                )


@dataclass
class Table:
    header: list[str]
    """The column names as the file spells them."""
    rows: Iterator[Row]
    notes: list[str] = field(default_factory=list)
