"""The demo merchant's books, in its own schema."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any, LiteralString

from psycopg import Cursor, sql
from psycopg.rows import DictRow
from psycopg.types.json import Json, Jsonb

from giftgenius.stores.database import Connection, Database, Params


def merchant_schema(db: Database) -> str:
    return "merchant" if db.schema == "public" else f"{db.schema}_merchant"


class Books:
    """One transaction. What it holds stays locked until it ends."""

    def __init__(self, connection: Connection, schema: str) -> None:
        self._connection, self._schema = connection, schema

    def try_key(self, key: str) -> bool:
        """False while another request with this key is running. A crash frees it."""
        query = "SELECT pg_try_advisory_xact_lock(hashtextextended(%s, 0)) AS held"
        return self._run(query, [f"{self._schema} {key}"]).fetchone() == {"held": True}

    def reply(self, key: str, now: datetime) -> DictRow | None:
        return self._run(
            "SELECT * FROM {shop}.replies WHERE key = %s AND expires_at > %s", [key, now]
        ).fetchone()

    def keep_reply(
        self, key: str, fingerprint: str, status: int, body: dict[str, Any], now: datetime, until: datetime
    ) -> None:
        self._run(
            "INSERT INTO {shop}.replies VALUES (%s, %s, %s, %s, %s) ON CONFLICT (key) DO UPDATE SET"
            " fingerprint = excluded.fingerprint, status = excluded.status, body = excluded.body,"
            " expires_at = excluded.expires_at",
            [key, fingerprint, status, Json(body), until],
        )
        self._run(
            "DELETE FROM {shop}.replies WHERE key IN"
            " (SELECT key FROM {shop}.replies WHERE expires_at <= %s LIMIT 100 FOR UPDATE SKIP LOCKED)",
            [now],
        )

    def hold_session(self, session_id: str) -> dict[str, Any] | None:
        """Makes completing and canceling one session take turns, which buyers' safety rests on."""
        row = self._run("SELECT cart FROM {shop}.sessions WHERE id = %s FOR UPDATE", [session_id]).fetchone()
        return row["cart"] if row else None

    def save_session(self, session_id: str, cart: dict[str, Any]) -> None:
        self._run(
            "INSERT INTO {shop}.sessions VALUES (%s, %s) ON CONFLICT (id) DO UPDATE SET cart = excluded.cart",
            [session_id, Jsonb(cart)],
        )

    def hold_stock(self, variant_id: str, listed: int | None) -> int | None:
        """How many are left, if they are counted. A new figure in the catalog is a new count."""
        [row] = self._run(
            "INSERT INTO {shop}.stock AS s (variant_id, listed) VALUES (%s, %s) ON CONFLICT (variant_id)"
            " DO UPDATE SET listed = excluded.listed,"
            " sold = CASE WHEN s.listed = excluded.listed THEN s.sold ELSE 0 END RETURNING sold",
            [variant_id, listed],
        )
        return None if listed is None else listed - int(row["sold"])

    def add_order(
        self,
        order_id: str,
        session_id: str,
        reference: str | None,
        sold: Mapping[str, int],
        total: int,
        currency: str,
        at: datetime,
    ) -> None:
        self._run(
            "INSERT INTO {shop}.orders (id, session_id, reference, variant_ids, total, currency, placed_at)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s)",
            [order_id, session_id, reference, list(sold), total, currency, at],
        )
        for variant_id, count in sold.items():
            self._run("UPDATE {shop}.stock SET sold = sold + %s WHERE variant_id = %s", [count, variant_id])

    def _run(self, query: LiteralString, params: Params) -> Cursor[DictRow]:
        return self._connection.execute(_within(self._schema, query), params)


class MerchantStore:
    def __init__(self, db: Database) -> None:
        self._db, self._schema = db, merchant_schema(db)

    @contextmanager
    def books(self) -> Iterator[Books]:
        with self._db.transaction() as connection:
            yield Books(connection, self._schema)

    def session(self, session_id: str) -> dict[str, Any] | None:
        row = self._db.row(
            _within(self._schema, "SELECT cart FROM {shop}.sessions WHERE id = %s"), [session_id]
        )
        return row["cart"] if row else None

    def orders_under_way(self) -> list[tuple[dict[str, Any], str | None]]:
        """Each one's cart, and the last status that was announced."""
        query = (
            "SELECT cart, announced FROM {shop}.orders o JOIN {shop}.sessions s ON s.id = o.session_id"
            " WHERE announced IS DISTINCT FROM 'completed' ORDER BY placed_at"
        )
        return [(row["cart"], row["announced"]) for row in self._db.rows(_within(self._schema, query))]

    def mark_announced(self, order_id: str, status: str) -> None:
        query = "UPDATE {shop}.orders SET announced = %s WHERE id = %s"
        self._db.execute(_within(self._schema, query), [status, order_id])


def _within(schema: str, query: LiteralString) -> sql.Composed:
    return sql.SQL(query).format(shop=sql.Identifier(schema))
