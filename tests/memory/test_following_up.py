"""Short messages that lean on the last one, and answers that settle whom it was about."""

import pytest


def held(shopper, kind="allergies"):
    return {p.name or p.recipient_type: sorted(getattr(p, kind)) for p in shopper.recipients()}


def talk(shopper, first, *rest):
    turns = [shopper.start(first), *map(shopper.say, rest)]
    return turns[-1]


@pytest.mark.parametrize(
    ("messages", "allergies"),
    [
        (["Mum is allergic to peanuts", "and eggs"], {"mother": ["eggs", "peanuts"]}),
        (["Mum is allergic to peanuts", "eggs too"], {"mother": ["eggs", "peanuts"]}),
        (["Mum is allergic to peanuts", "and she loves eggs"], {"mother": ["peanuts"]}),
        (["Mum is allergic to peanuts", "No, it's eggs, not peanuts"], {"mother": ["eggs", "peanuts"]}),
        (["Mum is allergic to peanuts", "Sorry, I meant eggs", "yes"], {"mother": ["eggs"]}),
        (["母はピーナッツアレルギーです", "ピーナッツではなく卵でした", "はい"], {"mother": ["卵"]}),
        (["Mum is allergic to eggs", "My dad is too"], {"mother": ["eggs"], "father": ["eggs"]}),
        (
            ["母は卵アレルギーです", "えびも", "父も同じです"],
            {"mother": ["えび", "卵"], "father": ["えび", "卵"]},
        ),
        (["Mum is allergic to eggs", "I need a gift for Dad too"], {"mother": ["eggs"], "father": []}),
        (["Mum is allergic to eggs", "Sorry, I meant my dad"], {"mother": ["eggs"], "father": ["eggs"]}),
        (["Mum is allergic to eggs", "Sorry, I meant my dad", "yes"], {"mother": [], "father": ["eggs"]}),
        (["My mum and dad are allergic to eggs"], {"mother": ["eggs"], "father": ["eggs"]}),
        (["My brother likes golf", "Tom is allergic to eggs", "He's my brother"], {"Tom": ["eggs"]}),
        (["Mum likes golf", "My mum's name is Susan", "Susan is allergic to eggs"], {"Susan": ["eggs"]}),
    ],
)
def test_an_allergy_ends_up_with_whoever_has_it(shopper, messages, allergies):
    talk(shopper, *messages)
    assert {who: found for who, found in held(shopper).items() if found or who in allergies} == allergies


def test_a_taste_that_was_told_of_the_wrong_person_moves(shopper):
    talk(shopper, "Mum likes golf", "Sorry, I meant Dad")
    assert {who: liked for who, liked in held(shopper, "interests").items() if liked} == {"father": ["golf"]}


@pytest.mark.parametrize("answer", ["both", "Both of them", "二人とも"])
def test_news_may_be_of_both_friends(shopper, answer):
    talk(shopper, "My friend Ken likes golf", "My friend Sara likes tea")
    talk(shopper, "My friend is allergic to eggs", answer)
    assert held(shopper) == {"Ken": ["eggs"], "Sara": ["eggs"]}


def test_a_gift_is_for_one_of_them(shopper):
    talk(shopper, "My friend Ken likes golf", "My friend Sara likes tea")
    assert len(talk(shopper, "A gift for my friend", "both").options) == 2
    assert len(shopper.recipients()) == 2


@pytest.mark.parametrize("answer", ["the one from work", "the one on my team", "会社のほう"])
def test_a_namesake_is_told_by_where_they_are_known_from(shopper, answer):
    talk(shopper, "Ken is on my team", "My friend Ken likes golf")
    talk(shopper, "Ken is allergic to eggs", answer)
    assert {p.recipient_type: p.allergies for p in shopper.recipients()} == {
        "colleague": ["eggs"],
        "friend": [],
    }


def test_a_son_that_a_sister_has_is_a_nephew(shopper):
    talk(shopper, "My sister Anna has a son called Leo", "My son is allergic to eggs")
    assert held(shopper) == {"Anna": [], "Leo": [], "son": ["eggs"]}


def test_the_shoppers_own_allergy_is_kept_for_their_own_treat(shopper):
    shopper.start("I'm allergic to eggs")
    assert shopper.start("Something for myself, under $30").recipient.allergies == ["eggs"]


@pytest.mark.parametrize("question", ["What is my mum allergic to?", "母のアレルギーは？"])
def test_an_allergy_of_the_parents_answers_a_question_about_one(shopper, question):
    shopper.start("My parents are allergic to eggs")
    assert "eggs" in shopper.start(question).reply


@pytest.mark.parametrize(
    "news", ["She's not allergic to eggs anymore", "My daughter isn't allergic any more"]
)
def test_an_allergy_is_lifted_without_naming_both_the_person_and_the_food(shopper, news):
    shopper.start("My daughter is allergic to eggs")
    assert "your daughter, please confirm" in shopper.start(news).reply
    assert held(shopper) == {"daughter": ["eggs"]}
    shopper.say("yes")
    assert held(shopper) == {"daughter": []}


@pytest.mark.parametrize("question", ["What did you suggest for Dad?", "父に何をおすすめしてくれたっけ？"])
def test_what_was_suggested_can_be_asked_for_later(shopper, question):
    first, *_ = shopper.start("A gift for Dad, who likes golf, up to $60").suggestions
    turn = shopper.start(question)
    assert first.title in turn.reply and not turn.suggestions


def test_how_a_gift_went_down_can_be_asked_for_later(shopper):
    shopper.start("The scarf I gave Dad went down badly")
    assert "went down badly" in shopper.start("Did Dad like the gift?").reply


@pytest.mark.parametrize("words", ["Cancel", "I changed my mind", "やっぱりやめます"])
def test_a_search_can_be_called_off(shopper, words):
    turn = talk(shopper, "A gift for Dad, who likes golf", words)
    assert (turn.awaiting, turn.suggestions) == (None, [])
    assert held(shopper, "interests") == {"father": ["golf"]}


def test_the_subject_of_a_gift_steers_it_and_is_not_remembered(shopper):
    turn = shopper.start("I need a golf gift for my dad, up to $60")
    assert turn.suggestions[0].receipt.product_words == "Golf"
    assert held(shopper, "interests") == {"father": []}


@pytest.mark.parametrize("words", ["Raise my limit to $40", "上限を40ドルに変更して"])
def test_a_standing_limit_can_be_changed_and_all_rules_dropped(shopper, words):
    talk(shopper, "Never go above $30", "Always gift-wrap", words)
    rules = shopper.start("What are my rules?").reply
    assert "$40" in rules and "$30" not in rules
    shopper.start("Forget all my rules")
    assert "$40" not in (rules := shopper.start("What are my rules?").reply) and "wrap" not in rules
