import gzip
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.reading import Period
from giftgenius.memory.forgetting import Forgetting
from giftgenius.memory.manager import Memory


class KilledError(Exception):
    pass


@pytest.fixture
def forgetting(journal, archive, clock):
    return Forgetting(journal, archive, clock, capacity=100, cold_after_days=365)


@pytest.fixture
def old(journal, entry, clock):
    """A conversation of March 2026, two years on."""
    entries = [
        entry("My dad plays golf on Sundays.", speaker="Ann", turn_id="t1"),
        entry("How about a flask?", searchable=False),
        entry("likes sudoku", "fact", recipient_id="dad"),
        entry("Refused the flask", "episode", event="refused", recipient_id="dad", data={"ids": ["p7"]}),
        entry("Ordered a kite", "episode", event="ordered", recipient_id="dad"),
        entry("allergic to sesame", "fact", recipient_id="dad", importance=1),
    ]
    journal.write("u", entries)
    clock.advance(days=730)
    return entries


@pytest.fixture
def archived(tmp_path):
    def read():
        files = [path for path in (tmp_path / "archive").rglob("*") if path.is_file()]
        return "".join(gzip.decompress(path.read_bytes()).decode() for path in files)

    return read


def warm(db):
    rows = db.rows("SELECT text FROM journal WHERE part IS NULL AND kind <> 'summary' ORDER BY seq")
    return [row["text"] for row in rows]


def held(journal, user="u"):
    return [each for each in journal.all(user) if each.kind != "summary"]


def test_old_entries_go_cold_but_orders_and_allergies_never_do(forgetting, journal, db, old, archived):
    assert forgetting.run().archived == 4
    assert warm(db) == ["Ordered a kite", "allergic to sesame"]
    assert "golf" in archived()
    assert held(journal) == old
    assert journal.messages("u", "c1") == old[:2]
    assert forgetting.run().archived == 0


@pytest.mark.parametrize(
    "query", ["What did I say in March 2026?", "2026年3月の話", "What did Ann say?", "Who plays golf?"]
)
def test_a_cold_message_is_found_by_date_speaker_or_its_summary(forgetting, memory, old, query):
    forgetting.run()
    assert [each.text for each in memory.search("u", query, kinds=["message"])] == [old[0].text]


def test_a_summary_is_a_result_only_when_asked_for(forgetting, memory, old):
    forgetting.run()
    assert [each.text for each in memory.search("u", "golf", sure=True)] == [old[0].text]
    assert [each.kind for each in memory.search("u", "golf", kinds=["summary"])] == ["summary"]


def test_cold_entries_are_found_by_person(forgetting, journal, old):
    forgetting.run()
    memory = Memory(journal, people=lambda user, query: {"dad": 1})
    assert "likes sudoku" in [each.text for each in memory.search("u", "him")]
    assert journal.episodes("u") == [old[4]]
    assert journal.episodes("u", recipient_id="dad") == [old[4], old[3]]
    march = Period(start=date(2026, 3, 1), end=date(2026, 3, 31))
    assert journal.episodes("u", period=march, events=["refused"]) == [old[3]]


def test_a_lost_archive_is_an_error_only_when_it_is_needed(forgetting, journal, archive, old):
    forgetting.run()
    archive.erase("u")
    assert journal.episodes("u", recipient_id="mum") == []
    with pytest.raises(UnavailableError, match="archive lacks"):
        journal.episodes("u", recipient_id="dad")


def test_past_the_capacity_the_least_important_and_least_used_go(journal, memory, archive, db, entry, clock):
    journal.write("u", [entry(f"likes {thing}", "fact") for thing in ("golf", "jazz", "tea")])
    journal.write("u", [entry("hates socks", "fact", importance=0.9)])
    clock.advance(days=1)
    journal.write("u", [entry("saw a poster", "fact", importance=0.1)])
    memory.search("u", "golf", k=1)
    Forgetting(journal, archive, clock, capacity=3).run()
    assert warm(db) == ["likes golf", "hates socks"]  # The third place is the summary's.


