"""Each file in cases/ maps a message to the whole of what it means, as `gist` writes it."""

from pathlib import Path

import pytest
import yaml

from tests.english.gist import gist


def table(name):
    cases = yaml.load((Path(__file__).parent / "cases" / f"{name}.yaml").read_bytes(), yaml.BaseLoader)
    return pytest.mark.parametrize(("line", "meaning"), cases.items(), ids=[line[:60] for line in cases])


@table("tastes")
def test_a_taste_is_read_through_negation_contrast_and_time(read, line, meaning):
    assert gist(read(line)) == meaning


@table("allergies")
def test_an_allergy_or_a_diet_is_found_however_it_is_told(read, line, meaning):
    assert gist(read(line)) == meaning


@table("budgets")
def test_a_budget_or_a_deadline_is_told_from_other_numbers(read, line, meaning):
    assert gist(read(line)) == meaning


@table("people")
def test_the_recipient_is_told_from_other_people(read, line, meaning):
    assert gist(read(line)) == meaning


@table("answers")
def test_a_bare_answer_is_read_by_the_question(read, line, meaning):
    assert gist(read(line)) == meaning


@table("moves")
def test_a_list_is_chosen_from_and_steered(read, line, meaning):
    assert gist(read(line)) == meaning


@table("approvals")
def test_an_answer_to_a_quote_or_a_check_means_what_it_says(read, line, meaning):
    assert gist(read(line)) == meaning


@table("memory")
def test_memory_rules_and_orders_are_asked_about_in_plain_words(read, line, meaning):
    assert gist(read(line)) == meaning


@table("requests")
def test_a_rambling_request_gives_its_facts_and_no_others(read, line, meaning):
    assert gist(read(line)) == meaning
