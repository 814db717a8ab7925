"""Where a turn's time goes: statements sent to Postgres, and milliseconds in each part."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import psycopg

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.index import CatalogIndex
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import RuleReader
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.memory.journal import Journal
from giftgenius.memory.long_term import LongTerm
from giftgenius.memory.manager import Memory
from giftgenius.privacy.saver import ScrubbingSaver
from giftgenius.stores.checkpoints import Checkpointer

_PARTS = {
    "Writing checkpoints": [(Checkpointer, "put put_writes get_tuple")],
    "Scrubbing checkpoints": [(ScrubbingSaver, "put put_writes")],
    "Embedding": [(LocalEmbedder, "embed")],
    "Parsing with spaCy": [(Parsers, "english")],
    "The reader's rules": [(RuleReader, "read")],
    "The second reading": [(SecondReader, "read doubts")],
    "Catalog queries": [(CatalogIndex, "search get currency")],
    "Ranking products": [(Assistant, "candidates shortlist obstacles")],
    "Profile and memory": [
        (LongTerm, "load shopper person change"),
        (Journal, "write summarise"),
        (Memory, "search"),
    ],
}


@contextmanager
def statements() -> Iterator[Counter[str]]:
    """By their first words. A batch counts once, and an empty statement is a check of a connection."""
    sent: Counter[str] = Counter()

    def counted(original: Callable[..., Any]) -> Callable[..., Any]:
        def call(cursor: psycopg.Cursor[Any], query: Any, *args: Any, **options: Any) -> Any:
            text = query if isinstance(query, str) else repr(query)
            sent[" ".join(text.split())[:70]] += 1
            return original(cursor, query, *args, **options)

        return call

    with ExitStack() as patches:
        for name in ("execute", "executemany"):
            patches.enter_context(patch.object(psycopg.Cursor, name, counted(getattr(psycopg.Cursor, name))))
        yield sent


@contextmanager
def parts() -> Iterator[Counter[str]]:
    """Milliseconds in each part, less those in any part that it calls. For one turn at a time."""
    spent: Any = Counter()

    def watched(original: Callable[..., Any], part: str) -> Callable[..., Any]:
        def call(*args: Any, **options: Any) -> Any:
            before, started = spent.total(), time.perf_counter()
            try:
                return original(*args, **options)
            finally:
                spent[part] += (time.perf_counter() - started) * 1000 - (spent.total() - before)

        return call

    with ExitStack() as patches:
        for part, owners in _PARTS.items():
            for owner, name in ((owner, name) for owner, names in owners for name in names.split()):
                patches.enter_context(patch.object(owner, name, watched(getattr(owner, name), part)))
        yield spent
