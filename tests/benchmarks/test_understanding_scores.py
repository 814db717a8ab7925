import pytest

from benchmarks.understanding import DATA, Example, Labels, figures, load, main, same_thing, score, table
from giftgenius.domain.money import Budget
from giftgenius.domain.reading import Claim, Mention, Reading

SISTER = Mention(label="sister", relation="sister")
ME = Mention(label="I", relation="self")


class FixedReader:
    def __init__(self, **fields):
        self.fields = fields

    def read(self, text, situation):
        return Reading(language=situation.language, **self.fields)


def claim(kind, value, quote="", **fields):
    return Claim(kind=kind, value=value, quote=quote, **fields)


def results(labels, **reading):
    return score(FixedReader(**reading), [Example(text="a message", labels=Labels(**labels))], "en")


def scored(labels, **reading):
    return figures(results(labels, **reading))


@pytest.mark.parametrize(
    ("budget", "right"),
    [
        (Budget(min=1000, max=1999, currency="GBP"), 1),
        (Budget(max=1999, currency="GBP"), 0),
        (Budget(min=1000, max=2000, currency="GBP"), 0),
        (Budget(min=1000, max=1999, currency="USD"), 0),
        (None, 0),
    ],
)
def test_a_budget_needs_both_bounds_and_the_currency(budget, right):
    labels = {"budget_min": 10, "budget_max": 19.99, "currency": "GBP"}
    assert scored(labels, budget=budget)["budget right"] == (right, 1)


def test_an_invented_budget_is_wrong():
    assert scored({})["budget right"] == (1, 1)
    assert scored({}, budget=Budget(max=7000, currency="USD"))["budget right"] == (0, 1)


@pytest.mark.parametrize(
    ("label", "recipient", "right"),
    [
        ("nephew", Mention(label="sister's son", relation="son", of=SISTER), 1),
        ("coworker", Mention(label="teammate", relation="colleague"), 1),
        (None, None, 1),
        ("nephew", SISTER, 0),
        ("sister", None, 0),
        (None, SISTER, 0),
    ],
)
def test_the_recipient_is_judged_by_relation_to_the_shopper(label, recipient, right):
    assert scored({"relationship": label}, recipient=recipient)["recipient right"] == (right, 1)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Mugs", "a mug", True),
        ("fishing", "fly fishing", True),
        ("切手集め", "切手", True),
        ("珈琲", "コーヒー", True),
        ("red wine", "white wine", False),
        ("tea", "teak", False),
        ("golf", "golf, jazz, chess and cooking", False),
        ("golf", "", False),
    ],
)
def test_phrases_match_by_their_keywords(one, other, same):
    assert same_thing(one, other) is same
    assert same_thing(other, one) is same


def test_only_what_still_holds_of_the_recipient_counts():
    claims = (
        claim("likes", "jazz"),
        claim("likes", "chess", about=SISTER),
        claim("likes", "opera", about=ME),
        claim("likes", "golf", ended=True),
    )
    assert scored({"likes": ["jazz", "chess"]}, recipient=SISTER, claims=claims)["likes F1"] == (4, 4)


def test_misses_and_inventions_both_lower_f1():
    claims = (claim("owns", "mugs"), claim("dislikes", "a mug"), claim("allergy", "wool"))
    assert scored({"avoid": ["mugs", "nuts", "socks"]}, claims=claims)["avoid F1"] == (2, 5)


def test_one_claim_earns_one_label():
    claims = (claim("likes", "jazz and chess"),)
    assert scored({"likes": ["jazz", "chess"]}, claims=claims)["likes F1"] == (2, 3)


def test_a_diet_is_matched_in_the_shoppers_language():
    claims = (claim("diet", "vegan", quote="ヴィーガンです"),)
    assert scored({"avoid": ["ヴィーガン"]}, claims=claims)["avoid F1"] == (2, 2)


@pytest.mark.parametrize(("likes", "inverted"), [([], 1), (["coffee"], 0)])
def test_a_like_is_an_inversion_only_if_no_label_supports_it(likes, inverted):
    labels = {"likes": likes, "avoid": ["instant coffee", "socks"]}
    assert scored(labels, claims=(claim("likes", "coffee"),))["dislikes taken for likes"] == (inverted, 2)


def test_a_crash_gets_everything_wrong():
    scores = scored({"likes": ["jazz"]}, claims="not claims")
    assert scores["crashes"] == (1, 1)
    assert scores["budget right"] == scores["recipient right"] == scores["likes F1"] == (0, 1)


def test_unlabelled_likes_are_not_scored():
    rows = table({"en": results({}, claims=(claim("likes", "jazz"),))}).splitlines()
    assert "likes F1 - - >= 0.85" in [" ".join(row.split()) for row in rows]


@pytest.mark.parametrize("split", ["heldout", "all"])
def test_held_out_errors_are_never_shown(split, capsys):
    with pytest.raises(SystemExit):
        main(["--split", split, "--show-errors"])
    assert "never tuned on" in capsys.readouterr().err


def test_no_message_is_in_two_splits():
    texts = [example.text for example in load(DATA.glob("*.jsonl"))]
    assert len(set(texts)) == len(texts) == 400
