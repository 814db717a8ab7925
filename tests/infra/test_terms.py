import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from giftgenius.language.terms import key, terms, words


@pytest.mark.parametrize(
    "spellings",
    [
        ("Mugs", "mug", "a mug", "the MUGS!", "ｍｕｇ", "any of his mugs"),
        ("board games", "board-game", "Board\u00a0Game"),
        ("珈琲", "コーヒー", "ｺｰﾋｰ", "こーひー"),
        ("ボードゲーム", "ボード・ゲーム"),
        ("お茶", "茶"),
        ("猫", "ねこ", "ネコ", "その猫"),
        ("café", "cafe", "cafe\u0301"),
        ("scarves", "scarf"),
        ("men’s watches", "men's watch", "mens watches"),
        ("salt & pepper", "salt and pepper"),
        ("LEGO™", "Lego®", "lego"),
    ],
)
def test_spellings_of_one_thing_share_a_key(spellings):
    assert len(set(map(key, spellings))) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("tea", "green tea"),
        ("茶", "緑茶"),
        ("パン", "バン"),
        ("sugar", "no sugar"),
        ("vitamin", "vitamin A"),
        ("fishing", "fish"),
        ("boxing", "boxes"),
        ("anime", "animals"),
        ("The Who", "The The"),
        ("🎸", "🎹"),
    ],
)
def test_different_things_have_different_keys(one, other):
    assert key(one) != key(other)


def test_terms_keep_order_and_repeats_and_drop_stop_words():
    assert terms("The candles, and a candle for her") == ["candl", "candl"]
    assert terms("母のためのUSB扇風機を2台ください")[:3] == ["母", "usb", "扇風機"]


def test_a_japanese_compound_is_found_by_its_parts():
    assert terms("赤ワインです") == ["赤ワイン", "赤", "ワイン"]


def test_words_keep_stop_words_and_say_each_part_once():
    assert words("Not a mug, 赤ワインです") == ["not", "a", "mug", "赤", "ワイン", "です"]


@pytest.mark.parametrize(
    "text", ["それをすることができます", "とてもそうなるためのものです", "ちょっとあるようだ"]
)
def test_japanese_without_content_words_has_no_terms(text):
    assert terms(text) == []


@given(st.text(st.characters() | st.sampled_from("猫のガ'ー・\0\ud83d")))
def test_any_text_gives_terms_that_can_be_stored(text):
    for term in terms(text):
        assert term.encode().split() == [term.encode()]
        assert "\0" not in term
    assert "\0" not in key(text).encode().decode()


def test_terms_are_found_without_spacy():
    program = "import sys; from giftgenius.language.terms import terms; terms('猫 mugs'); print(*sys.modules)"
    assert "spacy" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_threads_get_the_same_terms():
    texts = [f"猫の置物と赤ワイン{n} candles{n}" * 20 for n in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(terms, texts)) == list(map(terms, texts))
