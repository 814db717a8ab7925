from datetime import timedelta

import pytest

from giftgenius.memory.recall.searcher import Searcher
from giftgenius.stores.journal_rows import Match
from giftgenius.stores.journal_vectors import VectorIndexes


@pytest.fixture
def indexes(db):
    return VectorIndexes(db, fewest=20)


@pytest.fixture
def talk(journal, entry, indexes):
    def talk(user_id, count):
        journal.write(user_id, [entry(f"Parcel {number} came today.") for number in range(count)])
        indexes.fit(user_id, journal.embedder.name)

    return talk


def built(db):
    return db.rows(
        "SELECT indexrelid, pg_get_indexdef(indexrelid) AS definition FROM pg_index"
        " WHERE indrelid = 'journal'::regclass AND pg_get_indexdef(indexrelid) LIKE '%ivfflat%'"
    )


def test_only_a_large_memory_is_indexed_and_the_index_does_not_name_its_user(db, talk):
    talk("small@example.com", 19)
    assert not built(db)
    talk("large@example.com", 20)
    [index] = built(db)
    assert "example" not in index["definition"]


def test_an_index_is_built_again_only_when_its_memory_has_doubled(db, talk):
    talk("ann", 20)
    first = built(db)
    talk("ann", 1)
    assert built(db) == first
    talk("ann", 21)
    assert len(built(db)) == 1
    assert built(db) != first


def test_an_indexed_memory_finds_its_own_old_entries_by_meaning(journal, entry, clock, talk):
    long_ago = clock() - timedelta(days=9)
    journal.write("ann", [entry("My godson keeps a tortoise.", at=long_ago)])
    journal.write("bob", [entry("I have a pet turtle.", at=long_ago)])
    talk("ann", 60)
    [hit] = Searcher(journal, window=5).search(Match("ann"), "pet turtle", {}, 1, sure=False)
    assert hit.row.entry.text == "My godson keeps a tortoise."


def test_erasure_takes_the_index_whose_centres_came_from_the_users_words(db, journal, talk):
    talk("ann", 20)
    journal.erase("ann")
    assert not built(db)
