"""What somebody likes, avoids, owns, was given or cannot eat, and the kinds of product asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from giftgenius.language.japanese.arguments import things_of
from giftgenius.language.japanese.caveats import (
    explained_by_allergy,
    is_an_errand,
    is_cured,
    is_figurative,
    is_from_allergy,
    is_only_supposed,
    is_the_only_one,
    runs_into_a_negation,
    would_invert,
)
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, clause, ending, final_ending
from giftgenius.language.japanese.lists import list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.senses import sense_of
from giftgenius.language.japanese.statement import GUESS, Sense, Statement
from giftgenius.language.japanese.swaps import swaps
from giftgenius.language.japanese.verbless import idioms, led_in, list_edits, usual_gifts

_NEARBY = 12
_TAKEN_UP = ("like", "relish", "start", "practise", "play", "use")


def statements(message: Message) -> Iterator[Statement]:
    yield from idioms(message)
    yield from list_edits(message)
    yield from usual_gifts(message)
    yield from led_in(message)
    yield from swaps(message)
    for end in range(len(message)):  # 父に靴下を。
        if message[end].is_particle("を") and message[end + 1].has("stop"):
            for thing in filter(partial(_is_a_product, message), list_before(message, end)):
                yield Statement(Sense("wants"), name_of(message, thing), thing, Span(end, end + 1))
    earlier: list[Span] = []
    supposed: list[Span] = []
    last: list[Statement] = []
    for hit in _predicates(message):
        tail = ending(message, hit.end)
        things = things_of(message, hit, tail, supposed or earlier)
        if hit.label == "allergy" and not things:
            yield from explained_by_allergy(message, hit, tail, last)
        things = [each for each in things if hit.label != "allergy" or not is_figurative(message, each, tail)]
        senses = _senses(message, hit, tail) if things else []
        if hit.label == "like" and is_only_supposed(message, tail):
            supposed, senses = things, []
        elif hit.label in ("like", "dislike", "cannot"):
            supposed = []
        if things and would_invert(message, hit, things, last):
            senses = [sense for sense in senses if sense.kind != "likes" or sense.ended]
        if things and (senses or hit.label not in ("does", "practise")):
            earlier = things
        made = [
            Statement(
                sense, _value(message, thing, sense), _cover(things, hit, tail), Span(hit.start, tail.end)
            )
            for sense in senses
            for thing in things
            if sense.kind != "wants" or _is_a_product(message, thing)
        ]
        for sense in senses if hit.label in ("like", "dislike", "allergy") else ():
            for thing in _gapped(message, things):
                yield Statement(sense, name_of(message, thing), Span(thing.start, tail.end), thing)
        last = made or last
        yield from made


def _value(message: Message, thing: Span, sense: Sense) -> str:
    if sense.kind != "allergy":
        return name_of(message, thing)
    if (degree := cues("grammar", "adverbs").at(message, thing.start)) and degree.end < thing.end:
        thing = Span(degree.end, thing.end)  # ひどい牛乳アレルギー
    holder = cues("tastes", "containing").before(message, thing.end)
    return name_of(
        message, Span(thing.start, holder.start) if holder and holder.start > thing.start else thing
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


def _predicates(message: Message) -> Iterator[Hit]:
    index = 0
    while index < len(message):
        hit = None if message.is_taken(index) else cues("tastes", "predicates").at(message, index)
        if not hit and message[index].has("動詞") and not message[index - 1].has("接続助詞"):
            hit = Hit(index, index + 1, "own" if _is_at_hand(message, index) else "does")
        if hit and hit.label != "nothing":
            yield hit
        index = max(hit.end, ending(message, hit.end).end - 1) if hit else index + 1


def _is_at_hand(message: Message, verb: int) -> bool:
    """家にはもう財布があります."""
    if message[verb].normal != "有る" or not message[verb - 1].is_particle("が", "は", "も", "なら"):
        return False
    places = cues("tastes", "at_hand").find(message, Span(clause(message, verb).start, verb))
    return any(place.label == "here" for place in places)


def _times(message: Message, hit: Hit, tail: Ending, around: Span) -> set[str]:
    found = list(cues("grammar", "times").find(message, Span(around.start, hit.start)))
    times = {time.label for time in found}
    if any(message[time.start].text == "もう" for time in found):
        times.add("no_more")
    # 暇さえあれば is a clause of its own.
    leading = cues("grammar", "times").before(message, around.start - message[around.start - 1].has("pause"))
    if leading and leading.label == "leisure":
        times.add("leisure")
    if hit.label == "quit" and tail.has("link"):  # テニスをやめて水泳をしている, but not 花はやめて本にした
        rest = Span(tail.end, message.sentence(hit.start).end)
        following = cues("tastes", "predicates").first(message, rest)
        if (
            following
            and following.label in _TAKEN_UP
            and not final_ending(message, rest).has("request", "wish")
        ):
            times.add("now")
    return times


def _senses(message: Message, hit: Hit, tail: Ending) -> list[Sense]:
    """紅茶じゃなくて緑茶が好き takes back a liking as well as ruling tea out."""
    if hit.label == "besides":
        return _senses_shared(message, hit)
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


def _senses_shared(message: Message, besides: Hit) -> list[Sense]:
    """小麦だけじゃなく卵もアレルギー says of both what it says of the second."""
    rest = Span(besides.end, message.sentence(besides.start).end)
    hit = next(
        (each for each in cues("tastes", "predicates").find(message, rest) if each.label != "besides"), None
    )
    return _senses(message, hit, ending(message, hit.end)) if hit else []


def _heading_before(message: Message, correction: Hit) -> Hit | None:
    """The 好き of 好きなのはゴルフじゃなくてテニス."""
    within = Span(max(message.sentence(correction.start).start, correction.start - _NEARBY), correction.start)
    hits = cues("tastes", "predicates").find(message, within)
    return next((h for h in hits if cues("tastes", "clefts").at(message, ending(message, h.end).end)), None)


def _sense(message: Message, hit: Hit, tail: Ending) -> Sense | None:
    around = clause(message, hit.start)
    times = _times(message, hit, tail, around)
    if hit.label in ("like", "dislike") and cues("tastes", "was_a_mistake").at(message, tail.end):
        return Sense("likes" if hit.label == "like" else "dislikes", ended=True)
    if hit.label == "allergy" and (cured := cues("tastes", "no_longer").at(message, hit.end)):
        return Sense("allergy", ended=is_cured(message, cured))

    if tail.attributive and cues("tastes", "nobody").at(message, tail.end):
        return None
    has_an_allergy = (
        hit.label == "own" and message[hit.start - 1].text == "アレルギー"
    )  # アレルギー持ってます
    if has_an_allergy or is_an_errand(message, hit, around):
        return None
    if hit.label == "except" and is_the_only_one(message, hit, around):
        return None
    if tail.negated and "しか" in (message[hit.start - 1].text, message[hit.start - 2].text):
        # 紅茶しか飲まない is negative only in form.
        tail = replace(tail, marks=tuple(mark for mark in tail.marks if mark != "not"))
        times.add("often")
    if not (sense := sense_of(hit.label, tail, times)):
        return None
    if sense.kind == "likes" and runs_into_a_negation(message, tail):
        return None
    if sense.kind == "dislikes" and is_from_allergy(message, hit):
        return Sense("allergy")
    observed = (
        sense.ended
        and "no_more" in times
        and cues("tastes", "observed").first(message, Span(hit.end, tail.end))
    )
    if (tail.guessed and not observed) or cues("grammar", "guesses").first(message, around):
        sense = replace(sense, confidence=GUESS) if sense.lasting else sense
    return (
        replace(sense, lasting=False)
        if "this_time" in times
        and sense.kind in ("likes", "dislikes")
        and (hit.label != "like" or tail.negated)
        else sense
    )


def _is_a_product(message: Message, thing: Span) -> bool:
    """家で楽しめるもの is a wish, but no kind of product that a shop could lack."""
    return not any(token.has("動詞") and token.inflects("連体形") for token in message.tokens[slice(*thing)])
