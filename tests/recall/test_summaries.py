from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.compression import measure
from giftgenius.domain.entry import Entry
from giftgenius.memory.summaries import Summary, compress


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("facts", [True, False])
def test_key_facts_survive_ten_rounds(language, facts):
    assert measure(language, facts=facts, conversations=5)["survive"] > 0.95


@pytest.mark.parametrize(
    ("once", "again"),
    [
        ("切手を集めています。", "バスが{}分遅れました。"),
        ("Collects stamps.", "The bus ran {} minutes late."),
    ],
)
def test_a_short_statement_outlasts_chatter_that_repeats_itself(entry, once, again):
    said = [entry(once), *(entry(again.format(minutes)) for minutes in range(10, 30))]
    assert once in compress(Summary(), said, max_chars=80).text


def test_small_talk_and_the_agents_words_are_left_out(entry):
    said = [entry("Hi there! Dad hates mugs. Thanks!"), entry("He would love a mug.", searchable=False)]
    assert compress(Summary(), said).text == "Dad hates mugs."


def test_a_decision_keeps_its_reason_and_condition(entry):
    data = {"reason": "the other was sold out", "condition": "if it comes by Friday"}
    summary = compress(Summary(), [entry("Chose the cheap one", "episode", event="chosen", data=data)])
    assert summary.text == "Chose the cheap one (the other was sold out; if it comes by Friday)"


def test_a_newer_point_replaces_the_one_it_supersedes(entry):
    loves, hates = (entry(f"Dad {verb} mugs", "fact", data={"key": "dad/mug"}) for verb in ("loves", "hates"))
    assert compress(compress(Summary(), [loves]), [hates]).text == "Dad hates mugs"


def test_allergies_and_important_points_are_never_cut(entry):
    vital = [entry("妹は卵アレルギーです。"), entry("Never above $100", "fact", importance=1)]
    summary = compress(Summary(), [*vital, entry("likes tea", "fact")], max_chars=5)
    assert summary.text == "妹は卵アレルギーです。\nNever above $100"


@given(
    st.lists(st.tuples(st.text("abc d", min_size=1, max_size=30), st.floats(0, 0.99))), st.integers(0, 200)
)
def test_a_summary_is_bounded_verbatim_and_stable(facts, limit):
    at = datetime(2026, 1, 1, tzinfo=UTC)
    entries = [
        Entry(id=str(n), kind="fact", text=text, importance=importance, at=at, conversation_id="c")
        for n, (text, importance) in enumerate(facts)
    ]
    summary = compress(Summary(), entries, max_chars=limit)
    assert len(summary.text) <= limit
    assert {point.text for point in summary.points} <= {text for text, _ in facts}
    assert compress(summary, [], max_chars=limit) == summary
