"""Which kind of file it is, by what it starts with."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from giftgenius.catalog.importing.rows import Renaming, Table
from giftgenius.catalog.importing.sources import delimited, records, workbook, xml_feed
from giftgenius.catalog.importing.sources.encoding import open_text
from giftgenius.catalog.importing.sources.grid import Likeness
from giftgenius.domain.errors import InvalidInputError

MAX_FILE_MB = 1_000
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file; save it as .xlsx or CSV",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
    b"%PDF": "a PDF; export the products as CSV",
    b"PAR1": "a Parquet file; export the products as CSV or JSON Lines",
    b"\x89PNG": "a picture; export the products as CSV",
    b"\xff\xd8\xff": "a picture; export the products as CSV",
}


@contextmanager
def open_table(path: Path, encoding: str | None, rename: Renaming, likeness: Likeness) -> Iterator[Table]:
    if _first_bytes(path).startswith(b"PK\x03\x04"):
        with workbook.read(path, rename, likeness) as table:
            yield table
        return
    with open_text(path, encoding) as text:
        opening = "".join(text.read(4096).split())
        text.seek(0)
        if not opening:
            raise InvalidInputError(f"{path.name} is empty; export the products again.")
        if opening.startswith("<"):
            yield xml_feed.read(text, rename)
        elif opening.startswith(("{", "[{", "[]")) or "json" in path.suffix.lower():
            yield records.read(text, rename)
        else:
            yield delimited.read(text, rename, likeness)


def _first_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InvalidInputError(f"There is no file at {path}; check the path.")
        if path.stat().st_size > MAX_FILE_MB * 10**6:
            raise InvalidInputError(f"{path.name} is over the limit of {MAX_FILE_MB:,} MB; split it.")
        with path.open("rb") as file:
            start = file.read(4)
    except OSError as error:
        raise InvalidInputError(f"{path} cannot be read ({error.strerror}); check the path.") from None
    for mark, kind in _OTHER_KINDS.items():
        if start.startswith(mark):
            raise InvalidInputError(f"{path.name} is {kind}.")
    return start
