from datetime import date

import pytest

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Period


def texts(entries):
    return [entry.text for entry in entries]


def test_the_log_keeps_the_order_of_writing_at_equal_times(journal, entry):
    journal.write("u", [entry(f"line {n}", id=f"{9 - n}", searchable=n % 2 == 0) for n in range(6)])
    journal.write("u", [entry("likes tea", "fact"), entry("elsewhere", conversation_id="c2")])
    assert texts(journal.messages("u", "c1", limit=3)) == ["line 3", "line 4", "line 5"]


def test_an_entry_written_again_keeps_its_place_and_takes_the_new_text(journal, entry):
    first, second = entry("one", data={"ids": ["p1"]}), entry("two")
    journal.write("u", [first, second, first])
    journal.write("u", [first.but(text="uno")])
    assert list(journal.all("u")) == [first.but(text="uno"), second]


def test_episodes_come_newest_first_by_person_event_and_period(journal, entry, clock):
    journal.write("u", [entry("mug", "episode", event="refused", recipient_id="dad")])
    clock.advance(days=40)
    journal.write("u", [entry("hat", "episode", event="ordered", recipient_id="dad")])
    journal.write("u", [entry("pen", "episode", event="ordered", recipient_id="mum"), entry("hello")])
    assert texts(journal.episodes("u")) == ["pen", "hat", "mug"]
    assert texts(journal.episodes("u", recipient_id="dad", events=["ordered"])) == ["hat"]
    assert texts(journal.episodes("u", period=Period(start=date(2026, 3, 1), end=date(2026, 3, 2)))) == [
        "mug"
    ]


@pytest.mark.parametrize(
    ("phrase", "gone"),
    [
        ("mugs", ["He hates a Mug", "How about this mug?", "refused one"]),
        ("art", ["She studies art"]),
        ("ゴルフ", ["父はゴルフクラブが欲しい"]),
        ("%", []),
        ("", []),
    ],
)
def test_forgetting_a_phrase_takes_whole_words_in_any_inflection(journal, entry, phrase, gone):
    entries = [
        entry(text) for text in ("He hates a Mug", "She studies art", "a party", "父はゴルフクラブが欲しい")
    ]
    entries.append(entry("How about this mug?", searchable=False))
    entries.append(entry("refused one", "episode", data={"titles": ["Blue mug"]}))
    journal.write("u", entries)
    assert journal.remove("u", mentioning=phrase) == len(gone)
    assert texts(journal.all("u")) == [text for text in texts(entries) if text not in gone]


def test_a_turn_is_removed_with_all_that_it_caused_and_only_for_its_user(journal, entry):
    entries = [entry("He golfs", id="t1"), entry("likes golf", "fact", turn_id="t1"), entry("Bye", id="t2")]
    journal.write("u", entries)
    journal.write("v", entries)
    assert journal.remove("u", turn_ids=[]) == 0
    assert journal.remove("u", turn_ids=["t1"]) == 2
    assert (texts(journal.all("u")), list(journal.all("v"))) == (["Bye"], entries)


def test_a_removal_that_names_nothing_is_refused(journal):
    with pytest.raises(InvalidInputError, match="which entries"):
        journal.remove("u")


def test_merged_people_share_their_entries_at_once(journal, memory, entry):
    journal.write("u", [entry("likes tea", "fact", recipient_id="mum")])
    assert not memory.search("u", "tea", recipient_ids=["mother"])
    assert journal.reassign("u", "mum", "mother") == 1
    assert texts(memory.search("u", "tea", recipient_ids=["mother"])) == ["likes tea"]


def test_a_summary_covers_what_has_left_the_window_and_forgets_what_is_removed(journal, entry):
    facts = [entry(f"Dad likes {thing}", "fact") for thing in ("golf", "jazz", "tea")]
    for fact in facts:
        journal.write("u", [entry("ok"), fact, entry("Noted.", searchable=False)])
        journal.summarise("u", "c1", keep=2)
    assert journal.summary("u", "c1") == "Dad likes golf\nDad likes jazz"
    journal.write("u", [facts[1].but(text="Dad hates jazz")])
    journal.summarise("u", "c1", keep=2)
    assert journal.summary("u", "c1") == "Dad likes golf\nDad hates jazz"
    assert journal.remove("u", mentioning="golf") == 1
    assert "Dad hates jazz" in journal.summary("u", "c1")
    assert "golf" not in str(list(journal.all("u")))


def test_a_model_rewrites_the_points_and_cannot_lose_an_allergy(journal, entry):
    seen = []

    def rewrite(points):
        seen.append(points)
        return "Some prose."

    for text in ("Mum is allergic to nuts", "Mum likes tea"):
        journal.write("u", [entry(text, "fact")])
        journal.summarise("u", "c1", keep=0, rewrite=rewrite)
    journal.summarise("u", "c1", keep=0, rewrite=rewrite)
    assert seen == ["Mum is allergic to nuts", "Mum is allergic to nuts\nMum likes tea"]
    assert journal.summary("u", "c1") == "Some prose.\nMum is allergic to nuts"
