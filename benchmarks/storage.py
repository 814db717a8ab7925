"""What a turn adds to Postgres as one conversation grows: `python -m benchmarks.storage`."""

import argparse
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice

import giftgenius
from benchmarks.harness import progress, scratch_servers
from giftgenius.facade.retention import Retention
from giftgenius.stores.database import Database

# Forty turns, so that stretches of forty are alike. Six turns in ten show a list of gifts.
_PEOPLE = [
    ("sister", "tea", "yoga"),
    ("dad", "golf", "coffee"),
    ("boss", "books", "jazz"),
    ("son", "chess", "art"),
]
_ADDRESS = "Jane Doe, 12 Elm Street, Springfield, IL 62704, USA"
SCRIPT = [
    line
    for who, likes, also in _PEOPLE
    for line in (
        f"A gift for my {who} who likes {likes}, up to $60",
        f"My {who} also likes {also}",
        "No candles",
        "Show me more",
        "What is your return policy?",
        "Something cheaper",
        "Surprise me",
        "The first one",
        _ADDRESS,
        "yes",
    )
]
_SIZES = """
    SELECT coalesce(sum(pg_total_relation_size(relid)) FILTER (WHERE relname ~ '^checkpoint'), 0)
               AS checkpoints,
           sum(pg_total_relation_size(relid)) AS everything
    FROM pg_stat_user_tables
"""


def sizes(db: Database) -> tuple[int, int]:
    """Bytes on disk, with indexes, TOAST and dead rows."""
    (row,) = db.rows(_SIZES)
    return int(row["checkpoints"]), int(row["everything"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=200)
    turns, now = parser.parse_args().turns, [datetime.now(UTC)]
    with scratch_servers() as servers, tempfile.TemporaryDirectory() as home:
        urls = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
        with giftgenius.connect(home=home, progress=progress, clock=lambda: now[0], **urls) as app:
            app.ask("What is your return policy?", user_id="warming up")
            db, thread_id = app._parts.db, None
            first = last = sizes(db)
            print("turns      checkpoints KB/turn   all tables KB/turn")
            for number, line in enumerate(islice(cycle(SCRIPT), turns), 1):
                now[0] += timedelta(minutes=1)
                thread_id = app.ask(line, user_id="u", thread_id=thread_id).thread_id
                if number % len(SCRIPT) == 0:
                    _report(f"{number - len(SCRIPT) + 1}-{number}", last, last := sizes(db), len(SCRIPT))
            _report("all", first, sizes(db), turns)
            now[0] += timedelta(days=31)
            Retention(app._parts).run()
            db.execute("VACUUM FULL")
            print(f"After retention, with {len(app.orders('u'))} orders to audit, and VACUUM FULL:")
            print(f"{'all':<10} {(sizes(db)[0] - first[0]) / turns / 1000:>19.1f}")


def _report(name: str, before: tuple[int, int], after: tuple[int, int], turns: int) -> None:
    checkpoints, everything = ((new - old) / turns / 1000 for old, new in zip(before, after, strict=True))
    print(f"{name:<10} {checkpoints:>19.1f} {everything:>20.1f}", flush=True)


if __name__ == "__main__":
    main()
