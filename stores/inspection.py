"""Reads everything that Postgres and Redis hold, for a search that is told of no table and no key."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from psycopg import sql

from giftgenius.domain.errors import UnavailableError
from giftgenius.stores.database import Database

_TABLES = """
SELECT nspname, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
WHERE relkind IN ('r', 'm') AND relispopulated AND nspname !~ '^(pg_|information_schema$)'
    AND has_table_privilege(c.oid, 'SELECT') AND has_schema_privilege(n.oid, 'USAGE')
ORDER BY 1, 2
"""
_BATCH = 500
_READS: dict[bytes, tuple[Any, ...]] = {
    b"string": ("GET",),
    b"hash": ("HGETALL",),
    b"set": ("SMEMBERS",),
    b"list": ("LRANGE", 0, -1),
    b"zset": ("ZRANGE", 0, -1),
    b"stream": ("XRANGE", "-", "+"),
}


def rows(db: Database) -> Iterator[tuple[str, Any]]:
    """Of every table in every schema of the database, with the table's name."""
    for table in db.rows(_TABLES):
        schema, name = table["nspname"], table["relname"]
        with db.transaction() as connection, connection.cursor("inspection") as cursor:
            for row in cursor.execute(sql.SQL("SELECT * FROM {}").format(sql.Identifier(schema, name))):
                yield name if schema == db.schema else f"{schema}.{name}", list(row.values())


def archived_parts(db: Database) -> list[tuple[str, str]]:
    return [(row["user_id"], row["part"]) for row in db.rows("SELECT user_id, part FROM journal_parts")]


def redis_values(url: str) -> Iterator[tuple[str, Any]]:
    from redis import Redis, RedisError

    try:
        with Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5) as redis:
            every_name, pipeline = redis.scan_iter(count=_BATCH), redis.pipeline(transaction=False)
            while names := list(islice(every_name, _BATCH)):
                for name in names:
                    pipeline.type(name)
                for name, kind in zip(names, pipeline.execute(), strict=True):
                    command, *arguments = _READS.get(kind, ("DUMP",))
                    pipeline.execute_command(command, name, *arguments)
                for name, value in zip(names, pipeline.execute(), strict=True):
                    yield name.decode(errors="replace"), [name, value]
    except RedisError as error:
        raise UnavailableError("Redis could not be searched; try again once it is back.") from error
