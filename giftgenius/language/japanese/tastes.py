"""What somebody likes, avoids, owns, was given or cannot eat, and the kinds of product asked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending, clause, ending
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import list_after, list_before, name_of, phrase_before, skip_adverbs

GUESS = 0.6
Kind = FactKind | Literal["wants"]


@dataclass(frozen=True)
class Statement:
    """A claim whose subject is not yet known."""

    kind: Kind
    value: str
    span: Span
    predicate: Span
    lasting: bool = True
    ended: bool = False
    confidence: float = 1.0


@dataclass(frozen=True)
class _Sense:
    kind: Kind
    lasting: bool = True
    ended: bool = False
    confidence: float = 1.0


def statements(message: Message) -> Iterator[Statement]:
    yield from _idioms(message)
    topic: list[Span] = []
    for hit in _predicates(message):
        tail = ending(message, hit.end)
        around = clause(message, hit.start)
        times = {time.label for time in cues("grammar", "times").find(message, Span(around.start, hit.start))}
        things = _things(message, hit, tail, topic)
        topic = things or topic
        if not (sense := _sense(message, hit, tail, times)):
            continue
        guessed = tail.has("hedge", "wonder") or cues("grammar", "guesses").first(message, around)
        for thing in things:
            yield Statement(
                _refined(message, sense.kind, hit),
                name_of(message, thing),
                Span(min(things[0].start, hit.start), max(things[-1].end, tail.end)),
                Span(hit.start, tail.end),
                lasting=sense.lasting and not (sense.kind != "allergy" and "this_time" in times),
                ended=sense.ended,
                confidence=GUESS if guessed else sense.confidence,
            )


def _idioms(message: Message) -> Iterator[Statement]:
    """Words that hold both the attitude and its object: 下戸, 甘党, ヴィーガン."""
    kinds: dict[str, FactKind] = {
        "likes": "likes",
        "dislikes": "dislikes",
        "diet": "diet",
        "allergy": "allergy",
    }
    for hit in cues("tastes", "idioms").find(message):
        kind, _, value = hit.label.partition(" ")
        quits = cues("tastes", "no_longer").at(message, hit.end)
        tail = ending(message, quits.end if quits else hit.end)
        message.take(hit.start, hit.end)
        if not tail.has("question", "condition"):
            span = Span(hit.start, tail.end)
            ended = bool(quits) or tail.negated
            yield Statement(
                kinds[kind], value, span, span, ended=ended, confidence=GUESS if tail.has("hedge") else 1
            )


def _predicates(message: Message) -> Iterator[Hit]:
    index = 0
    while index < len(message):
        hit = None if message.is_taken(index) else cues("tastes", "predicates").at(message, index)
        if not hit and message[index].has("動詞") and not message[index - 1].has("接続助詞"):
            hit = Hit(index, index + 1, "does")
        if hit and hit.label != "nothing":
            yield hit
        index = max(hit.end, ending(message, hit.end).end - 1) if hit else index + 1


def _things(message: Message, hit: Hit, tail: Ending, topic: list[Span]) -> list[Span]:
    """What a predicate is said of: before it, after it (趣味は…), or left unsaid because it was just named."""
    if (cleft := cues("tastes", "clefts").at(message, tail.end)) and (
        tail.attributive or tail.end == hit.end
    ):
        nominal = tail.attributive or cues("tastes", "headings").before(message, hit.end)
        if nominal and (things := list_after(message, cleft.end)):
            return things
    if (
        tail.attributive
        and not message.is_taken(tail.end)
        and not cues("people", "anybody").at(message, tail.end)
    ):
        if hit.label == "give" and message[tail.end].has("名詞"):
            return list_before(message, _compound_end(message, tail.end))
        if hit.label not in ("except", "allergy", "like"):
            return []
    end = skip_adverbs(message, hit.start)
    while particle := cues("tastes", "object_markers").before(message, end):
        if particle.label == "person" or message.is_taken(particle.start - 1):
            end = _before_person(message, particle.start)
            if end == particle.start:
                break
        else:
            end = particle.start
            break
    if (
        hit.label in ("use", "practise", "does")
        and message[end].is_particle("に", "で", "が")
        and hit.label != "practise"
    ):
        return [] if message[end].text != "が" or not tail.negated else list_before(message, end)
    if phrase_before(message, end):
        return list_before(message, end)
    carried = hit.label in ("like", "dislike", "quit", "own", "tire") and not tail.attributive
    same_sentence = topic and topic[-1].end >= message.sentence(hit.start).start
    unsaid = not message[end - 1].has("代名詞", "動詞") or message.is_taken(end - 1)
    return topic if carried and same_sentence and unsaid else []


def _compound_end(message: Message, start: int) -> int:
    end = start
    while message[end].has("名詞", "接尾辞"):
        end += 1
    return end


def _before_person(message: Message, end: int) -> int:
    """Steps over the 父は of ゴルフは父は嫌い and the 父に of 財布を父にあげた."""
    start = end
    while message.is_taken(start - 1):
        start -= 1
    return skip_adverbs(message, start) if start < end else end


def _refined(message: Message, kind: Kind, hit: Hit) -> Kind:
    """アレルギーで卵が食べられない is more than a dislike."""
    before = Span(max(message.sentence(hit.start).start, hit.start - 10), hit.start)
    because = cues("tastes", "because_of_allergy").first(message, before)
    return (
        "allergy" if kind == "dislikes" and because and not message[because.start - 1].has("名詞") else kind
    )


def _sense(message: Message, hit: Hit, tail: Ending, times: set[str]) -> _Sense | None:
    label = hit.label
    if label in ("want", "offer", "give", "seek"):
        return _shopping_sense(label, tail, times)
    if label in ("except", "refuse", "doubt"):
        rules_out = not tail.negated or label == "except" and tail.end > hit.end + 2
        return _Sense("dislikes", lasting=False) if rules_out and not tail.has("question") else None
    if tail.has("question", "unknown") or (tail.has("condition") and label != "allergy"):
        return None
    over = "once" in times and (tail.past or tail.has("contrast")) or (tail.past and tail.has("contrast"))
    if label == "allergy":
        cured = cues("tastes", "no_longer").at(message, hit.end)
        lifted = not ending(message, cured.end).negated if cured else tail.negated
        return _Sense("allergy", ended=lifted)
    if label in ("use", "practise", "does"):
        return _habit_sense(label, tail, times, over)
    return _attitude_sense(label, tail, times, over)


def _attitude_sense(label: str, tail: Ending, times: set[str], over: bool) -> _Sense | None:
    if label == "like":
        if tail.negated:
            return _Sense("dislikes")
        return _Sense("likes", ended=over, confidence=GUESS if tail.has("not") else 1)
    if label in ("dislike", "tire"):
        if tail.negated:
            return _Sense("likes", confidence=GUESS) if label == "dislike" else None
        return _Sense("dislikes", ended=over and "once" in times and label == "dislike")
    if label == "own":
        if tail.negated:
            return _Sense("owns", ended=True) if "now" in times else None
        return _Sense("owns", ended=over and "once" in times)
    if label == "need":
        return _Sense("dislikes") if tail.negated else None
    if tail.negated or tail.has("wish"):
        return None
    return _Sense("likes", ended=True) if tail.has("past", "ongoing") else _Sense("dislikes", lasting=False)


def _habit_sense(label: str, tail: Ending, times: set[str], over: bool) -> _Sense | None:
    if tail.has("wish", "intend", "request"):
        return None
    if tail.negated:
        if (
            label == "does"
            or tail.past
            or tail.has("link")
            and tail.marks[0] == "not"
            and label == "practise"
        ):
            return None
        stopped = tail.has("ongoing") or (label == "practise" and ("now" in times or tail.has("become")))
        if stopped and label == "practise":
            return _Sense("likes", ended=True) if "now" in times or tail.has("become") else None
        return _Sense("dislikes")
    regular = "often" in times or (label == "practise" and tail.has("ongoing", "begin"))
    if not regular or (tail.past and not over and not tail.has("ongoing", "begin")):
        return None
    return _Sense("likes", ended=over or (tail.past and not tail.has("begin")))


def _shopping_sense(label: str, tail: Ending, times: set[str]) -> _Sense | None:
    if tail.negated:
        refused = label == "want" or tail.has("wish", "request") or tail.marks[-1] == "link"
        return _Sense("dislikes", lasting=label == "want") if refused and not tail.past else None
    if label == "give" and (tail.past or tail.has("ongoing") or times & {"often", "last_time"}):
        if not tail.has("wish", "intend", "question"):
            return _Sense("given")
    if label == "offer" and tail.past:
        return _Sense("given") if "last_time" in times else None
    if label == "give" and not tail.has("wish", "intend", "wonder"):
        return None
    return _Sense("wants")
