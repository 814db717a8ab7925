"""Short-term memory of a conversation: its last messages, in Redis and in front of the chat log."""

from collections.abc import Sequence

from giftgenius.domain.entry import Entry
from giftgenius.memory.journal import Journal
from giftgenius.stores.short_term import ShortTerm

KEPT = 20


class RecentMessages:
    """A copy counts only if it is of the very turn asked for, so a write that Redis missed does no harm."""

    def __init__(self, short_term: ShortTerm, journal: Journal) -> None:
        self._short_term, self._journal = short_term, journal

    def after(self, user_id: str, thread_id: str, turn: int) -> list[Entry]:
        return self._copy(user_id, thread_id, turn) or self._journal.messages(user_id, thread_id, limit=KEPT)

    def add(self, user_id: str, thread_id: str, turn: int, logged: Sequence[Entry]) -> None:
        """`logged` are the turn's messages, which the journal already has."""
        earlier = self._copy(user_id, thread_id, turn - 1)
        latest = [*earlier, *logged] if earlier or turn == 1 else self.after(user_id, thread_id, -1)
        copy = {"turn": turn, "messages": [entry.stored() for entry in latest[-KEPT:]]}
        self._short_term.put(user_id, f"messages/{thread_id}", copy)

    def _copy(self, user_id: str, thread_id: str, turn: int) -> list[Entry]:
        copy = self._short_term.get(user_id, f"messages/{thread_id}")
        return (
            [Entry.model_validate(entry) for entry in copy["messages"]]
            if copy and copy["turn"] == turn
            else []
        )
