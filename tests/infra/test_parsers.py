from concurrent.futures import ThreadPoolExecutor

import pytest


def test_english_is_parsed_on_any_thread(parsers):
    with ThreadPoolExecutor(4) as pool:
        docs = list(pool.map(parsers.english, ["He hates mugs."] * 8))
    assert {(doc[2].lemma_, doc[2].dep_, doc[2].head.lemma_) for doc in docs} == {("mug", "dobj", "hate")}


def test_the_mode_decides_whether_a_compound_is_split(parsers):
    assert [m.surface() for m in parsers.japanese("赤ワイン")] == ["赤ワイン"]
    assert [m.surface() for m in parsers.japanese("赤ワイン", "A")] == ["赤", "ワイン"]


@pytest.mark.parametrize("unit", ["母は猫が好きです。", "猫犬", "ﷺ", "猫 \n"])
def test_long_japanese_text_loses_nothing(parsers, unit):
    text = unit * (20_000 // len(unit))
    assert "".join(m.surface() for m in parsers.japanese(text)) == text


def test_long_japanese_text_is_not_cut_inside_a_word(parsers):
    assert {m.surface() for m in parsers.japanese("チョコレート。" * 3000)} == {"チョコレート", "。"}


@pytest.mark.parametrize("text", ["", "\0", "a \ud83d"])
def test_odd_characters_keep_their_places(parsers, text):
    assert len(parsers.english(text).text) == len(text)
    assert sum(len(m.surface()) for m in parsers.japanese(text)) == len(text)


def test_unseen_words_do_not_pile_up_for_good(parsers, monkeypatch):
    before = parsers.english("He likes zorblax.")
    monkeypatch.setattr("giftgenius.language.parsers._MOST_WORDS", len(before.vocab) - 1)
    assert "zorblax" not in parsers.english("He hates mugs.").vocab.strings
    assert before[2].text == "zorblax"
