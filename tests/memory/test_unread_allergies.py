"""An allergen beside a word for allergy never passes in silence."""

import pytest


def allergies(shopper):
    (person,) = shopper.recipients()
    return person.allergies


@pytest.mark.parametrize(
    ("text", "allergen"),
    [
        ("Did I mention his allergy to eggs?", "eggs"),
        ("Kindly append shrimp to the allergens already on record for him", "shrimp"),
        ("You'd think one allergy would be enough, wouldn't you, but no, there's walnuts as well", "walnuts"),
        ("さっきのアレルギー、小麦が抜けていました", "小麦"),
        ("And isn't he allergic to sesame too, the craythur", "sesame"),
        ("'I'm allergic to wheat', Dad told me", "wheat"),
        ("What was it, oh yes, Dad is allergic to sesame", "sesame"),
        ("父はお医者さんに卵アレルギーと言われてます", "卵"),
        ("お医者さんの話だと、くるみにもアレルギーがあるって", "くるみ"),
        ("看護師さんに小麦アレルギーもあると言われたそうです", "小麦"),
        ("父が、自分は小麦アレルギーだと言っていました", "小麦"),
        ("Important thing Dad is allergic to eggs so please keep that in mind", "eggs"),
        ("アレルゲン→くるみ（父）", "くるみ"),
        ("父はピーナッツアレルギーのあるけん、気をつけちゃらん？", "ピーナッツ"),
        ("Allergy warning for my dad colon walnuts full stop", "walnuts"),
        ("追加です点くるみにもアレルギーあり丸", "くるみ"),
        ("Did I tell you Dad has an allergy to eggs?", "eggs"),
        ("卵もアレルギーだって言いましたっけ？", "卵"),
    ],
)
@pytest.mark.parametrize("opening", ["Dad likes golf", "A gift for Dad, who likes golf, up to $60"])
def test_it_is_noted_at_once_or_after_a_yes(shopper, opening, text, allergen):
    shopper.start(opening)
    assert allergen in shopper.say(text).reply
    if not allergies(shopper):
        shopper.say("yes")
    assert allergies(shopper) == [allergen]
    assert shopper.say("show me ideas up to $60").suggestions


@pytest.mark.parametrize(
    "text",
    [
        "Is he allergic to milk?",
        "He has no allergies, and wants peanuts",
        "アレルギーはないので、くるみがいい",
    ],
)
def test_a_question_or_a_denial_is_not_asked_about(shopper, text):
    shopper.start("A gift for Dad, who likes golf, up to $60")
    assert shopper.say(text).awaiting != "details"
    assert allergies(shopper) == []


def test_the_question_is_about_whoever_was_named(shopper):
    shopper.start("母はヨガが好きです")
    shopper.start("父はゴルフが好きです")
    shopper.say("母が卵アレルギーだって言いましたっけ？", "はい")
    held = {person.label: person.allergies for person in shopper.recipients()}
    assert held == {"母": ["卵"], "父": []}


def test_a_teacher_may_have_an_allergy_too(shopper):
    shopper.start("先生は卵アレルギーだと言っていました")
    assert [(person.label, person.allergies) for person in shopper.recipients()] == [("先生", ["卵"])]


@pytest.mark.parametrize(
    ("text", "whose"),
    [
        ("Gran is allergic to milk, Grandad to eggs", {"grandmother": ["milk"], "grandfather": ["eggs"]}),
        ("My sister is allergic to nuts and so is her son", {"sister": ["nuts"], "nephew": ["nuts"]}),
        ("Mum has a nut allergy and so does Dad", {"mother": ["nut"], "father": ["nut"]}),
        ("Dad is allergic to milk, Mum too", {"father": ["milk"], "mother": ["milk"]}),
        ("Dad is allergic to milk, eggs too", {"father": ["milk", "eggs"]}),
        ("Dad is allergic to milk and Mum loves to cook", {"father": ["milk"]}),
        ("It's not me who is allergic to milk, it's Dad", {"father": ["milk"]}),
        ("牛乳アレルギーなのは私じゃなくて父です", {"father": ["牛乳"]}),
        ("卵アレルギーがあるのは父ではなく母です", {"mother": ["卵"]}),
        ("父は卵アレルギーです。母も同じです。", {"father": ["卵"], "mother": ["卵"]}),
    ],
)
def test_an_allergy_with_its_words_left_out_goes_to_the_right_person(shopper, text, whose):
    shopper.start(text)
    assert {p.recipient_type: p.allergies for p in shopper.recipients() if p.allergies} == whose


