from itertools import count

import pytest

from giftgenius.domain.entry import Entry
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.stores.archive import Archive


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "archive", "shop")


@pytest.fixture
def journal(db, embedder, clock, archive):
    return Journal(db, embedder, clock, archive)


@pytest.fixture
def memory(journal):
    return Memory(journal)


@pytest.fixture
def entry(clock):
    numbers = count()

    def make(text, kind="message", **fields):
        defaults = {"id": f"e{next(numbers)}", "at": clock(), "conversation_id": "c1"}
        return Entry(text=text, kind=kind, **defaults | fields)

    return make
