"""Brings a schema up to date: LangGraph's tables, then the numbered files in `migrations/`.

A released migration is never edited. A change is a new file.
"""

from importlib.metadata import version
from importlib.resources import files

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.postgres import PostgresStore
from psycopg import sql

from giftgenius.domain.errors import UnavailableError
from giftgenius.stores.database import Connection, Database

_FOLDER = files("giftgenius.stores") / "migrations"
_LANGGRAPH = "langgraph-checkpoint-postgres"


def migrate(db: Database) -> list[str]:
    """Returns the steps that it applied. Safe to run from several processes at once."""
    steps = [f"{_LANGGRAPH} {version(_LANGGRAPH)}"]
    steps += sorted(file.name for file in _FOLDER.iterdir() if file.name.endswith(".sql"))
    if not _pending(db, steps):
        return []
    try:
        with db.lock("migrations", poll=True), db.connection() as connection:
            _prepare(connection, db.schema)
            pending = _pending(db, steps)
            for step in pending:
                _apply(connection, db.schema, step)
            return pending
    except psycopg.errors.InsufficientPrivilege as error:
        raise UnavailableError(
            f"Postgres refused the set-up ({error.diag.message_primary}); have its administrator run"
            " CREATE EXTENSION vector, and grant this role CREATE."
        ) from error


def _pending(db: Database, steps: list[str]) -> list[str]:
    try:
        rows = db.rows(sql.SQL("SELECT name FROM {}").format(_record(db.schema)))
    except psycopg.errors.UndefinedTable:
        return steps
    applied = {row["name"] for row in rows}
    return [step for step in steps if step not in applied]


def _record(schema: str) -> sql.Identifier:
    # Qualified, or a new agent would find the default agent's record on its search path.
    return sql.Identifier(schema, "giftgenius_migrations")


def _prepare(connection: Connection, schema: str) -> None:
    if not connection.execute("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'").fetchone():
        raise UnavailableError(
            "This Postgres server lacks pgvector; install it there, or use another server."
        )
    with connection.transaction():
        # Agents share the extension, so their first starts must take turns too.
        connection.execute("SELECT pg_advisory_xact_lock(hashtext('giftgenius extension'))")
        connection.execute("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
    if schema != "public":
        connection.execute(sql.SQL("CREATE SCHEMA IF NOT EXISTS {}").format(sql.Identifier(schema)))
    columns = "(name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
    connection.execute(sql.SQL("CREATE TABLE IF NOT EXISTS {} " + columns).format(_record(schema)))


def _apply(connection: Connection, schema: str, step: str) -> None:
    if step.startswith(_LANGGRAPH):  # These build indexes concurrently, which no transaction may hold.
        PostgresSaver(connection).setup()
        PostgresStore(connection).setup()
    with connection.transaction():
        if step.endswith(".sql"):
            connection.execute((_FOLDER / step).read_bytes())
        connection.execute(sql.SQL("INSERT INTO {} (name) VALUES (%s)").format(_record(schema)), [step])
