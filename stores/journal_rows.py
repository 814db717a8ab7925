"""A row of the journal table, and the conditions by which rows are picked."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray
from psycopg import sql
from psycopg.rows import DictRow

from giftgenius.domain.entry import Entry

HALF = np.dtype(">f2")
"""How Postgres sends the numbers of a halfvec."""

PLAIN = sql.SQL(", ").join(map(sql.Identifier, [*Entry.model_fields, "seq", "revision", "part"]))
INDEXED = PLAIN + sql.SQL(", terms, embedder, halfvec_send(embedding) AS embedding, sentences")


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    entry: Entry
    seq: int = 0
    revision: int = 0
    part: str | None = None
    """The archive's object that has the text and data of a cold entry."""
    terms: tuple[str, ...] = ()
    embedder: str | None = None
    vectors: NDArray[np.float16] | None = None
    """The whole text's, then each sentence's if it has several."""

    @classmethod
    def read(cls, record: DictRow) -> "Row":
        vectors = None
        if record.get("embedding"):
            whole = record["embedding"][4:]  # After the count of dimensions.
            numbers = np.frombuffer(whole + (record["sentences"] or b""), HALF)
            vectors = numbers.reshape(-1, len(whole) // HALF.itemsize).astype(np.float16)
        place = record["seq"], record["revision"], record["part"]
        terms = tuple(record.get("terms", ()))
        return cls(Entry.model_validate(record), *place, terms, record.get("embedder"), vectors)

    def index_columns(self) -> dict[str, Any]:
        columns = {"terms": list(self.terms), "embedder": self.embedder, "embedding": None, "sentences": None}
        if self.vectors is None:
            return columns
        sentences = self.vectors[1:].astype(HALF).tobytes()
        return {**columns, "embedding": literal(self.vectors[0]), "sentences": sentences}


def literal(vector: NDArray[np.floating]) -> str:
    return "[" + ",".join([f"{number:.5g}" for number in vector.tolist()]) + "]"


_CONDITIONS = {
    "user_id": sql.SQL("user_id = %(user_id)s"),
    "conversation_id": sql.SQL("conversation_id = %(conversation_id)s"),
    "ids": sql.SQL("id = ANY(%(ids)s)"),
    "seqs": sql.SQL("seq = ANY(%(seqs)s)"),
    "turn_ids": sql.SQL("(turn_id = ANY(%(turn_ids)s) OR kind = 'message' AND id = ANY(%(turn_ids)s))"),
    "recipient_ids": sql.SQL("recipient_id = ANY(%(recipient_ids)s)"),
    "speakers": sql.SQL("speaker = ANY(%(speakers)s)"),
    "kinds": sql.SQL("kind = ANY(%(kinds)s)"),
    "events": sql.SQL("event = ANY(%(events)s)"),
    "since": sql.SQL("at >= %(since)s"),
    "until": sql.SQL("at <= %(until)s"),
    "cold": sql.SQL("(part IS NOT NULL) = %(cold)s"),
    "searchable": sql.SQL("searchable = %(searchable)s"),
}


@dataclass(frozen=True)
class Match:
    """The rows of one user that meet every condition given."""

    user_id: str
    conversation_id: str | None = None
    ids: Collection[str] | None = None
    seqs: Collection[int] | None = None
    turn_ids: Collection[str] | None = None
    recipient_ids: Collection[str] | None = None
    speakers: Collection[str] | None = None
    kinds: Collection[str] | None = None
    events: Collection[str] | None = None
    since: datetime | None = None
    until: datetime | None = None
    cold: bool | None = None
    searchable: bool | None = None

    def params(self, **more: Any) -> dict[str, Any]:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return {name: _listed(value) for name, value in given.items()} | more

    def where(self) -> sql.Composable:
        given = (name for name, value in vars(self).items() if value is not None or name == "user_id")
        return sql.SQL(" AND ").join(_CONDITIONS[name] for name in given)


def _listed(value: object) -> object:
    return list(value) if isinstance(value, Collection) and not isinstance(value, str) else value
