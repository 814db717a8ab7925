"""Sentences that the rules alone misread, and that the tagger did not learn from."""

import pytest


def held(shopper):
    (person,) = shopper.recipients()
    names = ("interests", "dislikes", "allergies", "owns")
    return {name: getattr(person, name) for name in names if getattr(person, name)}


@pytest.mark.parametrize(
    ("known", "news", "after"),
    [
        ("Dad likes jazz", "Chess is what gets Dad out of bed", {"interests": ["jazz", "chess"]}),
        ("Dad likes jazz", "Candles make Dad shudder", {"interests": ["jazz"], "dislikes": ["candles"]}),
        (
            "Dad likes jazz",
            "Dad swells up and can't breathe if he touches walnuts",
            {"interests": ["jazz"], "allergies": ["walnuts"]},
        ),
        ("Dad likes golf and jazz", "Dad's appetite for golf has dried up", {"interests": ["jazz"]}),
        (
            "Dad likes golf and jazz",
            "Dad has more or less stopped caring about golf",
            {"interests": ["jazz"]},
        ),
        ("Dad likes golf", "Golf is history for Dad, chess has taken its place", {"interests": ["chess"]}),
        ("父はゴルフとジャズが好きです", "父、ゴルフとはすっかり縁が切れました", {"interests": ["ジャズ"]}),
        ("Dad likes golf and jazz", "父、ゴルフとはすっかり縁が切れました", {"interests": ["jazz"]}),
        (
            "父はゴルフとジャズが好きです",
            "父はゴルフに懲りて、今では名前を聞くのも嫌がります",
            {"interests": ["ジャズ"], "dislikes": ["ゴルフ"]},
        ),
    ],
)
def test_news_in_an_idiom_is_noted_at_once_or_after_a_yes(shopper, known, news, after):
    shopper.start(known)
    if "Should I note" in shopper.start(news).reply:
        shopper.say("yes")
    assert held(shopper) == after


@pytest.mark.parametrize(
    ("answer", "allergies"),
    [
        ("yes", []),
        ("Yeah man, that's the gospel truth", []),
        ("はい、まさしくそのとおりでございまする", []),
        ("no", ["milk"]),
        ("yes I think so", ["milk"]),
        ("yes, but only a little", ["milk"]),
        ("はい、たぶん", ["milk"]),
        ("Spot on, well remembered", []),
        ("Got it in one", ["milk"]),
        ("That is denied.", ["milk"]),
        ("Whatever you reckon", ["milk"]),
        ("Could well be", ["milk"]),
        ("いいです", ["milk"]),
        ("大丈夫です", ["milk"]),
        ("まあいいか", ["milk"]),
    ],
)
def test_only_a_plain_yes_lifts_an_allergy(shopper, answer, allergies):
    shopper.start("Dad is allergic to milk")
    assert shopper.start("The clinic gave Dad the green light on milk").awaiting == "details"
    assert held(shopper) == {"allergies": ["milk"]}
    shopper.say(answer)
    assert held(shopper).get("allergies", []) == allergies


@pytest.mark.parametrize("choice", ["the first one", "1", "I'll take number 1", "最初のにします"])
def test_a_question_about_a_fact_leaves_the_list_open_to_a_choice(shopper, choice):
    shopper.start("Dad is allergic to milk")
    first, *_ = shopper.start("A gift for Dad, who likes golf, up to $60").suggestions
    assert shopper.say("He has outgrown his milk allergy").awaiting == "details"
    assert shopper.say(choice).selected_id == first.id
    assert held(shopper)["allergies"] == ["milk"]


def test_a_yes_that_is_not_plain_enough_keeps_the_question_open(shopper):
    shopper.start("Dad is allergic to milk")
    shopper.start("Dad has outgrown his milk allergy")
    assert "need a plain one" in shopper.say("yes I think so").reply
    shopper.say("yes")
    assert held(shopper) == {}


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("My sister likes tennis, sorry, I mean badminton", {"interests": ["badminton"]}),
        ("My sister has a Kobo, sorry no, a Kindle", {"owns": ["Kindle"]}),
        ("My sister likes tennis, oops, badminton too", {"interests": ["badminton", "tennis"]}),
        ("Dad is allergic to almonds, no wait, it's cashews", {"allergies": ["almonds", "cashews"]}),
        ("妻が苦手なのはミント、ごめんなさい、シナモンでした", {"dislikes": ["シナモン"]}),
    ],
)
def test_a_slip_that_is_mended_at_once_is_not_noted_unless_it_is_an_allergy(shopper, text, after):
    if "Should I note" in shopper.start(text).reply:
        shopper.say("yes")
    assert held(shopper) == after


def test_a_yes_that_is_only_guessed_erases_nothing(shopper):
    shopper.start("Dad likes jazz")
    shopper.start("Delete my data")
    shopper.say("Got it in one")
    assert held(shopper) == {"interests": ["jazz"]}


def test_a_yes_that_is_only_guessed_does_settle_who_is_meant(shopper):
    shopper.start("My friend likes jazz")
    assert "same person" in shopper.start("My friend loves chess").reply
    shopper.say("Got it in one")
    assert held(shopper) == {"interests": ["jazz", "chess"]}


@pytest.mark.parametrize(
    ("known", "naming", "news"),
    [
        (
            "My brother Robert likes jazz",
            "Down the pub my brother Robert answers to Bobbo",
            "Bobbo likes chess",
        ),
        (
            "兄の大輔はジャズが好きです",
            "兄の大輔、仲間内ではダイスケンで通ってるよ",
            "ダイスケンはチェスが好きです",
        ),
    ],
)
def test_a_nickname_finds_the_person_later(shopper, known, naming, news):
    for text in (known, naming, news):
        shopper.start(text)
    assert len(held(shopper)["interests"]) == 2


