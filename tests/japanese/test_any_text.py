import json
import random

import pytest

WORDS = """
父 母の日 彼女 私 田中さん は が を に の と も で 、 。 ？ 「 」 ( ) 好き 嫌い じゃない 以外
趣味 アレルギー 忘れて 注文 して にします ｺｰﾋｰ ﾊﾟﾝ ㍿ ﷺ 😀 0 2 13 99999999999999 1.5万 三千
円 $ 〜 台 歳 代 番 年 月 日 後 前 / 来週 金曜 まで 誕生日 生後 今後 ルール 解除 名前 変更
カード と書いて 覚えておいて っけ もの こと 見る 甘い プレゼント おばあちゃん
"""
PIECES = [*WORDS.split(), "\0", "\ud83d", "\n", " ", "　"]
QUESTIONS = (None, "recipient", "interests", "budget", "choice", "variant", "approval")


def test_any_jumble_is_read_and_quoted_verbatim(read):
    chance = random.Random(1)
    quotes = 0
    for _ in range(1500):
        text = "".join(chance.choices(PIECES, k=chance.randrange(14)))
        reading = read(text, chance.choice(QUESTIONS))
        for said in (*reading.claims, *reading.agreements):
            assert said.quote and said.quote in text
            quotes += 1
    assert quotes > 50


def test_a_quote_is_as_typed_and_a_value_in_standard_width(read):
    (claim,) = read("㍿ﾊﾟﾝ屋の父へ。ﾎﾞｰﾄﾞｹﾞｰﾑが好きです").claims
    assert (claim.value, claim.quote) == ("ボードゲーム", "ﾎﾞｰﾄﾞｹﾞｰﾑが好きです")


@pytest.mark.parametrize("filler", ["そうですね。", "あ", "父の", "猫と", "見るの", "1、"])
def test_the_end_of_the_longest_message_is_still_read(read, filler):
    (claim,) = read(filler * (3980 // len(filler)) + "。紅茶が好き").claims
    assert claim.quote == "紅茶が好き"


def test_real_requests_give_their_budget_and_ask_for_a_gift(read, shared_data):
    for line in (shared_data / "requests" / "ja.jsonl").read_text().splitlines():
        request = json.loads(line)
        reading = read(request["text"])
        assert [intent.act for intent in reading.intents] == ["find_gift"]
        assert (reading.budget and reading.budget.ceiling.major) == request["labels"]["budget_max"]
