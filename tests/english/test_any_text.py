import json
import random

import pytest

WORDS = """
my dad mum's sister Ken she he I they likes loves hates not no never doesn't isn't neither nor but and or
used to allergic allergy nuts tea golf free can't have has got gave except anything nothing for gift budget
under over $ £ € k 0 2 40 1.5 1,000 99999999999999999 3rd fifty hundred ish years old - / ( ) [ ] , . ? :
; " ' ’s * yes order it the first one forget remember rename save wishlist card saying why what if birthday
february 30 next friday in days by always from now on ｔｅａ ㍿ ﷺ İ ß ½ ² ٣ 😀 ❤️
"""
PIECES = [*WORDS.split(), "\0", "\ud83d", "\n", "\u200b"]
QUESTIONS = ("", "recipient> ", "interests> ", "budget> ", "choice> ", "variant> ", "confirm> ", "approval> ")


def test_any_jumble_is_read_and_quoted_verbatim(read):
    chance = random.Random(1)
    quotes = 0
    for _ in range(1500):
        text = "".join(
            piece + chance.choice("    \t") * (chance.random() < 0.9)
            for piece in chance.choices(PIECES, k=chance.randrange(14))
        )
        reading = read(chance.choice(QUESTIONS) + text)
        for said in (*reading.claims, *reading.agreements):
            assert said.quote and said.quote in text
            quotes += 1
    assert quotes > 100


def test_a_quote_is_as_typed_and_a_value_in_standard_width(read):
    (claim,) = read("ｄａｄ ｌｉｋｅｓ ｔｅａ").claims
    assert (claim.value, claim.quote) == ("tea", "ｄａｄ ｌｉｋｅｓ ｔｅａ")


@pytest.mark.parametrize("filler", ["no ", "my dad ", "$5 ", "really not ", "( ", "Well then. "])
def test_the_end_of_the_longest_message_is_still_read(read, filler):
    reading = read(filler * (3970 // len(filler)) + ". Allergic to sesame")
    assert ("allergy", "sesame") in [(claim.kind, claim.value) for claim in reading.claims]


def test_a_bare_number_and_a_dollar_sign_are_in_the_shops_currency(read):
    assert read("budget> 40", currency="GBP").budget.currency == "GBP"
    assert read("up to $40", currency="CAD").budget.currency == "CAD"
    assert read("up to $40", currency="GBP").budget.currency == "USD"


@pytest.mark.parametrize(
    ("text", "label"), [("for my Girlfriend", "girlfriend"), ("a gift for Mum", "Mum"), ("my Mum", "mum")]
)
def test_a_label_keeps_its_capital_only_as_a_name(read, text, label):
    assert read(text).recipient.label == label


def test_real_requests_give_their_budget_and_ask_for_a_gift(read, shared_data):
    for line in (shared_data / "requests" / "en.jsonl").read_text().splitlines():
        request = json.loads(line)
        reading = read(request["text"])
        assert reading.intent("find_gift")
        assert (reading.budget and reading.budget.ceiling.major) == request["labels"]["budget_max"]


def test_a_title_chooses_anew_while_an_address_is_awaited(read):
    reading = read("address> the ceramic mug", shown=("Silk Scarf", "Ceramic Mug"))
    assert reading.intent("choose").pick.position == 2
