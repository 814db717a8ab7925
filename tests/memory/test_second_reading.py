"""Sentences that no rule reads, and that are not among the examples either."""

import pytest

from giftgenius.language.likeness import KINDS, examples


def held(shopper):
    (person,) = shopper.recipients()
    return {
        name: getattr(person, name)
        for name in ("interests", "dislikes", "allergies")
        if getattr(person, name)
    }


@pytest.mark.parametrize(
    ("known", "news", "after"),
    [
        ("Dad likes golf and jazz", "Dad's appetite for golf has dried up", {"interests": ["jazz"]}),
        (
            "Dad likes jazz",
            "Candles make Dad shudder",
            {"interests": ["jazz"], "dislikes": ["candles"]},
        ),
        (
            "Dad likes jazz",
            "Dad swells up and can't breathe if he touches walnuts",
            {"interests": ["jazz"], "allergies": ["walnuts"]},
        ),
        (
            "Dad likes golf and jazz",
            "Dad was into golf for a while, but that has worn off",
            {"interests": ["jazz"]},
        ),
        (
            "Dad likes golf and jazz",
            "Dad has more or less stopped caring about golf",
            {"interests": ["jazz"]},
        ),
        ("父はゴルフとジャズが好きです", "父、ゴルフとはすっかり縁が切れました", {"interests": ["ジャズ"]}),
        ("Dad likes golf and jazz", "父、ゴルフとはすっかり縁が切れました", {"interests": ["jazz"]}),
    ],
)
def test_news_that_narrows_the_list_is_noted(shopper, known, news, after):
    shopper.start(known)
    shopper.start(news)
    assert held(shopper) == after


@pytest.mark.parametrize(("answer", "interests"), [("yes", ["jazz", "chess"]), ("no", ["jazz"])])
def test_a_guessed_liking_waits_for_a_yes(shopper, answer, interests):
    shopper.start("Dad likes jazz")
    assert (
        "Should I note this for your Dad: likes chess?"
        in shopper.start("Dad lights up at the mention of chess").reply
    )
    assert held(shopper) == {"interests": ["jazz"]}
    shopper.say(answer)
    assert held(shopper) == {"interests": interests}


def test_a_guess_never_lifts_an_allergy_by_itself(shopper):
    shopper.start("Dad is allergic to milk")
    assert shopper.start("The clinic gave Dad the green light on milk").awaiting == "details"
    assert held(shopper) == {"allergies": ["milk"]}


def test_a_request_in_other_words_gets_ideas(shopper):
    shopper.start("A gift for Dad, who likes coffee, $50")
    assert shopper.start("Suggest a few options Dad would appreciate").suggestions


@pytest.mark.parametrize(
    "aside",
    ["Dad dropped me off near the golf course", "Dad spilt coffee on the sofa", "父が駅前で傘をなくしました"],
)
def test_a_thing_named_in_passing_teaches_nothing(shopper, aside):
    shopper.start("Dad likes golf")
    shopper.start(aside)
    assert held(shopper) == {"interests": ["golf"]}


def test_no_example_has_two_kinds_and_each_names_the_things_of_its_kind():
    listed = list(examples())
    assert len({sentence for _, sentence in listed}) == len(listed)
    for kind, sentence in listed:
        assert "X" in sentence or kind in KINDS[-4:], sentence
        assert kind != "swapped" or "Y" in sentence, sentence


@pytest.mark.parametrize(
    ("text", "hinted"),
    [
        ("A gift for my sister, something that smells nice, $30", False),
        ("友人に出産祝いを贈りたいです。お洋服は好みもありそうだし", False),
        ("A gift for my sister, $30. Last time there was an incident with walnuts", True),
    ],
)
def test_a_request_gets_a_hint_about_allergy_only_for_a_likely_allergen(shopper, text, hinted):
    reply = shopper.start(text).reply
    assert ("If that is an allergy" in reply or "アレルギーでしたら" in reply) == hinted
