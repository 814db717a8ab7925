"""Tastes and past gifts that are told without a predicate of their own."""

from collections.abc import Iterator
from typing import cast

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import ending
from giftgenius.language.japanese.lists import list_after, list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.statement import GUESS, Sense, Statement


def idioms(message: Message) -> Iterator[Statement]:
    """Words that hold both the attitude and its object: 下戸, 甘党, ヴィーガン."""
    for hit in cues("tastes", "idioms").find(message):
        kind, value = hit.label.split()
        quits = cues("tastes", "no_longer").at(message, hit.end)
        tail = ending(message, quits.end if quits else hit.end)
        message.take(hit.start, hit.end)
        if not tail.has("question", "condition"):
            span = Span(hit.start, tail.end)
            confidence = GUESS if tail.guessed else 1
            sense = Sense(cast(FactKind, kind), ended=bool(quits) != tail.negated, confidence=confidence)
            yield Statement(sense, value, span, span)


def usual_gifts(message: Message) -> Iterator[Statement]:
    """毎年ネクタイです and 去年は花でした name past gifts without a verb."""
    for hit in cues("tastes", "usually").find(message):
        start = hit.end
        while (
            message.is_taken(start)
            or message[start].is_particle("の", "は", "に")
            or message[start].has("pause")
            or message[start].normal in ("プレゼント", "ギフト", "贈り物")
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


def list_edits(message: Message) -> Iterator[Statement]:
    for heading in cues("tastes", "lists").find(message):
        kind, _, ended = heading.label.partition(" ")
        within = range(heading.end, message.sentence(heading.start).end)
        edit = next(filter(None, (cues("tastes", "edits").at(message, end) for end in within)), None)
        if not edit or (edit.label == "removing") != bool(ended) or ending(message, edit.end).negated:
            continue
        span, sense = Span(heading.start, edit.end), Sense(cast(FactKind, kind), ended=bool(ended))
        things = [thing for thing in list_before(message, edit.start) if thing.start >= heading.end]
        yield from (Statement(sense, name_of(message, thing), span, span) for thing in things)
        message.take(*span)


def led_in(message: Message) -> Iterator[Statement]:
    known_for = cues("tastes", "known_for").find(message)
    of_a_person = (hit for hit in known_for if cues("people", "relations").before(message, hit.start))
    for hit in (*cues("tastes", "leads").find(message), *of_a_person):
        things = list_after(message, hit.end + message[hit.end].has("pause"))
        if things and message[things[-1].end].has("助動詞", "副助詞", "stop"):
            span = Span(hit.start, things[-1].end)
            if not ending(message, span.end).has("not", "past"):
                yield from (Statement(Sense("likes"), name_of(message, each), span, span) for each in things)
