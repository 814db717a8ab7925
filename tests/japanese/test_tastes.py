import pytest


def facts(reading):
    return " ".join(f"{claim.kind}:{claim.value}" for claim in reading.claims if claim.kind != "gender")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ボードゲームとカフェインが好きです", "likes:ボードゲーム likes:カフェイン"),
        ("マグカップは嫌いで、ノートは山ほどあります", "dislikes:マグカップ owns:ノート"),
        ("趣味は釣りと写真を撮ることです", "likes:釣り likes:写真"),
        ("趣味：登山・カメラ・温泉", "likes:登山 likes:カメラ likes:温泉"),
        ("映画を見るのが好きで、週末はよく山に登ります", "likes:映画 likes:山"),
        ("サウナにハマってて、あとクラフトビールに目がない", "likes:サウナ likes:クラフトビール"),
        ("筋金入りの野球ファンです", "likes:野球"),
        ("ピーナッツアレルギなので", "allergy:ピーナッツ"),
        ("ピーナッツアレルギイがあります", "allergy:ピーナッツ"),
        ("ガチの卵アレルギーです", "allergy:卵"),
        ("猫派で甘党です", "likes:猫 likes:甘いもの"),
        ("コーヒーを飲みもしません", "dislikes:コーヒー"),
        ("お酒を飲みはしない", "dislikes:お酒"),
        ("ゴルフに見向きもしません", "dislikes:ゴルフ"),
        ("ヨガだけじゃなく、せんべいも大好き", "likes:ヨガ likes:せんべい"),
        ("小麦だけでなく卵もアレルギーです", "allergy:小麦 allergy:卵"),
        ("香水ばかりではなくキャンドルも苦手", "dislikes:香水 dislikes:キャンドル"),
        ("靴下もいやがります", "dislikes:靴下"),
        ("兄は自分の財布を持っている", "owns:財布"),
        ("下戸なんです", "dislikes:お酒"),
        ("K-POPとStar Warsが大好き😍", "likes:K-POP likes:Star Wars"),
        ("ピアノを習っていて、犬を飼っています", "likes:ピアノ likes:犬"),
        ("漫画を読んだりゲームをしたりしています", "likes:漫画 likes:ゲーム"),
        ("コーヒー好きやけど紅茶は飲まへんねん", "likes:コーヒー dislikes:紅茶"),
        ("好きなものは日本酒、嫌いなものはピーマンです", "likes:日本酒 dislikes:ピーマン"),
        ("紅茶よりコーヒーが好きです", "likes:コーヒー"),
        ("香りの強いものは苦手", "dislikes:香りの強いもの"),
        ("食器はたくさんもらうだろうから避けたい", "dislikes:食器"),
        ("タオルとか石鹸みたいな定番のものは避けたい", "dislikes:タオル dislikes:石鹸"),
        ("コーヒーは好きだったんですが、飲めなくなりました", "dislikes:コーヒー"),
        ("エビとカニのアレルギー持ちです", "allergy:エビ allergy:カニ"),
        ("ナッツアレルギーがあります。卵も食べられません", "allergy:ナッツ allergy:卵"),
        ("革製品は使わない主義で、ヴィーガンです", "dislikes:革製品 diet:vegan"),
        ("花は去年あげたし、毎年ネクタイなので", "given:花 given:ネクタイ"),
        ("看護師をしている妹、28歳、大阪在住です", "job:看護師 age:28 town:大阪"),
        ("小3の息子", "age:8-9"),
        ("60代後半の母", "age:66-69"),
        ("服のサイズはMです。10月5日生まれ", "size:M birthday:10-05"),
        ("父は左利きだということを覚えておいて", "note:父は左利きだ"),
    ],
)
def test_facts_are_read_in_the_shoppers_words(read, text, expected):
    assert facts(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "ワインは好きじゃない",
        "ワインは好きではありません",
        "ワインは好きになれないみたい",
        "ワインは好きくない",
        "ワインが好きなわけない",
        "ワインが好きとは思えない",
        "ワインには興味なし",
        "ワインなんて興味ないし",
        "ワインはあまり得意ではありません",
        "ワインはもう飽きたって言ってた",
        "ワインはいらないと言われました",
        "ワインは飲まないです",
        "ワインはちょっと…",
        "ワイン以外なら何でも",
    ],
)
def test_a_dislike_is_never_taken_for_a_like(read, text):
    assert facts(read(text, "interests")) == "dislikes:ワイン"


@pytest.mark.parametrize(
    "text",
    [
        "お酒が好きかどうかわかりません",
        "チョコが好きならよかったんだけど",
        "特にアレルギーはありません",
        "財布は持っていないと思う",
        "時計はまだあげたことがない",
        "いつも迷惑をかけているので、毎年頭を悩ませます",
        "すべてを持っている父に、何かいいものはないですか",
        "入院している叔父へ",
    ],
)
def test_doubts_and_chatter_give_no_facts(read, text):
    reading = read(text)
    assert (facts(reading), reading.wants) == ("", ())


@pytest.mark.parametrize(
    ("text", "kind", "lasting", "ended", "confidence"),
    [
        ("甘いものは苦手みたい", "dislikes", True, False, 0.6),
        ("納豆は嫌いじゃない", "likes", True, False, 0.6),
        ("今回は食べ物以外で", "dislikes", False, False, 1),
        ("昔はゴルフをやってたけど今はやめた", "likes", True, True, 1),
        ("ゴルフはもうやってないです", "likes", True, True, 1),
        ("最近キャンプを始めた", "likes", True, False, 1),
        ("ナッツアレルギーは治りました", "allergy", True, True, 1),
        ("ナッツアレルギーは治っていません", "allergy", True, False, 1),
    ],
)
def test_a_fact_says_how_firmly_and_how_long_it_holds(read, text, kind, lasting, ended, confidence):
    (claim,) = read(text).claims
    assert (claim.kind, claim.lasting, claim.ended, claim.confidence) == (kind, lasting, ended, confidence)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("私はオペラが好きだけど彼女は嫌い", [("likes", "オペラ", "self"), ("dislikes", "オペラ", None)]),
        ("ワインが好きなのは私で、父は日本酒派", [("likes", "ワイン", "self"), ("likes", "日本酒", None)]),
        (
            "母は花が好きで父は盆栽が好き。父へのギフトです",
            [("likes", "花", "mother"), ("likes", "盆栽", None)],
        ),
    ],
)
def test_a_taste_belongs_to_the_topic_of_its_clause(read, text, expected):
    tastes = [claim for claim in read(text).claims if claim.kind != "gender"]
    assert [(claim.kind, claim.value, claim.about and claim.about.relation) for claim in tastes] == expected


@pytest.mark.parametrize(
    ("text", "asked", "likes", "wants"),
    [
        ("うーん、読書とか散歩かなあ", "interests", "likes:読書 likes:散歩", ()),
        ("父 誕生日 5000円 ゴルフ 釣り", None, "likes:ゴルフ likes:釣り", ()),
        ("キャンドルとか", "choice", "", ("キャンドル",)),
        ("ワインがいいな", "choice", "", ("ワイン",)),
        ("ティーポットは売っていますか？", None, "", ("ティーポット",)),
        ("革の財布で1万円以下のものを見せて", None, "", ("革の財布",)),
    ],
)
def test_nouns_are_interests_or_products_by_what_was_asked(read, text, asked, likes, wants):
    reading = read(text, asked)
    assert (facts(reading), reading.wants) == (likes, wants)
