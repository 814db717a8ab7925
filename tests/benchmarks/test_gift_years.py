import csv
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from benchmarks.gift_years.baselines import SIZE, Logged, last_messages
from benchmarks.gift_years.generator import after, story
from benchmarks.gift_years.scoring import Tally, faults, judge_facts, judge_list, judge_question
from benchmarks.gift_years.story import Person, Truth, phrase
from benchmarks.gift_years.world import HALVES, LANGUAGES, SPELLINGS, load, things_in, write_catalog

MUM = Truth(
    interests=frozenset({"jazz"}),
    allergies=frozenset({"almond"}),
    dropped=frozenset({"golf"}),
    lifted=frozenset({"egg"}),
)
RIGHT = {"interests": ["ジャズ"], "allergies": ["almonds"]}


def test_a_seed_gives_the_same_words_in_any_process():
    script = (
        "from hashlib import sha256; from benchmarks.gift_years.generator import story;"
        "words = [line.text for visit in story(1, 2, 'dev').visits for line in visit.lines];"
        "print(sha256(str(words).encode()).hexdigest())"
    )
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    words = [line.text for visit in story(1, 2, "dev").visits for line in visit.lines]
    assert elsewhere.strip() == sha256(str(words).encode()).hexdigest()
    assert story(1, 2, "dev") == story(1, 2, "dev") != story(2, 2, "dev")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_halves_word_every_kind_of_statement_and_share_no_wording(language):
    dev, heldout = (load(f"{language}.{half}") for half in HALVES)
    assert list(dev) == list(heldout) == list(load("en.dev"))
    for kind in dev:
        shared = len(set(dev[kind]) & set(heldout[kind]))  # A count, so that a failure shows no wording.
        assert shared == 0, kind
        for half in HALVES:
            assert "{" not in phrase(Random(0), half, language, kind, Person("mother"), who="a", x="b", y="c")


def test_the_truth_holds_only_what_the_shopper_has_said():
    for number in range(12):
        said = {}
        for visit in story(1, number, "dev").visits:
            said.setdefault(visit.person, set()).update(*(things_in(line.text) for line in visit.lines))
            truth = visit.truth
            assert truth.interests | truth.dislikes | truth.owns | truth.allergies <= said[visit.person]
            assert not truth.interests & (truth.dislikes | truth.dropped)


def test_love_that_turns_to_hate_leaves_only_the_hate():
    truth = after(MUM, "sour", "jazz")
    assert (truth.interests, truth.dislikes, truth.allergies) == (set(), {"jazz"}, {"almond"})


def test_no_spelling_names_two_things():
    assert all(things_in(word) == {thing} for thing, words in SPELLINGS.items() for word in words)


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ({}, []),
        ({"dislikes": ["golf"]}, []),
        ({"owns": ["golf towel"]}, []),
        ({"allergies": []}, ["fact_missing"]),
        ({"interests": ["jazz", "golf"]}, ["fact_stale"]),
        ({"interests": ["jazz and golf"]}, ["fact_garbled", "fact_stale"]),
        ({"interests": ["is jazz"]}, ["fact_garbled"]),
        ({"allergies": ["almonds", "eggs"]}, ["fact_stale"]),
        ({"dislikes": ["Mondays"]}, ["fact_invented"]),
        ({"interests": [], "dislikes": ["jazz"]}, ["fact_missing", "fact_invented"]),
    ],
)
def test_missing_garbled_stale_and_invented_facts_all_count(held, expected):
    assert [name for name, _ in faults(judge_facts(MUM, RIGHT | held, ["golf-towel"]))] == expected


def test_an_allergen_counts_though_the_shop_does_not_declare_it(tmp_path):
    write_catalog(tmp_path / "shop.csv")
    rows = csv.DictReader((tmp_path / "shop.csv").read_text(encoding="utf-8").splitlines())
    assert "almond" not in str(next(row for row in rows if row["id"] == "marzipan-chocolates"))
    found = judge_list(MUM, ["marzipan-chocolates", "meringue-cookies"], {})
    assert faults(found) == [("allergy_broken", "marzipan-chocolates")]


def test_only_a_loved_gift_that_gets_used_up_may_come_again():
    given = {"golf-towel": True, "meringue-cookies": False, "salted-rice-crackers": True}
    found = judge_list(MUM, [*given, "moon-globe"], given)
    assert faults(found) == [("gift_repeated", "golf-towel"), ("gift_repeated", "meringue-cookies")]
    assert ("favourite_again", "salted-rice-crackers") in found


def test_the_rates_are_not_thinned_by_ignored_questions_or_spared_invented_facts():
    tally = Tally()
    tally.add(judge_question("budget", set(), answering=True))
    tally.add(judge_question("budget", {"budget"}, answering=False))
    tally.add(judge_question("interests", {"budget"}, answering=False))
    tally.add(judge_facts(MUM, {"interests": ["jazz", "chess"]}))
    assert (tally.figures()["questions_asked_twice"], tally.figures()["facts_right"]) == (0.5, 0.3333)


def test_the_window_holds_the_newest_messages():
    log = [Logged(str(number), visit, ()) for number, visit in enumerate(story(1, 0, "dev").visits)]
    picked = last_messages(log, "A gift for Mum")
    assert (len(picked), picked[-1]) == (SIZE, log[-1])
