"""What somebody likes, avoids, owns, was given or cannot eat, and the kinds of product asked for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.arguments import things_of
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, clause, ending
from giftgenius.language.japanese.lists import list_after, list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.senses import sense_of
from giftgenius.language.japanese.statement import GUESS, Sense, Statement

_NEARBY = 12


def statements(message: Message) -> Iterator[Statement]:
    yield from _idioms(message)
    yield from _usual_gifts(message)
    yield from _led_in(message)
    earlier: list[Span] = []
    supposed: list[Span] = []
    last: list[Statement] = []
    for hit in _predicates(message):
        tail = ending(message, hit.end)
        things = things_of(message, hit, tail, supposed or earlier)
        if hit.label == "allergy" and not things:
            yield from _explained_by_allergy(message, hit, tail, last)
        senses = _senses(message, hit, tail) if things else []
        if hit.label == "like" and _is_only_supposed(message, tail):
            supposed, senses = things, []
        elif hit.label in ("like", "dislike", "cannot"):
            supposed = []
        if things and _would_invert(message, hit, things, last):
            senses = [sense for sense in senses if sense.kind != "likes" or sense.ended]
        if things and (senses or hit.label not in ("does", "practise")):
            earlier = things
        made = [
            Statement(sense, name_of(message, thing), _cover(things, hit, tail), Span(hit.start, tail.end))
            for sense in senses
            for thing in things
            if sense.kind != "wants" or _is_a_product(message, thing)
        ]
        for sense in senses if hit.label in ("like", "dislike", "allergy") else ():
            for thing in _gapped(message, things):
                yield Statement(sense, name_of(message, thing), Span(thing.start, tail.end), thing)
        last = made or last
        yield from made


def _would_invert(message: Message, hit: Hit, things: list[Span], last: list[Statement]) -> bool:
    """What was just ruled out is not liked in the next breath, unless things have changed: 今は好き."""
    ruled_out = any(
        each.sense.kind in ("dislikes", "allergy")
        and not each.sense.ended
        and things[0].overlaps([each.span])
        for each in last
    )
    since = Span(things[-1].end, hit.start)
    return ruled_out and not any(
        time.label == "now" for time in cues("grammar", "times").find(message, since)
    )


def _gapped(message: Message, things: list[Span]) -> list[Span]:
    """The ゴルフ of 父はゴルフ、母はヨガが趣味."""
    comma = things[0].start - 1
    if not (message[comma].is_particle("は") and message.is_taken(comma - 1)):
        return []
    comma -= 1
    while message.is_taken(comma):
        comma -= 1
    first = list_before(message, comma) if message[comma].has("pause") else []
    topic = first[0].start - 1 if first else 0
    return first if message[topic].is_particle("は") and message.is_taken(topic - 1) else []


def _cover(things: list[Span], hit: Hit, tail: Ending) -> Span:
    return Span(min(things[0].start, hit.start), max(things[-1].end, tail.end))


def _is_only_supposed(message: Message, tail: Ending) -> bool:
    """好きそうに見えて, 好きだと思っていた and 好きだと思って贈ったのですが lead up to the truth."""
    rest = Span(tail.end, message.sentence(tail.end - 1).end)
    thought = tail.has("hedge") and tail.has("link") and cues("tastes", "in_truth").first(message, rest)
    return tail.has("seeming") or bool(thought)


def _explained_by_allergy(
    message: Message, hit: Hit, tail: Ending, last: list[Statement]
) -> Iterator[Statement]:
    """The allergy of 卵がだめです。アレルギーなので is to what was just ruled out."""
    if tail.has("not", "question", "unknown", "condition") or cues("tastes", "no_longer").at(
        message, hit.end
    ):
        return
    for statement in last:
        if statement.sense.kind == "dislikes" and hit.start - statement.span.end <= _NEARBY // 2:
            yield replace(statement, sense=Sense("allergy"), span=Span(statement.span.start, tail.end))


def _led_in(message: Message) -> Iterator[Statement]:
    for hit in cues("tastes", "leads").find(message):
        things = list_after(message, hit.end + message[hit.end].has("pause"))
        if things and message[things[-1].end].has("助動詞", "副助詞", "stop"):
            span = Span(hit.start, things[-1].end)
            if not ending(message, span.end).has("not", "past"):
                yield from (Statement(Sense("likes"), name_of(message, each), span, span) for each in things)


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
    if corrects and (heading := _heading_before(message, hit)):
        following = heading
    if following and following.label in ("dislike", "allergy"):
        return [Sense("dislikes" if following.label == "dislike" else "allergy", ended=True)]
    withdrawn = [Sense("likes", ended=True)] if following and following.label == "like" else []
    return [*withdrawn, sense] if sense else withdrawn


def _heading_before(message: Message, correction: Hit) -> Hit | None:
    """The 好き of 好きなのはゴルフじゃなくてテニス."""
    within = Span(max(message.sentence(correction.start).start, correction.start - _NEARBY), correction.start)
    hits = cues("tastes", "predicates").find(message, within)
    return next((h for h in hits if cues("tastes", "clefts").at(message, ending(message, h.end).end)), None)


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
