"""The page's buttons speak for the shopper, so each phrase must mean to the reader what its button does."""

import re
from datetime import date

import pytest

from giftgenius.domain.reading import Situation
from giftgenius.language import lexicon
from giftgenius.web.site import PAGE

MEANT = {
    "choose": ("choice", "choose", 2),
    "option": ("variant", "choose", 2),
    "details": ("choice", "details", 2),
    "wish": ("choice", "wishlist_add", 2),
    "unwish": ("choice", "wishlist_remove", 2),
    "more": ("choice", "show_more", None),
    "cheaper": ("choice", "cheaper", None),
    "pricier": ("choice", "pricier", None),
    "surprise": ("interests", "dont_know", None),
    "yes": ("confirm", "yes", None),
    "no": ("confirm", "no", None),
    "wrap": ("approval", "gift_wrap", None),
    "change_address": ("approval", "change_address", None),
    "cancel": ("approval", "cancel", None),
    "what_if": ("choice", "what_if", None),
}

languages = pytest.mark.parametrize("language", lexicon.LANGUAGES)


def texts(words, prefix=""):
    for key, value in words.items():
        if isinstance(value, str):
            yield prefix + key, set(re.findall(r"\{(\w+)\}", value))
        elif key not in ("icons", "values", "examples"):
            yield from texts(value, f"{prefix}{key}.")


def read(web, language, text, asked):
    situation = Situation(
        today=date(2026, 3, 2), language=language, asked=asked, shown=("Kite", "Lamp", "Vase")
    )
    return web.app._services.reader.read(text, situation)


@languages
def test_every_language_has_every_text_with_the_same_blanks(language):
    assert dict(texts(lexicon.load(language, "page"))) == dict(texts(lexicon.load("en", "page")))


@languages
def test_every_icon_that_the_words_name_is_drawn(language):
    words, drawn = lexicon.load(language, "page"), re.findall(r'id="(.+?)"', (PAGE / "icons.svg").read_text())
    assert {*words["icons"], *(example["icon"] for example in words["welcome"]["examples"])} <= set(drawn)


@languages
def test_each_button_says_what_it_means(web, language):
    heard = {}
    for key, phrase in lexicon.load(language, "page")["say"].items():
        asked = MEANT[key][0]
        reading = read(web, language, phrase.format(number=2, amount="$25"), asked)
        heard[key] = [(asked, intent.act, intent.pick and intent.pick.position) for intent in reading.intents]
        assert (reading.language, reading.claims, reading.wants) == (language, (), ()), phrase
    assert heard == {key: [meant] for key, meant in MEANT.items()}


@languages
@pytest.mark.parametrize(
    ("written", "most", "currency"),
    [("$25", 2500, "USD"), ("¥8,000", 8000, "JPY"), ("€79.90", 7990, "EUR"), ("CAD 1,200", 120000, "CAD")],
)
def test_another_budget_is_read_as_the_page_writes_it(web, language, written, most, currency):
    phrase = lexicon.load(language, "page")["say"]["what_if"].format(amount=written)
    budget = read(web, language, phrase, "choice").budget
    assert (budget.min, budget.max, budget.currency) == (None, most, currency)


@languages
def test_each_example_finds_gifts_in_the_demo_shop(new_caller, language):
    for example in lexicon.load(language, "page")["welcome"]["examples"]:
        turn = new_caller().say(example["text"])
        assert (turn["locale"], bool(turn["suggestions"]), bool(turn["budget"])) == (language, True, True), (
            example
        )
