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
