"""Moves the content of entries to the archive and back. Their rows stay, to say where it is."""

import base64
import uuid
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from giftgenius.domain.errors import UnavailableError
from giftgenius.stores.archive import Archive
from giftgenius.stores.journal_rows import HALF, Row
from giftgenius.stores.journal_upkeep import JournalUpkeep


class ColdStorage:
    """All but `thawed` need the user's lock, and may be cut off anywhere: `settle` mends what is left."""

    def __init__(self, upkeep: JournalUpkeep, archive: Archive) -> None:
        self._upkeep = upkeep
        self._archive = archive

    def freeze(self, user_id: str, rows: Sequence[Row]) -> int:
        part = uuid.uuid4().hex
        self._upkeep.list_part(user_id, part, len(rows))
        self._archive.put(user_id, part, [_record(row) for row in rows])
        frozen = self._upkeep.freeze(user_id, part, rows)
        if not frozen:  # As after an erasure that did not wait for the lock, and so missed this part.
            self._archive.delete(user_id, part)
        return frozen

    def settle(self, user_id: str) -> None:
        """Takes out of the archive whatever no row points at."""
        for part, seqs in self._upkeep.unsettled(user_id).items():
            if seqs:
                kept = [record for record in self._read(user_id, part) if record["seq"] in seqs]
                self._archive.put(user_id, part, kept)
                self._upkeep.list_part(user_id, part, len(kept))
            else:
                self._archive.delete(user_id, part)
                self._upkeep.unlist_part(user_id, part)

    def erase(self, user_id: str) -> None:
        self._archive.erase(user_id)
        self._upkeep.unlist_parts(user_id)

    def thawed(self, user_id: str, rows: Sequence[Row]) -> list[Row]:
        """The same rows with their content, less any removed meanwhile. Warm rows cost nothing."""
        wanted = {row.seq for row in rows if row.part}
        records = {
            (part, record["seq"]): record
            for part in {row.part for row in rows if row.part}
            for record in self._read(user_id, part)
            if record["seq"] in wanted
        }
        return [
            _filled(row, records[row.part, row.seq]) if row.part else row
            for row in rows
            if not row.part or (row.part, row.seq) in records
        ]

    def _read(self, user_id: str, part: str) -> list[dict[str, Any]]:
        records = self._archive.get(user_id, part)
        if records is None and self._upkeep.is_needed(user_id, part):
            raise UnavailableError(f"The archive lacks {part}; check where it is set to be, or restore it.")
        return records or []


def _record(row: Row) -> dict[str, Any]:
    record = {"seq": row.seq, "text": row.entry.text, "data": row.entry.data, "terms": row.terms}
    if row.vectors is None:
        return record
    vectors = [base64.b64encode(vector.tobytes()).decode() for vector in row.vectors.astype(HALF)]
    return {**record, "embedder": row.embedder, "vectors": vectors}


def _filled(row: Row, record: dict[str, Any]) -> Row:
    vectors = [np.frombuffer(base64.b64decode(vector), HALF) for vector in record.get("vectors", ())]
    return replace(
        row,
        entry=row.entry.but(text=record["text"], data=record["data"]),
        terms=tuple(record["terms"]),
        embedder=record.get("embedder"),
        vectors=np.array(vectors, np.float16) if vectors else None,
    )
