"""Gathers each product's rows, wherever in the file they are, while keeping them on disk."""

import pickle
from collections.abc import Iterable, Iterator
from typing import IO

from giftgenius.catalog.importing.rows import Row


class Spool:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._offsets: dict[str, list[int]] = {}
        self._claims: dict[str, list[str]] = {}

    def add(self, key: str, row: Row, claims: Iterable[str]) -> None:
        """`claims` are the keys of other rows that belong to this row's product."""
        self._offsets.setdefault(key, []).append(self._scratch.tell())
        pickle.dump(row, self._scratch)
        for claimed in claims:
            if claimed != key:
                self._claims.setdefault(key, []).append(claimed)

    def families(self) -> Iterator[tuple[str, list[Row]]]:
        """In the file's order. A row that two products claim goes to the first."""
        owners: dict[str, str] = {}
        for key, claims in self._claims.items():
            for claimed in claims:
                if claimed not in self._claims:
                    owners.setdefault(claimed, key)
        for key in self._offsets:
            if key not in owners:
                members = [
                    key,
                    *(k for k in dict.fromkeys(self._claims.get(key, ())) if owners.get(k) == key),
                ]
                yield key, [self._row(at) for member in members for at in self._offsets.get(member, ())]

    def _row(self, offset: int) -> Row:
        self._scratch.seek(offset)
        row: Row = pickle.load(self._scratch)
        return row
