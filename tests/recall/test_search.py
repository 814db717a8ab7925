from datetime import UTC, date, datetime

import numpy as np
import pytest

from giftgenius.domain.entry import Entry
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Period
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.memory.recall import shelf
from giftgenius.memory.recall.indexing import indexed
from giftgenius.memory.recall.searcher import Searcher
from giftgenius.stores.journal_rows import Match, Row

AT = datetime(2026, 1, 5, tzinfo=UTC)
CHAT = [
    "Hello there!",
    "My father plays golf every Sunday.",
    "My sister is allergic to peanuts.",
    "母は抹茶のお菓子が好きです。",
    "The order number is ZX-4471.",
    "Our dog chewed the sofa again.",
]


def message(text, id="m", speaker="Ann", at=AT):
    return {"id": id, "speaker": speaker, "text": text, "at": at}


def add(memory, texts, user="u", conversation="c1"):
    memory.add(user, [message(text, f"m{n}") for n, text in enumerate(texts)], conversation_id=conversation)


def found(memory, query, user="u", **options):
    return [each.text for each in memory.search(user, query, **options)]


@pytest.mark.parametrize(
    ("query", "line"),
    [
        ("What sport does Dad do?", 1),
        ("父の趣味のゴルフ", 1),
        ("妹のアレルギーは？", 2),
        ("抹茶", 3),
        ("Which sweets does my mother like?", 3),
        ("ZX-4471", 4),
        ("puppy damaged furniture", 5),
    ],
)
def test_a_memory_is_found_by_keyword_or_meaning_in_either_language(memory, query, line):
    add(memory, CHAT)
    [best] = memory.search("u", query, k=1)
    assert (best.text, best.message_id) == (CHAT[line], f"m{line}")


def test_users_share_nothing_whatever_their_ids(memory):
    users = ["a.b@example.com", "a_b@example.com", "%", "'; DROP TABLE journal; --", "../山田 🎁"]
    for user in users:
        add(memory, [f"  tea for {user}\n"], user)
    assert [found(memory, "tea", user) for user in users] == [[f"  tea for {user}\n"] for user in users]
    assert found(memory, "tea", "nobody") == []


def test_an_id_is_one_message_in_a_conversation_and_another_in_the_next(memory):
    add(memory, ["green tea"])
    assert found(memory, "tea") == ["green tea"]
    add(memory, ["black tea"])
    add(memory, ["mint tea"], conversation="c2")
    assert sorted(found(memory, "tea")) == ["black tea", "mint tea"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (message("x", at=AT.replace(tzinfo=None)), "time zone"),
        (message("x", at="2026-01-05"), "time zone"),
        ({"id": "m", "text": "x"}, "lacks speaker and at"),
        (message("x\0"), "NUL"),
        (message("\ud83d"), "surrogate"),
        (message("x", id=7), "should be a string"),
        (message("x" * 100_001), "100,000"),
        ("x", "should be a dict"),
    ],
)
def test_one_bad_message_refuses_the_batch_and_names_the_cause(memory, journal, bad, cause):
    with pytest.raises(InvalidInputError, match=f"Message 2.*{cause}"):
        memory.add("u", [message("fine", id="ok"), bad], conversation_id="c1")
    assert list(journal.all("u")) == []


@pytest.mark.parametrize(
    "query", ["?!", "the", "🎁", "a:* & !b | (c", "31 February 2025", "99 years ago", "語" * 9000]
)
def test_any_query_gets_k_results_best_first(memory, query):
    add(memory, [*CHAT, "", "…"])
    scores = [each.score for each in memory.search("u", query, k=4)]
    assert len(scores) == 4
    assert np.isfinite(scores).all()
    assert scores == sorted(scores, reverse=True)


def test_another_process_sees_writes_and_erasure_at_once(memory, db, embedder, clock, archive):
    other = Journal(db, embedder, clock, archive)
    add(memory, ["green tea"])
    assert found(memory, "tea") == ["green tea"]
    other.erase("u")
    add(Memory(other), ["black tea"])
    assert found(memory, "tea") == ["black tea"]
    other.erase("u")
    assert found(memory, "tea") == []
    assert not memory._searcher.shelf._kept


def test_the_process_keeps_only_so_many_entries(memory, monkeypatch):
    monkeypatch.setattr(shelf, "_MOST_ENTRIES", 13)
    for user in "abcd":
        add(memory, CHAT, user)
        assert found(memory, "golf", user, k=1) == [CHAT[1]]
    assert list(memory._searcher.shelf._kept) == ["c", "d"]


def test_the_agents_own_words_are_never_recalled(memory, journal, entry):
    journal.write("u", [entry("How about golf balls?", searchable=False), entry("likes golf", "fact")])
    assert [(each.text, each.message_id) for each in memory.search("u", "golf")] == [("likes golf", None)]


def test_what_is_added_is_scrubbed_first(journal):
    add(Memory(journal, scrub=lambda user, text: text.replace("555", f"[{user}]")), ["call 555"])
    assert [each.text for each in journal.all("u")] == ["call [u]"]


