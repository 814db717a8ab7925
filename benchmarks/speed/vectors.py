"""The top 5 of a million stored vectors, by the journal's own query, against exact search."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import numpy as np

from benchmarks.harness import CACHE, progress
from benchmarks.speed import million
from benchmarks.speed.bench import Bench, Json, spread, timed
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.stores.archive import Archive
from giftgenius.stores.database import Database
from giftgenius.stores.journal_rows import Match
from giftgenius.stores.journal_search import JournalSearch
from giftgenius.stores.migrate import migrate

_WARM_UP = 0.1
_WHOLE_SEARCHES = 100


def prepare(bench: Bench) -> None:
    with _stored(bench):
        pass


def run(bench: Bench) -> Json:
    size = bench.scaled(1_000_000, million.ENTRIES_A_USER)
    users = size // million.ENTRIES_A_USER
    with _stored(bench) as (many, one, answers):
        return {
            "vectors": size,
            "texts": answers.texts,
            "users": users,
            "spread": _measure(bench, many, answers, answers.of_a_user, lambda n: str(n % users)),
            "single": _measure(bench, one, answers, answers.overall, lambda _: "0"),
        }


@contextmanager
def _stored(bench: Bench) -> Iterator[tuple[Database, Database, million.Answers]]:
    size = bench.scaled(1_000_000, million.ENTRIES_A_USER)
    saved = bench.kept / f"vectors-{size}" / "answers.pickle"
    with (
        bench.servers(saved.parent.name) as servers,
        closing(Database(servers.postgres_url())) as one,
        closing(Database(servers.postgres_url(), schema="spread")) as many,
    ):
        migrate(one)
        migrate(many)
        if not saved.exists():
            answers = million.fill(bench, many, one, LocalEmbedder(CACHE, progress), size)
            saved.write_bytes(pickle.dumps(answers))
        yield many, one, pickle.loads(saved.read_bytes())


def _measure(
    bench: Bench, db: Database, answers: million.Answers, exact: np.ndarray, user: Callable[[int], str]
) -> Json:
    embedder, search = LocalEmbedder(CACHE, progress), JournalSearch(db)
    _read_into_the_page_cache(db)
    times, recalls = [], []
    for number, vector in enumerate(answers.vectors):
        elapsed, rows = timed(search.candidates, Match(user(number)), embedder.name, vector, [], 5)
        times.append(elapsed)
        recalls.append(len({int(row.entry.id) for row in rows} & set(exact[number].tolist())) / 5)

    memory = Memory(Journal(db, embedder, lambda: datetime.now(UTC), Archive(bench.kept / "archive")))
    memory.search(user(-1), "Loading the models")
    first, later = [], []
    for number, question in enumerate(answers.questions[: 2 * _WHOLE_SEARCHES]):
        (later if number % 2 else first).append(timed(memory.search, user(number // 2), question)[0])
    return {
        "ms": spread(times[round(len(times) * _WARM_UP) :]),
        "recall": round(float(np.mean(recalls)), 3),
        "first_whole_search_ms": spread(first),
        "whole_search_ms": spread(later),
    }


def _read_into_the_page_cache(db: Database) -> None:
    db.execute("CREATE EXTENSION IF NOT EXISTS pg_prewarm SCHEMA public")
    db.execute(
        "SELECT pg_prewarm(oid, 'read') FROM pg_class WHERE oid = 'journal'::regclass"
        " OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = 'journal'::regclass)"
    )
