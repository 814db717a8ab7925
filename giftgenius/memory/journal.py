"""Everything that was said and done, in the order it happened, whether warm or archived."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time

from giftgenius.domain.entry import IMPORTANT, Entry, Event, Kind
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.ports import Clock, Embedder
from giftgenius.domain.reading import Period
from giftgenius.language.terms import key, words
from giftgenius.memory.cold import ColdStorage
from giftgenius.memory.recall.indexing import indexed
from giftgenius.memory.summaries import Summary, compress
from giftgenius.stores.archive import Archive
from giftgenius.stores.database import Database
from giftgenius.stores.journal import JournalTable
from giftgenius.stores.journal_rows import Match, Row
from giftgenius.stores.journal_upkeep import JournalUpkeep
from giftgenius.stores.journal_vectors import VectorIndexes

SUMMARY_ID = "giftgenius:summary"

Rewrite = Callable[[str], str]


class Journal:
    def __init__(self, db: Database, embedder: Embedder, clock: Clock, archive: Archive) -> None:
        self.db, self.embedder, self.clock = db, embedder, clock
        self.table = JournalTable(db)
        self.cold = ColdStorage(JournalUpkeep(db), archive)

    def write(self, user_id: str, entries: Sequence[Entry]) -> None:
        """Safe to repeat: an id that the conversation already has keeps its place and takes the new text."""
        if entries:
            self.table.write(user_id, indexed([Row(entry) for entry in entries], self.embedder))

    def messages(self, user_id: str, conversation_id: str, *, limit: int = 20) -> list[Entry]:
        """The latest, oldest first."""
        rows = self.table.last_written(Match(user_id, conversation_id, kinds=["message"]), limit)
        return self._entries(user_id, rows[::-1])

    def episodes(
        self,
        user_id: str,
        *,
        recipient_id: str | None = None,
        events: Collection[Event] = (),
        period: Period | None = None,
        limit: int | None = 200,
    ) -> list[Entry]:
        """Newest first. Archived ones come too when a person or a period is asked for."""
        match = Match(
            user_id,
            kinds=["episode"],
            recipient_ids=None if recipient_id is None else [recipient_id],
            events=events or None,
            cold=False if recipient_id is None and period is None else None,
        )
        return self._entries(user_id, self.table.newest(self.during(match, period), limit))

    def all(self, user_id: str) -> Iterator[Entry]:
        """In the order written. Writing them to an empty journal gives the same journal."""
        for page in self.table.pages(Match(user_id)):
            yield from self._entries(user_id, page)

    def asides(self, user_id: str) -> Iterator[Entry]:
        """What the shopper said that no search finds, such as questions. The archive is left unread."""
        for page in self.table.pages(Match(user_id, speakers=["user"], searchable=False, cold=False)):
            yield from self._entries(user_id, page)

    def remove(
        self,
        user_id: str,
        *,
        ids: Collection[str] | None = None,
        turn_ids: Collection[str] | None = None,
        recipient_id: str | None = None,
        conversation_id: str | None = None,
        kind: Kind | None = None,
        mentioning: str | None = None,
    ) -> int:
        """Removes the entries that meet every condition given, from the archive and summaries too."""
        match = Match(
            user_id,
            conversation_id,
            ids=ids,
            turn_ids=turn_ids,
            recipient_ids=None if recipient_id is None else [recipient_id],
            kinds=None if kind is None else [kind],
        )
        if match == Match(user_id) and mentioning is None:
            raise InvalidInputError("Say which entries to remove, or erase the user to remove them all.")
        with self.table.lock(user_id):
            if mentioning is not None:
                match = Match(user_id, seqs=list(self._mentioning(match, mentioning)))
            removed, summaries = self.table.delete(match)
            self.cold.settle(user_id)
            for conversation, searchable in summaries.items():
                self.fold(user_id, conversation, keep=0, searchable=searchable)
        return removed

    def reassign(self, user_id: str, from_recipient: str, to_recipient: str) -> int:
        return self.table.reassign(user_id, from_recipient, to_recipient)

    def erase(self, user_id: str) -> int:
        with self.table.lock(user_id):
            erased = self.table.erase(user_id)
            self.cold.erase(user_id)
        VectorIndexes(self.db).drop(user_id)
        return erased

    def summary(self, user_id: str, conversation_id: str) -> str:
        rows = self.table.last_written(Match(user_id, conversation_id, ids=[SUMMARY_ID]), 1)
        return "".join(entry.text for entry in self._entries(user_id, rows))

    def summarise(
        self, user_id: str, conversation_id: str, *, keep: int = 8, rewrite: Rewrite | None = None
    ) -> None:
        """Folds what came before the last `keep` messages into the conversation's summary.

        `rewrite` may put the points into prose. It is never given its own earlier output.
        """
        with self.table.lock(user_id):
            self.fold(user_id, conversation_id, keep=keep, rewrite=rewrite)

    def fold(
        self,
        user_id: str,
        conversation_id: str,
        *,
        keep: int,
        rewrite: Rewrite | None = None,
        searchable: bool = False,
    ) -> None:
        """`summarise`, for a holder of the lock. A summary is worth searching once its sources are cold."""
        rows = self.table.unsummarised(user_id, conversation_id, SUMMARY_ID, keep)
        rows = self.cold.thawed(user_id, rows)
        old = next((row.entry for row in rows if row.entry.id == SUMMARY_ID), None)
        fresh = [row for row in rows if row.entry.kind != "summary"]
        if not fresh and not (old and searchable and not old.searchable):
            return
        before = Summary.model_validate(old.data) if old else Summary()
        summary = compress(before, [row.entry for row in fresh])
        unchanged = old.text if old and summary == before else None
        entry = Entry(
            id=SUMMARY_ID,
            kind="summary",
            text=unchanged or _worded(summary, rewrite),
            at=max(row.entry.at for row in rows),
            conversation_id=conversation_id,
            data=summary.stored(),
            importance=0.6,
            searchable=bool(summary.points) and (searchable or (old is not None and old.searchable)),
        )
        self.write(user_id, [entry])
        self.table.mark_summarised(user_id, fresh)

    def during(self, match: Match, period: Period | None) -> Match:
        """Days begin and end in the clock's time zone."""
        if period is None:
            return match
        zone = self.clock().tzinfo
        last_moment = datetime.combine(period.end, time.max, zone)
        return replace(match, since=datetime.combine(period.start, time.min, zone), until=last_moment)

    def _entries(self, user_id: str, rows: Sequence[Row]) -> list[Entry]:
        return [row.entry for row in self.cold.thawed(user_id, rows)]

    def _mentioning(self, match: Match, phrase: str) -> Iterator[int]:
        wanted = key(phrase)
        for page in self.table.pages(match) if wanted else ():
            for row in self.cold.thawed(match.user_id, page):
                # A summary goes when one of its sources does.
                texts = () if row.entry.kind == "summary" else _strings([row.entry.text, row.entry.data])
                if any(_mentions(text, phrase, wanted) for text in texts):
                    yield row.seq


def _worded(summary: Summary, rewrite: Rewrite | None) -> str:
    if rewrite is None or not summary.points:
        return summary.text
    prose = rewrite(summary.text).strip() or summary.text
    # A model may leave anything out, so what must not be lost is put back.
    vital = [point.text for point in summary.points if point.importance >= IMPORTANT]
    return "\n".join([prose, *(text for text in vital if text not in prose)])


def _mentions(text: str, phrase: str, wanted: str) -> bool:
    """By whole words in any inflection: "mugs" is in "a mug", and "art" is not in "party"."""
    said = f" {' '.join(words(text))} "
    return f" {wanted} " in said or (bool(words(phrase)) and f" {' '.join(words(phrase))} " in said)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