@pytest.mark.parametrize(
    ("query", "month"),
    [("What did I buy in July?", 7), ("去年の10月に何を買った？", 10), ("what I bought on 3 May 2025", 5)],
)
def test_a_date_in_the_query_picks_among_like_memories(memory, journal, entry, query, month):
    months = {n: datetime(2025, n, 3, tzinfo=UTC) for n in (2, 5, 7, 10, 12)}
    journal.write("u", [entry("Bought a scarf", "episode", at=at) for at in months.values()])
    assert memory.search("u", query)[0].at == months[month]
    december = Period(start=date(2025, 12, 1), end=date(2025, 12, 31))
    assert [each.at for each in memory.search("u", query, period=december)] == [months[12]]


def test_a_named_person_comes_first_and_then_their_relations(journal, entry):
    journal.write(
        "u", [entry("likes chess", "fact", recipient_id=who) for who in ("ken", "kens son", "boss")]
    )
    memory = Memory(journal, people=lambda user, query: {"ken": 1, "kens son": 0.5})
    assert [each.recipient_id for each in memory.search("u", "Ken's hobby")] == ["ken", "kens son", "boss"]


def test_what_is_important_outranks_the_rest_where_it_bears_on_the_query(memory, journal, entry, clock):
    journal.write("u", [entry("Never buy wine for Dad", "fact", importance=1)])
    clock.advance(days=2000)
    journal.write(
        "u", [entry("Dad once asked me about wine for dinner"), entry("Mum plays the violin", "fact")]
    )
    assert found(memory, "Which wine for Dad?", k=1) == ["Never buy wine for Dad"]
    assert found(memory, "violin", k=1) == ["Mum plays the violin"]


def test_entries_older_than_the_window_are_still_found(memory, journal):
    add(memory, [*CHAT, *(f"Filler line number {n}" for n in range(60))])
    searcher = Searcher(journal, window=10)
    for query, line in (("ZX-4471", 4), ("puppy damaged furniture", 5)):
        assert searcher.search(Match("u"), query, {}, 1, sure=False)[0].row.entry.text == CHAT[line]


def test_vectors_of_another_embedder_are_made_anew(memory, db, embedder, clock, archive):
    class Shorter:
        name = "shorter"

        def embed(self, texts):
            vectors = embedder.embed(texts)[:, :200]
            return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    add(memory, CHAT)
    swapped = Memory(Journal(db, Shorter(), clock, archive))
    assert found(swapped, "puppy damaged furniture", k=1) == [CHAT[5]]
    assert db.rows("SELECT DISTINCT embedder FROM journal") == [{"embedder": "shorter"}]


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("What do you know about my dad?", [1]),
        ("妹のアレルギーは？", [2]),
        ("What was the order number?", [4]),
        ("What's my dad's shoe size?", []),
        ("Is my brother allergic to anything?", []),
        ("What did I say about Priya?", []),
        ("Did I mention golf in 2019?", []),
        ("母の血液型は？", []),
        ("???", []),
    ],
)
def test_a_sure_search_finds_nothing_about_what_was_never_said(memory, query, lines):
    add(memory, CHAT)
    assert found(memory, query, sure=True) == [CHAT[line] for line in lines]


def test_a_sure_search_keeps_to_the_person_asked_about(journal, entry):
    journal.write("u", [entry("allergic to nuts", "fact", recipient_id=who) for who in ("ken", "raj")])
    memory = Memory(journal, people=lambda user, query: {"ken": 1})
    assert [each.recipient_id for each in memory.search("u", "Ken's allergies?", sure=True)] == ["ken"]
    assert memory.search("u", "Which car does Ken drive?", sure=True) == []


def test_an_answer_is_found_by_the_question_before_it(memory):
    add(memory, ["Shall we get lunch?", "Sure.", "The bus was late."], conversation="c0")
    add(memory, ["Where did you go on holiday?", "Portugal, with the twins."])
    assert "Portugal, with the twins." in found(memory, "holiday destination", k=2)


def test_a_person_or_period_given_apart_is_enough_for_a_sure_search(memory, journal, entry):
    journal.write("u", [entry("He collects stamps", recipient_id="ken")])
    march = Period(start=date(2026, 3, 1), end=date(2026, 3, 31))
    assert found(memory, "What did I say?", sure=True) == []
    assert found(memory, "What did I say?", sure=True, recipient_ids=["ken"]) == ["He collects stamps"]
    assert found(memory, "What did I say?", sure=True, period=march) == ["He collects stamps"]


def test_a_remark_about_one_person_is_found_in_anothers_errand(journal, entry):
    journal.write("u", [entry("My sister took up fencing, by the way", recipient_id="dad")])
    memory = Memory(journal, people=lambda user, query: {"sister": 1})
    assert len(memory.search("u", "What did I say about my sister?", sure=True)) == 1


def test_an_order_number_does_not_move_an_entrys_vector(embedder):
    entries = [
        Entry(id="e", kind="episode", text=f"Ordered a teapot, as order {number}", at=AT, conversation_id="c")
        for number in ("ord_a37bbf79996a", "ord_9fb98c305695")
    ]
    one, other = indexed([Row(entry) for entry in entries], embedder)
    assert np.array_equal(one.vectors, other.vectors)
    assert one.terms != other.terms
