"""Finding the header in a grid of cells, and naming the cells below it."""

from collections.abc import Callable, Iterable, Iterator

from giftgenius.catalog.importing.rows import Renaming, Row

HEADER_WITHIN = 50
Line = tuple[int, list[str]]
Likeness = Callable[[list[str]], int]
"""How much some cells look like the header of a catalog."""


def find_header(lines: Iterable[Line], likeness: Likeness) -> tuple[int, Line]:
    """The likeliest line and its likeness. Titles and notes may stand above a header."""
    scored = [(likeness(cells), (number, cells)) for number, cells in lines]
    return max(scored, key=lambda each: (each[0], len(each[1][1])), default=(0, (0, [])))


def rows_under(header: Line, lines: Iterable[Line], rename: Renaming) -> Iterator[Row]:
    start, names = header
    columns = [rename(name) for name in names]
    for number, cells in lines:
        if number <= start:
            continue
        row = Row(number)
        for column, cell in zip(columns, cells, strict=False):
            if cell and column:
                row.put(column, cell)
        if any(cell.strip() for cell in cells[len(columns) :]):
            row.fault = "it has more cells than the header; put quotes around text that holds the separator"
        if row.cells or row.fault:
            yield row
