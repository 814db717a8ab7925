"""Short answers, whose meaning depends on what was asked."""

import pytest


def acts(reading):
    return " ".join(
        f"{intent.act}:{detail}"
        if (detail := intent.text or (intent.pick and intent.pick.position))
        else intent.act
        for intent in reading.intents
    )


@pytest.mark.parametrize(
    ("asked", "text", "expected"),
    [
        ("choice", "2番じゃなくて3番", "choose:3"),
        ("choice", "真ん中のやつ", "choose:3"),
        ("choice", "なんで3番？", "why:3"),
        ("choice", "どれがおすすめ？", "why:1"),
        ("choice", "ワインはなんで出てこないの？", "why_not:ワイン"),
        ("choice", "なぜマグカップはだめなの？", "why_not:マグカップ"),
        ("choice", "2番と4番の違いは？", "details:2 details:4"),
        ("choice", "3番は去年あげた", "reject:3"),
        ("choice", "2番をお気に入りから外して", "wishlist_remove:2"),
        ("choice", "さっきの候補に戻して", "undo"),
        ("confirm", "うん、同じ人", "yes"),
        ("confirm", "今回だけOK", "yes"),
        ("approval", "よろしくお願いします", ""),
        ("approval", "はい、よろしくお願いします", "yes"),
        ("option", "別の人", "no"),
        (None, "田中さんのことはたなっちって呼んで", "rename:たなっち"),
        (None, "よろしくお願いします", "greet"),
        ("approval", "はい…", ""),
        ("approval", "はい、ちょっと待って", ""),
        ("approval", "今回だけOK", ""),
        ("approval", "注文はしないでください", "no"),
        ("approval", "妻に聞いてから注文します", "later"),
        ("interests", "よくわからないんですよね", "dont_know"),
        (None, "父の好きな色は何だっけ", "recall:色"),
        (None, "父ってゴルフ好きだっけ？", "recall:ゴルフ"),
        (None, "父の好きなものは何だっけ", "recall"),
        (None, "ord_e8361a63576aの状況を教えて", "order_status:ord_e8361a63576a"),
    ],
)
def test_an_answer_means_what_the_question_allows(read, asked, text, expected):
    assert acts(read(text, asked)) == expected


@pytest.mark.parametrize("text", ["3000-5000", "3000〜5000", "3〜5千", "３０００～５０００円ほど"])
def test_a_bare_range_answers_the_budget_question(read, text):
    budget = read(text, "budget").budget
    assert (budget.min, budget.max, budget.currency) == (3000, 5000, "JPY")


def test_telling_a_birthday_sets_no_deadline(read):
    reading = read("母の誕生日は3月3日です")
    assert [(claim.kind, claim.value) for claim in reading.claims] == [("birthday", "03-03")]
    assert (reading.occasion, reading.deadline) == (None, None)