def test_only_true_duplicates_are_merged(forgetting, journal, db, entry):
    journal.write(
        "u",
        [
            entry("Loves  ＭＵＧＳ.", "fact", recipient_id="dad", importance=1),
            entry("loves mugs", "fact", recipient_id="dad", conversation_id="c2"),
            entry("loves mugs", "fact", recipient_id="mum"),
            entry("hates mugs", "fact", recipient_id="dad"),
            entry("Ordered tea", "episode", event="ordered"),
            entry("Ordered tea", "episode", event="ordered"),
        ],
    )
    assert forgetting.run().merged == 1
    assert warm(db) == ["loves mugs", "loves mugs", "hates mugs", "Ordered tea", "Ordered tea"]
    assert held(journal)[1].importance == 1


def test_what_is_removed_leaves_the_archive_and_the_summary(forgetting, journal, db, old, archived):
    forgetting.run()
    assert "golf" in journal.summary("u", "c1")
    assert journal.remove("u", mentioning="golf") == 1
    assert "golf" not in archived() + str(db.rows("SELECT text, data, terms FROM journal"))
    assert "sudoku" in journal.summary("u", "c1")
    assert held(journal) == old[1:]


def test_erasure_empties_the_archive_of_one_user_only(forgetting, journal, archive, db, old):
    journal.write("v", old)
    forgetting.run()
    journal.erase("u")
    assert archive.keys("u") == []
    assert db.rows("SELECT user_id FROM journal UNION SELECT user_id FROM journal_parts") == [
        {"user_id": "v"}
    ]
    assert held(journal, "v") == old


@pytest.mark.parametrize("written", [False, True])
@pytest.mark.parametrize("then", ["run", "remove"])
def test_a_run_killed_at_the_archive_loses_and_leaks_nothing(
    forgetting, journal, archive, old, archived, monkeypatch, written, then
):
    put = archive.put

    def dying(*arguments):
        if written:
            put(*arguments)
        raise KilledError

    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(archive, "put", dying)
        forgetting.run()
    assert held(journal) == old
    if then == "run":
        forgetting.run()
        assert (held(journal), len(archive.keys("u"))) == (old, 1)
    else:
        journal.remove("u", turn_ids=["t1"])
        assert "golf" not in archived()


def test_a_removal_killed_before_the_archive_is_finished_by_the_next_run(
    forgetting, journal, archive, old, archived, monkeypatch
):
    forgetting.run()
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(archive, "put", None)
        journal.remove("u", turn_ids=["t1"])
    assert held(journal) == old[1:]
    assert "golf" in archived()
    forgetting.run()
    assert "golf" not in archived()


def test_two_runs_at_once_archive_each_entry_once(forgetting, journal, archive, old):
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(forgetting.run) for _ in range(2)]
    assert sum(run.result().archived for run in runs) == 4
    assert (held(journal), len(archive.keys("u"))) == (old, 1)


def test_an_archive_written_while_the_user_is_erased_does_not_survive(
    forgetting, journal, archive, old, monkeypatch
):
    put = archive.put

    def overtaken(*arguments):
        journal.table.erase("u")  # As if the run had lost its lock with its connection.
        journal.cold.erase("u")
        put(*arguments)

    monkeypatch.setattr(archive, "put", overtaken)
    forgetting.run()
    assert (archive.keys("u"), list(journal.all("u"))) == ([], [])


def test_an_entry_changed_while_it_is_archived_keeps_the_change(
    forgetting, journal, archive, old, monkeypatch
):
    put, changed = archive.put, old[2].but(text="hates sudoku")

    def overtaken(*arguments):
        monkeypatch.undo()
        journal.write("u", [changed])
        put(*arguments)

    monkeypatch.setattr(archive, "put", overtaken)
    forgetting.run()
    assert held(journal)[2] == changed
