"""The journal's queries for forgetting, and its list of the archive's objects."""

from collections.abc import Sequence
from datetime import datetime

from giftgenius.domain.entry import IMPORTANT, LASTING_EVENTS
from giftgenius.stores.database import Database
from giftgenius.stores.journal_rows import Row

# The oldest come first, so that one object holds one stretch of time.
_EVICTABLE = """
WITH warm AS (
    SELECT seq, at, importance, greatest(at, used_at) AS last_use,
        importance >= %(important)s OR coalesce(event = ANY(%(lasting)s), false) AS lasting, kind
    FROM journal WHERE user_id = %(user_id)s AND part IS NULL
), ranked AS (
    SELECT *, row_number() OVER (ORDER BY lasting DESC, importance DESC, last_use DESC, seq DESC) AS place
    FROM warm
)
SELECT seq FROM ranked
WHERE NOT lasting AND (place > %(capacity)s OR last_use < %(unused_since)s AND kind <> 'summary')
ORDER BY at, seq
"""

_FREEZE = """
UPDATE journal SET part = %(part)s, text = '', data = '{}', terms = '{}', embedder = NULL, embedding = NULL,
    sentences = NULL
WHERE user_id = %(user_id)s AND seq = ANY(%(seqs)s) AND revision = ANY(%(revisions)s) AND part IS NULL
    AND EXISTS (SELECT FROM journal_parts WHERE user_id = %(user_id)s AND part = %(part)s)
"""

_UNSETTLED = """
SELECT part, coalesce(seqs, '{}') AS seqs FROM journal_parts
LEFT JOIN (SELECT part, array_agg(seq) AS seqs FROM journal
    WHERE user_id = %(user_id)s AND part IS NOT NULL GROUP BY part) AS live USING (part)
WHERE user_id = %(user_id)s AND entries IS DISTINCT FROM cardinality(seqs)
"""

_ABSORB = """
UPDATE journal SET importance = copies.importance, used_at = copies.used_at, revision = DEFAULT
FROM (SELECT max(importance) AS importance, max(used_at) AS used_at FROM journal
    WHERE seq = %(seq)s OR seq = ANY(%(copies)s)) AS copies
WHERE seq = %(seq)s
"""


class JournalUpkeep:
    def __init__(self, db: Database) -> None:
        self._db = db

    def users(self) -> list[str]:
        rows = self._db.rows("SELECT user_id FROM journal UNION SELECT user_id FROM journal_parts ORDER BY 1")
        return [row["user_id"] for row in rows]

    def evictable(self, user_id: str, capacity: int, unused_since: datetime) -> list[int]:
        params = {"user_id": user_id, "capacity": capacity, "unused_since": unused_since}
        rows = self._db.rows(_EVICTABLE, params | {"important": IMPORTANT, "lasting": list(LASTING_EVENTS)})
        return [row["seq"] for row in rows]

    def of_other_embedders(self, user_id: str, embedder: str) -> list[int]:
        rows = self._db.rows(
            "SELECT seq FROM journal WHERE user_id = %s AND searchable AND part IS NULL"
            " AND embedder IS DISTINCT FROM %s",
            [user_id, embedder],
        )
        return [row["seq"] for row in rows]

    def absorb(self, seq: int, copies: Sequence[int]) -> None:
        """Gives a row the highest importance and the latest use among its copies."""
        self._db.execute(_ABSORB, {"seq": seq, "copies": list(copies)})

    def list_part(self, user_id: str, part: str, entries: int) -> None:
        self._db.execute(
            "INSERT INTO journal_parts VALUES (%s, %s, %s)"
            " ON CONFLICT (user_id, part) DO UPDATE SET entries = excluded.entries",
            [user_id, part, entries],
        )

    def unlist_part(self, user_id: str, part: str) -> None:
        self._db.execute("DELETE FROM journal_parts WHERE user_id = %s AND part = %s", [user_id, part])

    def unlist_parts(self, user_id: str) -> None:
        self._db.execute("DELETE FROM journal_parts WHERE user_id = %s", [user_id])

    def freeze(self, user_id: str, part: str, rows: Sequence[Row]) -> int:
        """Empties the rows that the part now holds, except any that has changed since it was read."""
        stamps = {"seqs": [row.seq for row in rows], "revisions": [row.revision for row in rows]}
        return self._db.execute(_FREEZE, {"user_id": user_id, "part": part, **stamps})

    def unsettled(self, user_id: str) -> dict[str, list[int]]:
        """The parts that hold more than they should, each with the rows that still need it."""
        return {row["part"]: row["seqs"] for row in self._db.rows(_UNSETTLED, {"user_id": user_id})}

    def is_needed(self, user_id: str, part: str) -> bool:
        return bool(
            self._db.row("SELECT 1 FROM journal WHERE user_id = %s AND part = %s LIMIT 1", [user_id, part])
        )
