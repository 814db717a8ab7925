import pytest


def facts(reading):
    """An ended fact is marked with ~, and a guess with ?."""
    return " ".join(
        f"{claim.kind}{'~' * claim.ended}{'?' * (claim.confidence < 1)}:{claim.value}"
        for claim in reading.claims
        if claim.kind != "gender"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("兄はチェスには飽きたそうです", "dislikes:チェス"),
        ("妹は韓国ドラマに夢中らしい", "likes:韓国ドラマ"),
        ("母はワインが好きだと聞きましたが", "likes:ワイン"),
        ("父は香水はつけないと言っていました", "dislikes:香水"),
        ("妹は菜食主義者だそうです", "diet:vegetarian"),
        ("兄は釣りに飽きたみたいです", "dislikes:釣り"),
        ("兄はもう釣りに関心がないようです", "likes~:釣り"),
        ("兄は釣りに飽きたかもしれません", "dislikes?:釣り"),
        ("父はゴルフが好きそうです", "likes?:ゴルフ"),
        ("兄は紅茶が嫌いかもしれません", "dislikes?:紅茶"),
        ("父はネクタイをもらっても喜ばないと思います", "dislikes?:ネクタイ"),
    ],
)
def test_hearsay_is_a_fact_and_only_the_writers_guess_is_doubted(read, text, expected):
    assert facts(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("兄はコーヒーから紅茶に乗り換えました", "likes~:コーヒー likes:紅茶"),
        ("兄の趣味はチェスから囲碁に変わりました", "likes~:チェス likes:囲碁"),
        ("妹はテニスをやめて、今は水泳をしています", "likes~:テニス likes:水泳"),
        ("紅茶じゃなくて緑茶でした", "likes~:紅茶 likes:緑茶"),
        ("弟はゲームを卒業しました", "likes~:ゲーム"),
        ("息子の恐竜ブームは終わりました", "likes~:恐竜"),
        ("兄はもうジャズが好きではないそうです", "likes~:ジャズ"),
        ("肉より魚です", "likes:魚"),
        ("兄が好きなのはチェス、それからキャンプです", "likes:チェス likes:キャンプ"),
        ("弟は暇さえあれば漫画を読んでいます", "likes:漫画"),
        ("兄の家にはもう財布があります", "owns:財布"),
        ("母はエプロンには困っていません", "owns:エプロン"),
        ("姉への去年のプレゼントはキャンドルでした", "given:キャンドル"),
        ("弟はキウイで喉が腫れるんです", "allergy:キウイ"),
        ("妻はウールを着るとかゆくなるそうです", "allergy:ウール"),
        ("兄はえびアレルギーなんです笑", "allergy:えび"),
    ],
)
def test_tastes_and_their_changes_are_read_from_plain_wordings(read, text, expected):
    assert facts(read(text)) == expected


@pytest.mark.parametrize(
    ("rest", "ended"),
    [
        ("は完治したそうです", True),
        ("は誤診だったって", True),
        ("はもう大丈夫です", True),
        ("でしたが、今は食べられます", True),
        ("でしたが、今は食べられません", False),
        ("は治ったかもしれません", False),
        ("は少しずつ治ってきました", False),
        ("は治ると言われました", False),
        ("は完治が難しいです", False),
        ("は軽度です", False),
    ],
)
def test_an_allergy_ends_only_when_it_has_surely_gone(read, rest, ended):
    reading = read(f"お医者さんによると兄のごまアレルギー{rest}")
    assert facts(reading) == ("allergy~:ごま" if ended else "allergy:ごま")


@pytest.mark.parametrize(
    "text", ["小麦じゃなくて卵でした", "今日は晴れじゃなくて雨でした", "電車より便利です"]
)
def test_a_contrast_that_may_be_of_something_else_is_no_liking(read, text):
    assert "likes" not in [claim.kind for claim in read(text).claims]


@pytest.mark.parametrize(
    "text",
    [
        "早起きアレルギーです笑",
        "来週甥に会いに行きます",
        "母は今買い物に出かけています",
        "もうすぐ試験があります",
        "コーヒーが冷めました",
    ],
)
def test_jokes_and_daily_news_give_no_fact_and_no_deadline(read, text):
    reading = read(text)
    assert (facts(reading), reading.deadline) == ("", None)


def test_a_visit_is_the_deadline_of_a_gift(read):
    assert str(read("来週甥に会うのでプレゼントを探しています").deadline) == "2026-10-21"


@pytest.mark.parametrize(
    ("text", "person", "nickname"),
    [
        ("兄の大輔はダイと呼ばれています", "兄の大輔", "ダイ"),
        ("姉の美咲のことはミーちゃんと呼んでいます", "姉の美咲", "ミーちゃん"),
        ("うちでは父のことをボスと呼んでいます", "父", "ボス"),
        ("大輔の愛称はダイです", "大輔", "ダイ"),
        ("弟のあだ名は「ケンケン」です", "弟", "ケンケン"),
        ("ダイというのは兄の大輔のことです", "兄の大輔", "ダイ"),
    ],
)
def test_a_nickname_is_joined_to_its_bearer(read, text, person, nickname):
    merge = read(text).intent("merge")
    assert (merge.person.label, merge.other.label) == (person, nickname)


@pytest.mark.parametrize(
    "text", ["この花はバラと呼ばれています", "兄は何と呼ばれていますか", "兄はダイとは呼ばれていません"]
)
def test_a_thing_a_question_or_a_denial_gives_no_nickname(read, text):
    assert read(text).intent("merge") is None


