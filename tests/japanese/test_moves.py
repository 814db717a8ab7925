from datetime import date
from typing import get_args

import pytest

from giftgenius.domain.money import Money
from giftgenius.domain.reading import Act, Period, Pick

WITH_A_LIST = [
    ("2番にします。続きはまた後で", "choose later"),
    ("じゃあ1番で。残りは明日やります", "choose later"),
    ("2番がいいです、あとで注文します", "choose later"),
    ("3番はいらない", "reject"),
    ("どれもピンとこない", "reject_all"),
    ("他にはありますか？", "show_more"),
    ("どこまで話したっけ", "show_again"),
    ("もっと安いのない？", "cheaper"),
    ("もう少し高級なものがいい", "pricier"),
    ("2番みたいなのをもっと", "more_like"),
    ("なんで3番がおすすめなの？", "why"),
    ("なんでワインがないの？", "why_not"),
    ("2番って何歳から遊べる？", "details"),
    ("最初からやり直したい", "start_over"),
    ("今のなし", "undo"),
    ("予算が1万円だったらどう？", "what_if"),
    ("スカーフを保存しておいて", "wishlist_add"),
    ("ウィッシュリストから手帳を消して", "wishlist_remove"),
    ("ウィッシュリストを見せて", "wishlist_show"),
    ("一番安いのを注文して", "choose checkout"),
    ("同じものをもう一つ注文して", "buy_again"),
    ("キャンセルして", "cancel"),
    ("住所を変更したいです", "change_address"),
    ("同じ住所でお願いします", "same_address"),
    ("ラッピングお願いします", "gift_wrap"),
    ("ラッピングはいりません", "no_gift_wrap"),
    ("メッセージカードもつけて", "card"),
    ("再入荷したら知らせてください", "watch"),
    ("送料はいくらですか？", "shop_question"),
]
WITHOUT_A_LIST = [
    ("ありがとうございます！父へのプレゼントは何がいいでしょう？趣味がわからなくて", "find_gift"),
    ("前回と同じ人で、予算は9000円に上がりました", "same_person"),
    ("予算は気にしない", "no_budget"),
    ("急ぎません", "no_deadline"),
    ("わからないです", "dont_know"),
    ("はい、お願いします！", "yes"),
    ("いいえ", "no"),
    ("こんにちは", "greet"),
    ("ありがとう！助かりました。", "thanks"),
    ("何ができるの？", "help"),
    ("今日はいい天気ですね", "small_talk"),
    ("富士山の高さは？", "open_question"),
    ("父について何を知ってる？", "show_profile"),
    ("誰を覚えてる？", "list_people"),
    ("母の誕生日っていつだっけ？", "recall"),
    ("ゴルフのことは忘れてください", "forget_fact"),
    ("田中さんのことは忘れて", "forget_person"),
    ("私のデータを全部削除して", "forget_me"),
    ("ケンの名前をケンジに変更して", "rename"),
    ("ケンと田中さんは同じ人です", "merge"),
    ("この前のプレゼント、喜んでもらえました！", "went_well"),
    ("マフラーはあまり喜んでもらえなかった", "went_badly"),
    ("どんなルールがある？", "list_agreements"),
    ("もう何も覚えないで", "stop_remembering"),
    ("また覚えていいよ", "start_remembering"),
    ("オフレコでお願いします", "off_the_record"),
    ("英語でお願いします", "switch_language"),
    ("注文はどうなっていますか", "order_status"),
    ("注文番号はA-1042です", "note_order"),
    ("7月に何を買った？", "list_orders"),
]


def acts(reading):
    return " ".join(intent.act for intent in reading.intents)


@pytest.mark.parametrize(("text", "expected"), WITH_A_LIST)
def test_moves_on_a_list(read, text, expected):
    assert acts(read(text, "choice")) == expected


@pytest.mark.parametrize(("text", "expected"), WITHOUT_A_LIST)
def test_moves_at_any_time(read, text, expected):
    assert acts(read(text)) == expected


def test_every_act_can_be_said_in_japanese():
    said = {act for _, acts in WITH_A_LIST + WITHOUT_A_LIST for act in acts.split()}
    assert set(get_args(Act)) - said == {"choose_variant", "erase_me"}  # The graph works these two out.


