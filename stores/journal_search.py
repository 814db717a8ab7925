"""The journal's queries for recall."""

import struct
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from psycopg import sql

from giftgenius.stores.database import Database
from giftgenius.stores.journal_rows import INDEXED, Match, Row, literal
from giftgenius.stores.journal_vectors import PROBES, nearest_first

# The recursion steps from one speaker to the next in the index, however many rows each has.
_WINDOW = """
WITH RECURSIVE cold AS NOT MATERIALIZED (
    SELECT speaker FROM journal WHERE user_id = %(user_id)s AND part IS NOT NULL
), speakers (name) AS (
    SELECT min(speaker) FROM cold
    UNION ALL SELECT (SELECT min(speaker) FROM cold WHERE speaker > name) FROM speakers WHERE name IS NOT NULL
)
SELECT coalesce(string_agg(int8send(seq) || int8send(revision), '' ORDER BY at, seq), '') AS stamps,
    ARRAY(SELECT name FROM speakers WHERE name IS NOT NULL LIMIT 100) AS cold_speakers
FROM (SELECT at, seq, revision FROM journal WHERE user_id = %(user_id)s AND searchable AND part IS NULL
    ORDER BY at DESC, seq DESC LIMIT %(size)s) AS latest
"""

# Taking a few rows for each term gives every row of a rare one, and those are the ones that tell.
_CANDIDATES = sql.SQL("""
WITH warm AS NOT MATERIALIZED (SELECT * FROM journal WHERE {where} AND searchable AND part IS NULL)
SELECT {columns} FROM journal WHERE seq = ANY(ARRAY(
    (SELECT seq FROM warm WHERE embedder = %(embedder)s {nearest_first} LIMIT %(limit)s)
    UNION SELECT seq FROM unnest(%(terms)s::text[]) AS term,
        LATERAL (SELECT seq FROM warm WHERE terms @> ARRAY[term] LIMIT %(limit)s / 2) AS hits
))
""")

# Use only orders eviction, so it waits neither for the disk nor for another writer.
_MARK_USED = """
WITH quick AS (SELECT set_config('synchronous_commit', 'off', true))
UPDATE journal SET used_at = %(now)s FROM quick WHERE seq IN (
    SELECT seq FROM journal WHERE user_id = %(user_id)s AND seq = ANY(%(seqs)s)
        AND (used_at IS NULL OR used_at < %(now)s - interval '1 hour') FOR UPDATE SKIP LOCKED)
"""

_REINDEX = """
UPDATE journal SET terms = %(terms)s, embedder = %(embedder)s, embedding = %(embedding)s::halfvec,
    sentences = %(sentences)s
WHERE seq = %(seq)s AND revision = %(revision)s AND part IS NULL
"""


class Window(NamedTuple):
    stamps: list[tuple[int, int]]
    """The seq and revision of a user's newest searchable rows, oldest first."""
    cold_speakers: list[str]
    """Empty only if nothing is archived, as an entry without a speaker has the speaker ''."""


class JournalSearch:
    def __init__(self, db: Database) -> None:
        self._db = db

    def window(self, user_id: str, size: int) -> Window:
        [found] = self._db.rows(_WINDOW, {"user_id": user_id, "size": size})
        return Window(list(struct.iter_unpack(">qq", found["stamps"])), found["cold_speakers"])

    def candidates(
        self, match: Match, embedder: str, vector: NDArray[np.float32], terms: Sequence[str], limit: int
    ) -> list[Row]:
        """The warm rows nearest to the vector, and some that have each term."""
        # An index would hand back its nearest, of which a narrow match might keep none.
        is_wide = match == Match(match.user_id, kinds=match.kinds) and "message" in (
            match.kinds or ["message"]
        )
        order = nearest_first(len(vector), exactly=not is_wide)
        query = _CANDIDATES.format(where=match.where(), columns=INDEXED, nearest_first=order)
        params = match.params(embedder=embedder, vector=literal(vector), terms=list(terms), limit=limit)
        with self._db.transaction() as connection:
            connection.execute(PROBES)
            # The best plan depends on how much this user has.
            return [Row.read(record) for record in connection.execute(query, params, prepare=False)]

    def mark_used(self, user_id: str, seqs: Sequence[int], now: datetime) -> None:
        self._db.execute(_MARK_USED, {"user_id": user_id, "seqs": list(seqs), "now": now})

    def reindex(self, rows: Sequence[Row]) -> None:
        """Stores new vectors, except for a row that has changed or gone since it was read."""
        values = [{"seq": row.seq, "revision": row.revision, **row.index_columns()} for row in rows]
        with self._db.connection() as connection:
            connection.cursor().executemany(_REINDEX, values)
