"""Forgets one fact or one person, and leaves the rest of the user's data whole. Safe to repeat."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from langgraph.store.base import BaseStore

from giftgenius.domain.entry import Entry
from giftgenius.memory.long_term import LongTerm
from giftgenius.privacy import references
from giftgenius.privacy.erasing.states import cleaned, cleaned_state, cleaned_thread, subjects
from giftgenius.privacy.erasing.traces import GAP, Traces
from giftgenius.privacy.layers import SERVER_TABLES, TABLES_WITH_AN_OWNER, Layers, items_of
from giftgenius.stores.journal_rows import Match
from giftgenius.stores.profiles import Profiles

_WITHOUT_WORDS = ("threads", "requests", "memory_metrics")


class Partial:
    def __init__(self, layers: Layers, user_id: str, stores: Sequence[BaseStore]) -> None:
        self._layers, self._user_id, self._stores = layers, user_id, stores

    def widened(self, traces: Traces) -> Traces:
        """With what can only be found out before anything is removed."""
        layers, user_id = self._layers, self._user_id
        about: dict[str, str | None] = {}
        for thread_id in layers.threads.of(user_id):
            about |= subjects(layers.threads.read(thread_id))
        # The chat log follows a merge, and checkpoints do not.
        logged = [e for e in layers.journal.all(user_id) if e.recipient_id == traces.person_id]
        people = {item.key for store in self._stores for item in items_of(store, user_id)}
        earlier = (about.get(e.id) for e in logged if e.kind == "message" and not e.data.get("in_fork"))
        traces = traces.but(former_ids=traces.former_ids | set(filter(None, earlier)) - people)
        turn_ids = {e.turn_id or e.id for e in logged} | {
            turn for turn, who in about.items() if who in traces.ids
        }
        return traces.but(turn_ids=traces.turn_ids | turn_ids, references=traces.references | self._in_use())

    def sweep(self, traces: Traces) -> Counter[str]:
        """Returns what it found, so a second sweep is the search for leftovers."""
        layers, user_id = self._layers, self._user_id
        found = Counter({"store": sum(self._store(traces, store) for store in self._stores)})
        found["journal"] = self._journal(traces)
        found["checkpoints"] = sum(self._thread(traces, each) for each in layers.threads.of(user_id))
        cards = [card for record in layers.till.export(user_id) if (card := record["quote"].get("card"))]
        found["ledger"] = layers.tables.clear_cards(
            user_id, [c for c in cards if traces.text(c, theirs=False) != c]
        )
        for table in layers.tables.tables(but=(*TABLES_WITH_AN_OWNER, *SERVER_TABLES, *_WITHOUT_WORDS)):
            rows = [row for row in layers.tables.rows(user_id, table) if _holds(traces, row)]
            found[table.name] = layers.tables.delete(user_id, table, rows) if rows else 0
        found["vault_entries"] = layers.vault.remove(user_id, traces.references - self._in_use())
        return +found

    def _store(self, traces: Traces, store: BaseStore) -> int:
        layers, before = self._layers, items_of(store, self._user_id)
        LongTerm(Profiles(store, layers.db.lock), layers.journal, layers.rules).change(
            self._user_id, traces.profile
        )
        for item in before:
            is_profile = item.namespace[2:] in (("recipients",), ("settings",))
            if not is_profile and (value := cleaned_state(traces, item.value)) != item.value:
                store.put(item.namespace, item.key, value, index=False)
        after = [item.value for item in items_of(store, self._user_id)]
        return sum(item.value not in after for item in before)

    def _journal(self, traces: Traces) -> int:
        journal, user_id = self._layers.journal, self._user_id
        with journal.table.lock(user_id):
            entries = list(journal.all(user_id))
            changes = [(old, new) for old in entries if (new := _entry(traces, old)) != old]
            touched = {old.conversation_id for old, _ in changes}
            # Summaries go first, while their sources show which must: a model may have reworded them.
            summaries = [e for e in entries if e.kind == "summary" and e.conversation_id in touched]
            for gone in (*summaries, *(old for old, new in changes if new is None)):
                journal.table.delete(Match(user_id, gone.conversation_id, ids=[gone.id]))
            journal.write(user_id, [new for _, new in changes if new])
            journal.cold.settle(user_id)
            for summary in summaries:
                journal.fold(user_id, summary.conversation_id, keep=0, searchable=summary.searchable)
        return len(changes)

    def _thread(self, traces: Traces, thread_id: str) -> int:
        threads = self._layers.threads
        before = threads.read(thread_id)
        after = cleaned_thread(traces, before)
        old, new = before.states(), after.states()
        if old and old[-1].get("errand") and "errand" not in new[-1]:
            threads.relabel(thread_id, title="", awaiting=None)
        changed = sum(one != other for one, other in zip(old, new, strict=True))
        changed = changed or before.writes != after.writes or len(before.values) != len(after.values)
        if changed:
            threads.replace(thread_id, after)
        return int(changed)

    def _in_use(self) -> set[str]:
        return {found for value in self._everything() for found in references.find(json.dumps(value))}

    def _everything(self) -> Iterator[Any]:
        layers, user_id = self._layers, self._user_id
        yield [item.value for store in self._stores for item in items_of(store, user_id)]
        yield [[entry.text, entry.speaker, entry.data] for entry in layers.journal.all(user_id)]
        yield layers.till.export(user_id)
        for thread_id in layers.threads.of(user_id):
            yield layers.threads.read(thread_id).model_dump()


def _entry(traces: Traces, entry: Entry) -> Entry | None:
    own = entry.recipient_id == traces.person_id
    theirs = own or (entry.turn_id or entry.id) in traces.turn_ids
    if traces.whole_person and (own or (theirs and entry.kind == "message")):
        return None
    if entry.kind in ("fact", "summary"):  # These follow the profile and the other entries.
        return entry
    text = traces.text(entry.text, theirs=theirs)
    if text != entry.text and not text.replace(GAP, "").strip() and entry.kind != "message":
        return None
    searchable = entry.searchable and (text == entry.text or bool(text.replace(GAP, "").strip()))
    return entry.but(text=text, data=cleaned(traces, entry.data, theirs=theirs), searchable=searchable)


def _holds(traces: Traces, row: dict[str, Any]) -> bool:
    theirs = traces.person_id in json.dumps(row)
    return (theirs and traces.whole_person) or cleaned(traces, row, theirs=theirs) != row
