"""`app.memory`: files messages and finds them again, for this agent or any other."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from typing import Any, get_args

from giftgenius.domain.entry import Entry, Kind, Recalled
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Period
from giftgenius.memory.journal import SUMMARY_ID, Journal
from giftgenius.memory.recall.ranking import Weights
from giftgenius.memory.recall.searcher import Hit, Searcher
from giftgenius.stores.journal_rows import Match

Scrub = Callable[[str, str], str]
"""From a user id and a text, the text that may be stored."""

People = Callable[[str, str], Mapping[str, float]]
"""From a user id and a query, the recipients it names (weight 1) and their relations (less)."""

_LONGEST_USER_ID = 256
_LONGEST_ID = 200
_LONGEST_TEXT = 100_000
_YEARS = range(1000, 9000)


class Memory:
    """Needs no chat model. What one process adds, the next search finds in any other."""

    def __init__(
        self,
        journal: Journal,
        *,
        scrub: Scrub = lambda _, text: text,
        people: People = lambda _, __: {},
        weights: Weights | None = None,
    ) -> None:
        self._journal, self._scrub, self._people = journal, scrub, people
        self._searcher = Searcher(journal, weights)

    def add(self, user_id: str, messages: Iterable[Mapping[str, Any]], *, conversation_id: str) -> None:
        """Files all of the messages or none. Each has `id`, `speaker`, `text` and an aware `at`.

        An id that the conversation already has is replaced, so a retry is harmless.
        """
        _check("The user id", user_id, _LONGEST_USER_ID)
        _check("The conversation id", conversation_id, _LONGEST_ID)
        if isinstance(messages, str | Mapping) or not isinstance(messages, Iterable):
            raise InvalidInputError("The messages should be a list of dicts, even if there is only one.")
        entries = [_entry(f"Message {n}", each, conversation_id) for n, each in enumerate(messages, 1)]
        scrubbed = [
            entry.but(text=self._scrub(user_id, entry.text), speaker=self._scrub(user_id, entry.speaker))
            for entry in entries
        ]
        self._journal.write(user_id, scrubbed)

    def search(
        self,
        user_id: str,
        query: str,
        *,
        k: int = 5,
        kinds: Collection[Kind] | None = None,
        period: Period | None = None,
        recipient_ids: Collection[str] | None = None,
        sure: bool = False,
    ) -> list[Recalled]:
        """Best first. `kinds`, `period` and `recipient_ids` each narrow the search.

        With `sure`, only what bears on the query comes back, so what was never said finds nothing.
        """
        _check("The user id", user_id, _LONGEST_USER_ID)
        _check("The query", query, _LONGEST_TEXT, may_be_empty=True)
        if not isinstance(k, int) or k < 0:
            raise InvalidInputError("k should be a whole number from 0 up.")
        if kinds is not None and not set(kinds) <= set(get_args(Kind)):
            raise InvalidInputError(f"kinds should be a list out of {', '.join(get_args(Kind))}.")
        if isinstance(recipient_ids, str):
            raise InvalidInputError("recipient_ids should be a list, even if there is only one.")
        match = self._journal.during(Match(user_id, kinds=kinds, recipient_ids=recipient_ids), period)
        people = {**self._people(user_id, query), **dict.fromkeys(recipient_ids or (), 1.0)}
        hits = self._searcher.search(match, query, people, k, sure)
        return [_recalled(hit) for hit in hits]


def _entry(name: str, message: object, conversation_id: str) -> Entry:
    if not isinstance(message, Mapping):
        raise InvalidInputError(f"{name} should be a dict of id, speaker, text and at.")
    if missing := [key for key in ("id", "speaker", "text", "at") if key not in message]:
        raise InvalidInputError(f"{name} lacks {' and '.join(missing)}; give id, speaker, text and at.")
    at = message["at"]
    if not isinstance(at, datetime) or at.utcoffset() is None or at.year not in _YEARS:
        raise InvalidInputError(f"{name}'s at should be a datetime with a time zone, like datetime.now(UTC).")
    if message["id"] == SUMMARY_ID:
        raise InvalidInputError(f"{name}'s id is kept for summaries; choose another.")
    return Entry(
        id=_check(f"{name}'s id", message["id"], _LONGEST_ID),
        kind="message",
        speaker=_check(f"{name}'s speaker", message["speaker"], _LONGEST_ID, may_be_empty=True),
        text=_check(f"{name}'s text", message["text"], _LONGEST_TEXT, may_be_empty=True),
        at=at,
        conversation_id=conversation_id,
    )


def _check(name: str, text: object, longest: int, *, may_be_empty: bool = False) -> str:
    if not isinstance(text, str):
        raise InvalidInputError(f"{name} should be a string, not {type(text).__name__}.")
    if len(text) > longest or not (text or may_be_empty):
        raise InvalidInputError(f"{name} should have {0 if may_be_empty else 1} to {longest:,} characters.")
    if "\0" in text or text.encode(errors="ignore").decode() != text:
        raise InvalidInputError(f"{name} holds a NUL or half a surrogate pair, which cannot be stored.")
    return text


def _recalled(hit: Hit) -> Recalled:
    entry = hit.row.entry
    return Recalled(**dict(entry), score=hit.score, message_id=entry.id if entry.kind == "message" else None)
