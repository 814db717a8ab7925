from datetime import date

import pytest

from giftgenius.domain.money import Budget
from giftgenius.domain.reading import Mention


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("エンジニアの同僚にプレゼントを", "colleague"),
        ("おかんの誕プレ", "mother"),
        ("おばあちゃんとおじいちゃんに", "grandparents"),
        ("義理の母へ", "mother-in-law"),
        ("妻と一緒に、妻の母に何か贈ります", "mother-in-law"),
        ("息子の嫁に何か贈りたい", "daughter-in-law"),
        ("娘の発表会なので、先生にお礼をしたい", "teacher"),
        ("姉に赤ちゃんが生まれました。お祝いは何がいい？", "sister"),
        ("母と相談して、父の還暦祝いを贈ります", "father"),
        ("弟が言うには、母は陶芸に凝っているそうです", "mother"),
        ("母じゃなくて父です", "father"),
        ("父の日は何がいいかな", "father"),
        ("自分へのご褒美", "self"),
        ("彼女へのクリスマスプレゼント", "girlfriend"),
        ("酵母パンの詰め合わせを探しています", None),
        ("私は村上春樹が好きです", None),
    ],
)
def test_the_recipient_is_the_one_who_receives(read, text, relation):
    recipient = read(text).recipient
    assert (recipient and recipient.relation) == relation


@pytest.mark.parametrize(
    ("text", "mention"),
    [
        ("妹に", Mention(label="妹", relation="sister", qualifier="younger")),
        ("ゆいちゃんへのプレゼント", Mention(label="ゆいちゃん", name="ゆい")),
        ("田中部長の退職祝い", Mention(label="田中部長", relation="boss", name="田中")),
        ("田中さんは私の上司です", Mention(label="田中さん", relation="boss", name="田中")),
        ("別の友達にも贈りたい", Mention(label="友達", relation="friend", another=True)),
        ("大学時代の友人へ", Mention(label="大学時代の友人", relation="friend", qualifier="大学時代")),
        (
            "友達の娘に",
            Mention(label="友達の娘", relation="daughter", of=Mention(label="友達", relation="friend")),
        ),
    ],
)
def test_a_mention_keeps_what_tells_people_apart(read, text, mention):
    assert read(text).recipient == mention


def test_kanojo_is_a_pronoun_once_the_conversation_is_under_way(read):
    reading = read("彼女には紅茶を贈りたい", "interests")
    assert reading.recipient is None
    assert [(claim.kind, claim.value) for claim in reading.claims] == [("gender", "female")]


def test_a_known_name_needs_no_honorific(read):
    assert read("ひなたは猫が好き", names=("ひなた",)).recipient == Mention(label="ひなた", name="ひなた")


@pytest.mark.parametrize(
    ("text", "low", "high", "currency"),
    [
        ("予算は1万円くらい", None, 10000, "JPY"),
        ("一万五千円まで", None, 15000, "JPY"),
        ("１．５万で", None, 15000, "JPY"),
        ("5k", None, 5000, "JPY"),
        ("5000", None, 5000, "JPY"),
        ("40", None, 4000, "USD"),
        ("50ユーロまで", None, 5000, "EUR"),
        ("$30-50", 3000, 5000, "USD"),
        ("3〜5千円", 3000, 5000, "JPY"),
        ("２、３万", 20000, 30000, "JPY"),
        ("¥3,000〜¥5,000", 3000, 5000, "JPY"),
        ("3000円台で", 3000, 3999, "JPY"),
        ("3000円以上", 3000, None, "JPY"),
        ("1万円以上は無理", None, 10000, "JPY"),
        ("最低でも3000円、上限は8000円", 3000, 8000, "JPY"),
        ("1万円以内、できれば8000円くらい", None, 10000, "JPY"),
        ("3000円じゃなくて5000円でした", None, 5000, "JPY"),
        ("5000円から9000円に上がりました", None, 9000, "JPY"),
        ("去年は1万円のものをあげたけど今年は5000円くらい", None, 5000, "JPY"),
    ],
)
def test_a_budget_is_read_however_it_is_written(read, text, low, high, currency):
    assert read(text, "budget").budget == Budget(min=low, max=high, currency=currency)


@pytest.mark.parametrize(
    "text",
    [
        "70歳の父",
        "去年は1万円の財布をあげました",
        "父はいつも1万円のワインを飲んでいます",
        "2027年1月15日までに",
    ],
)
def test_ages_dates_and_other_spending_are_no_budget(read, text):
    assert read(text).budget is None


@pytest.mark.parametrize(
    ("text", "occasion", "deadline"),
    [
        ("3月3日の誕生日に", "birthday", date(2027, 3, 3)),
        ("クリスマスプレゼント", "christmas", None),
        ("クリスマスまでに", "christmas", date(2026, 12, 25)),
        ("母の日に間に合うように", "mother's day", date(2027, 5, 9)),
        ("送別会が来週の金曜にあります", "farewell", date(2026, 10, 23)),
        ("明後日までにほしい", None, date(2026, 10, 16)),
        ("3日後に渡します", None, date(2026, 10, 17)),
        ("今月中に届けばいい", None, date(2026, 10, 31)),
        ("2月30日までに", None, None),
        ("誕生日プレゼントをもらったので、お返しを", "thank you", None),
    ],
)
def test_deadlines_count_from_the_shoppers_today(read, text, occasion, deadline):
    reading = read(text)
    assert (reading.occasion, reading.deadline) == (occasion, deadline)


@pytest.mark.parametrize(
    ("text", "country"),
    [("送り先はカナダです", "CA"), ("アメリカに住んでいます", "US"), ("フランスのワインが好き", None)],
)
def test_a_country_is_the_destination_only_when_the_gift_goes_there(read, text, country):
    assert read(text).destination == country
