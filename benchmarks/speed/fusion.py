"""Recall at its dearest: a full window of entries, recipients to relate, and a write before each search."""

from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import giftgenius
from benchmarks.speed.bench import Json, spread, timed
from giftgenius.memory.recall import searcher
from giftgenius.stores.journal_rows import Match

_USER = "everything"
_PEOPLE = ["my sister Caroline, who paints", "my brother John, who likes basketball", "my mother Maria"]


def measure(app: giftgenius.GiftGenius, questions: list[str]) -> Json:
    """All that the installation holds becomes one user's."""
    db, journal, fusing, whole, rank = app._parts.db, app._services.journal, [], [], searcher.rank
    db.execute("UPDATE journal SET conversation_id = user_id || conversation_id, user_id = %s", [_USER])
    for person in _PEOPLE:
        app.ask(f"A gift for {person}, up to $50", user_id=_USER)
    db.execute("VACUUM ANALYZE journal")
    app.memory.search(_USER, "Filling the process's copy")
    journal.embedder._encode_short.cache_clear()

    def watched(*arguments: Any) -> Any:
        elapsed, scores = timed(rank, *arguments)
        fusing.append(elapsed)
        return scores

    with patch.object(searcher, "rank", watched):
        for number, question in enumerate(questions[::2]):
            note = {"id": str(number), "speaker": "user", "text": f"Note {number}.", "at": datetime.now(UTC)}
            app.memory.add(_USER, [note], conversation_id="notes")
            whole.append(timed(app.memory.search, _USER, question)[0])
    entries = len(journal.table.newest(Match(_USER, searchable=True), None))
    return {"entries": entries, "fusing_ms": spread(fusing), "whole_ms": spread(whole)}
