"""The vault's rows. Everything here is already encrypted."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from giftgenius.stores.database import Connection, Database


class Entry(NamedTuple):
    reference: str
    digest: bytes
    sealed: bytes
    created_at: datetime


class VaultRows:
    """Keys and entries, within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def lock_keys(self) -> None:
        """Until the transaction ends nobody else makes or rewraps a key. Readers go on."""
        self._connection.execute("SELECT pg_advisory_xact_lock('vault_keys'::regclass::oid::bigint)")

    def key(self, user_id: str) -> bytes | None:
        """Also holds off the user's erasure, so that no entry is written under a key that has gone."""
        query = "SELECT wrapped FROM vault_keys WHERE user_id = %s FOR KEY SHARE"
        row = self._connection.execute(query, [user_id]).fetchone()
        return row["wrapped"] if row else None

    def keys(self, limit: int | None = None) -> dict[str, bytes]:
        rows = self._connection.execute("SELECT user_id, wrapped FROM vault_keys LIMIT %s", [limit])
        return {row["user_id"]: row["wrapped"] for row in rows}

    def add_key(self, user_id: str, wrapped: bytes) -> None:
        self._connection.execute("INSERT INTO vault_keys VALUES (%s, %s)", [user_id, wrapped])

    def replace_keys(self, wrapped: Mapping[str, bytes]) -> int:
        query = """UPDATE vault_keys SET wrapped = new.wrapped
                   FROM unnest(%s::text[], %s::bytea[]) AS new (user_id, wrapped)
                   WHERE vault_keys.user_id = new.user_id"""
        return self._connection.execute(query, [list(wrapped), list(wrapped.values())]).rowcount

    def lock_entries(self, user_id: str) -> None:
        """Until the transaction ends nobody else adds an entry for this user."""
        query = "SELECT pg_advisory_xact_lock('vault_entries'::regclass::oid::int, hashtext(%s))"
        self._connection.execute(query, [user_id])

    def reference(self, user_id: str, digest: bytes) -> str | None:
        query = "SELECT reference FROM vault_entries WHERE user_id = %s AND digest = %s ORDER BY 1"
        row = self._connection.execute(query, [user_id, digest]).fetchone()
        return row["reference"] if row else None

    def add(self, user_id: str, entry: Entry) -> bool:
        """False if the reference is taken."""
        query = "INSERT INTO vault_entries VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"
        return self._connection.execute(query, [user_id, *entry]).rowcount == 1

    def sealed(self, user_id: str, reference: str) -> bytes | None:
        query = "SELECT sealed FROM vault_entries WHERE user_id = %s AND reference = %s"
        row = self._connection.execute(query, [user_id, reference]).fetchone()
        return row["sealed"] if row else None

    def entries(self, user_id: str) -> list[Entry]:
        query = """SELECT reference, digest, sealed, created_at FROM vault_entries
                   WHERE user_id = %s ORDER BY created_at, reference"""
        return [Entry(**row) for row in self._connection.execute(query, [user_id])]

    def remove(self, user_id: str, references: Sequence[str]) -> int:
        query = "DELETE FROM vault_entries WHERE user_id = %s AND reference = ANY(%s)"
        return self._connection.execute(query, [user_id, list(references)]).rowcount

    def erase(self, user_id: str) -> int:
        """Returns how many entries went with the key."""
        query = """WITH gone AS (DELETE FROM vault_keys WHERE user_id = %s RETURNING user_id)
                   SELECT reference FROM vault_entries JOIN gone USING (user_id)"""
        return self._connection.execute(query, [user_id]).rowcount


@contextmanager
def vault_rows(db: Database) -> Iterator[VaultRows]:
    with db.transaction() as connection:
        yield VaultRows(connection)
