"""Writing, listing and deleting the journal's rows."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from psycopg import sql
from psycopg.types.json import Jsonb

from giftgenius.stores.database import Database
from giftgenius.stores.journal_rows import INDEXED, PLAIN, Match, Row

_PAGE = 1000

_WRITE = """
INSERT INTO journal AS old (user_id, conversation_id, id, kind, at, speaker, recipient_id, turn_id,
    importance, event, searchable, text, data, terms, embedder, embedding, sentences)
VALUES (%(user_id)s, %(conversation_id)s, %(id)s, %(kind)s, %(at)s, %(speaker)s, %(recipient_id)s,
    %(turn_id)s, %(importance)s, %(event)s, %(searchable)s, %(text)s, %(data)s, %(terms)s, %(embedder)s,
    %(embedding)s::halfvec, %(sentences)s)
ON CONFLICT (user_id, conversation_id, id) DO UPDATE
SET (kind, at, speaker, recipient_id, turn_id, importance, event, searchable, text, data, terms, embedder,
    embedding, sentences, revision, part, summarised)
= (excluded.kind, excluded.at, excluded.speaker, excluded.recipient_id, excluded.turn_id, excluded.importance,
    excluded.event, excluded.searchable, excluded.text, excluded.data, excluded.terms, excluded.embedder,
    excluded.embedding, excluded.sentences, excluded.revision, NULL, false)
WHERE (old.kind, old.speaker, old.recipient_id, old.turn_id, old.importance, old.event, old.searchable,
    old.text, old.data)
IS DISTINCT FROM (excluded.kind, excluded.speaker, excluded.recipient_id, excluded.turn_id,
    excluded.importance, excluded.event, excluded.searchable, excluded.text, excluded.data)
"""

# A summary quotes its conversation, so it goes in the same statement as what it may quote.
_DELETE = sql.SQL("""
WITH picked AS (SELECT seq, conversation_id FROM journal WHERE {where})
DELETE FROM journal
WHERE user_id = %(user_id)s AND (seq IN (SELECT seq FROM picked)
    OR kind = 'summary' AND conversation_id IN (SELECT conversation_id FROM picked))
RETURNING conversation_id, searchable, seq IN (SELECT seq FROM picked) AS picked
""")

_UNSUMMARISED = sql.SQL("""
WITH log AS NOT MATERIALIZED (
    SELECT * FROM journal WHERE user_id = %(user_id)s AND conversation_id = %(conversation_id)s
), kept AS (SELECT seq FROM log WHERE kind = 'message' ORDER BY seq DESC LIMIT %(keep)s)
SELECT {columns} FROM log
WHERE kind = 'summary' OR searchable
    AND (NOT summarised OR NOT EXISTS (SELECT FROM log WHERE id = %(summary_id)s))
    AND (%(keep)s = 0 OR seq < (SELECT min(seq) FROM kept HAVING count(*) = %(keep)s))
ORDER BY seq
""").format(columns=PLAIN)


class JournalTable:
    def __init__(self, db: Database) -> None:
        self._db = db

    def lock(self, user_id: str) -> AbstractContextManager[None]:
        """Held by whatever copies or removes a user's entries, so that no copy outlives a removal."""
        return self._db.lock(f"memory of {user_id}")

    def write(self, user_id: str, rows: Sequence[Row]) -> None:
        values = [
            dict(row.entry, user_id=user_id, data=Jsonb(row.entry.data), **row.index_columns())
            for row in rows
        ]
        with self._db.connection() as connection:
            connection.cursor().executemany(_WRITE, values)  # One round trip and one transaction.

    def last_written(self, match: Match, limit: int) -> list[Row]:
        return self._select(PLAIN, match, sql.SQL("ORDER BY seq DESC LIMIT %(limit)s"), limit=limit)

    def newest(self, match: Match, limit: int | None) -> list[Row]:
        return self._select(PLAIN, match, sql.SQL("ORDER BY at DESC, seq DESC LIMIT %(limit)s"), limit=limit)

    def indexed(self, match: Match) -> list[Row]:
        return self._select(INDEXED, match, sql.SQL("ORDER BY seq"))

    def pages(self, match: Match) -> Iterator[list[Row]]:
        """Every row, in the order written."""
        rest, after = sql.SQL("AND seq > %(after)s ORDER BY seq LIMIT %(limit)s"), 0
        while page := self._select(PLAIN, match, rest, after=after, limit=_PAGE):
            yield page
            after = page[-1].seq

    def _select(self, columns: sql.Composable, match: Match, rest: sql.SQL, **more: object) -> list[Row]:
        query = sql.SQL("SELECT {} FROM journal WHERE {} {}").format(columns, match.where(), rest)
        return [Row.read(record) for record in self._db.rows(query, match.params(**more))]

    def delete(self, match: Match) -> tuple[int, dict[str, bool]]:
        """How many rows matched, and the conversations that lost a summary, with its searchability."""
        gone = self._db.rows(_DELETE.format(where=match.where()), match.params())
        summaries = {row["conversation_id"]: row["searchable"] for row in gone if not row["picked"]}
        return len(gone) - len(summaries), summaries

    def reassign(self, user_id: str, old: str, new: str) -> int:
        return self._db.execute(
            "UPDATE journal SET recipient_id = %s, revision = DEFAULT"
            " WHERE user_id = %s AND recipient_id = %s",
            [new, user_id, old],
        )

    def unsummarised(self, user_id: str, conversation_id: str, summary_id: str, keep: int) -> list[Row]:
        """The summary, and what it lacks from before the last `keep` messages."""
        params = Match(user_id, conversation_id).params(keep=keep, summary_id=summary_id)
        return [Row.read(record) for record in self._db.rows(_UNSUMMARISED, params)]

    def mark_summarised(self, user_id: str, rows: Sequence[Row]) -> None:
        self._db.execute(
            "UPDATE journal SET summarised = true"
            " WHERE user_id = %s AND seq = ANY(%s) AND revision = ANY(%s)",
            [user_id, [row.seq for row in rows], [row.revision for row in rows]],
        )

    def erase(self, user_id: str) -> int:
        return self._db.execute("DELETE FROM journal WHERE user_id = %s", [user_id])
