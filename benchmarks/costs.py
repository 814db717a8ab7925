"""What a stretch of load costs a cluster in CPU, memory and storage. Reads Linux's /proc."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from redis import Redis

from benchmarks.serving import Server
from giftgenius.stores.database import Database

_SIZES = """SELECT CASE WHEN relname LIKE 'checkpoint%%' THEN 'checkpoints'
                        WHEN relname IN ('runs', 'thread') THEN 'run_records'
                        WHEN relname LIKE 'journal%%' THEN 'chat_log' ELSE 'the_rest' END AS kind,
                   sum(pg_total_relation_size(relid))::bigint AS bytes
            FROM pg_stat_user_tables WHERE schemaname = 'public' GROUP BY 1"""


def children(parent: int) -> list[int]:
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            found += [int(folder.name)] if int(_stat(int(folder.name))[1]) == parent else []
    return found


@contextmanager
def measured(
    db: Database, redis_url: str, cluster: Server, shoppers: int, turns_each: int
) -> Iterator[dict[str, Any]]:
    """The dictionary is filled when the block ends."""
    cost: dict[str, Any] = {}
    before, turns = _used(db, redis_url, cluster), shoppers * turns_each
    yield cost
    used = _used(db, redis_url, cluster) - before
    cost["per_turn"] = {name: round(amount / turns) for name, amount in used.items()}
    resident = (int(_stat(pid)[21]) * os.sysconf("SC_PAGE_SIZE") for pid in children(cluster.process.pid))
    cost["largest_worker_mb"] = round(max(resident) / 1e6)
    cost["postgres_connections"] = len(
        db.rows("SELECT FROM pg_stat_activity WHERE datname = current_database()")
    )


def _used(db: Database, redis_url: str, cluster: Server) -> Counter[str]:
    with db.connection() as connection:
        postmaster = int(_stat(connection.info.backend_pid)[1])
    with Redis.from_url(redis_url) as client:
        redis: Any = client.info()
    (wal,) = db.rows("SELECT (pg_current_wal_lsn() - '0/0')::bigint AS bytes")
    return Counter(
        worker_cpu_ms=_cpu_ms(cluster.process.pid),
        postgres_cpu_ms=_cpu_ms(postmaster),
        redis_cpu_ms=round((redis["used_cpu_sys"] + redis["used_cpu_user"]) * 1000),
        redis_bytes=redis["used_memory_dataset"],
        wal_bytes=wal["bytes"],
        **{f"{row['kind']}_bytes": row["bytes"] for row in db.rows(_SIZES, [])},
    )


def _cpu_ms(parent: int) -> int:
    """A process and its children, living or ended."""
    ticks = 0
    for pid in (parent, *children(parent)):
        with suppress(OSError):
            ticks += sum(map(int, _stat(pid)[11:15]))
    return ticks * 1000 // os.sysconf("SC_CLK_TCK")


def _stat(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