@pytest.mark.parametrize(
    ("text", "asked", "act"),
    [
        ("父は毎日使ってくれています", None, "went_well"),
        ("あのプレゼント、大成功でした", None, "went_well"),
        ("姉は結局返品したそうです", None, "went_badly"),
        ("かまいませんよ", "confirm", "yes"),
        ("今回は遠慮します", "confirm", "no"),
        ("うーん、やっぱやめとく", "approval", "no"),
        ("では1番をいただきます", "choice", "choose"),
        ("祖母が喜びそうなものを教えて", None, "find_gift"),
    ],
)
def test_verdicts_and_answers_are_read_from_plain_wordings(read, text, asked, act):
    assert [intent.act for intent in read(text, asked).intents] == [act]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ゴルフ好き、お酒は飲まない", "likes:ゴルフ dislikes:お酒"),
        ("お茶とか好き、あと固いもんは食べられへん", "likes:お茶 dislikes:固いもの"),
        ("犬派、猫は苦手", "likes:犬 dislikes:猫"),
        ("阪神ファン、甘いものは苦手", "likes:阪神 dislikes:甘いもの"),
        ("キャンプ好き、料理好き、マグは持ってる", "likes:キャンプ likes:料理 owns:マグ"),
        ("ゴルフ、お酒は苦手", "dislikes:ゴルフ dislikes:お酒"),
    ],
)
def test_a_bare_liking_is_no_item_of_the_next_list(read, text, expected):
    assert facts(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("メッセージカードに「いつもありがとう」って入れて", [("card", "いつもありがとう")]),
        ("カードにお誕生日おめでとうと入れてください", [("card", "お誕生日おめでとう")]),
        ("「おめでとう」ってカードに書いて", [("card", "おめでとう")]),
        ("彼氏とは別れたから忘れて", [("forget_person", None)]),
        ("1番と2番どっちがいい？", [("details", None)] * 2),
        ("覚えていることを教えて", [("list_people", None)]),
        ("覚えてることを全部見せて", [("list_people", None)]),
    ],
)
def test_commands_as_people_put_them(read, text, expected):
    assert [(intent.act, intent.text) for intent in read(text, "choice").intents] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("卵はアレルギーでダメです", "allergy:卵"),
        ("娘は卵アレルギーで困っています", "allergy:卵"),
        ("そばはダメです。アレルギーで困ってて", "allergy:そば"),
        ("母は卵アレルギーじゃなくなりました", "allergy~:卵"),
        ("母はアレルギーがあるので、卵が入ったものは避けてください", "allergy:卵"),
        ("それと、ごまでアレルギーが出ちゃうんだよね", "allergy:ごま"),
        ("母のアレルギーにくるみを追加してください", "allergy:くるみ"),
        ("母の好きなものにジャズを入れておいて", "likes:ジャズ"),
        ("母の好きなものから釣りは外しておいてください", "likes~:釣り"),
        ("母はもう書道が好きではなくなりました", "likes~:書道"),
        ("母、卵のアレルギー治ったんだって", "allergy~:卵"),
        ("母、卵アレルギー治らないんだって", "allergy:卵"),
        ("母にはひどい牛乳アレルギーがあります", "allergy:牛乳"),
        ("母は検査の結果、ピーナッツのアレルギーはもうないそうです", "allergy~:ピーナッツ"),
        ("母の卵アレルギー、もう治ったそうです", "allergy~:卵"),
        ("あと大事なこと、アーモンドアレルギーです", "allergy:アーモンド"),
        ("そうだ、牛乳のアレルギー持ってます", "allergy:牛乳"),
        ("母は香水がどうしても好きじゃないそうです", "dislikes:香水"),
        ("母は天体観測のほかに陶芸も好きです", "likes:天体観測 likes:陶芸"),
        ("母はこの前傘をもらったばかりだそうです", "owns:傘"),
    ],
)
def test_a_negative_form_ends_a_fact_only_when_it_denies_it(read, text, expected):
    assert facts(read(text)) == expected


@pytest.mark.parametrize("text", ["兄の隆志の好きなものはジャズです", "兄の隆志が好きなのはジャズです"])
def test_a_name_before_its_own_tastes_is_no_celebrity(read, text):
    reading = read(text)
    assert (reading.recipient.name, facts(reading)) == ("隆志", "likes:ジャズ")


@pytest.mark.parametrize(
    "text", ["9000円までで母の誕生日プレゼントを探しています", "9000円で父へのプレゼントを考えています"]
)
def test_a_search_under_way_is_no_past_spending(read, text):
    assert read(text).budget.max == 9000


@pytest.mark.parametrize("text", ["革の手帳、これにします", "それでは革の手帳をお願いできますか"])
def test_a_title_beside_a_pointing_word_is_the_choice(read, text):
    assert [(intent.act, intent.pick.position) for intent in read(text, "choice").intents] == [("choose", 5)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("父は牛乳のアレルギーのあるっちゃん", []),
        ("あとジャズも好いとうっちゃん", []),
        ("昨日父に会うたっちゃん", []),
        ("姪のみっちゃんはジャズが好き", ["みっ"]),
        ("贈る相手はなっちゃん", ["なっ"]),
    ],
)
def test_a_dialect_ending_is_no_name(read, text, names):
    reading = read(text)
    people = [reading.recipient, *reading.people, *(claim.about for claim in reading.claims)]
    assert [person.name for person in people if person and person.name] == names


@pytest.mark.parametrize(
    ("text", "most"),
    [("母に6000円以内でプレゼントしたかとけど、何がよか？", 6000), ("去年は6000円以内で買いました", None)],
)
def test_a_sum_with_inai_is_a_limit_unless_it_was_another_time(read, text, most):
    budget = read(text).budget
    assert (budget and budget.max) == most


def test_a_known_name_does_not_take_in_the_word_for_now(read):
    assert read("今真理さんが好きなのはキャンプです", names=("真理",)).recipient.name == "真理"
