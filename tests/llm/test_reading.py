"""A model adds what the rules missed, if the message bears it out."""

from datetime import date
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.money import Budget
from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act, Claim, Intent, Mention, Reading, Situation
from giftgenius.language.reader import RuleReader, language_of
from giftgenius.llm import extraction
from giftgenius.llm.merging import Merger, Standing, worth_asking
from giftgenius.llm.reader import configured_reader

NOW = Situation(today=date(2026, 3, 2))
NOTHING = Reading(language="en")


@pytest.fixture(scope="module")
def merge(parsers):
    rules = RuleReader(parsers)

    def merged(text, found, ruled=NOTHING, situation=NOW, **standing):
        ruled = ruled.but(language=language_of(text, "en"))
        return Merger(text, ruled, situation, Standing(**standing), rules, parsers).merged(
            extraction.parse(found)
        )

    return merged


def fact(kind, value, quote=None):
    return {"facts": [{"kind": kind, "value": value, "quote": quote or value}]}


def ruled(**facts):
    return NOTHING.but(
        claims=tuple(Claim(kind=kind, value=value, quote=value) for kind, value in facts.items())
    )


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("Her weekends disappear into birdwatching", "likes", "birdwatching"),
        ("You can't drag her away from the pottery wheel", "likes", "pottery"),
        ("She can't get enough of sudoku", "likes", "sudoku"),
        ("Candles leave her cold", "dislikes", "candles"),
        ("Cashews bring her out in hives", "allergy", "cashews"),
        ("He is drowning in socks", "owns", "socks"),
        ("She's pushing 70", "age", "70"),
        ("週末はもっぱら盆栽です", "likes", "盆栽"),
        ("盆栽には目がないんです", "likes", "盆栽"),
        ("香水はもうこりごりだそうです", "dislikes", "香水"),
        ("エビで口が腫れたことがあります", "allergy", "エビ"),
    ],
)
def test_a_fact_that_the_words_bear_out_is_added(merge, text, kind, value):
    (claim,) = merge(text, fact(kind, value)).claims
    assert (claim.kind, claim.value, claim.quote) == (kind, value, text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("She paints a lot", fact("likes", "golf")),
        ("She paints a lot", fact("likes", "golf", "She paints")),
        ("She paints a lot", fact("likes", "paints", "She adores paints")),
        ("It's for a party", fact("likes", "art")),
        ("She bakes with almonds", fact("allergy", "almonds")),
        ("She isn't allergic to almonds", fact("allergy", "almonds")),
        ("Is she allergic to almonds?", fact("allergy", "almonds")),
        ("She never likes mugs", fact("likes", "mugs", "likes mugs")),
        ("Nothing like socks, ties, or mugs", fact("likes", "mugs")),
        ("She doesn't hate mugs", fact("dislikes", "mugs")),
        ("She can't get enough of sudoku", fact("dislikes", "sudoku")),
        ("She used to be into golf", fact("likes", "golf")),
        ("I love opera", fact("likes", "opera")),
        ("A gift would be nice", fact("likes", "gift")),
        ("She lives at number 12", fact("age", "12")),
        ("甘いものは好きじゃない", fact("likes", "甘いもの")),
        ("卵のアレルギーはありません", fact("allergy", "卵")),
        ("She paints a lot", {"budget": "$500", "occasion": "wedding", "wants": ["a yacht"]}),
        ("She paints a lot", {"recipient": {"words": "my boss", "relation": "boss"}}),
        ("Last year I spent $500", {"budget": "$500"}),
        ("She reads constantly", {"occasion": "constantly", **fact("likes", "constantly")}),
        ("両親に2万円ぐらいで何か", fact("likes", "2万")),
        ("She is 60", {"budget": "60"}),
        ("My wallet stretches to 450", {"budget": "45"}),
    ],
)
def test_what_the_words_do_not_bear_out_is_dropped(merge, text, found):
    assert not informs(merge(text, found))


def test_a_model_cannot_contradict_the_rules_or_what_is_known(merge):
    assert merge("Mugs, meh", fact("likes", "mugs"), ruled(dislikes="mug")) == ruled(dislikes="mug")
    assert merge("Mugs again", fact("likes", "mugs"), avoided=("mug",)) == NOTHING
    known = ruled(allergy="nuts")
    assert merge("She's allergic to nuts and goes kayaking", fact("allergy", "kayaking"), known) == known


