"""Listing checkpoints by their labels, without opening their state."""

from collections.abc import Iterator, Sequence

from psycopg.rows import DictRow

from giftgenius.stores.database import Database

# A server that brings its own checkpointer adds no labels, so each falls back on the state's plain values.
_FIND = """
    SELECT checkpoint_id AS id, thread_id, parent_checkpoint_id AS parent_id, user_id,
           coalesce(state->>'step', 'collecting_profile') AS step,
           CASE WHEN by_node THEN state->>'node'
                WHEN metadata->>'source' IN ('update', 'fork') THEN '__' || (metadata->>'source') || '__'
                ELSE '__start__' END AS node,
           CASE WHEN by_node THEN state->>'milestone' END AS milestone,
           metadata->>'run_id' AS run_id,
           metadata->>'agent_version' AS agent_version,
           coalesce(metadata->>'at', checkpoint->>'ts') AS created_at
    FROM threads JOIN checkpoints USING (thread_id),
         LATERAL (SELECT checkpoint->'channel_values' AS state,
                         metadata->>'source' = 'loop'
                         AND checkpoint->'updated_channels' ? 'node' AS by_node) AS _
    WHERE user_id = %(user)s AND checkpoint_ns = ''
      AND (%(thread)s::text IS NULL OR thread_id = %(thread)s)
      AND (%(id)s::text IS NULL OR checkpoint_id = %(id)s)
      AND (%(run)s::text IS NULL OR metadata->>'run_id' = %(run)s)
      AND (%(before)s::text IS NULL OR checkpoint_id < %(before)s)
      AND (NOT %(milestones)s OR (by_node AND state->>'milestone' IS NOT NULL))
    ORDER BY checkpoint_id DESC, parent_checkpoint_id NULLS LAST LIMIT %(limit)s
"""


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def find(
        self,
        user_id: str,
        *,
        thread_id: str | None = None,
        checkpoint_id: str | None = None,
        run_id: str | None = None,
        milestones: bool = False,
        before: str | None = None,
        limit: int | None = None,
    ) -> list[DictRow]:
        """Newest first. A fork's first checkpoint has the id of the one it copies, and comes after it."""
        named = {"user": user_id, "thread": thread_id, "id": checkpoint_id, "run": run_id, "before": before}
        return self._db.rows(_FIND, named | {"milestones": milestones, "limit": limit})

    def leading_to(self, user_id: str, checkpoint_id: str) -> Iterator[DictRow]:
        """That checkpoint and its ancestors, newest first, through any forks and without abandoned turns."""
        entered: set[str] = set()
        while original := self._original(user_id, checkpoint_id, entered):
            entered.add(original["thread_id"])
            for row in ancestry(self.find(user_id, thread_id=original["thread_id"]), checkpoint_id):
                if is_copy(row):
                    checkpoint_id = row["id"]
                    break
                yield row
            else:
                return

    def _original(self, user_id: str, checkpoint_id: str, besides: set[str]) -> DictRow | None:
        rows = self.find(user_id, checkpoint_id=checkpoint_id)
        return next((row for row in rows if not is_copy(row) and row["thread_id"] not in besides), None)


def is_copy(row: DictRow) -> bool:
    return bool(row["node"] == "__fork__" and row["parent_id"] is None)


def ancestry(rows: Sequence[DictRow], checkpoint_id: str | None) -> Iterator[DictRow]:
    """`rows` are one thread's, newest first, so a parent always comes after its child."""
    for row in rows:
        if row["id"] == checkpoint_id:
            yield row
            checkpoint_id = row["parent_id"]
