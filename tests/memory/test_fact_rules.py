from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.facts import DEFAULT_RULES, Source, Statement, current, versions, well_formed
from giftgenius.domain.reading import Period

START = datetime(2024, 1, 1, tzinfo=UTC)


def said(*lines):
    """Each line is (kind, value, more), a hundred days after the last."""
    return [
        Statement(
            kind=kind,
            value=value,
            key=value,
            quote=value,
            source=Source(thread_id="t", turn_id=str(n), turn=n, at=START + timedelta(days=100 * n)),
            **(more[0] if more else {}),
        )
        for n, (kind, value, *more) in enumerate(lines)
    ]


def true_now(statements, rules=DEFAULT_RULES):
    return {(fact.kind, fact.value) for fact in current(statements, rules)}


def test_love_turned_to_hate_is_one_fact_with_a_past():
    statements = said(("likes", "tea"), ("likes", "jazz"), ("dislikes", "tea"))
    assert true_now(statements) == {("likes", "jazz"), ("dislikes", "tea")}
    spring = Period(start=date(2024, 2, 1), end=date(2024, 3, 1))
    assert [(f.kind, f.value) for f in versions(statements, DEFAULT_RULES) if f.held_during(spring)] == [
        ("likes", "tea")
    ]


def test_an_earlier_job_stays_on_show_with_its_dates():
    teacher, nurse = versions(said(("job", "teacher"), ("job", "nurse")), DEFAULT_RULES)
    assert (teacher.status, teacher.valid_to, nurse.status) == ("earlier", nurse.valid_from, "current")


def test_a_guess_never_beats_a_statement():
    assert true_now(said(("dislikes", "tea"), ("likes", "tea", {"confidence": 0.6}))) == {("dislikes", "tea")}


def test_the_rule_for_a_kind_can_be_changed():
    statements = said(("likes", "tea"), ("dislikes", "tea"))
    assert true_now(statements, {**DEFAULT_RULES, "likes": "ask"}) == {("likes", "tea")}


@pytest.mark.parametrize(("kind", "typed"), [("birthday", "02-30"), ("birthday", "July"), ("age", "old")])
def test_a_correction_must_have_its_kinds_form(kind, typed):
    with pytest.raises(InvalidInputError, match=kind):
        well_formed(kind, typed)


lines = st.tuples(
    st.sampled_from(["likes", "dislikes", "owns", "allergy", "job"]),
    st.sampled_from(["tea", "nuts", "golf"]),
    st.fixed_dictionaries({"ended": st.booleans(), "confidence": st.sampled_from([0.6, 1.0])}),
)


@given(st.lists(lines))
def test_nothing_is_both_liked_and_disliked_or_held_twice(lines):
    facts = current(said(*lines), DEFAULT_RULES)
    tastes = [fact.value for fact in facts if fact.kind in ("likes", "dislikes")]
    assert len(tastes) == len(set(tastes))
    assert len(facts) == len({(fact.kind, fact.value) for fact in facts})


@given(st.lists(lines))
def test_an_allergy_outlasts_anything_but_a_confirmation(lines):
    assert ("allergy", "nuts") in true_now(said(("allergy", "nuts"), *lines))
    lifted = ("allergy", "nuts", {"ended": True, "confirmed": True})
    assert ("allergy", "nuts") not in true_now(said(("allergy", "nuts"), *lines, lifted))


@given(st.lists(lines))
def test_no_statement_touches_an_unrelated_fact(lines):
    assert ("likes", "opera") in true_now(said(("likes", "opera"), *lines))
