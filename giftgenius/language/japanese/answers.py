"""Messages with no predicate to go by: はい, ありがとう, 2番, ジャズと登山."""

from collections.abc import Iterator
from typing import cast

from giftgenius.domain.reading import Act, Intent, Situation
from giftgenius.language.japanese.acts import Pointers
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import list_before
from giftgenius.language.japanese.picks import by_name
from giftgenius.language.titles import named


def formula(message: Message, situation: Situation) -> Intent | None:
    """A message made only of set phrases. One word more, as in はい、でも青で, and it is none."""
    said: set[str] = set()
    index = 0
    while index < len(message):
        token = message[index]
        if hit := cues("answers", "formulas").at(message, index):
            said.add(hit.label)
        elif "?" in token.text or token.text in ("か", "かな", "っけ", "🤔", "❓"):
            said.add("doubt")
        elif not (token.is_break or token.has("symbol", "終助詞") or token.lemma in ("です", "ます", "だ")):
            return None
        index = hit.end if hit else index + 1
    if "proceed" in said and ("yes" in said or situation.asked == "approval"):
        said.add("yes")
    if "yes" in said and said & {"no", "doubt", "hesitation", "dont_know"}:
        said.remove("yes")
        said.discard("no")
    order = ("yes", "no", "help", "dont_know", "thanks", "small_talk", "greet")
    return next((Intent(act=cast(Act, act)) for act in order if act in said), None)


def refusal(message: Message, situation: Situation) -> Intent | None:
    """いいえ at the head of a longer answer to a yes-or-no question."""
    hit = cues("answers", "formulas").at(message, 0)
    refuses = hit and hit.label == "no" and message[hit.end].is_break
    return Intent(act="no") if refuses and situation.asked in ("confirm", "approval") else None


def bare_choice(message: Message, pointers: Pointers, situation: Situation) -> Intent | None:
    """A pointer or a title with nothing said about it."""
    for sentence in message.sentences():
        start, end = _core(message, sentence)
        if start >= end or "?" in message[sentence.end].text:
            continue
        inside = [
            pick
            for span, pick in pointers
            if span.start == start and (span.end >= end or _is_label(message, span.end, end))
        ]
        if inside:
            return Intent(act="choose", pick=inside[0])
        words = message.text(start, end)
        exact = any(words.casefold() == title.casefold() for title in situation.shown)
        if exact or (
            situation.asked not in ("interests", "recipient", "budget") and _is_label(message, start, end)
        ):
            size = words.removesuffix("サイズ") or words
            if named(size, situation.shown):
                return Intent(act="choose", pick=by_name(size, situation))
            if situation.asked in ("option", "variant") and not message.is_taken(start):
                return Intent(act="choose", pick=by_name(words, situation))
    return None


def bare_things(message: Message) -> Iterator[Span]:
    """Noun phrases that make up a whole sentence, or stand between pauses at its end."""
    for sentence in message.sentences():
        end = _core(message, sentence).end
        while message.is_taken(end - 1) or message[end - 1].has("pause"):
            end -= 1
        things = list_before(message, end) if end > sentence.start else []
        if things and not cues("tastes", "predicates").before(message, end):
            yield from things


def _core(message: Message, sentence: Span) -> Span:
    """A sentence less its hesitations and politeness: the 青 of じゃあ、青でお願いします."""
    start, end = sentence
    while start < end and (hit := cues("answers", "openers").at(message, start)):
        start = hit.end
    while start < end and (hit := cues("answers", "closers").before(message, end)):
        end = hit.start
    return Span(start, end)


def _is_label(message: Message, start: int, end: int) -> bool:
    tokens = message.tokens[start:end]
    verbal = any(token.has("動詞", "係助詞") or token.is_particle("が", "を") for token in tokens)
    return not verbal and not cues("tastes", "predicates").first(message, Span(start, end))