def test_a_guessed_nickname_does_not_make_two_known_people_one(shopper):
    shopper.start("My brother Robert likes jazz")
    shopper.start("My friend Bobbo likes chess")
    shopper.start("Down the pub my brother Robert answers to Bobbo")
    assert len(shopper.recipients()) == 2


def test_a_name_without_its_capital_is_still_a_name(shopper):
    shopper.start("a word about my friend marcus: he's into chess")
    assert [person.name for person in shopper.recipients()] == ["Marcus"]


def test_what_was_unclear_is_asked_once_it_is_known_who_is_meant(shopper):
    shopper.start("My friend Ken likes golf")
    shopper.start("My colleague Ken likes chess")
    assert shopper.start("Ken had a funny turn involving walnuts").options
    assert "walnuts" in shopper.say("1").reply
    shopper.say("yes")
    assert {p.recipient_type: p.allergies for p in shopper.recipients()} == {
        "friend": ["walnuts"],
        "colleague": [],
    }


def test_a_name_in_hiragana_finds_the_person_later(shopper):
    shopper.start("甥のはるとは電車が好きです")
    shopper.start("はるとは卵アレルギーです")
    assert held(shopper) == {"interests": ["電車"], "allergies": ["卵"]}


def test_a_request_in_other_words_gets_ideas(shopper):
    shopper.start("A gift for Dad, who likes coffee, $50")
    assert shopper.start("Suggest a few options Dad would appreciate").suggestions


@pytest.mark.parametrize(
    "aside",
    [
        "Dad dropped me off near the golf course",
        "Dad spilt coffee on the sofa",
        "Had a good blether wi Dad the day",
        "Waitin 4 Dad, late agen",
        "父が駅前で傘をなくしました",
        "父からさっき写真が送られてきた",
    ],
)
def test_a_thing_named_in_passing_teaches_nothing(shopper, aside):
    shopper.start("Dad likes golf")
    shopper.start(aside)
    assert held(shopper) == {"interests": ["golf"]}


@pytest.mark.parametrize(
    ("text", "hinted"),
    [
        ("A gift for my sister, something that smells nice, $30", False),
        ("友人に出産祝いを贈りたいです。お洋服は好みもありそうだし", False),
        ("A gift for my sister, $30. Her street is lined with walnuts", True),
    ],
)
def test_a_request_gets_a_hint_about_allergy_only_for_a_likely_allergen(shopper, text, hinted):
    reply = shopper.start(text).reply
    assert ("If that is an allergy" in reply or "アレルギーでしたら" in reply) == hinted


def test_an_allergen_with_a_capital_renames_nobody(shopper):
    shopper.say("My mum likes knitting", "Shrimp also cannot, she allergic")
    (mum,) = shopper.recipients()
    assert (mum.name, [each.lower() for each in mum.allergies]) == (None, ["shrimp"])


def test_news_in_somebodys_own_words_is_about_them(shopper):
    shopper.start("友人の健さんはチェスが好きです")
    shopper.start("財布はもうあるって友人の健さんが言ってた")
    assert held(shopper) == {"interests": ["チェス"], "owns": ["財布"]}


def test_an_exclamation_is_nobody(shopper):
    shopper.start("Man, does my brother love fishing.")
    assert [(p.recipient_type, p.interests) for p in shopper.recipients()] == [("brother", ["fishing"])]


def test_a_dialect_ending_carries_off_no_allergy(shopper):
    shopper.say("母は編み物が好きです", "あとごまアレルギーもあるっちゃん")
    assert held(shopper) == {"interests": ["編み物"], "allergies": ["ごま"]}


def test_a_supposed_sum_is_remembered_only_where_no_budget_is_known(shopper):
    shopper.start("A gift for Dad, who likes golf")
    shopper.say("What if I had $40?")
    assert shopper.start("A gift for Dad").budget.max == 4000
    shopper.say("What if I had $90?")
    assert shopper.start("A gift for Dad").budget.max == 4000


@pytest.mark.parametrize(
    ("text", "liked"),
    [
        ("What does Dad enjoy? Mostly chess", "chess"),
        ("Did I mention Dad is really into chess?", "chess"),
        ("何だっけ、ああそう、父は編み物が好きなの", "編み物"),
        ("父は釣りが好きって言ったよね？", "釣り"),
        ("編み物が好きだと父が言ってました", "編み物"),
        ("父に聞いたら、ジャズが好きとのことでした", "ジャズ"),
    ],
)
def test_news_behind_a_preamble_or_from_its_subject_is_noted(shopper, text, liked):
    shopper.start(text)
    (person,) = shopper.recipients()
    assert person.label in ("Dad", "父")
    assert person.interests == [liked]


@pytest.mark.parametrize(
    "answer", ["Number 2 is who I'm talking about", "どれだっけ、ああそう、2番", "上から2人目です"]
)
def test_a_number_among_other_words_says_who_is_meant(shopper, answer):
    shopper.start("My friend Ken likes golf")
    shopper.start("My colleague Ken likes chess")
    assert shopper.start("Ken likes jazz").options
    assert not shopper.say(answer).options
    assert sum("jazz" in person.interests for person in shopper.recipients()) == 1


def test_a_sum_answers_the_question_of_the_budget_whatever_comes_with_it(shopper):
    shopper.start("Mum likes jazz")
    turn = shopper.say("Oh gosh, I never know what's normal, but I suppose $40, yes, let's go with that")
    assert turn.budget.max == 4000
