"""The list of unfinished erasures, from which one that was cut off is carried on."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple

from psycopg.types.json import Jsonb

from giftgenius.stores.database import Database


class Job(NamedTuple):
    position: int
    user_id: str
    traces: dict[str, Any] | None
    """None when everything goes."""


class Erasures:
    def __init__(self, db: Database) -> None:
        self._db = db

    def file(self, user_id: str, traces: dict[str, Any] | None) -> Job:
        (row,) = self._db.rows(
            "INSERT INTO erasures (user_id, traces) VALUES (%s, %s) RETURNING *",
            [user_id, None if traces is None else Jsonb(traces)],
        )
        return Job(**row)

    def unfinished(self, user_id: str) -> list[Job]:
        rows = self._db.rows("SELECT * FROM erasures WHERE user_id = %s ORDER BY position", [user_id])
        return [Job(**row) for row in rows]

    def users(self) -> list[str]:
        return [row["user_id"] for row in self._db.rows("SELECT DISTINCT user_id FROM erasures")]

    def amend(self, job: Job, traces: dict[str, Any]) -> None:
        self._db.execute("UPDATE erasures SET traces = %s WHERE position = %s", [Jsonb(traces), job.position])

    def withdraw(self, job: Job) -> None:
        self._db.execute("DELETE FROM erasures WHERE position = %s", [job.position])

    def close(self, job: Job) -> None:
        """The time is the wall clock's, since LangGraph stamps checkpoints with that."""
        self._db.execute(
            """WITH done AS (DELETE FROM erasures WHERE position = %(position)s)
               INSERT INTO erasure_times AS old
               VALUES (%(digest)s, %(now)s, CASE WHEN %(all)s THEN %(now)s END)
               ON CONFLICT (digest) DO UPDATE SET anything_at = excluded.anything_at,
                   everything_at = coalesce(excluded.everything_at, old.everything_at)""",
            {
                "position": job.position,
                "digest": _digest(job.user_id),
                "now": datetime.now(UTC),
                "all": job.traces is None,
            },
        )

    def last(self, user_id: str, *, of_everything: bool) -> datetime | None:
        row = self._db.row("SELECT * FROM erasure_times WHERE digest = %s", [_digest(user_id)])
        return row["everything_at" if of_everything else "anything_at"] if row else None


def _digest(user_id: str) -> bytes:
    return sha256(user_id.encode()).digest()