@pytest.mark.parametrize(
    "text",
    [
        "はい、でも青で",
        "はい？",
        "はい、でも注文はまだしないで",
        "はい。ただしラッピングもつけて",
        "いいです",
        "結構です",
        "大丈夫です",
        "まだ注文しないで",
        "注文しようか迷ってる",
        "注文したらいつ届く？",
        "明日注文します",
        "これ買ったら喜ぶかな",
        "キャンセルしないでください",
        "父のことは忘れないでください",
        "母の誕生日を忘れてた！",
        "財布を忘れて困った",
        "パスワードを忘れてしまいました",
        "父の予算は忘れて",
        "いつもお世話になっている先生にお酒以外でお願いします",
        "これから母のプレゼントを探します。5000円で",
    ],
)
def test_nothing_grave_is_read_into_a_message_that_does_not_mean_it(read, text):
    reading = read(text, "approval")
    assert not reading.intent(
        "yes", "checkout", "buy_again", "cancel", "forget_fact", "forget_person", "forget_me"
    )
    assert not reading.agreements


@pytest.mark.parametrize(
    ("text", "pick"),
    [
        ("②", Pick(position=2)),
        ("二番目でお願いします", Pick(position=2)),
        ("2番じゃなくて3番にして", Pick(position=3)),
        ("最後のやつ", Pick(position=-1)),
        ("一番安いのにする", Pick(extreme="cheapest")),
        ("スカーフにします", Pick(position=3)),
        ("カタンのやつください", Pick(position=2)),
    ],
)
def test_a_choice_is_by_number_name_or_price(read, text, pick):
    assert read(text, "choice").intent("choose").pick == pick


def test_a_size_answers_the_question_of_which_variant(read):
    assert read("Mサイズ", "variant", shown=("S", "M", "L")).intent("choose").pick == Pick(position=2)


@pytest.mark.parametrize(
    ("text", "act", "words"),
    [
        ("1番が売り切れだったので2番にします", "choose", "1番が売り切れだったので"),
        ("カードに「お誕生日おめでとう」と書いて", "card", "お誕生日おめでとう"),
        ("カードにいつもありがとうと書いて", "card", "いつもありがとう"),
        ("父がゴルフ好きなのは忘れて", "forget_fact", "ゴルフ"),
        ("注文番号はＡ－１０４２です", "note_order", "A-1042"),
    ],
)
def test_a_move_carries_its_words_and_gives_no_facts(read, text, act, words):
    reading = read(text, "choice")
    assert (reading.intent(act).text, reading.claims, reading.occasion) == (words, (), None)


def test_a_question_about_the_past_names_its_person_and_period(read):
    reading = read("去年父に何をあげたっけ")
    (recall,) = reading.intents
    assert (recall.kind, recall.person.relation) == ("given", "father")
    assert recall.period == Period(start=date(2025, 1, 1), end=date(2025, 12, 31))
    assert (reading.recipient, reading.claims) == (None, ())


def test_a_watched_price_is_no_budget(read):
    reading = read("3番が4000円以下になったら教えて", "choice")
    assert (reading.intent("watch").price, reading.budget) == (Money.of(4000, "JPY"), None)


@pytest.mark.parametrize(
    ("text", "kind", "value", "revoked"),
    [
        ("今後は1万円を超えないでください", "max_price", 10000, False),
        ("1万円の上限は解除して", "max_price", 10000, True),
        ("毎回ギフト包装をお願いします", "gift_wrap", None, False),
        ("もう毎回ラッピングしなくていいです", "gift_wrap", None, True),
        ("ラッピングはもうしなくていいです", "gift_wrap", None, True),
        ("お酒は誰にも贈らないで", "avoid", "お酒", False),
        ("お酒禁止のルールを取り消して", "avoid", "お酒", True),
        ("お酒はもう解禁でいいです", "avoid", "お酒", True),
        ("日本語で返事して", "language", "ja", False),
    ],
)
def test_an_agreement_is_neither_a_budget_nor_a_fact(read, text, kind, value, revoked):
    reading = read(text)
    (rule,) = reading.agreements
    assert (rule.kind, rule.price.amount if rule.price else rule.value, rule.revoked) == (
        kind,
        value,
        revoked,
    )
    assert (reading.budget, reading.claims, reading.intents) == (None, (), ())
