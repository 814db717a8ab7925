"""The chatter around an answer or a request neither hides it nor is remembered."""

import pytest

from tests.memory.test_second_reading import held


@pytest.mark.parametrize(
    ("answer", "allergies"),
    [
        ("I had to ring the clinic first, but yes", []),
        ("Sorry, the kettle was boiling. Where were we? Oh, yes please.", []),
        ("Yeas", []),
        ("少し考えましたけど、うん、はい、それでいいです", []),
        ("あ、はい。遅くなってすみません。", []),
        ("If the clinic agrees, yes", ["milk"]),
        ("I wish I could say yes", ["milk"]),
        ("I can't honestly say yes", ["milk"]),
        ("Yes, he is allergic to milk", ["milk"]),
        ("Yeah nah", ["milk"]),
        ("No, I'm sure", ["milk"]),
        ("I nearly said yes, but no", ["milk"]),
        ("Did I say yes?", ["milk"]),
        ("先生がいいと言うなら、はい", ["milk"]),
        ("はいと言いたいところですが、いいえです", ["milk"]),
    ],
)
def test_the_last_word_decides_whether_an_allergy_is_lifted(shopper, answer, allergies):
    shopper.start("Dad is allergic to milk")
    shopper.start("Dad has outgrown his milk allergy")
    shopper.say(answer)
    assert held(shopper) == ({"allergies": allergies} if allergies else {})


@pytest.mark.parametrize(("answer", "allergies"), [("Yes", ["eggs"]), ("No", ["milk", "eggs"])])
def test_news_beside_a_yes_or_a_no_is_noted(shopper, answer, allergies):
    shopper.start("Dad is allergic to milk")
    shopper.start("Dad has outgrown his milk allergy")
    shopper.say(f"{answer}. He is allergic to eggs")
    assert sorted(held(shopper)["allergies"]) == sorted(allergies)


@pytest.mark.parametrize(
    "aside",
    [
        "I was about to say hang on, but no need, the answer's yes",
        "すみません、席を外してました、えっと、はい",
    ],
)
def test_chatter_at_the_approval_orders_nothing_and_teaches_nothing(shopper, aside):
    shopper.start("A gift for Dad, who likes coffee, up to $90")
    if shopper.say("1").awaiting == "variant":
        shopper.say("1")
    assert shopper.say("Alex Morgan, 7 Maple Avenue, Portland, OR 97205, USA").awaiting == "approval"
    assert shopper.say(aside).order is None
    assert held(shopper) == {"interests": ["coffee"]}


def test_a_strange_limit_beside_a_choice_is_not_remembered(shopper):
    second = shopper.start("A gift for Dad, who likes golf, up to $90").suggestions[1]
    assert shopper.say("No contest, it has to be 2").selected_id == second.id
    assert held(shopper) == {"interests": ["golf"]}


@pytest.mark.parametrize(
    ("answer", "liked"),
    [
        ("If I had to bet, I'd put it on knitting", {"interests": ["knitting"]}),
        ("Anything to do with jazz, I suppose", {"interests": ["jazz"]}),
        ("No info on that", {}),
    ],
)
def test_the_question_of_interests_is_answered_in_other_words(shopper, answer, liked):
    shopper.start("A gift for Mum, up to $60")
    assert shopper.say(answer).awaiting == "choice"
    assert held(shopper) == liked


def test_romaji_is_remembered_in_the_words_that_were_typed(shopper):
    shopper.start("haha wa gorufu ga suki desu")
    shopper.say("ato kyandoru wa kirai desu")
    assert held(shopper) == {"interests": ["ゴルフ"], "dislikes": ["キャンドル"]}
    (mother,) = shopper.app._services.long_term().load(shopper.user_id).people
    assert mother.statements[0].quote == "haha wa gorufu ga suki desu"


def test_what_was_told_in_romaji_can_be_forgotten_without_a_trace(shopper):
    shopper.start("haha wa gorufu ga suki desu")
    assert "gorufu" in str(shopper.app.export(shopper.user_id))
    shopper.start("母のゴルフのことは忘れて")
    assert "gorufu" not in str(shopper.app.export(shopper.user_id))


