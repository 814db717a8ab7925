"""An answer among other words answers the question, and the other words are not remembered."""

import pytest


def facts(shopper):
    return [(p.interests, p.dislikes, p.allergies, p.owns) for p in shopper.recipients()]


@pytest.mark.parametrize(
    "answer",
    [
        "Until $50 is okay for me",
        "More or less $50, no more please",
        "I should prefer the outlay not to exceed $50",
        "$50 and not a penny more, pet",
    ],
)
def test_a_sum_is_the_budget_and_nothing_else(shopper, answer):
    shopper.start("Mum likes jazz")
    assert shopper.say(answer).budget.max == 5000
    assert facts(shopper) == [(["jazz"], [], [], [])]


def test_a_limit_beside_a_sum_is_kept(shopper):
    shopper.start("Mum likes jazz")
    assert shopper.say("$50 is fine, but she hates candles").budget.max == 5000
    assert facts(shopper) == [(["jazz"], ["candles"], [], [])]


@pytest.mark.parametrize(
    ("answer", "thing"),
    [
        ("$50, no gnomes", "gnomes"),
        ("40 bucks and nothing tacky", "tacky"),
        ("5000円で、こけしは無しで", "こけし"),
    ],
)
def test_a_strange_thing_beside_a_sum_is_still_ruled_out(shopper, answer, thing):
    shopper.start("Mum likes jazz")
    assert thing in shopper.say(answer).reply


def test_a_gift_for_oneself_beside_a_sum_is_still_for_oneself(shopper):
    shopper.start("Mum likes jazz")
    assert shopper.say("$50, but it's for myself").recipient.recipient_type == "self"


@pytest.mark.parametrize(
    "answer",
    [
        "The {title} for me, thanks",
        "2 is a vibe, gimme that one",
        "では2番をもらおうかのう",
    ],
)
def test_a_title_or_a_number_is_a_choice(shopper, answer):
    title = shopper.start("A gift for Dad, who likes golf, up to $90").suggestions[1].title
    assert shopper.say(answer.format(title=title)).awaiting in ("address", "variant")
    assert len(shopper.recipients()) == 1


@pytest.mark.parametrize(
    "answer",
    [
        "He would never use the {title}",
        "He already has the {title}",
        "The {title} is a bit boring",
        "give me 2 minutes",
        "how about 2?",
        "not 2",
    ],
)
def test_a_title_or_a_number_that_is_not_taken_is_no_choice(shopper, answer):
    title = shopper.start("A gift for Dad, who likes golf, up to $90").suggestions[1].title
    assert shopper.say(answer.format(title=title)).awaiting == "choice"


@pytest.mark.parametrize(
    ("answer", "allergies"),
    [
        ("はい、そうしていただけると助かります。", []),
        ("問題ないです、やってください。", []),
        ("No man, nuh do dat", ["milk"]),
        ("いや、それはなしでお願いします", ["milk"]),
    ],
)
def test_a_clear_answer_about_an_allergy_is_not_asked_for_again(shopper, answer, allergies):
    shopper.start("Dad likes golf and is allergic to milk, up to $60")
    shopper.start("Dad is not allergic to milk any more")
    assert shopper.say(answer).awaiting == "choice"
    assert facts(shopper) == [(["golf"], [], allergies, [])]


def test_a_question_that_was_left_open_waits_until_a_gift_is_wanted(shopper):
    assert shopper.start("Mum hates candles").awaiting == "details"
    assert shopper.start("Mum already has an umbrella").awaiting is None
    assert shopper.say("Any ideas for her?").awaiting == "details"


def test_what_suits_the_shopper_is_still_the_same_gift(shopper):
    shopper.start("A gift for Dad, who likes golf, up to $90")
    shopper.say("1", "That is good for me, yes yes")
    assert shopper.turn.selected_id
    assert len(shopper.recipients()) == 1


