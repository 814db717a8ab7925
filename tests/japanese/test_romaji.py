"""Japanese in Latin letters is read as Japanese, and nothing else is."""

import pytest

from giftgenius.language.romaji import in_japanese_script


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("haha wa gorufu ga suki desu", "母はゴルフが好きです"),
        ("Okaasan wa kōhī to neko ga daisuki.", "お母さんはコーヒーと猫が大好き。"),
        ("yosan wa 5,000 en desu", "予算は5,000円です"),
        ("Hana wa chesu ga kirai. Ato jazu mo nigate", "Hanaはチェスが嫌い。あとジャズも苦手"),
        ("Tanaka-san ni purezento wo sagashite imasu", "Tanakaさんにプレゼントを探しています"),
        ("友達の彩香さん wa mou 財布 motteru", "友達の彩香さんはもう財布持ってる"),
        ("ken wa golf ga suki", "kenはgolfが好き"),
    ],
)
def test_romaji_is_written_out(typed, written):
    assert in_japanese_script(typed, "en") == written


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "text",
    [
        "Suki likes golf",
        "no no",
        "ha ha ha",
        "She is a fan of Kimi no Na wa and Ichi ga Go",
        "母はGA4が好き",
        "息子はKimi no Na waが好き",
        "カードに itsumo arigatou と書いて",
    ],
)
def test_other_latin_words_are_left_alone(text, language):
    assert in_japanese_script(text, language) == text


def test_one_word_is_japanese_only_in_a_japanese_conversation():
    assert [in_japanese_script("hai", language) for language in ("en", "ja")] == ["hai", "はい"]


def test_a_long_word_that_is_nearly_romaji_is_left_as_typed():
    word = "nanya" * 40 + "masuq"
    assert in_japanese_script(f"haha wa {word} ga suki", "ja") == f"母は{word}が好き"
