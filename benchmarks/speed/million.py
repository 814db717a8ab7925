"""Fills the journal with a million vectors, twice: spread over users, and as one user's.

Embedding a million texts would take over an hour, so each vector is a real text's, moved by Gaussian
noise that has the real vectors' own covariance. The queries are real questions, and are never stored.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from psycopg import sql

from benchmarks import locomo
from benchmarks.harness import progress
from benchmarks.speed.bench import Bench
from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.domain.ports import Embedder, Vectors
from giftgenius.language.terms import terms
from giftgenius.stores.database import Database
from giftgenius.stores.journal_rows import HALF
from giftgenius.stores.journal_vectors import VectorIndexes

ENTRIES_A_USER = 1000
NOISE = 0.7
"""Relative to the spread of the real vectors. It leaves a cosine of about 0.85 to the original."""
_CHUNK = 10_000

_FILL = """
INSERT INTO journal (user_id, conversation_id, id, kind, at, speaker, importance, searchable, text, data,
    terms, embedder, embedding)
SELECT (number %% %(users)s)::text, (number / (20 * %(users)s))::text, number::text, 'message',
    timestamptz '2025-01-01Z' + number * interval '30 s', 'user', 0.5, true, text, '{}', terms,
    %(embedder)s, embedding
FROM public.made JOIN public.sources USING (source)
"""


@dataclass(frozen=True)
class Answers:
    """For each question, the five nearest entries by exact search: in all, and in one user's."""

    questions: list[str]
    vectors: Vectors
    overall: np.ndarray
    of_a_user: np.ndarray
    """Question `n` is put to user `n % users`."""
    texts: int


def fill(bench: Bench, spread: Database, single: Database, embedder: Embedder, size: int) -> Answers:
    conversations = locomo.load(bench.locomo)
    said = [turn["text"] for each in conversations for turns in each.sessions.values() for turn in turns]
    titles = [product.title for product in read_catalog(bench.catalog)]
    texts = sorted({*said, *titles})[:: max(round(1 / bench.scale / 5), 1)]
    questions = [question.text for each in conversations for question in each.questions]
    questions = questions[: bench.scaled(len(questions), 20)]
    progress(f"Embedding {len(texts):,} texts")
    real, asked = embedder.embed(texts), embedder.embed(questions)
    users = max(size // ENTRIES_A_USER, 1)
    overall, of_a_user = _Nearest(len(asked)), _Nearest(len(asked))
    progress(f"Making {size:,} vectors")
    with single.connection() as connection, connection.cursor() as cursor:
        cursor.execute("DROP TABLE IF EXISTS made, sources")
        cursor.execute("CREATE UNLOGGED TABLE sources (source int, text text, terms text[])")
        cursor.executemany(
            "INSERT INTO sources VALUES (%s, %s, %s)", [(n, t, list(terms(t))) for n, t in enumerate(texts)]
        )
        cursor.execute("CREATE UNLOGGED TABLE made (number int, source int, embedding halfvec)")
        with cursor.copy("COPY made FROM STDIN (FORMAT binary)") as copy:
            copy.write(b"PGCOPY\n\xff\r\n\0" + bytes(8))
            for numbers, sources, vectors in _made(real, size):
                copy.write(_binary(numbers, sources, vectors))
                nearness = asked @ vectors.astype(np.float32).T
                overall.add(numbers, nearness)
                is_own = np.arange(len(asked))[:, None] % users == numbers % users
                of_a_user.add(numbers, np.where(is_own, nearness, -9))
            copy.write(struct.pack(">h", -1))
        cursor.execute("ANALYZE made, sources")
    for db, count in ((single, 1), (spread, users)):
        progress(f"Storing them for {count:,} user(s)")
        with _indexed_afterwards(db):
            db.execute(_FILL, {"users": count, "embedder": embedder.name})
    single.execute("DROP TABLE made, sources")
    progress("Building the vector index")
    VectorIndexes(single).fit("0", embedder.name)
    return Answers(questions, asked, overall.numbers, of_a_user.numbers, len(texts))


def _made(real: Vectors, size: int) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    random = np.random.default_rng(0)
    variances, axes = np.linalg.eigh(np.cov(real.T))
    shape = (NOISE * axes * np.sqrt(variances.clip(0))).T.astype(np.float32)
    for start in range(0, size, _CHUNK):
        numbers = np.arange(start, min(start + _CHUNK, size))
        sources = random.integers(len(real), size=len(numbers))
        vectors = real[sources] + random.standard_normal((len(numbers), len(shape)), np.float32) @ shape
        yield numbers, sources, (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float16)


def _binary(numbers: np.ndarray, sources: np.ndarray, vectors: np.ndarray) -> bytes:
    """COPY's rows: a count of fields, then each field after its length."""
    width = vectors.shape[1]
    rows = np.zeros(len(numbers), [("", kind) for kind in (">i2", *[">i4"] * 5, ">i2", ">i2", (HALF, width))])
    values = (3, 4, numbers, 4, sources, 4 + 2 * width, width, 0, vectors)
    for name, value in zip(rows.dtype.names or (), values, strict=True):
        rows[name] = value
    return rows.tobytes()


class _Nearest:
    def __init__(self, questions: int) -> None:
        self.numbers, self._nearness = np.zeros((questions, 0), int), np.zeros((questions, 0), np.float32)

    def add(self, numbers: np.ndarray, nearness: np.ndarray) -> None:
        top = np.argpartition(nearness, -5)[:, -5:]
        numbers = np.hstack([self.numbers, numbers[top]])
        nearness = np.hstack([self._nearness, np.take_along_axis(nearness, top, 1)])
        best = np.argsort(nearness)[:, -5:]
        self.numbers, self._nearness = (np.take_along_axis(each, best, 1) for each in (numbers, nearness))


@contextmanager
def _indexed_afterwards(db: Database) -> Iterator[None]:
    """The same indexes, built at once, which is several times as fast as row by row."""
    db.execute("TRUNCATE journal")
    indexes = db.rows(
        "SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition"
        " FROM pg_index WHERE indrelid = 'journal'::regclass AND NOT indisunique"
    )
    for index in indexes:
        db.execute(sql.SQL("DROP INDEX {}").format(sql.Identifier(index["name"])))
    yield
    for index in indexes:
        db.execute(index["definition"])
    db.execute("VACUUM ANALYZE journal")
