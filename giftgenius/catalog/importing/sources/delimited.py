"""CSV and TSV."""

import csv
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

from giftgenius.catalog.importing.rows import MAX_CELL, Renaming, Table
from giftgenius.catalog.importing.sources.grid import HEADER_WITHIN, Likeness, Line, find_header, rows_under
from giftgenius.catalog.importing.sources.lines import MAX_LINE, bounded_lines
from giftgenius.domain.errors import InvalidInputError


def read(text: TextIO, rename: Renaming, likeness: Likeness) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE + MAX_CELL))
    start = list(islice(bounded_lines(text), HEADER_WITHIN))
    headers = {
        separator: find_header(((n, _split(line, separator)) for n, line in enumerate(start, 1)), likeness)
        for separator in ",\t;|"
    }
    separator = max(headers, key=lambda each: (headers[each][0], len(headers[each][1][1])))
    _, header = headers[separator]
    text.seek(0)
    return Table(header[1], rows_under(header, _records(text, separator, after=header[0]), rename))


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])


def _records(text: TextIO, separator: str, after: int) -> Iterator[Line]:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in islice(bounded_lines(text), after, None):
            taken.append(line)
            yield line

    # Strict, because a lenient reader lets one unclosed quote swallow the rows after it.
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = after + reader.line_num + 1
        taken.clear()
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error:
            if len(taken) > 1 or taken[0].count('"') % 2:
                raise InvalidInputError(
                    f"A quote opened on line {number} is not closed where its cell ends; "
                    'close it, and write a quote inside a cell as "".'
                ) from None
            yield number, _split(taken[0], separator)
