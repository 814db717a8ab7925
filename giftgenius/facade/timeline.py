"""A conversation's checkpoints: finding and comparing them, going back, and branching."""

from typing import Any, get_args
from uuid import uuid4

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple, copy_checkpoint

from giftgenius.domain.errand import Milestone
from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.domain.shopper import Profile
from giftgenius.facade import auditing
from giftgenius.facade.auditing import Audit, Difference
from giftgenius.facade.conversations import Conversations, at
from giftgenius.facade.results import Checkpoint, Turn
from giftgenius.nodes.state import Talk
from giftgenius.nodes.steps.going_back import carry_over
from giftgenius.privacy import intake
from giftgenius.stores.database import explained
from giftgenius.stores.history import History


class Timeline:
    """Wherever a checkpoint's id is asked for, a milestone's name means the latest of that name."""

    def __init__(
        self, conversations: Conversations, saver: BaseCheckpointSaver[str], history: History
    ) -> None:
        self._conversations, self._saver, self._history = conversations, saver, history
        self._services, self._door = conversations.services, conversations.door
        self._threads = self._services.threads

    def history(
        self, thread_id: str, user_id: str, *, limit: int | None = None, before: str | None = None
    ) -> list[Checkpoint]:
        thread_id = self._conversations.owned(thread_id, user_id).thread_id
        return self.find(user_id, thread_id=thread_id, limit=limit, before=before)

    def find(
        self,
        user_id: str,
        *,
        thread_id: str | None = None,
        run_id: str | None = None,
        milestones: bool = False,
        limit: int | None = None,
        before: str | None = None,
    ) -> list[Checkpoint]:
        """Newest first, in all of the user's conversations unless one is named."""
        if thread_id is not None:
            self._conversations.owned(thread_id, user_id)
        if limit is not None and not 0 <= limit < 2**31:
            raise InvalidInputError("The limit is a number of checkpoints; leave it out to get them all.")
        rows = self._history.find(
            intake.identifier(user_id, "user id"),
            thread_id=thread_id,
            run_id=None if run_id is None else intake.identifier(run_id, "run id"),
            before=None if before is None else intake.identifier(before, "checkpoint id"),
            milestones=milestones,
            limit=limit,
        )
        return [Checkpoint.model_validate(row) for row in rows]

    def diff(self, thread_id: str, before_id: str, after_id: str, user_id: str) -> Difference:
        """Either checkpoint may be of another of the user's conversations, such as a fork."""
        ends = [self._named(thread_id, id, user_id, anywhere=True) for id in (before_id, after_id)]
        with explained():
            before, after = (auditing.outline(self._services, end, self._state(end)) for end in ends)
        return Difference(before=ends[0], after=ends[1], changes=auditing.changes(before, after))

    def audit(self, order_id: str, user_id: str) -> Audit:
        user_id, order_id = intake.identifier(user_id, "user id"), intake.identifier(order_id, "order id")
        books = self._services.till.audit(user_id, order_id)
        approved_at = next(
            (a.checkpoint_id for a in reversed(books.approvals) if a.quote_id == books.order.quote_id), None
        )
        line = [
            Checkpoint.model_validate(row)
            for row in (self._history.leading_to(user_id, approved_at) if approved_at else ())
            if auditing.is_audited(row) or row["id"] == approved_at
        ]
        moments = (auditing.moment(checkpoint, self._state(checkpoint)) for checkpoint in reversed(line))
        return Audit(**dict(books), conversation=tuple(moments))

    def rewind(self, thread_id: str, checkpoint_id: str, user_id: str) -> Turn:
        self._conversations.owned(thread_id, user_id)
        with self._door.one_at_a_time(thread_id, user_id):
            checkpoint = self._named(thread_id, checkpoint_id, user_id)
            Talk.of(
                self._state(checkpoint)
            )  # It refuses a format that it cannot read, before anything moves.
            self._threads.claim(thread_id, user_id)
            return self._conversations.wake(thread_id, user_id, "rewind", checkpoint.id)

    def fork(self, thread_id: str, checkpoint_id: str, user_id: str) -> Turn:
        self._conversations.owned(thread_id, user_id)
        fork_id = str(uuid4())
        # It is read while held, or a fork that raced an erasure would bring the state back.
        with self._door.one_at_a_time(fork_id, user_id):
            saved = self._saved(self._named(thread_id, checkpoint_id, user_id))
            checkpoint = copy_checkpoint(saved.checkpoint)
            state, versions = checkpoint["channel_values"], checkpoint["channel_versions"]
            own = self._as_branch(Talk.of(state), thread_id)
            state.update(own)
            versions.update({key: self._saver.get_next_version(None, None) for key in own.keys() - versions})
            self._threads.claim(fork_id, user_id, forked_from=thread_id)
            labels: Any = {"source": "fork", "step": saved.metadata["step"], "parents": {}}
            self._saver.put(at(fork_id), checkpoint, labels, versions)
            return self._conversations.wake(fork_id, user_id, "fork")

    def adopt(self, thread_id: str, user_id: str) -> Turn:
        if not self._conversations.owned(thread_id, user_id).forked_from:
            raise InvalidInputError("That conversation is no fork, so what it learnt is real already.")
        with self._door.one_at_a_time(thread_id, user_id):
            self._conversations.owned(thread_id, user_id)  # It may have been erased while this queued.
            remembering = self._services.long_term().load(user_id).shopper.remembering
            if self._latest(thread_id).recording == "off" or not remembering:
                raise InvalidInputError(
                    "That fork is off the record, so nothing in it can be kept; say it again on the record."
                )
            self._threads.claim(thread_id, user_id)
            return self._conversations.wake(thread_id, user_id, "adopt")

    def _as_branch(self, talk: Talk, thread_id: str) -> dict[str, Any]:
        latest = self._latest(thread_id)
        # Outside a fork, what is unsaved was said off the record, and adopting must not put it on.
        secret = any(each.recording == "on" and each.unsaved != Profile() for each in (talk, latest))
        carry_over(latest, to=talk)
        talk.recording = "off" if secret or talk.recording == "off" else "fork"
        talk.root_id, talk.undo_to = talk.root_id or latest.root_id or thread_id, None
        return talk.stored("recording", "root_id", "undo_to", "unsaved")

    def _named(self, thread_id: str, name: str, user_id: str, *, anywhere: bool = False) -> Checkpoint:
        self._conversations.owned(thread_id, user_id)
        if intake.identifier(name, "checkpoint id") in get_args(Milestone):
            marked = self._history.find(user_id, thread_id=thread_id, milestones=True)
            rows = [row for row in marked if row["milestone"] == name]
        else:
            rows = self._history.find(user_id, thread_id=thread_id, checkpoint_id=name)
            if anywhere and not rows:
                rows = self._history.find(user_id, checkpoint_id=name)
        if not rows:
            raise _no_such_checkpoint()
        return Checkpoint.model_validate(rows[0])

    def _latest(self, thread_id: str) -> Talk:
        with explained():
            saved = self._saver.get(at(thread_id))
        return Talk.of(saved["channel_values"] if saved else {})

    def _state(self, checkpoint: Checkpoint) -> dict[str, Any]:
        return self._saved(checkpoint).checkpoint["channel_values"]

    def _saved(self, checkpoint: Checkpoint) -> CheckpointTuple:
        with explained():
            saved = self._saver.get_tuple(at(checkpoint.thread_id, checkpoint.id))
        if saved is None:
            raise _no_such_checkpoint()
        return saved


def _no_such_checkpoint() -> NotFoundError:
    return NotFoundError("That conversation has no such checkpoint; its history lists the ones it has.")