@pytest.mark.parametrize("text", ["Important: nothing bulky for Dad", "$50. Important: nothing bulky"])
def test_a_strange_limit_that_is_marked_important_is_remembered(shopper, text):
    shopper.start("Dad likes golf", text)
    assert held(shopper) == {"interests": ["golf"], "dislikes": ["bulky"]}


def test_two_letters_swapped_do_not_turn_a_dislike_into_a_liking(shopper):
    shopper.start("Dad is nto a fan of candles")
    assert held(shopper) == {"dislikes": ["candles"]}


@pytest.mark.parametrize(
    "text", ["A gift for my friend priya", "show me gifts for my friend priya that cost $60 at most"]
)
def test_a_request_in_lower_case_keeps_the_name(shopper, text):
    assert shopper.start(text).recipient.name == "Priya"


@pytest.mark.parametrize("naming", ["兄の大輔はねダイって呼ばれてるの", "兄の大輔はダイゆうて呼ばれゆうがよ"])
def test_kana_that_cling_to_a_nickname_are_no_part_of_it(shopper, naming):
    for text in ("兄の大輔はジャズが好きです", naming, "ダイはチェスが好きです"):
        shopper.start(text)
    assert held(shopper) == {"interests": ["ジャズ", "チェス"]}


@pytest.mark.parametrize(
    "text",
    ["Can you flag walnuts as an allergen for Dad?", "Silly me, I never said Dad has an allergy to walnuts"],
)
def test_an_allergy_in_a_question_or_an_apology_is_not_lost(shopper, text):
    shopper.start("Dad likes golf")
    if shopper.start(text).awaiting == "details":
        shopper.say("yes")
    assert held(shopper)["allergies"] == ["walnuts"]


@pytest.mark.parametrize(
    ("text", "after"),
    [
        (
            "私も今思い出したんですけど、小麦のアレルギーもあります",
            {"interests": ["ゴルフ"], "allergies": ["小麦"]},
        ),
        ("釣りも好きなんです、言い忘れて", {"interests": ["ゴルフ", "釣り"]}),
    ],
)
def test_what_the_shopper_had_forgotten_to_say_is_about_the_recipient(shopper, text, after):
    shopper.start("父はゴルフが好きです", text)
    assert held(shopper) == after


def test_a_known_name_is_not_cut_in_two(shopper):
    shopper.start("友人の美咲さんはヨガが好きです")
    shopper.start("今美咲さんを待ってるところです")
    assert held(shopper) == {"interests": ["ヨガ"]}


def test_a_namesake_in_japanese_is_somebody_else(shopper):
    shopper.start("友人の健さんはヨガが好きです")
    shopper.start("同僚の健さんは釣りが好きです")
    assert sorted(person.interests for person in shopper.recipients()) == [["ヨガ"], ["釣り"]]


def test_a_learners_japanese_is_read(shopper):
    shopper.start("父は卵アレルギーです")
    shopper.start("父 は 卵 アレルギー で は ない です。", "はい")
    second = shopper.start("父へのプレゼントを探しています。ゴルフが好きです。予算は15000円").suggestions[1]
    assert shopper.say("2ばんを かいたいです").selected_id == second.id
    assert held(shopper) == {"interests": ["ゴルフ"]}


def test_for_me_before_a_title_buys_nothing_for_the_shopper(shopper):
    second = shopper.start("A gift for Dad, who likes golf, up to $90").suggestions[1]
    assert shopper.say(f"For me the {second.title}, please").selected_id == second.id
    assert held(shopper) == {"interests": ["golf"]}


def test_a_capital_before_a_known_person_names_nobody(shopper):
    shopper.start("My friend Ken likes golf")
    assert shopper.start("I need a gift", "Address it to my mate Ken").recipient.interests == ["golf"]


def test_news_of_somebody_known_brings_no_question_about_a_gift(shopper):
    shopper.start("A gift for Dad, who likes golf, up to $60")
    assert shopper.start("Dad has gone off golf").awaiting is None
