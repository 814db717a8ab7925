"""The errors that cost most, sought in every combination of some wordings."""

from itertools import product

import pytest

from giftgenius.domain.moves import is_plain_yes

SUBJECTS = ("she", "my dad", "Ken", "gift for my aunt, she", "loves tea but")
REFUSALS = (
    "doesn't like",
    "doesnt really enjoy",
    "isn’t into",
    "is not a big fan of",
    "has never liked",
    "can't stand",
    "HATES",
    "no longer likes",
    "used to love",
    "has gone off",
    "is sick of",
    "likes anything but",
    "is allergic to",
    "would never want",
    "is hardly keen on",
)
LISTS = ("candles", "wine or candles", "socks, candles and jazz")
ASSENTS = ("yes", "ok", "yep go ahead", "order it", "looks good", "👍")
QUALIFIERS = (
    "but in blue",
    "but not yet",
    "if it comes by friday",
    "unless it has nuts",
    "as long as I can return it",
    "maybe",
    "?",
    "actually no",
    "wait",
    "for my mom instead",
    "and add a card",
    "but cheaper",
    "tomorrow",
    "to my other address",
)


def values(reading, kind):
    return [claim.value.lower() for claim in reading.claims if claim.kind == kind and not claim.ended]


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_is_heard_and_never_taken_for_a_like(read, refusal):
    for subject, things in product(SUBJECTS, LISTS):
        reading = read(text := f"{subject} {refusal} {things}")
        assert set(values(reading, "likes")) <= {"tea"} and not reading.wants, text
        assert "candles" in [claim.value for claim in reading.claims], text


@pytest.mark.parametrize(
    "wording",
    [
        "allergic to {}",
        "has a {} allergy",
        "can't have {}",
        "cannot eat {}",
        "nothing with {}, she's allergic",
        "{} makes her sick",
        "allergies: {}",
        "no {} (allergy)",
    ],
)
def test_an_allergy_survives_whatever_stands_around_it(read, wording):
    for before, allergen, after in product(
        ("", "Mum, $40. Loves baking, "), ("sesame", "egg"), ("", ". Thanks!")
    ):
        reading = read(text := before + wording.format(allergen) + after)
        assert values(reading, "allergy") == [allergen], text


@pytest.mark.parametrize("assent", ASSENTS)
def test_only_an_unqualified_yes_approves_an_order(read, assent):
    assert is_plain_yes(read(f"approval> {assent}"))
    for link, qualifier in product((" ", ", ", ". "), QUALIFIERS):
        assert not is_plain_yes(read(line := f"approval> {assent}{link}{qualifier}")), line
