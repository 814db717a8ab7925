"""Looks for a text everywhere: each table, Redis key and file, inside binary and compressed values too."""

import json
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from giftgenius.domain.errors import InvalidInputError
from giftgenius.stores import inspection
from giftgenius.stores.archive import Archive
from giftgenius.stores.database import Database

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS

Places = Iterable[tuple[str, Any]]


def search(
    *texts: str, db: Database, redis_url: str, folders: Sequence[Path] = (), archive: Archive | None = None
) -> list[str]:
    """The places that hold any of `texts`, in any case or width. `archive` is for one outside `folders`."""
    return found_in(everywhere(db, redis_url, folders, archive), *texts)


def everywhere(db: Database, redis_url: str, folders: Sequence[Path], archive: Archive | None) -> Places:
    yield from ((f"table {name}", row) for name, row in inspection.rows(db))
    yield from ((f"redis {name}", value) for name, value in inspection.redis_values(redis_url))
    for folder in folders:
        yield from ((f"file {path}", content) for path, content in _files(folder))
    for user_id, part in inspection.archived_parts(db) if archive else ():
        yield f"archive {part}", archive.get(user_id, part) if archive else None


def found_in(places: Places, *texts: str) -> list[str]:
    if not texts or not all(text.strip() for text in texts):
        raise InvalidInputError("Say what to search for.")
    forms = {_folded(form) for text in texts for form in (text, json.dumps(text)[1:-1])}
    found: dict[str, None] = {}
    for place, value in places:
        if place not in found:
            content = _folded("\0".join(_texts(value)))
            found |= {place: None} if any(form in content for form in forms) else {}
    return list(found)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, bytes | bytearray | memoryview):
        yield bytes(value).decode(errors="replace")
        with suppress(zlib.error):
            if unpacked := zlib.decompressobj(_GZIP_OR_ZLIB).decompress(value):
                yield from _texts(unpacked)
    elif isinstance(value, Mapping | list | tuple | set):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    else:
        yield str(value)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _files(folder: Path) -> Iterator[tuple[Path, bytes]]:
    """A Postgres data folder is left out: its tables are read through the server."""
    if folder.is_dir() and not (folder / "PG_VERSION").exists():
        for path in sorted(folder.iterdir()):
            if path.is_dir() and not path.is_symlink():
                yield from _files(path)
            elif path.is_file():
                with suppress(FileNotFoundError):
                    yield path, path.read_bytes()
