"""A slip in the word for an allergy loses no allergy."""

from string import ascii_lowercase

import pytest

from giftgenius.language.misspelling import respelt


def slips(word):
    for at in range(1, len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        yield from (before + other + after for other in ascii_lowercase)


@pytest.mark.parametrize("word", ["allergy", "allergic", "allergies", "intolerant"])
def test_any_one_slip_is_put_right(word):
    assert [slip for slip in slips(word) if not respelt(slip).startswith(word[:6])] == []


@pytest.mark.parametrize(
    "text",
    [
        "Allegra and Aleric like allegro, allegory, energy drinks, celery and the gallery",
        "An alert allergist lists allergens. ALLERGY: Allergic to algae",
        "アレルギー一覧とアレルゲン、エネルギー、アルギニン、ベルギーのチョコ、アレキサンドライト",
        "A diary for my allergic son",
        "あれ、きらいなんです",
    ],
)
def test_other_words_are_left_alone(text):
    assert respelt(text) == text


@pytest.mark.parametrize(
    ("text", "allergen"),
    [
        ("He has a wheat allegry aswell", "wheat"),
        ("hes alregic to eggs", "eggs"),
        ("He's got a sesame allery", "sesame"),
        ("Dad is allergi to walnuts", "walnuts"),
        ("he is lactose intollerent", "lactose"),
        ("He has a nut allergie", "nut"),
        ("he's alergic to diary", "dairy"),
        ("父は卵あれるぎいです", "卵"),
        ("父 wa えび arerugii desu。", "えび"),
        ("父は卵arerugi-です", "卵"),
        ("父は小麦アレルキーです", "小麦"),
        ("父はくるみアレギーがあります", "くるみ"),
        ("父はそばアレルギ一です", "そば"),
    ],
)
@pytest.mark.parametrize("opening", ["Dad likes golf", "A gift for Dad, who likes golf, up to $60"])
def test_the_allergy_is_noted_and_nothing_else(shopper, opening, text, allergen):
    shopper.start(opening)
    shopper.say(text)
    (dad,) = shopper.recipients()
    assert (dad.allergies, dad.interests, dad.owns) == ([allergen], ["golf"], [])


def test_a_misspelt_denial_notes_none(shopper):
    shopper.start("A gift for Dad, who likes golf, up to $60")
    assert shopper.say("He has no allegries, and wants peanuts").awaiting != "details"
    assert shopper.recipients()[0].allergies == []