def test_what_is_said_of_somebody_else_is_not_the_recipients(merge):
    known = NOTHING.but(recipient=Mention(label="Mum"), people=(Mention(label="Ken"),))
    assert merge("For Mum, while Ken is out birdwatching", fact("likes", "birdwatching"), known) == known


def test_a_model_completes_a_list_of_allergies(merge):
    reading = merge("Allergic to nuts, kiwi and lupin", fact("allergy", "lupin"), ruled(allergy="nuts"))
    assert [claim.value for claim in reading.claims] == ["nuts", "lupin"]


def test_an_allergy_outranks_the_guess_that_a_bare_noun_is_wanted(merge):
    reading = merge("Figs bring her out in hives", fact("allergy", "Figs"), NOTHING.but(wants=("Figs",)))
    assert (reading.wants, reading.claims[0].kind) == ((), "allergy")


@pytest.mark.parametrize(("standing", "ceiling"), [(None, 4500), (6000, 4500), (3000, None)])
def test_a_model_may_set_or_lower_a_budget_and_never_raise_it(merge, standing, ceiling):
    budgets = (Budget(max=standing, currency="USD"),)
    budget = merge("The wallet stretches to 45", {"budget": "45"}, budgets=budgets).budget
    assert (budget and budget.max) == ceiling


def test_a_model_may_name_the_first_recipient_and_never_switch_to_another(merge):
    text, found = "Something for my padrino", {"recipient": {"words": "my padrino", "relation": "godfather"}}
    assert merge(text, found).recipient == Mention(label="padrino", relation="godfather")
    assert merge(text, found, has_recipient=True).recipient is None


def test_a_model_supplies_no_act_that_approves_chooses_forgets_or_loosens(merge):
    asked = NOW.but(asked="choice")
    supplied = {
        i.act for act in get_args(Act) for i in merge("Hmm well", {"intent": act}, NOTHING, asked).intents
    }
    assert supplied == {"show_more", "cheaper", "why", "details", "shop_question", "open_question", "help"}


@pytest.mark.parametrize("act", ["yes", "checkout", "forget_me", "forget_fact", "off_the_record", "undo"])
def test_a_command_is_not_shown_to_the_model(act):
    assert not worth_asking("Please do that now", NOTHING.but(intents=(Intent(act=act),)))


TEXT = "For my sister, 34. She loves tea but hates mugs, and is allergic to nuts. Up to $40, not $400"
PHRASES = st.builds(
    lambda at, n: " ".join(TEXT.split()[at : at + n]).strip(".,"), st.integers(0, 19), st.integers(1, 3)
)
FACTS = st.fixed_dictionaries(
    {"kind": st.sampled_from(get_args(extraction.Kind)), "value": PHRASES, "quote": st.just(TEXT)}
)


@given(
    st.fixed_dictionaries(
        {
            "facts": st.lists(FACTS, max_size=8),
            "wants": st.lists(PHRASES, max_size=2),
            "budget": PHRASES,
            "occasion": PHRASES,
            "recipient": st.fixed_dictionaries({"words": PHRASES}),
            "intent": st.sampled_from(get_args(Act)),
        }
    )
)
def test_a_model_that_labels_words_at_random_changes_nothing_that_the_rules_read(merge, found):
    reading = ruled(age="34", likes="tea", dislikes="mugs", allergy="nuts").but(
        recipient=Mention(label="sister", relation="sister"), budget=Budget(max=4000, currency="USD")
    )
    assert merge(TEXT, found, reading) == reading


def test_the_benchmarks_reader_uses_the_model_that_the_environment_names(model, monkeypatch):
    with pytest.raises(InvalidInputError, match="GIFTGENIUS_MODEL"):
        configured_reader()
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    monkeypatch.setenv("GIFTGENIUS_MODEL", "scripted")
    model.script("read", fact("allergy", "lupin"))
    reading = configured_reader().read("One whiff of lupin and her throat closes", NOW)
    assert [claim.value for claim in reading.claims if claim.kind == "allergy"] == ["lupin"]
    assert len(model.requests) == 1
