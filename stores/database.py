"""The connection pool, and locks that hold across processes."""

import selectors
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg import sql
from psycopg.abc import QueryNoTemplate
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

from giftgenius.domain.errors import InvalidInputError, UnavailableError

Connection = psycopg.Connection[DictRow]
Params = Sequence[Any] | Mapping[str, Any] | None

# LangGraph's saver and store need the first two.
_OPTIONS: dict[str, Any] = {"autocommit": True, "row_factory": dict_row, "connect_timeout": 5}
_TRUSTED_SECONDS = 1


@contextmanager
def explained() -> Iterator[None]:
    """Turns a lost connection into one sentence."""
    try:
        yield
    except psycopg.OperationalError as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise UnavailableError(f"Postgres cannot be reached ({cause}); check it and try again.") from error


@dataclass
class _Hold:
    connection: Connection | None
    in_use: threading.Lock = field(default_factory=threading.Lock)


class Database:
    """One agent's schema in Postgres. Statements commit at once, unless run in `transaction()`."""

    def __init__(self, url: str, *, schema: str = "public", pool_size: int = 20) -> None:
        self.url, self.schema = url, schema
        try:
            conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            raise InvalidInputError(
                "The database URL should look like postgresql://user@host/name."
            ) from None
        with explained():
            # The pool would retry until it timed out, and then not name the cause.
            psycopg.connect(url, **_OPTIONS).close()
        self._trusted_until: WeakKeyDictionary[Connection, float] = WeakKeyDictionary()
        self.pool = self._pool(pool_size)
        # Apart, so that turns which hold locks cannot starve each other of connections to work with.
        self._lock_pool = self._pool(pool_size * 4, min_size=0)
        self._holds: dict[str, _Hold] = {}
        self._let_go = threading.Condition()

    def _pool(self, max_size: int, min_size: int = 1) -> ConnectionPool[Connection]:
        # After a restart a checked pool replaces its idle connections one at a time, so few are kept.
        return ConnectionPool(
            self.url,
            connection_class=Connection,
            kwargs=_OPTIONS,
            min_size=min_size,
            max_size=max_size,
            max_idle=60,
            timeout=15,
            configure=self._configure,
            check=self._check,
            open=True,
        )

    def _configure(self, connection: Connection) -> None:
        connection.execute(sql.SQL("SET search_path = {}, public").format(sql.Identifier(self.schema)))

    def _check(self, connection: Connection) -> None:
        """A server says so when it closes a connection, so a quiet one that just answered is trusted."""
        try:
            if time.monotonic() < self._trusted_until.get(connection, 0) and not _has_input(connection):
                return
            ConnectionPool.check_connection(connection)
            self._trusted_until[connection] = time.monotonic() + _TRUSTED_SECONDS
        except psycopg.OperationalError:
            # Its idle siblings died with it, and the pool would back off between finding each.
            self.pool.drain()
            self._lock_pool.drain()
            raise

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        with explained(), self.pool.connection() as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            yield connection

    def rows(self, query: QueryNoTemplate, params: Params = None) -> list[DictRow]:
        with self.connection() as connection:
            return connection.execute(query, params).fetchall()

    def row(self, query: QueryNoTemplate, params: Params = None) -> DictRow | None:
        with self.connection() as connection:
            return connection.execute(query, params).fetchone()

    def execute(self, query: QueryNoTemplate, params: Params = None) -> int:
        """Returns how many rows it touched."""
        with self.connection() as connection:
            return connection.execute(query, params).rowcount

    @contextmanager
    def lock(
        self, name: str, *, wait_seconds: float = 120, poll: bool = False, sharing: str | None = None
    ) -> Iterator[None]:
        """Holds `name` against every other process. Postgres frees it if this one dies.

        Waiters are served in order. With `poll` they are not, but a waiter then holds no snapshot,
        on which a holder's CREATE INDEX CONCURRENTLY would wait for ever. `sharing` names a second
        lock, taken after the first, that any number may share while nobody holds it whole.
        """
        with explained(), self._lock_pool.connection() as connection:
            try:
                held = (_poll_for if poll else _queue_for)(connection, self._key(name), wait_seconds)
                if held and sharing:
                    held = _queue_for(connection, self._key(sharing), wait_seconds, shared=True)
                if not held:
                    raise _busy(name)
                with self._holding(name, connection, wait_seconds):
                    yield
            finally:
                try:
                    connection.execute("SELECT pg_advisory_unlock_all()")
                except psycopg.OperationalError:
                    connection.close()  # The locks went with the connection.

    @contextmanager
    def holder_of(self, name: str) -> Iterator[Connection | None]:
        """The connection on which this process took that lock, if it did.

        A lock goes with its connection, unannounced. A write sent this way fails once it has gone.
        """
        hold = self._holds.get(name) or _Hold(None)
        with hold.in_use:
            yield hold.connection

    @contextmanager
    def _holding(self, name: str, connection: Connection, wait_seconds: float) -> Iterator[None]:
        with self._let_go:
            # A thread here that lost this lock must end first, or it would write on the new connection.
            if not self._let_go.wait_for(lambda: name not in self._holds, wait_seconds):
                raise _busy(name)
            hold = self._holds[name] = _Hold(connection)
        try:
            yield
        finally:
            with hold.in_use, self._let_go:
                hold.connection = None
                del self._holds[name]
                self._let_go.notify_all()

    def versions(self) -> str:
        (row,) = self.rows(
            "SELECT current_setting('server_version') AS server, extversion"
            " FROM pg_extension WHERE extname = 'vector'"
        )
        return f"version {row['server']} with pgvector {row['extversion']}"

    def close(self) -> None:
        self.pool.close()
        self._lock_pool.close()

    def _key(self, name: str) -> int:
        return int.from_bytes(sha256(f"{self.schema}/{name}".encode()).digest()[:8], signed=True)


def _has_input(connection: Connection) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))


def _busy(name: str) -> UnavailableError:
    return UnavailableError(f"Another process is still busy with {name.split()[0]}; try again.")


def _queue_for(connection: Connection, key: int, seconds: float, *, shared: bool = False) -> bool:
    take = "pg_advisory_lock_shared" if shared else "pg_advisory_lock"
    try:
        connection.execute(f"SELECT set_config('lock_timeout', %s, true), {take}(%s)", [f"{seconds}s", key])
    except psycopg.errors.LockNotAvailable:
        return False
    return True


def _poll_for(connection: Connection, key: int, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while connection.execute("SELECT pg_try_advisory_lock(%s) AS held", [key]).fetchone() != {"held": True}:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
