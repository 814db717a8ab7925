"""All the checkpoints of a conversation as JSON: to export them, restore them or take something out."""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import BaseMessage, message_to_dict, messages_from_dict
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Interrupt
from psycopg import sql
from psycopg.types.json import Jsonb
from pydantic_core import to_jsonable_python

from giftgenius.domain.value import Value
from giftgenius.stores.database import Connection, Database

MESSAGE, _INTERRUPT = "$message", "$interrupt"

_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_SERDE = JsonPlusSerializer()

# A graph that a host compiled on our checkpointer labels its checkpoints, and registers no thread.
_OF_USER = """
SELECT thread_id FROM threads WHERE user_id = %(user)s
UNION SELECT thread_id FROM checkpoints c WHERE metadata->>'user_id' = %(user)s
    AND NOT EXISTS (SELECT FROM threads t WHERE t.thread_id = c.thread_id)
ORDER BY 1
"""


class Step(Value):
    checkpoint_ns: str
    checkpoint_id: str
    parent_checkpoint_id: str | None
    checkpoint: dict[str, Any]
    metadata: dict[str, Any]


class Blob(Value):
    checkpoint_ns: str
    channel: str
    version: str
    value: Any


class Write(Value):
    checkpoint_ns: str
    checkpoint_id: str
    task_id: str
    task_path: str
    idx: int
    channel: str
    value: Any


class SavedThread(Value):
    """As in LangGraph's tables: a checkpoint holds plain values itself, and the versions of the rest."""

    checkpoints: tuple[Step, ...] = ()
    values: tuple[Blob, ...] = ()
    writes: tuple[Write, ...] = ()

    def states(self) -> list[dict[str, Any]]:
        """That of each checkpoint, oldest first."""
        values = {(blob.checkpoint_ns, blob.channel, blob.version): blob.value for blob in self.values}
        return [
            {
                channel: values[place]
                for channel, version in step.checkpoint["channel_versions"].items()
                if (place := (step.checkpoint_ns, channel, str(version))) in values
            }
            | step.checkpoint["channel_values"]
            for step in self.checkpoints
        ]


class SavedThreads:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, user_id: str) -> list[str]:
        return [row["thread_id"] for row in self._db.rows(_OF_USER, {"user": user_id})]

    def any_taken(self, thread_ids: Sequence[str]) -> bool:
        query = """SELECT FROM threads WHERE thread_id = ANY(%(ids)s)
                   UNION ALL SELECT FROM checkpoints WHERE thread_id = ANY(%(ids)s) LIMIT 1"""
        return self._db.execute(query, {"ids": list(thread_ids)}) > 0

    def read(self, thread_id: str) -> SavedThread:
        def rows(table: str, order: str) -> list[dict[str, Any]]:
            query = sql.SQL("SELECT * FROM {} WHERE thread_id = %s ORDER BY " + order)
            found = connection.execute(query.format(sql.Identifier(table)), [thread_id], binary=True)
            return [
                row | {"value": _as_json(_SERDE.loads_typed((row["type"], row["blob"])))}
                if "blob" in row
                else row
                for row in found
                if row["type"] != "empty"
            ]

        with self._db.transaction() as connection:
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            return SavedThread.model_validate(
                {
                    "checkpoints": rows("checkpoints", "checkpoint_id, checkpoint_ns"),
                    "values": rows("checkpoint_blobs", "version, channel, checkpoint_ns"),
                    "writes": rows("checkpoint_writes", "checkpoint_id, task_id, idx, checkpoint_ns"),
                }
            )

    def replace(self, thread_id: str, saved: SavedThread) -> None:
        """Whole or not at all."""
        with self._db.transaction() as connection:
            _delete(connection, [thread_id])
            for table, rows in zip(_TABLES, (saved.checkpoints, saved.values, saved.writes), strict=True):
                _insert(connection, table, [{"thread_id": thread_id, **_columns(dict(row))} for row in rows])

    def delete(self, thread_ids: Sequence[str]) -> int:
        """Returns how many checkpoints went."""
        with self._db.transaction() as connection:
            return _delete(connection, thread_ids)

    def relabel(self, thread_id: str, *, title: str, awaiting: str | None) -> None:
        query = "UPDATE threads SET title = %s, awaiting = %s WHERE thread_id = %s"
        self._db.execute(query, [title, awaiting, thread_id])


def _delete(connection: Connection, thread_ids: Sequence[str]) -> int:
    query = sql.SQL("DELETE FROM {} WHERE thread_id = ANY(%s)")
    counts = [
        connection.execute(query.format(sql.Identifier(t)), [list(thread_ids)]).rowcount for t in _TABLES
    ]
    return counts[0]


def _insert(connection: Connection, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        columns, values = (
            sql.SQL(", ").join(map(each, rows[0])) for each in (sql.Identifier, sql.Placeholder)
        )
        query = sql.SQL("INSERT INTO {} ({}) VALUES ({})").format(sql.Identifier(table), columns, values)
        connection.cursor().executemany(query, rows)


def _columns(row: dict[str, Any]) -> dict[str, Any]:
    if "value" in row:
        row["type"], row["blob"] = _SERDE.dumps_typed(_from_json(row.pop("value")))
    return {name: Jsonb(value) if isinstance(value, dict) else value for name, value in row.items()}


def _as_json(value: Any) -> Any:
    if isinstance(value, BaseMessage):
        return {MESSAGE: to_jsonable_python(message_to_dict(value), fallback=repr)}
    if isinstance(value, Interrupt):
        return {_INTERRUPT: {"id": value.id, "value": _as_json(value.value)}}
    if isinstance(value, dict):
        return {str(name): _as_json(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    return to_jsonable_python(value, fallback=repr, bytes_mode="base64")


def _from_json(value: Any) -> Any:
    """Builds messages and interrupts only, so that a file cannot name a class to run."""
    if isinstance(value, list):
        return [_from_json(item) for item in value]
    if not isinstance(value, dict):
        return value
    if MESSAGE in value:
        return messages_from_dict([value[MESSAGE]])[0]
    if _INTERRUPT in value:
        return Interrupt(value=_from_json(value[_INTERRUPT]["value"]), id=value[_INTERRUPT]["id"])
    return {name: _from_json(item) for name, item in value.items()}
