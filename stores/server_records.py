"""What the LangGraph servers keep of their own: lists of threads, and each run's input and output.

Aegra keeps them in tables beside ours, and a run's events in Redis. `langgraph dev` keeps them in
its own memory, so it is told through a Postgres notification whom to forget.
"""

import json
from datetime import timedelta
from hashlib import sha256
from typing import Any
from urllib.parse import quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow
from psycopg.types.json import Jsonb

from giftgenius.domain.errors import UnavailableError
from giftgenius.stores.database import Database, explained
from giftgenius.stores.threads import Thread

AEGRA_PREFIX = "giftgenius:aegra:"
RUNS_KEPT = timedelta(hours=24)

_CHANNEL = "giftgenius_forget"
_ACTIVE = "status IN ('pending', 'running')"


class ServerRecords:
    def __init__(self, db: Database, redis_url: str) -> None:
        self._db, self._redis_url = db, redis_url

    def forget(self, user_id: str, *, everything: bool) -> int:
        """Removes a user's finished runs; with `everything`, all their records. Says how many runs."""
        self._db.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, f"{self.alias(user_id)} {everything:d}"])
        if self._db.schema != "public" or not self._db.row("SELECT 1 WHERE to_regclass('runs') IS NOT NULL"):
            return 0
        theirs = {"user": user_id, "everything": everything}
        with self._db.transaction() as connection:
            runs = connection.execute(
                f"""DELETE FROM runs WHERE user_id = %(user)s AND (%(everything)s OR NOT {_ACTIVE})
                    RETURNING run_id, {_ACTIVE} AS active""",
                theirs,
            ).fetchall()
            # Within the transaction: if Redis is down, the rows stay to name its keys next time.
            self._drop_events(runs)
            # The run that asked for this has yet to write its output, so it is aged for `prune` to take.
            connection.execute(
                "UPDATE runs SET created_at = created_at - %(kept)s WHERE user_id = %(user)s",
                theirs | {"kept": RUNS_KEPT},
            )
            connection.execute(
                "UPDATE thread SET metadata_json = metadata_json - 'title' WHERE user_id = %(user)s", theirs
            )
            if everything:
                connection.execute("DELETE FROM crons WHERE user_id = %(user)s", theirs)
                connection.execute("DELETE FROM thread WHERE user_id = %(user)s", theirs)
                connection.execute("DELETE FROM assistant WHERE metadata->>'user_id' = %(user)s", theirs)
        return len(runs)

    def alias(self, user_id: str) -> str:
        return sha256(f"{self._db.schema}/{user_id}".encode()).hexdigest()

    def notices(self) -> "Notices":
        return Notices(self._db.url)

    def latest_threads(self, user_id: str | None, limit: int) -> list[Thread]:
        """Without a user, everyone's."""
        rows = self._db.rows(
            f"SELECT * FROM threads WHERE {'user_id = %(user)s' if user_id else 'true'}"
            " ORDER BY touched DESC LIMIT %(limit)s",
            {"user": user_id, "limit": limit},
        )
        return [Thread.model_validate(row) for row in rows]

    def delete_thread(self, thread_id: str) -> None:
        self._db.execute("DELETE FROM threads WHERE thread_id = %s", [thread_id])

    # Aegra's tables

    def mirror(self, thread: Thread, status: str, metadata: dict[str, Any]) -> None:
        self._db.execute(
            """INSERT INTO thread AS t (thread_id, user_id, status, metadata_json, created_at, updated_at)
               VALUES (%s, %s, %s, %s, %s, %s)
               ON CONFLICT (thread_id) DO UPDATE
               SET user_id = excluded.user_id, updated_at = greatest(t.updated_at, excluded.updated_at),
                   metadata_json = t.metadata_json || excluded.metadata_json,
                   status = CASE WHEN t.status = 'busy' OR (t.status, excluded.status) = ('error', 'idle')
                            THEN t.status ELSE excluded.status END
               WHERE NOT t.metadata_json @> excluded.metadata_json
                  OR t.status NOT IN ('busy', excluded.status)""",
            [thread.thread_id, thread.user_id, status, Jsonb(metadata), thread.created_at, thread.updated_at],
        )

    def owner(self, thread_id: str) -> str | None:
        row = self._db.row("SELECT user_id FROM thread WHERE thread_id = %s", [thread_id])
        return row["user_id"] if row else None

    def assign(self, thread_id: str, user_id: str, metadata: dict[str, Any]) -> None:
        self._db.execute(
            "UPDATE thread SET user_id = %s, metadata_json = metadata_json || %s WHERE thread_id = %s",
            [user_id, Jsonb(metadata), thread_id],
        )

    def is_busy(self, thread_id: str) -> bool:
        return bool(self._db.row(f"SELECT 1 FROM runs WHERE thread_id = %s AND {_ACTIVE}", [thread_id]))

    def prune(self) -> None:
        """Aegra stamps its rows by the wall clock. A run stays a moment for its caller to collect."""
        with self._db.transaction() as connection:
            runs = connection.execute(
                f"""DELETE FROM runs WHERE created_at < now() - %s AND NOT {_ACTIVE}
                    AND updated_at < now() - interval '10 seconds' RETURNING run_id, false AS active""",
                [RUNS_KEPT],
            )
            self._drop_events(runs.fetchall())

    def _drop_events(self, runs: list[DictRow]) -> None:
        from redis import Redis, RedisError

        if not runs:
            return
        try:
            with Redis.from_url(self._redis_url, socket_timeout=5, socket_connect_timeout=5) as redis:
                redis.delete(*(f"{AEGRA_PREFIX}cache:{run['run_id']}" for run in runs))
                # Aegra never ends the stream of a run whose row has gone.
                for run_id in (run["run_id"] for run in runs if run["active"]):
                    end = {"event_id": f"{run_id}_event_{2**31}", "payload": ["end", {"status": "success"}]}
                    redis.publish(f"{AEGRA_PREFIX}{run_id}", json.dumps(end))
        except RedisError as error:
            raise UnavailableError(
                "Redis could not be reached to clear runs; try again once it is back."
            ) from error


class Notices:
    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: psycopg.Connection[Any] | None = None

    def take(self) -> dict[str, bool] | None:
        """For each alias, whether to forget everything. None if some notices may have been missed."""
        if self._connection:
            try:
                self._connection.execute("SELECT 1")  # Whatever was committed by now arrives with its answer.
                heard = sorted(notice.payload.split() for notice in self._connection.notifies(timeout=0))
                return {alias: everything == "1" for alias, everything in heard}
            except psycopg.OperationalError:
                self.close()
        with explained():
            self._connection = psycopg.connect(self._url, autocommit=True, connect_timeout=5)
            self._connection.execute(f"LISTEN {_CHANNEL}")
        return None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def as_url(conninfo: str) -> str:
    """Aegra reads URLs, and not libpq's `key=value` form."""
    if "://" in conninfo:
        return conninfo
    parts = {name: str(value) for name, value in conninfo_to_dict(conninfo).items()}
    user, password, name = (quote(parts.pop(key, ""), safe="") for key in ("user", "password", "dbname"))
    return f"postgresql://{user}{password and f':{password}'}@/{name}?{urlencode(parts)}"
