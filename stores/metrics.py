"""Counters of how memory served each turn."""

from collections.abc import Mapping

from psycopg.types.json import Jsonb

from giftgenius.stores.database import Database

_SET = """
INSERT INTO memory_metrics AS old VALUES (%s, %s, %s)
ON CONFLICT (user_id, turn_id) DO UPDATE SET counters = old.counters || excluded.counters
"""

_TOTALS = """
WITH turns AS (SELECT counters FROM memory_metrics WHERE %(user_id)s::text IS NULL OR user_id = %(user_id)s)
SELECT key, sum(value::bigint) AS total FROM turns, jsonb_each_text(counters) GROUP BY key
UNION ALL SELECT 'turns', count(*) FROM turns
"""


class MetricsTable:
    def __init__(self, db: Database) -> None:
        self._db = db

    def set(self, user_id: str, turn_id: str, counters: Mapping[str, int]) -> None:
        self._db.execute(_SET, [user_id, turn_id, Jsonb(counters)])

    def totals(self, user_id: str | None) -> dict[str, int]:
        return {row["key"]: int(row["total"]) for row in self._db.rows(_TOTALS, {"user_id": user_id})}
