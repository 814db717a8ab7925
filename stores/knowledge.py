"""The shop's documents and their passages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime

import numpy as np

from giftgenius.domain.ports import Vectors
from giftgenius.stores.database import Connection, Database


@dataclass(frozen=True)
class Edition:
    embedder: str
    revision: int


@dataclass(frozen=True)
class DocumentRow:
    name: str
    title: str
    path: str
    language: str
    category: str | None
    version: str | None
    demo: bool
    digest: str
    added_at: datetime


@dataclass(frozen=True)
class PassageRow:
    heading: str
    text: str
    vectors: Vectors


class KnowledgeStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    def edition(self) -> Edition | None:
        with self._db.connection() as connection:
            return Shelf(connection).edition()

    @contextmanager
    def reading(self) -> Iterator["Shelf"]:
        """The documents as of one moment."""
        with self._db.transaction() as connection:
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield Shelf(connection)

    @contextmanager
    def writing(self) -> Iterator["Shelf"]:
        """One transaction, for which other writers queue."""
        with self._db.transaction() as connection:
            connection.execute("SELECT pg_advisory_xact_lock(hashtext(current_schema() || '/knowledge'))")
            yield Shelf(connection)


class Shelf:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def edition(self) -> Edition | None:
        row = self._connection.execute("SELECT embedder, revision FROM knowledge").fetchone()
        return Edition(**row) if row else None

    def publish(self, embedder: str) -> None:
        """Tells every process that what it holds in memory is out of date."""
        self._connection.execute(
            """INSERT INTO knowledge (embedder, revision) VALUES (%s, 1) ON CONFLICT (only_row)
            DO UPDATE SET embedder = excluded.embedder, revision = knowledge.revision + 1""",
            [embedder],
        )

    def documents(self) -> list[DocumentRow]:
        return [
            DocumentRow(**row) for row in self._connection.execute("SELECT * FROM documents ORDER BY name")
        ]

    def sizes(self) -> dict[str, int]:
        """How many passages each document has."""
        rows = self._connection.execute("SELECT document, count(*) FROM passages GROUP BY document")
        return {row["document"]: row["count"] for row in rows}

    def passages(self, name: str) -> list[PassageRow]:
        query = "SELECT * FROM passages WHERE document = %s ORDER BY position"
        return [
            PassageRow(
                row["heading"],
                row["text"],
                np.frombuffer(row["vectors"], "<f4").reshape(-1, row["dimensions"]),
            )
            for row in self._connection.execute(query, [name], binary=True)
        ]

    def put(self, document: DocumentRow, passages: Sequence[PassageRow]) -> None:
        self.remove(document.name)
        self._connection.execute(
            """INSERT INTO documents VALUES (%(name)s, %(title)s, %(path)s, %(language)s, %(category)s,
                %(version)s, %(demo)s, %(digest)s, %(added_at)s)""",
            asdict(document),
        )
        self._connection.cursor().executemany(
            "INSERT INTO passages VALUES (%s, %s, %s, %s, %s, %s)",
            [
                (document.name, n, p.heading, p.text, p.vectors.astype("<f4").tobytes(), p.vectors.shape[1])
                for n, p in enumerate(passages)
            ],
        )

    def remove(self, name: str) -> bool:
        return self._connection.execute("DELETE FROM documents WHERE name = %s", [name]).rowcount > 0

    def remove_demo(self) -> bool:
        return self._connection.execute("DELETE FROM documents WHERE demo").rowcount > 0
