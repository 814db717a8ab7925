"""JSON Lines, which streams, and JSON documents, which are read whole."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, TextIO

from giftgenius.catalog.importing.rows import Renaming, Row, Table
from giftgenius.catalog.importing.sources.lines import MAX_LINE, bounded_lines
from giftgenius.domain.errors import InvalidInputError

MAX_DOCUMENT = 64_000_000
MAX_DEPTH = 20
_TOO_DEEP = f"it is nested over the limit of {MAX_DEPTH} levels"
Record = tuple[int, Any]
"""A line, and the object on it or the error in reading it."""


def read(text: TextIO, rename: Renaming) -> Table:
    start = [line for line in text.read(MAX_LINE).split("\n") if line.strip()]
    text.seek(0)
    # Either of the first two lines will do, so that one broken line is only a skipped row.
    one_a_line = start[0].strip() not in ("[", "{") and any(
        isinstance(value := _parse(line), dict) and "products" not in value for line in start[:2]
    )
    return table_of(_lines(text) if one_a_line else _document(text), rename)


def table_of(records: Iterator[Record], rename: Renaming) -> Table:
    """Records have no header, so the fields of the first thousand stand for one."""
    first = list(islice(records, 1000))
    names = dict.fromkeys(name for _, record in first if isinstance(record, dict) for name in record)
    return Table(list(names), (_row(line, record, rename) for line, record in chain(first, records)))


def _row(line: int, record: Any, rename: Renaming) -> Row:
    if isinstance(record, ValueError):
        return Row(line, fault=str(record))
    return Row(line, fault=_TOO_DEEP) if _deeper(record, MAX_DEPTH) else Row.of(line, record, rename)


def _lines(text: TextIO) -> Iterator[Record]:
    return ((number, _parse(line)) for number, line in enumerate(bounded_lines(text), 1) if line.strip())


def _document(text: TextIO) -> Iterator[Record]:
    whole = text.read(MAX_DOCUMENT + 1)
    if len(whole) > MAX_DOCUMENT:
        raise InvalidInputError(f"The JSON is over {MAX_DOCUMENT:,} characters; save it as JSON Lines.")
    value = _parse(whole)
    if isinstance(value, ValueError):
        raise InvalidInputError(f"The file cannot be read, because {value}; export it again.")
    if isinstance(value, dict):
        value = value.get("products", value.get("items", [value]))
    return enumerate(value if isinstance(value, list) else [value], 1)


def _parse(source: str) -> Any:
    try:
        return json.loads(source.strip("\n"), strict=False)
    except RecursionError:
        return ValueError(_TOO_DEEP)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}" if error.lineno > 1 else f"column {error.colno}"
        return ValueError(f"it is not valid JSON ({error.msg}, {place})")
    except ValueError:
        return ValueError("it holds a number of thousands of digits")


def _deeper(value: Any, limit: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_deeper(each, limit - 1) for each in inner)
