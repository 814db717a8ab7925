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
        ("choice", "2番について詳しく教えて", "details:2"),
        ("choice", "なんで3番？", "why:3"),
        ("choice", "どれがおすすめ？", "why:1"),
        ("choice", "ワインはなんで出てこないの？", "why_not:ワイン"),
        ("choice", "なぜマグカップはだめなの？", "why_not:マグカップ"),
        ("choice", "2番と4番の違いは？", "details:2 details:4"),
        ("choice", "3番は去年あげた", "reject:3"),
        ("choice", "2番をお気に入りから外して", "wishlist_remove:2"),
        ("choice", "さっきの候補に戻して", "undo"),
        ("choice", "戻る", "undo"),
        ("choice", "もう一個戻って", "undo"),
        ("choice", "前の候補に戻ります", "undo"),
        ("choice", "全部やり直します", "start_over"),
        ("choice", "3番で決定。仕事戻ります", "choose:3"),
        ("choice", "2番にします。そろそろ家に戻る", "choose:2"),
        ("choice", "これから宿題をやり直します", ""),
        ("choice", "上から3番目のを贈ります", "choose:3"),
        ("choice", "2番をカートに入れて", "choose:2"),
        ("choice", "一晩考えましたが、やはり2番にします", "choose:2"),
        (None, "母に贈れるものを教えてもらえますか", "find_gift"),
        (None, "母に贈ったものを教えて", "recall"),
        ("choice", "予算は前と同じで", "show_again"),
        ("confirm", "うん、同じ人", "yes"),
        ("confirm", "今回だけOK", "yes"),
        ("approval", "よろしくお願いします", ""),
        ("approval", "はい、よろしくお願いします", "yes"),
        ("option", "別の人", "no"),
        (None, "田中さんのことはたなっちって呼んで", "rename:たなっち"),
        (None, "よろしくお願いします", "greet"),
        ("approval", "はい…", ""),
        ("approval", "はい、それで結構でございます", "yes"),
        ("approval", "うっす、OKっす！", "yes"),
        ("approval", "うん、ほんでええよ", "yes"),
        ("approval", "そうじゃねんさ", ""),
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


@pytest.mark.parametrize(
    "text",
    [
        "父の誕生日を忘れて、怒られました",
        "母のこと忘れてて何も買ってない",
        "友達がコーヒー飲めないの忘れててコーヒーをあげちゃった",
        "母の誕生日を忘れてしまいました",
        "母のことを忘れてしまう",
    ],
)
def test_a_story_about_forgetting_erases_nothing(read, text):
    assert not read(text).intent("forget_fact", "forget_person", "forget_me")


@pytest.mark.parametrize(
    "text",
    [
        "母が地元に戻るので何か贈りたい",
        "認知症の祖母は私のことを忘れて",
        "いつもお世話になっているので5000円くらいでお願いします",
        "今後も仲良くしたいので、重いものは避けたいです",
        "娘は英語で話すのが好きです",
        "店舗で働く姉に何がいいですか",
        "プレゼント交換は何がいいですか",
        "父は約束を守る人で何を贈ればいいか",
        "一番安いのでいいから同僚に何か",
    ],
)
def test_the_words_of_a_command_inside_a_story_command_nothing(read, text):
    reading = read(text)
    assert {intent.act for intent in reading.intents} <= {"find_gift"}
    assert not reading.agreements


@pytest.mark.parametrize("text", ["予算は1,200 CADで", "もし予算がCA$1,200だったら？"])
def test_a_currency_code_is_not_taken_for_yen(read, text):
    budget = read(text, "choice").budget
    assert (budget.ceiling.major, budget.currency) == (1200, "CAD")


def test_an_object_with_its_verb_left_out_is_asked_for(read):
    assert read("父に登山の靴下を。5000円まで").wants == ("登山の靴下",)
