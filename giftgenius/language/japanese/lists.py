"""Lists of noun phrases, and the adverbs that stand between a list and its predicate."""

from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import CLOSERS, OPENERS, is_thing, phrase_before

_LONGEST_LIST, _LONGEST_ASIDE = 48, 16


def list_before(message: Message, end: int) -> list[Span]:
    """The items of the list that ends here: AとB、CやD."""
    items: list[Span] = []
    while item := phrase_before(message, _aside_start(message, end)):
        examples = (
            list_before(message, end - 1) if item.end < end - 2 and message[end - 1].text == ")" else []
        )
        items[:0] = [item, *(each for each in examples if each.start > item.end)]
        end = item.start - (message[item.start - 1].text in OPENERS)
        joined = end
        while link := cues("grammar", "conjunctions").before(message, end):
            end = link.start
        end -= message[end - 1].has("space")
        if end == joined and message[end - 1].text not in (*CLOSERS, "たり", "だり"):
            break
        if message[end].has("pause") and _ends_in_a_liking(message, end):
            break
    return [item for item in items if is_thing(message, item)]


def _ends_in_a_liking(message: Message, end: int) -> bool:
    """The ゴルフ好き of ゴルフ好き、お酒は飲まない is a clause, and no item of the next one's list."""
    predicate = cues("tastes", "predicates").before(message, end)
    return predicate is not None and predicate.label == "like"


def _aside_start(message: Message, end: int) -> int:
    """Where the bracket of ゲーム(特にゼルダ) opens."""
    within = range(end - 2, max(0, end - _LONGEST_ASIDE), -1) if message[end - 1].text == ")" else ()
    return next((index for index in within if message[index].text == "("), end)


def list_after(message: Message, start: int) -> list[Span]:
    """The list that starts here and is itself the predicate: (趣味は)釣りと映画を見ることです."""
    found: list[Span] = []
    for end in range(start + 1, min(message.sentence(start).end, start + _LONGEST_LIST) + 1):
        token = message[end]
        if correction := cues("grammar", "corrections").at(message, end):
            return list_after(message, correction.end + message[correction.end].has("pause"))
        attitude = cues("tastes", "headings").at(message, end - 1)
        spoken_for = message.is_taken(end - 1) and not cues("grammar", "conjunctions").at(message, end - 1)
        if token.is_particle("は") or spoken_for or attitude:
            break
        closes = (
            token.is_break or token.has("助動詞", "終助詞", "副助詞") or token.text in ("で", "みたい", "が")
        )
        verb = cues("tastes", "predicates").before(message, end)
        if closes and not (verb and verb.label != "practise"):
            found = [item for item in list_before(message, end) if item.start >= start] or found
        if token.lemma in ("です", "だ", "で") and token.text != "な":
            break
    return found


def skip_adverbs(message: Message, end: int) -> int:
    """Moves left over words such as とても and もう山ほど."""
    while True:
        if hit := cues("grammar", "adverbs").before(message, end):
            end = hit.start
        elif message[end - 1].has("副詞", "副詞可能") or (
            message[end - 1].has("pause") and message[end - 2].has("助詞")
        ):
            end -= 1
        elif message[end - 1].text == "に" and message[end - 2].text.endswith("的"):  # 体質的に
            end -= 3 if message[end - 2].text == "的" else 2
        elif (count := _count_start(message, end)) < end:
            end = count
        else:
            return end


def _count_start(message: Message, end: int) -> int:
    """Where 3つ or 何冊も starts."""
    counter = end - 1 - message[end - 1].is_particle("も", "か")
    counts = message[counter].has("助数詞", "助数詞可能", "接尾辞") and message[counter - 1].has("数詞")
    return counter - 1 if counts else end
