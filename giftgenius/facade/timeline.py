"""A conversation's checkpoints: listing them, going back, and branching."""

from uuid import uuid4

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple, copy_checkpoint

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.facade.conversations import Conversations, at
from giftgenius.facade.results import Checkpoint, Turn
from giftgenius.privacy import intake
from giftgenius.stores.history import History


class Timeline:
    def __init__(
        self, conversations: Conversations, saver: BaseCheckpointSaver[str], history: History
    ) -> None:
        self._conversations, self._saver, self._history = conversations, saver, history
        self._threads, self._door = conversations.services.threads, conversations.door

    def history(
        self, thread_id: str, user_id: str, *, limit: int | None = None, before: str | None = None
    ) -> list[Checkpoint]:
        self._conversations.owned(thread_id, user_id)
        rows = self._history.find(user_id, thread_id=thread_id, limit=limit, before=before)
        return [Checkpoint.model_validate(row) for row in rows]

    def rewind(self, thread_id: str, checkpoint_id: str, user_id: str) -> Turn:
        self._saved(thread_id, checkpoint_id, user_id)
        with self._door.one_at_a_time(thread_id):
            self._threads.claim(thread_id, user_id)
            return self._conversations.wake(thread_id, user_id, "rewind", checkpoint_id)

    def fork(self, thread_id: str, checkpoint_id: str, user_id: str) -> Turn:
        saved, fork_id = self._saved(thread_id, checkpoint_id, user_id), str(uuid4())
        checkpoint = copy_checkpoint(saved.checkpoint)
        state, versions = checkpoint["channel_values"], checkpoint["channel_versions"]
        recording = "off" if state.get("recording") == "off" else "fork"
        own = {"recording": recording, "root_id": state.get("root_id") or thread_id, "undo_to": None}
        state.update(own)
        versions.update(
            {name: self._saver.get_next_version(None, None) for name in own if name not in versions}
        )
        with self._door.one_at_a_time(fork_id):
            self._threads.claim(fork_id, user_id, forked_from=thread_id)
            self._saver.put(
                at(fork_id),
                checkpoint,
                {"source": "fork", "step": saved.metadata["step"], "parents": {}},
                versions,
            )
            return self._conversations.wake(fork_id, user_id, "fork")

    def adopt(self, thread_id: str, user_id: str) -> Turn:
        if not self._conversations.owned(thread_id, user_id).forked_from:
            raise InvalidInputError("That conversation is no fork, so what it learnt is real already.")
        with self._door.one_at_a_time(thread_id):
            self._threads.claim(thread_id, user_id)
            return self._conversations.wake(thread_id, user_id, "adopt")

    def _saved(self, thread_id: str, checkpoint_id: str, user_id: str) -> CheckpointTuple:
        self._conversations.owned(thread_id, user_id)
        saved = self._saver.get_tuple(at(thread_id, intake.identifier(checkpoint_id, "checkpoint id")))
        if saved is None:
            raise NotFoundError(
                "That conversation has no such checkpoint; its history lists the ones it has."
            )
        return saved
