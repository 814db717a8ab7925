"""Who owns each conversation, and which requests it has had."""

from datetime import datetime

from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.ports import Clock
from giftgenius.domain.value import Value
from giftgenius.stores.database import Database


class Thread(Value):
    thread_id: str
    user_id: str
    created_at: datetime
    updated_at: datetime
    open_runs: int = 0
    title: str = ""
    awaiting: str | None = None
    forked_from: str | None = None


class Request(Value):
    thread_id: str
    checkpoint_id: str | None = None


def lock_name(thread_id: str) -> str:
    return f"conversation {thread_id}"


def no_such_thread() -> NotFoundError:
    return NotFoundError("There is no such conversation; leave out the thread id to start a new one.")


class Threads:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    def find(self, thread_id: str) -> Thread | None:
        row = self._db.row("SELECT * FROM threads WHERE thread_id = %s", [thread_id])
        return Thread.model_validate(row) if row else None

    def owned(self, thread_id: str, user_id: str) -> Thread:
        thread = self.find(thread_id)
        if thread is None or thread.user_id != user_id:
            raise no_such_thread()
        return thread

    def claim(self, thread_id: str, user_id: str, *, forked_from: str | None = None) -> Thread:
        """Begins a run, and makes this the user's latest conversation, registering it if it is new."""
        row = self._db.row(
            """INSERT INTO threads (thread_id, user_id, created_at, updated_at, forked_from)
               VALUES (%(thread)s, %(user)s, %(now)s, %(now)s, %(parent)s)
               ON CONFLICT (thread_id) DO UPDATE
               SET updated_at = %(now)s, touched = excluded.touched, open_runs = threads.open_runs + 1
               WHERE threads.user_id = %(user)s RETURNING *""",
            {"thread": thread_id, "user": user_id, "now": self._clock(), "parent": forked_from},
        )
        if row is None:
            raise no_such_thread()
        return Thread.model_validate(row)

    def finish(
        self, thread_id: str, *, message_ids: list[str], checkpoint_id: str, title: str, awaiting: str | None
    ) -> None:
        """Ends a run, and marks the messages that it answered as applied."""
        self._db.execute(
            """WITH answered AS (
                   UPDATE requests SET checkpoint_id = %(checkpoint)s
                   WHERE thread_id = %(thread)s AND message_id = ANY(%(messages)s) AND checkpoint_id IS NULL
               )
               UPDATE threads SET open_runs = 0, title = %(title)s, awaiting = %(awaiting)s
               WHERE thread_id = %(thread)s""",
            {
                "thread": thread_id,
                "messages": message_ids,
                "checkpoint": checkpoint_id,
                "title": title,
                "awaiting": awaiting,
            },
        )

    def of(self, user_id: str, *, limit: int | None = None) -> list[Thread]:
        """The latest first."""
        rows = self._db.rows(
            "SELECT * FROM threads WHERE user_id = %s ORDER BY touched DESC LIMIT %s", [user_id, limit]
        )
        return [Thread.model_validate(row) for row in rows]

    def request(self, user_id: str, message_id: str) -> Request | None:
        row = self._db.row(
            "SELECT * FROM requests WHERE user_id = %s AND message_id = %s", [user_id, message_id]
        )
        return Request.model_validate(row) if row else None

    def note_request(self, user_id: str, message_id: str, request: Request) -> None:
        self._db.execute(
            """INSERT INTO requests VALUES (%s, %s, %s, %s)
               ON CONFLICT (user_id, message_id) DO UPDATE SET checkpoint_id = excluded.checkpoint_id""",
            [user_id, message_id, request.thread_id, request.checkpoint_id],
        )
