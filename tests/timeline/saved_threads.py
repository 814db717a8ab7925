"""Saves conversations as this release stores them: `python -m tests.timeline.saved_threads`.

Run it just before a release. Every later release must open every file in `saved/`.
"""

import base64
import gzip
import json
import tempfile
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from psycopg import sql

import giftgenius
from benchmarks.harness import scratch_servers
from tests.timeline import shop

FOLDER = Path(__file__).with_name("saved")
SAVED_AT = datetime(2026, 3, 2, 12, tzinfo=UTC)
KEY = base64.urlsafe_b64encode(b"the key of saved test threads!!!").decode()
STORIES = {
    "details": ["A gift for my sister"],
    "choice": [shop.OPENING, "She is allergic to nuts"],
    "variant": [shop.OPENING, "I'll take the teapot"],
    "address": [shop.OPENING, shop.CHOICE],
    "approval": shop.TO_QUOTE,
    "ordered": [*shop.TO_QUOTE, "yes"],
}
# The catalog and the chat log have formats of their own, which a conversation does not depend on.
_TABLES = """
    SELECT table_schema AS schema, table_name AS name, array_agg(column_name::text) AS columns
    FROM information_schema.columns
    WHERE table_name ~ '^(threads|checkpoints|checkpoint_(blobs|writes)|store|ledger.*|vault.*|.*keys)$'
      AND table_schema = 'public' OR table_schema = 'merchant' AND table_name IN ('sessions', 'orders')
    GROUP BY 1, 2 ORDER BY (quote_ident(table_schema) || '.' || quote_ident(table_name))::regclass::oid
"""


def save(path):
    with scratch_servers() as servers, tempfile.TemporaryDirectory() as home:
        urls = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
        with giftgenius.connect(home=home, master_key=KEY, clock=lambda: SAVED_AT, **urls) as app:
            shop.stock(app)
            for name, lines in STORIES.items():
                thread_id = None
                for line in lines:
                    thread_id = app.ask(line, user_id=name, thread_id=thread_id).thread_id
            tables = [table | {"rows": _rows(app._parts.db, table)} for table in app._parts.db.rows(_TABLES)]
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(tables).encode(), mtime=0))


def load(db, path):
    with db.connection() as connection:
        for table in json.loads(gzip.decompress(path.read_bytes())):
            with connection.cursor().copy(_copy(table, "FROM STDIN")) as copy:
                copy.write(table["rows"])
        for row in connection.execute("SELECT oid FROM pg_class WHERE relkind = 'S'").fetchall():
            connection.execute("SELECT setval(%s::oid, 1000000)", [row["oid"]])


def _rows(db, table):
    with db.connection() as connection, connection.cursor().copy(_copy(table, "TO STDOUT")) as copy:
        return b"".join(copy).decode()


def _copy(table, direction):
    columns = sql.SQL(", ").join(map(sql.Identifier, table["columns"]))
    return sql.SQL("COPY {} ({}) " + direction).format(
        sql.Identifier(table["schema"], table["name"]), columns
    )


if __name__ == "__main__":
    save(target := FOLDER / f"{version('giftgenius')}.json.gz")
    print(f"Saved {target}")
