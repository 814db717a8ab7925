"""Each user's notices, and which of them the host's webhook has yet to hear of."""

from datetime import datetime

from giftgenius.domain.occasions import Alert
from giftgenius.stores.database import Database
from giftgenius.stores.threads import Thread


class Inbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    def has(self, alert_id: str) -> bool:
        return self._db.row("SELECT 1 FROM inbox WHERE id = %s", [alert_id]) is not None

    def add(self, alert: Alert, *, unsent: bool) -> bool:
        """False if it was there already."""
        added = self._db.execute(
            "INSERT INTO inbox"
            " (id, user_id, kind, thread_id, recipient_id, product_id, locale, created_at, unsent)"
            " VALUES (%(id)s, %(user_id)s, %(kind)s, %(thread_id)s, %(recipient_id)s, %(product_id)s,"
            " %(locale)s, %(created_at)s, %(unsent)s) ON CONFLICT DO NOTHING",
            dict(alert) | {"unsent": unsent},
        )
        return added > 0

    def of(self, user_id: str) -> list[Alert]:
        """Newest first."""
        rows = self._db.rows("SELECT * FROM inbox WHERE user_id = %s ORDER BY position DESC", [user_id])
        return [Alert.model_validate(row) for row in rows]

    def mark_read(self, user_id: str, alert_id: str, now: datetime) -> bool:
        query = "UPDATE inbox SET read_at = coalesce(read_at, %s) WHERE user_id = %s AND id = %s"
        return self._db.execute(query, [now, user_id, alert_id]) > 0

    def unsent(self, since: datetime) -> list[Alert]:
        query = "SELECT * FROM inbox WHERE unsent AND created_at >= %s ORDER BY position"
        return [Alert.model_validate(row) for row in self._db.rows(query, [since])]

    def mark_sent(self, alert_id: str) -> None:
        self._db.execute("UPDATE inbox SET unsent = false WHERE id = %s", [alert_id])

    def drop_before(self, moment: datetime) -> int:
        return self._db.execute("DELETE FROM inbox WHERE created_at < %s", [moment])

    def left_waiting(self, since: datetime, until: datetime) -> list[Thread]:
        """Every user's conversations that stopped on the way from a list to an order, the latest first."""
        rows = self._db.rows(
            "SELECT * FROM threads WHERE awaiting IN ('choice', 'variant', 'address', 'approval')"
            " AND updated_at BETWEEN %s AND %s ORDER BY touched DESC",
            [since, until],
        )
        return [Thread.model_validate(row) for row in rows]
