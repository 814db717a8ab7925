"""Short-term memory: JSON values that expire, kept per user. Losing any of it loses nothing."""

import hashlib
import json
import math
import re
import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.domain.ports import Clock

if TYPE_CHECKING:
    from redis import Redis

Json = Any
T = TypeVar("T")

_TIMEOUT_SECONDS = 0.5
_BACK_OFF_SECONDS = 2.0


class ShortTerm(Protocol):
    """A `put` or `drop` during an outage is lost, so the older value may be read once it is over."""

    def get(self, user_id: str, key: str) -> Json | None:
        """None if the value was never put, has expired or is out of reach."""

    def put(self, user_id: str, key: str, value: Json) -> None:
        """Starts the value's time to live anew."""

    def drop(self, user_id: str, key: str) -> None: ...

    def clear(self, user_id: str) -> int:
        """Removes a user's values and counters and says how many. Raises UnavailableError if it cannot."""

    def increment(self, user_id: str, key: str, window_seconds: float) -> int | None:
        """The count in the window that its first event opened, or None if it is out of reach."""

    def ping(self) -> bool: ...

    def close(self) -> None: ...


class RedisShortTerm:
    def __init__(self, url: str, *, prefix: str, ttl_seconds: float) -> None:
        self._redis = _client(url)
        self._prefix = _bytes(prefix)
        self._ttl_ms = _milliseconds(ttl_seconds)
        self._resting_until = 0.0

    def get(self, user_id: str, key: str) -> Json | None:
        stored: Any = self._attempt(lambda: self._redis.get(self._name(user_id, "value", key)))
        try:
            return None if stored is None else json.loads(stored)
        except ValueError:
            return None

    def put(self, user_id: str, key: str, value: Json) -> None:
        text = json.dumps(value)
        self._attempt(lambda: self._redis.set(self._name(user_id, "value", key), text, px=self._ttl_ms))

    def drop(self, user_id: str, key: str) -> None:
        self._attempt(lambda: self._redis.delete(self._name(user_id, "value", key)))

    def clear(self, user_id: str) -> int:
        from redis import RedisError

        # A scan rather than an index of the user's keys, which Redis could evict before the keys.
        pattern = re.sub(rb"[\\*?\[\]]", rb"\\\g<0>", self._owner(user_id)) + b"*"
        try:
            names = set(self._redis.scan_iter(pattern, count=1000))
            return int(self._redis.delete(*names)) if names else 0
        except RedisError as error:
            raise UnavailableError(
                "Redis could not be reached to clear short-term memory; try again once it is back."
            ) from error

    def increment(self, user_id: str, key: str, window_seconds: float) -> int | None:
        name = self._name(user_id, "count", key)
        transaction = self._redis.pipeline()
        transaction.set(name, 0, nx=True, px=_milliseconds(window_seconds))
        transaction.incr(name)
        return self._attempt(lambda: int(transaction.execute()[-1]))

    def ping(self) -> bool:
        self._resting_until = 0.0
        return bool(self._attempt(self._redis.ping))

    def close(self) -> None:
        self._redis.close()

    def _attempt(self, call: Callable[[], T]) -> T | None:
        """After a failure Redis is left alone for a moment, so a turn waits for one time-out, not many."""
        from redis import RedisError

        if time.monotonic() < self._resting_until:
            return None
        try:
            return call()
        except RedisError:
            self._resting_until = time.monotonic() + _BACK_OFF_SECONDS
            return None

    def _owner(self, user_id: str) -> bytes:
        return b"%b:%b:" % (self._prefix, hashlib.sha256(_bytes(user_id)).hexdigest()[:32].encode())

    def _name(self, user_id: str, kind: str, key: str) -> bytes:
        return self._owner(user_id) + _bytes(f"{kind}:{key}")


class InMemoryShortTerm:
    """For a single process without Redis."""

    def __init__(self, *, ttl_seconds: float, clock: Clock) -> None:
        self._ttl = timedelta(seconds=ttl_seconds)
        self._clock = clock
        self._lock = threading.Lock()
        self._entries: dict[tuple[str, str, str], tuple[str, datetime]] = {}
        self._sweep_at_size = 0

    def get(self, user_id: str, key: str) -> Json | None:
        with self._lock:
            entry = self._live((user_id, "value", key))
        return json.loads(entry[0]) if entry else None

    def put(self, user_id: str, key: str, value: Json) -> None:
        with self._lock:
            self._keep((user_id, "value", key), json.dumps(value), self._clock() + self._ttl)

    def drop(self, user_id: str, key: str) -> None:
        with self._lock:
            self._entries.pop((user_id, "value", key), None)

    def clear(self, user_id: str) -> int:
        with self._lock:
            self._sweep()
            before = len(self._entries)
            self._entries = {name: entry for name, entry in self._entries.items() if name[0] != user_id}
            return before - len(self._entries)

    def increment(self, user_id: str, key: str, window_seconds: float) -> int | None:
        name = (user_id, "count", key)
        with self._lock:
            last, expiry = self._live(name) or ("0", self._clock() + timedelta(seconds=window_seconds))
            self._keep(name, str(int(last) + 1), expiry)
        return int(last) + 1

    def ping(self) -> bool:
        return True

    def close(self) -> None:
        """Nothing is open."""

    def _live(self, name: tuple[str, str, str]) -> tuple[str, datetime] | None:
        entry = self._entries.get(name)
        return entry if entry and self._clock() < entry[1] else None

    def _keep(self, name: tuple[str, str, str], text: str, expiry: datetime) -> None:
        self._entries[name] = (text, expiry)
        if len(self._entries) > self._sweep_at_size:
            self._sweep()

    def _sweep(self) -> None:
        now = self._clock()
        self._entries = {name: entry for name, entry in self._entries.items() if now < entry[1]}
        self._sweep_at_size = 2 * len(self._entries)


def _client(url: str) -> "Redis":
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    try:
        return Redis.from_url(
            url,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError as error:
        raise InvalidInputError("The Redis URL cannot be read; write it as redis://HOST:PORT/0.") from error


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)
