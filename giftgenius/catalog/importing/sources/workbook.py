"""Excel workbooks."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any

from giftgenius.catalog.importing.rows import Renaming, Table, as_cell
from giftgenius.catalog.importing.sources.grid import HEADER_WITHIN, Likeness, Line, find_header, rows_under
from giftgenius.domain.errors import InvalidInputError

MAX_UNPACKED_MB = 500


@contextmanager
def read(path: Path, rename: Renaming, likeness: Likeness) -> Iterator[Table]:
    """The sheet that looks most like a catalog. A formula gives the value that Excel last saved."""
    from openpyxl import load_workbook

    with path.open("rb") as file:
        with _explained(), warnings.catch_warnings(action="ignore"):
            unpacked = sum(entry.file_size for entry in zipfile.ZipFile(file).infolist())
            if unpacked > MAX_UNPACKED_MB * 10**6:
                raise InvalidInputError(f"The workbook unpacks to over {MAX_UNPACKED_MB} MB; save it as CSV.")
            book = load_workbook(file, read_only=True, data_only=True)
        with closing(book):
            found = [(s, *find_header(islice(_lines(s), HEADER_WITHIN), likeness)) for s in book.worksheets]
            sheet, best, header = max(found, key=lambda each: each[1])
            notes = [
                f'Only the sheet "{sheet.title}" was read; save "{other.title}" as its own file to import it.'
                for other, score, _ in found
                if score == best and other is not sheet
            ]
            # Unlike in CSV, a cell beyond the header is a stray note and shifts nothing.
            lines = ((number, cells[: len(header[1])]) for number, cells in _lines(sheet))
            yield Table(header[1], rows_under(header, lines, rename), notes)


def _lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some writers state a size of one cell.
    with _explained():
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield number, [as_cell(_day_or_value(value)) for value in values]


def _day_or_value(value: Any) -> Any:
    return value.date() if isinstance(value, datetime) and value.time() == time.min else value


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InvalidInputError:
        raise
    except Exception as error:  # openpyxl lets every error of its zip and XML readers through.
        raise InvalidInputError(
            "The file is a damaged workbook or another archive; unpack it, or save it as .xlsx or CSV."
        ) from error
