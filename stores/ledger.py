"""The ledger's entries. Each move is one conditional write, so two processes cannot both make it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, LiteralString

from psycopg.types.json import Jsonb

from giftgenius.domain.order import Obstacle, Order, Progress, Quote
from giftgenius.domain.ports import Clock
from giftgenius.domain.value import Value
from giftgenius.stores.database import Database, Params

_NOTE = "INSERT INTO ledger_exchanges (quote_id, at, call, outcome, digest)"


class Entry(Value):
    user_id: str | None
    quote: Quote
    session_id: str
    idempotency_key: str
    state: Literal["open", "placing", "placed", "closed"]
    obstacle: Obstacle | None
    """Why it closed or, while placing, why it will once the merchant confirms that it ordered nothing."""
    placed_at: datetime | None
    progress: Progress | None

    @property
    def order(self) -> Order:
        assert self.progress is not None, "only a placed entry has an order"
        quote, progress = self.quote, self.progress
        return Order.model_validate(
            quote.model_dump()
            | progress.model_dump(exclude_none=True)
            | {
                "id": progress.order_id or self.session_id,
                "quote_id": quote.id,
                "placed_at": self.placed_at,
                "total": quote.total if progress.total is None else quote.total.but(amount=progress.total),
            }
        )


class Ledger:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    def entry(self, user_id: str, quote_id: str) -> Entry | None:
        return self._one("user_id = %s AND quote_id = %s", [user_id, quote_id])

    def live(self, user_id: str, errand_id: str) -> Entry | None:
        return self._one("user_id = %s AND errand_id = %s AND state <> 'closed'", [user_id, errand_id])

    def of_session(self, session_id: str) -> Entry | None:
        return self._one("session_id = %s", [session_id])

    def placed(self, user_id: str) -> list[Entry]:
        return self._all("user_id = %s AND state = 'placed'", [user_id])

    def unsettled(self) -> list[Entry]:
        return self._all("state = 'placing'", [])

    def open(
        self, user_id: str, quote: Quote, session_id: str, key: str, calls: Sequence[tuple[str, str]]
    ) -> bool:
        """False when the errand already has a live entry."""
        with self._db.transaction() as connection:
            opened = connection.execute(
                "INSERT INTO ledger (quote_id, user_id, errand_id, quote, session_id, idempotency_key, state)"
                " VALUES (%s, %s, %s, %s, %s, %s, 'open') ON CONFLICT DO NOTHING",
                [quote.id, user_id, quote.errand_id, Jsonb(quote.stored()), session_id, key],
            ).rowcount
            if opened:
                connection.cursor().executemany(
                    _NOTE + " VALUES (%s, %s, %s, %s, NULL)",
                    [(quote.id, self._clock(), call, outcome) for call, outcome in calls],
                )
            return bool(opened)

    def approve(self, user_id: str, quote_id: str, turn_id: str, checkpoint_id: str | None) -> bool:
        values = {"user": user_id, "quote": quote_id, "turn": turn_id, "checkpoint": checkpoint_id}
        self._db.execute(
            "INSERT INTO ledger_approvals (user_id, quote_id, at, turn_id, checkpoint_id, granted)"
            " SELECT user_id, quote_id, %(now)s, %(turn)s, %(checkpoint)s,"
            "   state = 'open' AND %(now)s < (quote->>'expires_at')::timestamptz"
            " FROM ledger WHERE user_id = %(user)s AND quote_id = %(quote)s ON CONFLICT DO NOTHING",
            values | {"now": self._clock()},
        )
        standing = self._db.row(
            "SELECT 1 FROM ledger_approvals a JOIN ledger USING (quote_id)"
            " WHERE a.user_id = %(user)s AND turn_id = %(turn)s AND quote_id = %(quote)s"
            " AND granted AND state <> 'closed'",
            values,
        )
        return standing is not None

    def claim(self, entry: Entry) -> bool:
        """Commits the errand to this quote, if it is still open and was approved."""
        moved = self._db.execute(
            "UPDATE ledger SET state = 'placing', placed_at = %s WHERE quote_id = %s AND state = 'open'"
            " AND EXISTS (SELECT FROM ledger_approvals a WHERE a.quote_id = ledger.quote_id AND granted)",
            [self._clock(), entry.quote.id],
        )
        return moved > 0

    def give_up(self, entry: Entry, obstacle: Obstacle) -> None:
        """The outcome stays unknown, but no later attempt will try to finish the purchase."""
        self._db.execute(
            "UPDATE ledger SET obstacle = coalesce(obstacle, %s) WHERE quote_id = %s AND state = 'placing'",
            [obstacle, entry.quote.id],
        )

    def close(self, entry: Entry, obstacle: Obstacle) -> bool:
        """False when the entry has moved on since it was read."""
        moved = self._db.execute(
            "UPDATE ledger SET state = 'closed', obstacle = coalesce(obstacle, %s)"
            " WHERE quote_id = %s AND state = %s",
            [obstacle, entry.quote.id, entry.state],
        )
        return moved > 0

    def record_order(self, entry: Entry, report: Progress, *, digest: str | None = None) -> bool:
        """Takes the merchant's word that the order exists. `digest` names a webhook, which counts once."""
        quote_id, now = entry.quote.id, self._clock()
        with self._db.transaction() as connection:
            found = connection.execute("SELECT * FROM ledger WHERE quote_id = %s FOR UPDATE", [quote_id])
            if (row := found.fetchone()) is None:
                return False
            webhook = _NOTE + " VALUES (%s, %s, 'webhook', %s, %s) ON CONFLICT DO NOTHING"
            if digest and not connection.execute(webhook, [quote_id, now, report.status, digest]).rowcount:
                return False
            progress = report.after(Entry.model_validate(row).progress)
            placed = connection.execute(
                "UPDATE ledger SET state = 'placed', obstacle = NULL, progress = %s,"
                " placed_at = coalesce(placed_at, %s) WHERE quote_id = %s AND state <> 'closed'",
                [Jsonb(progress.stored()), now, quote_id],
            )
            return placed.rowcount > 0

    def note(self, entry: Entry, call: str, outcome: str) -> None:
        self._db.execute(
            _NOTE + " SELECT quote_id, %s, %s, %s, NULL FROM ledger WHERE quote_id = %s FOR KEY SHARE",
            [self._clock(), call, outcome, entry.quote.id],
        )

    def _all(self, condition: LiteralString, params: Params) -> list[Entry]:
        rows = self._db.rows(f"SELECT * FROM ledger WHERE {condition} ORDER BY position DESC", params)
        return [Entry.model_validate(row) for row in rows]

    def _one(self, condition: LiteralString, params: Params) -> Entry | None:
        return next(iter(self._all(condition, params)), None)
