"""The ledger as a record about a person: audited, exported, restored and erased."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from psycopg.types.json import Jsonb
from pydantic import ValidationError, model_validator

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.order import Approval, Audit, Exchange, Order
from giftgenius.stores.database import Connection, Database
from giftgenius.stores.ledger import Entry

_NOBODY = {"errand_id": "", "thread_id": "", "recipient_id": None, "address_ref": "", "card": None}


class _Answer(Approval):
    granted: bool


class _Delivery(Exchange):
    digest: str | None


class _Record(Entry):
    approvals: tuple[_Answer, ...]
    exchanges: tuple[_Delivery, ...]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.state == "placed" and not (self.progress and self.placed_at):
            raise ValueError("a placed entry needs its order")
        return self


class LedgerRecords:
    def __init__(self, db: Database) -> None:
        self._db = db

    def audit(self, user_id: str, order: Order) -> Audit:
        records = self._records(user_id, order.errand_id)
        return Audit(
            order=order,
            quotes=tuple(record.quote.but(address_ref="", card=None) for record in records),
            approvals=tuple(Approval(**dict(a)) for r in records for a in r.approvals if a.granted),
            exchanges=tuple(Exchange(**dict(e)) for r in records for e in r.exchanges),
        )

    def reassign(self, user_id: str, from_recipient: str, to_recipient: str) -> None:
        self._db.execute(
            "UPDATE ledger SET quote = quote || %s WHERE user_id = %s AND quote->>'recipient_id' = %s",
            [Jsonb({"recipient_id": to_recipient}), user_id, from_recipient],
        )

    def cut_loose(self, user_id: str, recipient_id: str | None) -> int:
        with self._db.transaction() as connection:
            rows = connection.execute(
                "SELECT quote_id FROM ledger WHERE user_id = %(user)s"
                " AND (%(recipient)s::text IS NULL OR quote->>'recipient_id' = %(recipient)s) FOR UPDATE",
                {"user": user_id, "recipient": recipient_id},
            )
            ids = [row["quote_id"] for row in rows]
            connection.execute(
                "DELETE FROM ledger WHERE quote_id = ANY(%s) AND state IN ('open', 'closed')", [ids]
            )
            connection.execute(
                "UPDATE ledger_approvals SET user_id = NULL, turn_id = NULL, checkpoint_id = NULL"
                " WHERE quote_id = ANY(%s)",
                [ids],
            )
            return connection.execute(
                "UPDATE ledger SET user_id = NULL, errand_id = NULL, quote = quote || %s"
                " WHERE quote_id = ANY(%s)",
                [Jsonb(_NOBODY), ids],
            ).rowcount

    def export(self, user_id: str) -> list[dict[str, Any]]:
        return [record.model_dump(mode="json", exclude={"user_id"}) for record in self._records(user_id)]

    def restore(self, user_id: str, data: Sequence[Mapping[str, Any]]) -> None:
        try:
            records = [_Record.model_validate({**each, "user_id": user_id}) for each in data]
        except (ValidationError, TypeError):
            raise InvalidInputError("The export's orders are damaged; export them again.") from None
        with self._db.transaction() as connection:
            for record in records:
                _restore(connection, record)

    def _records(self, user_id: str, errand_id: str | None = None) -> list[_Record]:
        rows = self._db.rows(
            "SELECT l.*,"
            " ARRAY(SELECT to_jsonb(a) FROM ledger_approvals a WHERE a.quote_id = l.quote_id"
            "   ORDER BY a.position) AS approvals,"
            " ARRAY(SELECT to_jsonb(e) FROM ledger_exchanges e WHERE e.quote_id = l.quote_id"
            "   ORDER BY e.position) AS exchanges"
            " FROM ledger l WHERE user_id = %s AND errand_id = coalesce(%s, errand_id) ORDER BY position",
            [user_id, errand_id],
        )
        return [_Record.model_validate(row) for row in rows]


def _restore(connection: Connection, record: _Record) -> None:
    quote = record.quote
    # An order kept after erasure gives way to its owner's copy.
    connection.execute("DELETE FROM ledger WHERE quote_id = %s AND user_id IS NULL", [quote.id])
    progress = Jsonb(record.progress.stored()) if record.progress else None
    added = connection.execute(
        "INSERT INTO ledger (quote_id, user_id, errand_id, quote, session_id, idempotency_key, state,"
        " obstacle, placed_at, progress) VALUES (%(id)s, %(user_id)s, %(errand_id)s, %(quote)s,"
        " %(session_id)s, %(idempotency_key)s, %(state)s, %(obstacle)s, %(placed_at)s, %(progress)s)"
        " ON CONFLICT DO NOTHING",
        dict(record)
        | {
            "id": quote.id,
            "errand_id": quote.errand_id,
            "quote": Jsonb(quote.stored()),
            "progress": progress,
        },
    )
    if not added.rowcount:
        return
    connection.cursor().executemany(
        "INSERT INTO ledger_approvals (user_id, quote_id, at, turn_id, checkpoint_id, granted)"
        " VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
        [(record.user_id, quote.id, a.at, a.turn_id, a.checkpoint_id, a.granted) for a in record.approvals],
    )
    connection.cursor().executemany(
        "INSERT INTO ledger_exchanges (quote_id, at, call, outcome, digest) VALUES (%s, %s, %s, %s, %s)",
        [(quote.id, e.at, e.call, e.outcome, e.digest) for e in record.exchanges],
    )
