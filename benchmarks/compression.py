"""How many key facts a summary still holds after ten rounds of folding a conversation into it.

python -m benchmarks.compression

Each round has two key statements among ten lines of chatter and a round of suggestions. A fact
survives if its subject, and its reason or condition where it has one, stand in one line.
"""

import json
import random
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from typing import Any

from giftgenius.domain.entry import Entry
from giftgenius.memory.summaries import Summary, compress

ROUNDS = 10
MAX_CHARS = 1500

WORDS = {
    "en": {
        "things": "golf|jazz|pottery|chess|candles|mugs|socks|whisky|puzzles|scarves|novels|cacti|cheese"
        "|kites|slippers|perfume|cookbooks|lanterns|teapots|posters|gloves|marbles",
        "allergens": "peanuts|shellfish|latex|sesame|wool|nickel",
        "reasons": "the other was sold out|his flat is tiny|it ships faster|she travels a lot",
        "conditions": "it arrives by Friday|it stays under $40|it comes in blue",
        "plain": "Dad loves {}.|My sister can't stand {}.|He already owns {}.|Mum has taken up {} again."
        "|Please, no {} this time.|She collects {}.",
        "allergy": "She is allergic to {}.",
        "reason": "I took the {} because {}.",
        "condition": "Get the {} only if {}.",
        "chatter": "Hmm, let me think.|Thanks!|What else do you have?|Can you show me item {}?|OK."
        "|Sorry, the train went through tunnel {} just now.|It has been raining here for {} hours."
        "|That second picture looks rather blurry on my phone.|My meeting ran {} minutes late again.",
    },
    "ja": {
        "things": "ゴルフ|ジャズ|陶芸|将棋|キャンドル|マグカップ|靴下|日本酒|パズル|マフラー|小説|サボテン"
        "|チーズ|凧|スリッパ|香水|料理本|ランタン|急須|ポスター|手袋|切手",
        "allergens": "落花生|えび|ゴム|ごま|そば|金属",
        "reasons": "もう一方が売り切れだった|部屋が狭い|配送が早い|よく旅行する",
        "conditions": "金曜までに届く|4000円以下で買える|青がある",
        "plain": "父は{}が大好きです。|妹は{}が苦手です。|{}はもう持っています。|母は最近{}にはまっています。"
        "|今回は{}はやめてください。|{}を集めています。",
        "allergy": "母は{}アレルギーです。",
        "reason": "{1}ので{0}にしました。",
        "condition": "{1}なら{0}をお願いします。",
        "chatter": "うーん、少し考えます。|ありがとう！|他には何がありますか？"
        "|{}番を見せてもらえますか？|はい。"
        "|すみません、電車が{}分止まっていました。|こちらは{}時間も雨が降っています。"
        "|二枚目の写真がスマホだとぼやけて見えます。|会議がまた{}分延びました。",
    },
}


def conversation(seed: int, language: str, facts: bool) -> Iterator[tuple[list[Entry], list[list[str]]]]:
    """Each round's entries and key facts. With `facts`, a key statement is also filed as a fact."""
    chance, ids = random.Random(seed), count()
    words = {name: listed.split("|") for name, listed in WORDS[language].items()}
    things = chance.sample(words["things"], 2 * ROUNDS)

    def entry(text: str, kind: Any = "message", **more: Any) -> Entry:
        at = datetime(2026, 1, 1, tzinfo=UTC)
        return Entry(id=str(next(ids)), kind=kind, text=text, at=at, conversation_id="chat", **more)

    def statement() -> tuple[str, list[str]]:
        form = chance.choice(["plain", "plain", "plain", "allergy", "reason", "condition"])
        parts = [chance.choice(words["allergens"]) if form == "allergy" else things.pop()]
        parts += [chance.choice(words[f"{form}s"])] if form in ("reason", "condition") else []
        return chance.choice(words[form]).format(*parts), parts

    for _ in range(ROUNDS):
        stated = [statement(), statement()]
        entries = [entry(chance.choice(words["chatter"]).format(chance.randint(2, 99))) for _ in range(10)]
        entries += [entry(f"Suggested items {chance.sample(range(9999), 5)}", "episode", event="suggested")]
        entries += [entry(text) for text, _ in stated]
        entries += [entry(text, "fact") for text, _ in stated if facts]
        chance.shuffle(entries)
        yield entries, [parts for _, parts in stated]


def measure(language: str, *, facts: bool, conversations: int = 100) -> dict[str, float]:
    kept, in_tail, drifted, shrunk = [], [], 0, []
    for seed in range(conversations):
        summary, wanted, said = Summary(), [], ""
        for entries, key_facts in conversation(seed, language, facts):
            summary = compress(summary, entries, max_chars=MAX_CHARS)
            wanted += key_facts
            said += "".join(f"{entry.text}\n" for entry in entries)
        kept += [_holds(summary.text, parts) for parts in wanted]
        in_tail += [_holds(said[-MAX_CHARS:], parts) for parts in wanted]
        drifted += compress(summary, [], max_chars=MAX_CHARS) != summary
        shrunk.append(len(summary.text) / len(said))
    return {
        "survive": round(sum(kept) / len(kept), 3),
        "in_the_last_1500_characters": round(sum(in_tail) / len(in_tail), 3),
        "size": round(sum(shrunk) / len(shrunk), 2),
        "drifted": drifted,
    }


def _holds(text: str, parts: list[str]) -> bool:
    return any(all(part in line for part in parts) for line in text.splitlines())


if __name__ == "__main__":
    inputs = {"messages and facts": True, "messages alone": False}
    report = {f"{each}, {name}": measure(each, facts=inputs[name]) for each in WORDS for name in inputs}
    print(json.dumps(report, indent=2))
