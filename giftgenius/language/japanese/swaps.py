"""One thing set against another: コーヒーから紅茶に乗り換えた, 肉より魚です, 紅茶じゃなくて緑茶でした."""

from collections.abc import Iterator

from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, ending
from giftgenius.language.japanese.lists import list_before, skip_adverbs
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.statement import GUESS, Sense, Statement

_LONGEST_SIDE = 12


def swaps(message: Message) -> Iterator[Statement]:
    for joint in cues("tastes", "swap_joints").find(message):
        if message[joint.start - 1].text in ("だけ", "ばかり", "のみ"):  # ヨガだけじゃなく drops nothing.
            continue
        old = list_before(message, joint.start)
        new, closer = _other_side(message, joint) if old else ([], None)
        if not closer:
            continue
        tail = ending(message, closer.end)
        if not _is_meant(message, closer, tail, old, new):
            continue
        message.take(joint.start, joint.end)
        span, predicate = Span(old[0].start, tail.end), Span(closer.start, tail.end)
        confidence = GUESS if tail.guessed else 1
        for things, ended in ((old if joint.label != "rather" else [], True), (new, False)):
            sense = Sense("likes", ended=ended, confidence=confidence)
            yield from (Statement(sense, name_of(message, thing), span, predicate) for thing in things)


def _other_side(message: Message, joint: Hit) -> tuple[list[Span], Hit | None]:
    for end in range(joint.end + 1, min(message.sentence(joint.start).end, joint.end + _LONGEST_SIDE) + 1):
        if closer := cues("tastes", f"after_{joint.label}").at(message, end):
            things = [thing for thing in list_before(message, end) if thing.start >= joint.end]
            if things and skip_adverbs(message, things[0].start) <= joint.end:
                return things, closer
    return [], None


def _is_meant(message: Message, closer: Hit, tail: Ending, old: list[Span], new: list[Span]) -> bool:
    if tail.has("not", "question", "unknown", "condition", "wish", "request", "intend"):
        return False
    last = message[new[-1].end - 1]
    describes = last.has("形状詞") or (closer.label == "preference" and last.has("形状詞可能"))
    if describes or last.has("地名") or cues("tastes", "predicates").before(message, new[-1].end):
        return False  # 電車より便利です compares, and 紅茶より緑茶派です has a predicate of its own.
    sentence = message.sentence(closer.start)
    if closer.label == "of_a_taste":
        return tail.has("past", "ongoing") and bool(cues("tastes", "taste_words").first(message, sentence))
    if closer.label != "change" and _has_another_topic(message, Span(sentence.start, old[0].start)):
        return False
    if closer.label == "correction":
        # 小麦じゃなくて卵でした most likely corrects an allergy, which must not become a liking.
        return not cues("tastes", "not_of_a_taste").first(message, Span(sentence.start, closer.start))
    return tail.has("past", "ongoing") if closer.label == "change" else not tail.past


def _has_another_topic(message: Message, opening: Span) -> bool:
    """今日は晴れじゃなくて雨でした is about the day."""
    kinds = (
        ("people", "relations"),
        ("people", "pronouns"),
        ("people", "honorifics"),
        ("tastes", "taste_words"),
    )
    return any(
        message[index].is_particle("は")
        and not message[index - 1].has("人名")
        and not any(cues(*kind).before(message, index) for kind in kinds)
        for index in range(*opening)
    )