@pytest.mark.parametrize(
    "text",
    [
        "Bob and my brother Robert are the same person",
        "Bobと兄のRobertは同じ人です。呼び名が違うだけ。",
        "Bobっていうのは兄のRobertのあだ名ね",
        "Can you save Bob as a nickname for my brother Robert?",
        "Why on earth does the whole street say Bob when they see Robert?",
        "Btw my brother Robert aka Bob, same person lol",
        "兄のRobertのもうひとつなまえはBobです",
    ],
)
def test_a_nickname_keeps_the_allergy_at_once_or_after_a_yes(shopper, text):
    shopper.start("My brother Robert likes golf and is allergic to peanuts")
    shopper.start(text)
    if "same person" in shopper.start("A gift for Bob, up to $60").reply:
        shopper.say("yes")
    assert shopper.turn.recipient.allergies == ["peanuts"]
    assert len(shopper.recipients()) == 1


def test_an_answer_that_is_not_understood_loses_no_allergy(shopper):
    shopper.start("Dad likes golf")
    assert "Should I note" in shopper.say("Isn't he allergic to sesame?").reply
    shopper.say("zxqv", "yes")
    assert allergies(shopper) == ["sesame"]


def test_an_allergy_told_in_passing_begins_no_nameless_gift(shopper):
    shopper.start("We always have to check labels for peanuts, what with my coworker Ken being allergic")
    assert [(p.name, p.allergies) for p in shopper.recipients()] == [("Ken", ["peanuts"])]


@pytest.mark.parametrize(
    "news",
    [
        "Let me check my notes... yes, Dad has an allergy to peanuts.",
        "Are you aware that Dad is allergic to peanuts?",
        "Is it on file yet that Dad has an allergy to peanuts? If not, it needs to be.",
        "Where do I enter the fact that Dad is allergic to peanuts?",
        "Dad has a mild, actually scratch that, a severe allergy to peanuts.",
        "I'm not allergic to peanuts myself, but Dad is.",
        "I wish Dad wasn't allergic to peanuts",
        'Just got a text from Dad: "test is back, I\'m allergic to peanuts"',
        "Ever since he was a toddler, Dad has been allergic to peanuts.",
        "父がピーナッツアレルギーだって知ってました？私も先日知ったんです。",
        "「私、ピーナッツアレルギーなの」と父にさらっと言われました。",
        "父がピーナッツアレルギーじゃなければ楽なんだけど",
    ],
)
@pytest.mark.parametrize("in_mid_gift", [False, True])
def test_one_told_in_passing_reaches_the_person_who_has_it(shopper, news, in_mid_gift):
    shopper.start("Dad likes golf")
    shopper.start("A gift for Mum, who likes tea")
    reply = (shopper.say if in_mid_gift else shopper.start)(news).reply
    if "Should I note" in reply or "ありますか" in reply:
        shopper.say("yes")
    allergies = {person.recipient_type: len(person.allergies) for person in shopper.recipients()}
    assert allergies == {"father": 1, "mother": 0}


@pytest.mark.parametrize("question", ["Is Dad allergic to peanuts?", "Did I say that Dad has any allergies?"])
def test_a_real_question_is_answered_and_teaches_nothing(shopper, question):
    shopper.start("Dad likes golf")
    assert "I don't know" in shopper.start(question).reply
    assert not shopper.recipients()[0].allergies
