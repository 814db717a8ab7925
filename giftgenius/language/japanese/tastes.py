"""What somebody likes, avoids, owns, was given or cannot eat, and the kinds of product asked for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.arguments import things_of
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, clause, ending
from giftgenius.language.japanese.lists import list_after
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.senses import sense_of
from giftgenius.language.japanese.statement import GUESS, Sense, Statement

_NEARBY = 12


def statements(message: Message) -> Iterator[Statement]:
    yield from _idioms(message)
    yield from _usual_gifts(message)
    earlier: list[Span] = []
    for hit in _predicates(message):
        tail = ending(message, hit.end)
        things = things_of(message, hit, tail, earlier)
        earlier = things or earlier
        for sense in _senses(message, hit, tail) if things else ():
            span = Span(min(things[0].start, hit.start), max(things[-1].end, tail.end))
            for thing in things:
                if sense.kind != "wants" or _is_a_product(message, thing):
                    yield Statement(sense, name_of(message, thing), span, Span(hit.start, tail.end))


def _idioms(message: Message) -> Iterator[Statement]:
    """Words that hold both the attitude and its object: 下戸, 甘党, ヴィーガン."""
    for hit in cues("tastes", "idioms").find(message):
        kind, value = hit.label.split()
        quits = cues("tastes", "no_longer").at(message, hit.end)
        tail = ending(message, quits.end if quits else hit.end)
        message.take(hit.start, hit.end)
        if not tail.has("question", "condition"):
            span = Span(hit.start, tail.end)
            confidence = GUESS if tail.has("hedge") else 1
            sense = Sense(cast(FactKind, kind), ended=bool(quits) != tail.negated, confidence=confidence)
            yield Statement(sense, value, span, span)


def _usual_gifts(message: Message) -> Iterator[Statement]:
    """毎年ネクタイです and 去年は花でした name past gifts without a verb."""
    for hit in cues("tastes", "usually").find(message):
        start = hit.end
        while (
            message.is_taken(start)
            or message[start].is_particle("の", "は", "に")
            or message[start].has("pause")
        ):
            start += 1
        things = list_after(message, start)
        if (
            things
            and things[0].start == start
            and (frame := cues("tastes", "usual_gift").at(message, things[-1].end))
        ):
            span = Span(hit.start, frame.end)
            yield from (Statement(Sense("given"), name_of(message, thing), span, span) for thing in things)


def _predicates(message: Message) -> Iterator[Hit]:
    index = 0
    while index < len(message):
        hit = None if message.is_taken(index) else cues("tastes", "predicates").at(message, index)
        if not hit and message[index].has("動詞") and not message[index - 1].has("接続助詞"):
            hit = Hit(index, index + 1, "does")
        if hit and hit.label != "nothing":
            yield hit
        index = max(hit.end, ending(message, hit.end).end - 1) if hit else index + 1


def _senses(message: Message, hit: Hit, tail: Ending) -> list[Sense]:
    """紅茶じゃなくて緑茶が好き takes back a liking as well as ruling tea out."""
    sense = _sense(message, hit, tail)
    corrects = hit.label == "except" and cues("grammar", "corrections").at(message, hit.start)
    following = corrects and cues("tastes", "predicates").first(
        message, Span(hit.end, message.sentence(hit.start).end)
    )
    if following and following.label in ("dislike", "allergy"):
        return [Sense("dislikes" if following.label == "dislike" else "allergy", ended=True)]
    withdrawn = [Sense("likes", ended=True)] if following and following.label == "like" else []
    return [*withdrawn, sense] if sense else withdrawn


def _sense(message: Message, hit: Hit, tail: Ending) -> Sense | None:
    around = clause(message, hit.start)
    times = {time.label for time in cues("grammar", "times").find(message, Span(around.start, hit.start))}
    if hit.label in ("like", "dislike") and cues("tastes", "was_a_mistake").at(message, tail.end):
        return Sense("likes" if hit.label == "like" else "dislikes", ended=True)
    if hit.label == "allergy" and (cured := cues("tastes", "no_longer").at(message, hit.end)):
        outcome = ending(message, cured.end)
        return Sense("allergy", ended=not outcome.has("not", "question", "condition", "wish"))

    if tail.negated and "しか" in (message[hit.start - 1].text, message[hit.start - 2].text):
        # 紅茶しか飲まない is negative only in form.
        tail = replace(tail, marks=tuple(mark for mark in tail.marks if mark != "not"))
        times.add("often")
    if not (sense := sense_of(hit.label, tail, times)):
        return None
    if sense.kind == "likes" and _runs_into_a_negation(message, tail):
        return None
    if sense.kind == "dislikes" and _is_from_allergy(message, hit):
        return Sense("allergy")
    if tail.has("hedge", "wonder") or cues("grammar", "guesses").first(message, around):
        sense = replace(sense, confidence=GUESS) if sense.lasting else sense
    return (
        replace(sense, lasting=False)
        if "this_time" in times and sense.kind in ("likes", "dislikes")
        else sense
    )


def _runs_into_a_negation(message: Message, tail: Ending) -> bool:
    """A dislike taken for a like is the worst mistake, so 好きなタイプではない is left unread."""
    if tail.has("link", "contrast", "not") or (
        message[tail.end - 1].lemma in ("だ", "です", "ます") and not tail.attributive
    ):
        return False
    for token in message.tokens[tail.end : tail.end + 4]:
        if token.is_break or message.is_taken(tail.end):
            return False
        if token.normal in ("無い", "ない", "ず"):
            return True
    return False


def _is_from_allergy(message: Message, hit: Hit) -> bool:
    """アレルギーで卵がだめ is more than a dislike, and so is 卵も食べられない just after an allergy."""
    before = Span(max(0, hit.start - _NEARBY), hit.start)
    if hit.label == "cannot":
        return any(each.label == "allergy" for each in cues("tastes", "predicates").find(message, before))
    because = cues("tastes", "because_of_allergy").first(message, before)
    return because is not None and not message[because.start - 1].has("名詞")


def _is_a_product(message: Message, thing: Span) -> bool:
    """家で楽しめるもの is a wish, but no kind of product that a shop could lack."""
    return not any(token.has("動詞") and token.inflects("連体形") for token in message.tokens[slice(*thing)])
