"""Carries out each fault when its purchase reaches its place, and counts those that really fired."""

import os
import signal
import threading
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count
from typing import Any, LiteralString

import psycopg
from redis import Redis

from benchmarks.chaos.messages import Place, Request
from benchmarks.chaos.plan import Fault, Plan
from benchmarks.chaos.workers import Workers
from giftgenius.stores.servers.private import PrivateServers

FIRST_PRICE = 2000
ON_THE_LINE = ("5xx", "time_out", "late_delivery", "keys_expired")
"""These spoil a merchant call, which is the proxy's to do."""

_REDIS_DOWN_SECONDS = 2
_STALL_SECONDS = 4


@dataclass(frozen=True)
class Visit:
    plan: Plan
    place: Place
    pid: int


class Havoc:
    def __init__(self, servers: PrivateServers, workers: Workers) -> None:
        self._servers, self._workers = servers, workers
        self._urls = servers.running()
        self._counting, self._postgres, self._redis = threading.Lock(), threading.Lock(), threading.Lock()
        self._prices, self._pricing = count(FIRST_PRICE + 10, 10), threading.Lock()
        self._revivals: list[threading.Timer] = []
        self.fired: dict[str, Counter[str]] = defaultdict(Counter)
        self.sessions: dict[str, int] = {}
        """The purchase that each session at the merchant was made for, as the proxy saw it."""

    def strike(self, visit: Visit) -> Fault | None:
        """Returns the fault if it is the proxy's to carry out. Others that are due wait for the next pass."""
        with self._counting:
            here = [fault for fault in visit.plan.faults if fault.place == visit.place and fault.lasts]
            due = next((fault for fault in here if fault.spared <= 0), None)
            for fault in here:
                fault.spared -= 1
            if due is None or visit.pid in self._workers.killed:
                return None
            lasts, due.lasts = due.lasts, 0
        if due.kind in ON_THE_LINE:
            return Fault(due.kind, due.place, lasts=lasts)
        if getattr(self, f"_{due.kind}")(visit):
            self.count(due.kind, visit.place)
        else:
            due.lasts = lasts
        return None

    def count(self, kind: str, where: object) -> None:
        with self._counting:
            self.fired[kind][str(where)] += 1

    def sql(self, query: LiteralString, *params: object) -> list[tuple[Any, ...]]:
        with self._postgres, psycopg.connect(self._urls["Postgres"], autocommit=True) as connection:
            return connection.execute(query, params).fetchall()

    def expire_keys(self) -> None:
        self.sql(
            "UPDATE merchant.replies SET expires_at = now() - interval '1 day' WHERE key IN"
            " (SELECT key FROM merchant.replies FOR UPDATE SKIP LOCKED) RETURNING 1"
        )

    def calm(self) -> None:
        for revival in self._revivals:
            revival.join()

    def _kill(self, visit: Visit) -> bool:
        return self._workers.kill(visit.pid)

    def _kill_and_keys_expired(self, visit: Visit) -> bool:
        self.expire_keys()
        return self._kill(visit)

    def _connections_dropped(self, visit: Visit) -> bool:
        query = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
        return bool(self.sql(query, f"worker {visit.pid}"))

    def _lock_lost(self, visit: Visit) -> bool:
        """The run stalls, as in a slow call to a model, for long enough that a rival can overtake it."""
        dropped = self._connections_dropped(visit)
        time.sleep(_STALL_SECONDS)
        return dropped

    def _postgres_restart(self, visit: Visit, *, crash: bool = False) -> bool:
        server = self._servers._postgres
        with self._postgres:
            if crash:  # An immediate shutdown writes no checkpoint, so the next start recovers from the log.
                os.kill(int((server._data / server.pid_file).read_text().split()[0]), signal.SIGQUIT)
            server.stop()
            assert server.start() == self._urls["Postgres"], "another program took Postgres's port"
        return True

    def _postgres_crash(self, visit: Visit) -> bool:
        return self._postgres_restart(visit, crash=True)

    def _redis_flushed(self, visit: Visit) -> bool:
        with self._redis, Redis.from_url(self._servers.redis_url()) as redis:
            return bool(redis.flushall())

    def _redis_down(self, visit: Visit) -> bool:
        def revive() -> None:
            with self._redis:
                self._servers.redis_url()

        with self._redis:
            self._servers._redis.stop()
            self._revivals.append(revival := threading.Timer(_REDIS_DOWN_SECONDS, revive))
            revival.start()
        return True

    def _price_changed(self, visit: Visit) -> bool:
        """For every shopper, and never back to an earlier price."""
        with self._pricing:
            self._workers.call(Request("stock", {"cents": next(self._prices)}), visit.plan.number)
        return True

    def _session_expired(self, visit: Visit) -> bool:
        sessions = [id for id, number in self.sessions.copy().items() if number == visit.plan.number]
        query = (
            "UPDATE merchant.sessions SET cart = cart || '{\"expired\": true}'"
            " WHERE id = ANY(%s) AND cart->>'order_id' IS NULL RETURNING 1"
        )
        return bool(self.sql(query, sessions))
