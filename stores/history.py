"""Listing checkpoints by their labels, without opening their state."""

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
                         metadata->>'source' = 'loop' AND checkpoint->'updated_channels' ? 'node' AS by_node) AS _
    WHERE user_id = %(user)s AND checkpoint_ns = ''
      AND (%(thread)s::text IS NULL OR thread_id = %(thread)s)
      AND (%(run)s::text IS NULL OR metadata->>'run_id' = %(run)s)
      AND (%(before)s::text IS NULL OR checkpoint_id < %(before)s)
      AND (NOT %(milestones)s OR (by_node AND state->>'milestone' IS NOT NULL))
    ORDER BY checkpoint_id DESC LIMIT %(limit)s
"""


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def find(
        self,
        user_id: str,
        *,
        thread_id: str | None = None,
        run_id: str | None = None,
        milestones: bool = False,
        before: str | None = None,
        limit: int | None = None,
    ) -> list[DictRow]:
        """Newest first."""
        named = {"user": user_id, "thread": thread_id, "run": run_id, "before": before}
        return self._db.rows(_FIND, named | {"milestones": milestones, "limit": limit})
