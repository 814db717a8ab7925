"""What the chat model has used."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from giftgenius.stores.database import Database

_ADD = """
INSERT INTO model_usage (
    user_id, thread_id, turn_id, turn, at, model, task,
    input_tokens, cached_tokens, output_tokens, estimated, cost
) VALUES (
    %(user_id)s, %(thread_id)s, %(turn_id)s, %(turn)s, %(at)s, %(model)s, %(task)s,
    %(input_tokens)s, %(cached_tokens)s, %(output_tokens)s, %(estimated)s, %(cost)s
)
"""

_SPENT = """
SELECT scope, coalesce(sum(input_tokens + output_tokens), 0) AS tokens, coalesce(sum(cost), 0) AS cost
FROM unnest(ARRAY['turn', 'conversation', 'user']) AS scope
LEFT JOIN model_usage ON user_id = %(user_id)s AND CASE scope
    WHEN 'turn' THEN thread_id = %(thread_id)s AND turn_id = %(turn_id)s
    WHEN 'conversation' THEN thread_id = %(thread_id)s
    ELSE at > %(since)s
END
GROUP BY scope
"""

_TOTALS = """
SELECT user_id, thread_id, CASE WHEN turn_id IS NOT NULL THEN min(turn) END AS turn, count(*) AS calls,
    sum(input_tokens) AS input_tokens, sum(cached_tokens) AS cached_tokens,
    sum(output_tokens) AS output_tokens, bool_or(estimated) AS estimated, sum(cost) AS cost
FROM model_usage
WHERE (%(user_id)s::text IS NULL OR user_id = %(user_id)s)
    AND (%(thread_id)s::text IS NULL OR thread_id = %(thread_id)s)
GROUP BY ROLLUP (user_id, thread_id, turn_id)
HAVING count(*) > 0 AND GROUPING(user_id, thread_id, turn_id) IN (7, %(level)s)
ORDER BY user_id NULLS FIRST, min(at), min(turn)
"""


class UsageTable:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, row: Mapping[str, Any]) -> None:
        self._db.execute(_ADD, row)

    def spent(self, user_id: str, thread_id: str, turn_id: str, since: datetime) -> dict[str, dict[str, Any]]:
        place = {"user_id": user_id, "thread_id": thread_id, "turn_id": turn_id, "since": since}
        return {row["scope"]: row for row in self._db.rows(_SPENT, place)}

    def totals(self, user_id: str | None, thread_id: str | None) -> list[dict[str, Any]]:
        """The grand total, then a row for each turn of a thread, each thread of a user, or else each user."""
        level = 0 if thread_id else 1 if user_id else 3
        return self._db.rows(_TOTALS, {"user_id": user_id, "thread_id": thread_id, "level": level})
