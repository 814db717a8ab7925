"""Long messages, in which the writer, bystanders and other prices stand next to what matters."""

import pytest

from giftgenius.domain.people import relation_to_shopper


def of_the_recipient(reading):
    claims = (claim for claim in reading.claims if claim.about is None and not claim.ended)
    return " ".join(f"{claim.kind}:{claim.value}" for claim in claims if claim.kind != "gender")


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("甥が大学に合格しました。現金は姉に止められているので品物で", "nephew"),
        ("母に頼まれて、祖父の米寿のお祝いを探しています", "grandfather"),
        ("先月父が亡くなり、母が寂しそうです。何か贈りたいです", "mother"),
        ("甥っ子（小1）はポケモンが好きだと妹が言っていました", "nephew"),
        ("彼女の誕生日です。友達はみんな指輪がいいと言います", "girlfriend"),
        ("彼のお母さんに手土産", "boyfriend's mother"),
        ("娘の友達に本好きの子がいます。その子へのプレゼントです", "daughter's friend"),
        ("息子の担任の先生にお礼をしたい", "teacher"),
        ("友人夫婦の新築祝い", "couple"),
        ("隣のおばあさんにお礼", "neighbor"),
        ("職場でお世話になった方が異動されます", "colleague"),
        ("ｶﾉｼﾞｮへのｸﾘｽﾏｽﾌﾟﾚｾﾞﾝﾄ", "girlfriend"),
        ("My boss への gift です。彼は jazz が好き", "boss"),
    ],
)
def test_the_recipient_is_told_from_bystanders(read, text, relation):
    assert relation_to_shopper(read(text).recipient) == relation


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("30代男性です。職場の女性(25歳くらい)にお返しをしたいです", "age:25"),
        ("夫は45歳です。子どもたち（10歳と7歳）と一緒に選びます", "age:45"),
        ("彼女は21歳の大学生です", "age:21"),
        ("孫が入学します。鞄は祖父母が買います。虫が大好きです", "likes:虫"),
        ("両親に贈ります。父はゴルフ、母はヨガが趣味です", "likes:ゴルフ likes:ヨガ"),
        ("息子のお嫁さんの誕生日です。お嫁さんはアロマが好きです", "likes:アロマ"),
        ("【相手】上司【好み】ワイン、ゴルフ【NG】ネクタイ", "likes:ワイン likes:ゴルフ dislikes:ネクタイ"),
        ("ゲーム(特にゼルダ)とラーメンが好き", "likes:ゲーム likes:ゼルダ likes:ラーメン"),
        ("山登りとか写真撮ったりするのが好きな人です", "likes:山登り likes:写真"),
        ("料理してる時と自転車に乗ってる時が一番楽しそう", "likes:料理 likes:自転車"),
        ("趣味といえば家庭菜園くらいで", "likes:家庭菜園"),
        ("BTSのジミンが好きな姉", "likes:BTSのジミン"),
        ("クロスワードが好きです。聞いても何もいらないと言います", "likes:クロスワード"),
        ("ピアスは穴開けてないからNG", "dislikes:ピアス"),
        ("音が出るおもちゃは避けたい", "dislikes:音が出るおもちゃ"),
        ("甘いの嫌い", "dislikes:甘いもの"),
        ("甘いものは召し上がりません", "dislikes:甘いもの"),
        ("野菜が嫌いで肉しか食べない", "dislikes:野菜 likes:肉"),
        ("チョコ以外のお菓子は好きじゃない", "dislikes:お菓子"),
        ("あ、ごめん、コーヒーは飲めないんだった", "dislikes:コーヒー"),
        ("いつも拝見しております", ""),
        ("紅茶が好きかどうか聞いてみないとわからない", ""),
        ("ワインが嫌いな人はいないと思う", ""),
    ],
)
def test_only_what_is_said_of_the_recipient_is_kept_for_them(read, text, expected):
    assert of_the_recipient(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "お酒が好きそうに見えますが全然飲みません",
        "お酒好きだと思って毎年グラスを贈っていたのですが、実は苦手でした",
        "お酒が大好きなんですが、今は授乳中で飲めません",
        "お酒が好きなんて一度も言ったことがない",
        "お酒好きというのは誤解でした",
        "お酒が好きな時期は終わりました",
        "好きなのはお酒じゃなくてお茶だった",
        "お酒は飲めないわけじゃないけど、弱いです",
        "お酒も飲まへんし、趣味いうたら散歩くらいやねん",
    ],
)
def test_a_liking_that_is_taken_back_is_no_liking(read, text):
    assert "likes:お酒" not in of_the_recipient(read(text)).split()


@pytest.mark.parametrize(
    ("text", "allergens"),
    [
        ("ナッツを食べると息が苦しくなるんです", ["ナッツ"]),
        ("キウイやマンゴーを食べると口がかゆくなるそうです", ["キウイ", "マンゴー"]),
        ("卵がダメなんです（アレルギー）", ["卵"]),
        ("卵と牛乳がだめです。どちらもアレルギーです", ["卵", "牛乳"]),
        ("いちごが大好きだけどアレルギーが出ちゃった", ["いちご"]),
        ("アレルギー持ちで、ナッツ類全般と大豆がNGです", ["ナッツ", "大豆"]),
        ("食物アレルギー（卵・乳・小麦）がある孫に", ["卵", "乳", "小麦"]),
        ("乳アレルギーと卵アレルギーの両方があります", ["乳", "卵"]),
        ("母はいくらとさばのアレルギーがあります", ["いくら", "さば"]),
        ("ナッツアレルギーの娘でも食べられるお菓子はありますか？", ["ナッツ"]),
        ("娘が卵アレルギーなんですが、2番は大丈夫ですか？", ["卵"]),
    ],
)
def test_an_allergy_is_never_lost(read, text, allergens):
    claims = read(text, "choice").claims
    assert [claim.value for claim in claims if claim.kind == "allergy" and not claim.ended] == allergens


def test_a_clients_wife_is_not_the_shoppers_and_her_allergy_limits_this_gift(read):
    hers, ruled_out = read("取引先にお中元を贈ります。奥様が甲殻類アレルギーです").claims
    assert (hers.kind, relation_to_shopper(hers.about)) == ("allergy", "client's wife")
    assert (ruled_out.kind, ruled_out.value, ruled_out.about) == ("dislikes", "甲殻類", None)
    assert not ruled_out.lasting


@pytest.mark.parametrize(
    ("text", "ceiling"),
    [
        ("部署の10人で1人1000円ずつ出し合います", 10000),
        ("ひとり500円で20人分", 500),
        ("予算は1万円です。デパートで見た財布は3万円でした", 10000),
        ("予算2万、いや1万5千でお願いします", 15000),
        ("3000円くらいで。相場は5000円らしいですが", 3000),
        ("よさんはごせんえんです", 5000),
        ("七千五百円", 7500),
        ("2万は出せないので1万5千円くらいで", 15000),
    ],
)
def test_the_budget_is_told_from_other_sums(read, text, ceiling):
    assert read(text).budget.max == ceiling