def test_a_known_name_in_lower_case_is_no_new_person(shopper):
    shopper.start("My friend Dev likes golf and is allergic to sesame")
    assert shopper.start("gift 4 dev plz, $40").recipient.allergies == ["sesame"]


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("Show me presents for Dad that cost up to 80 dollars", 8000),
        ("Gifts for Dad which cost less than $30", 3000),
        ("父さ7500円までで何か贈りてんだ、何いいべ", 7500),
        ("A gift for Dad. I got him a watch that cost $80", None),
    ],
)
def test_a_bound_on_the_price_is_a_budget(shopper, text, most):
    budget = shopper.start(text).budget
    assert (budget and budget.max) == most


@pytest.mark.parametrize(
    ("text", "liked"),
    [
        ("Dad has got really into cycling this year", ["cycling"]),
        ("Dad's favourites? Golf and chocolate, easily.", ["golf", "chocolate"]),
    ],
)
def test_an_interest_told_in_passing_lasts(shopper, text, liked):
    shopper.start(text)
    assert [each.lower() for each in shopper.recipients()[0].interests] == liked


def test_a_greeting_is_about_nobody(shopper):
    shopper.start("Alright mate, how's tricks?")
    assert shopper.recipients() == []


@pytest.mark.parametrize(
    ("answer", "liked"),
    [("ヨガとかかなー", ["ヨガ"]), ("コーヒーとかかな", ["コーヒー"]), ("コーヒーを贈りたい", [])],
)
def test_a_pastime_or_a_food_answers_the_question_of_interests(shopper, answer, liked):
    shopper.start("母へのプレゼントを探しています")
    shopper.say(answer)
    assert facts(shopper) == [(liked, [], [], [])]


def test_a_sum_is_no_choice_where_there_is_no_list(shopper):
    shopper.start("母はジャズが好きです")
    assert shopper.say("最初から7500円のつもりでした").suggestions


def test_a_budget_that_follows_a_pause_is_taken(shopper):
    shopper.start("A gift for Mum, who likes tea")
    assert shopper.say("Let me check my account... okay, $50.").budget.max == 5000


@pytest.mark.parametrize(
    "answer",
    [
        "Anything north of $50 is too rich for me",
        "Anything above $50 is a stretch for me",
        "More than $50 is too much",
    ],
)
def test_what_is_too_much_for_the_shopper_is_a_ceiling_for_the_same_gift(shopper, answer):
    shopper.start("Mum likes jazz")
    turn = shopper.say(answer)
    assert (turn.budget.min, turn.budget.max, turn.recipient.recipient_type) == (None, 5000, "mother")


@pytest.mark.parametrize(
    ("answer", "whose"),
    [
        ("Money is a sore subject for me", "mother"),
        ("For me", "self"),
        ("$50, and this one's for me", "self"),
        ("自分用です", "self"),
    ],
)
def test_an_answer_turns_the_gift_to_the_shopper_only_in_so_many_words(shopper, answer, whose):
    shopper.start("Mum likes jazz")
    assert shopper.say(answer).recipient.recipient_type == whose


@pytest.mark.parametrize("unread", ["blorp", "Of course, what else?"])
def test_a_question_that_is_put_again_says_whom_it_is_about_and_keeps_the_news(shopper, unread):
    shopper.start("My girlfriend likes tea")
    shopper.start("My wife is allergic to eggs")
    assert "your girlfriend (likes tea)" in shopper.say(unread).reply
    shopper.say("yes")
    assert facts(shopper) == [(["tea"], [], ["eggs"], [])]


def test_a_lifting_that_is_put_again_names_its_owner_and_not_the_recipient(shopper):
    shopper.start("My sister is allergic to eggs")
    shopper.start("A gift for Dad, who likes golf")
    shopper.say("My sister is no longer allergic to eggs")
    assert "about your sister" in shopper.say("Got it in one").reply


@pytest.mark.parametrize(
    "messages",
    [
        ["My brother Edward's pet name is Ted only, we all use that", "Ted is allergic to eggs"],
        ["えっと、兄の隆志は一応タカって呼ばれてまして…", "タカは卵アレルギーです"],
    ],
)
def test_a_nickname_among_other_words_is_known_when_it_is_next_used(shopper, messages):
    for message in messages:
        shopper.start(message)
    assert [len(person.allergies) for person in shopper.recipients()] == [1]
