"""Thinning a thread's checkpoints."""

from collections.abc import Mapping
from datetime import datetime

from giftgenius.stores.database import Database
from giftgenius.stores.threads import Thread

_FINISHED = """
    SELECT * FROM threads t
    WHERE thinned IS DISTINCT FROM touched AND (%(thread)s::text IS NULL OR thread_id = %(thread)s)
      AND (updated_at <= %(idle)s OR (updated_at <= %(ordered)s AND awaiting IS NULL AND EXISTS (
          SELECT FROM ledger l
          WHERE l.user_id = t.user_id AND state = 'placed' AND quote->>'thread_id' = t.thread_id)))
    ORDER BY touched
"""
_OFF_THE_RECORD = """
    SELECT * FROM threads t
    WHERE (%(thread)s::text IS NULL OR thread_id = %(thread)s)
      AND updated_at <= CASE WHEN awaiting = 'approval' THEN %(idle)s ELSE %(over)s END
      AND 'off' = (SELECT checkpoint->'channel_values'->>'recording' FROM checkpoints c
                   WHERE c.thread_id = t.thread_id AND checkpoint_ns = '' ORDER BY checkpoint_id DESC LIMIT 1)
"""
_OURS = "thread_id = %(thread)s AND checkpoint_ns = ''"


class Thinning:
    def __init__(self, db: Database) -> None:
        self._db = db

    def finished(self, *, idle: datetime, ordered: datetime, thread_id: str | None = None) -> list[Thread]:
        """Still since `idle`, or since `ordered` if they ended in an order, and not thinned since."""
        rows = self._db.rows(_FINISHED, {"idle": idle, "ordered": ordered, "thread": thread_id})
        return [Thread.model_validate(row) for row in rows]

    def off_the_record(self, *, idle: datetime, over: datetime, thread_id: str | None = None) -> list[Thread]:
        """Still since `over`, or since `idle` if they wait for an approval."""
        rows = self._db.rows(_OFF_THE_RECORD, {"idle": idle, "over": over, "thread": thread_id})
        return [Thread.model_validate(row) for row in rows]

    def delete(self, thread_id: str) -> None:
        with self._db.transaction() as connection:
            for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "threads"):
                connection.execute(f"DELETE FROM {table} WHERE thread_id = %s", [thread_id])

    def approvals(self, user_id: str) -> list[str]:
        """The checkpoints at which the user approved what is, or may become, an order."""
        rows = self._db.rows(
            "SELECT checkpoint_id FROM ledger_approvals a JOIN ledger USING (quote_id)"
            " WHERE a.user_id = %s AND granted AND checkpoint_id IS NOT NULL"
            " AND state IN ('placing', 'placed')",
            [user_id],
        )
        return [row["checkpoint_id"] for row in rows]

    def branch_points(self, thread_id: str) -> list[str]:
        rows = self._db.rows(
            "SELECT checkpoint_id FROM threads JOIN checkpoints USING (thread_id)"
            " WHERE user_id = (SELECT user_id FROM threads WHERE thread_id = %s)"
            " AND forked_from IS NOT NULL AND parent_checkpoint_id IS NULL",
            [thread_id],
        )
        return [row["checkpoint_id"] for row in rows]

    def keep_only(self, thread_id: str, parents: Mapping[str, str | None], *, latest: str) -> int:
        """Keeps the checkpoints in `parents`, each under its new parent. Returns how many went.

        One transaction, so a kill leaves the thread whole or thinned. Nothing after `latest` is touched.
        """
        values = {
            "thread": thread_id,
            "ids": list(parents),
            "parents": list(parents.values()),
            "latest": latest,
        }
        with self._db.transaction() as connection:
            removed = connection.execute(
                f"DELETE FROM checkpoints WHERE {_OURS} AND checkpoint_id < %(latest)s"
                " AND checkpoint_id NOT IN (SELECT unnest(%(ids)s::text[]))",
                values,
            ).rowcount
            connection.execute(
                "UPDATE checkpoints SET parent_checkpoint_id = parent"
                " FROM unnest(%(ids)s::text[], %(parents)s::text[]) AS kept (id, parent)"
                f" WHERE {_OURS} AND checkpoint_id = id AND parent_checkpoint_id IS DISTINCT FROM parent",
                values,
            )
            # The latest's writes hold the question that it waits on, or the work of a run that was cut off.
            connection.execute(
                f"DELETE FROM checkpoint_writes WHERE {_OURS} AND checkpoint_id < %(latest)s", values
            )
            connection.execute(
                f"DELETE FROM checkpoint_blobs WHERE {_OURS} AND (channel, version) IN ("
                f" SELECT channel, version FROM checkpoint_blobs WHERE {_OURS} EXCEPT"
                " SELECT key, value FROM checkpoints, jsonb_each_text(checkpoint->'channel_versions')"
                f" WHERE {_OURS})",
                values,
            )
            connection.execute("UPDATE threads SET thinned = touched WHERE thread_id = %(thread)s", values)
        return removed
