import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.gift_years.world import LANGUAGES, load
from benchmarks.tagger.lines import written
from giftgenius.language.tagging.labels import LABELS, PURPOSES


@pytest.mark.parametrize(
    ("text", "purpose", "spans"),
    [
        (
            "My aunt Wilhelmina has chucked in bell ringing for kite surfing",
            "news",
            [("who", "My aunt Wilhelmina"), ("dropped", "bell ringing"), ("like", "kite surfing")],
        ),
        ("従姉、マンゴーで唇がぱんぱんに腫れるの", "news", [("who", "従姉"), ("allergy", "マンゴー")]),
        ("叔母、陶芸とクッキーガチで好き", "news", [("who", "叔母"), ("like", "陶芸"), ("like", "クッキー")]),
        ("Beats me, honestly", "dont_know", []),
    ],
)
def test_the_grafted_network_marks_the_person_and_the_things(tagger, text, purpose, spans):
    tagged = tagger.tag(text)
    assert (tagged.purpose, [(span.label, span.text) for span in tagged.spans]) == (purpose, spans)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=200) | st.text("父はゴルフ好きｶﾞ、 ab'\n\u200b\ud83d🎁", max_size=200))
def test_any_text_gives_spans_of_its_own_words(tagger, text):
    assert all(span.text and span.text in text for span in tagger.tag(text).spans)


def test_the_lines_use_only_known_labels_and_purposes():
    for line in written():
        assert line.act in PURPOSES, line
        for label, text in line.parts:
            assert label in (*LABELS, "thing", "number", "title", "sum"), line
            assert not {"{", "}"} & set(text), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_held_out_wording_is_among_the_lines(language):
    def frame(text):
        return re.sub(r"[^\w*]", "", text.lower())

    learnt = {frame("".join("*" if part.label else part.text for part in line.parts)) for line in written()}
    wordings = [each for listed in load(f"{language}.heldout").values() for each in listed]
    slots = dict.fromkeys(("who", "x", "y"), "*") | {"who_s": "*s", "he": "he", "He": "he"}
    assert sum(frame(each.format(him="him", his="his", **slots)) in learnt for each in wordings) == 0
