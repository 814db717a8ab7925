"""Messages with no predicate to go by: はい, ありがとう, 2番, ジャズと登山."""

from collections.abc import Iterator, Sequence
from typing import cast

from giftgenius.domain.reading import Act, Intent, Pick, Situation
from giftgenius.language.japanese.choices import reason_for
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import is_question
from giftgenius.language.japanese.lists import list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.picks import Pointers, by_name
from giftgenius.language.japanese.statement import Sense, Statement
from giftgenius.language.titles import named


def formula(message: Message, situation: Situation) -> Intent | None:
    """A message made only of set phrases. One word more, as in はい、でも青で, and it is none."""
    said = _set_phrases(message)
    if said is None:
        return None
    if "confirming" in said:
        if situation.asked != "confirm":
            return None
        said.add("yes")
    # Alone, よろしくお願いします is as often a way of taking leave as of agreeing.
    if "courtesy" in said and situation.asked not in ("approval", "confirm"):
        said.add("greet")
    if "wait" in said:
        said.add("no" if situation.asked in ("approval", "confirm") else "later")
    if "proceed" in said and ("yes" in said or situation.asked == "approval"):
        said.add("yes")
    if "yes" in said and said & {"no", "later", "doubt", "hesitation", "dont_know"}:
        said.remove("yes")
        said.discard("no")
    if "same_budget" in said:
        return Intent(act="show_again") if situation.asked == "choice" else None
    if "same" in said:  # はい、前と同じで answers the question; it approves nothing.
        acts: dict[str | None, Act] = {
            "address": "same_address",
            "recipient": "same_person",
            None: "same_person",
        }
        return Intent(act=acts[situation.asked]) if situation.asked in acts else None
    order = ("yes", "no", "later", "help", "dont_know", "thanks", "small_talk", "greet")
    return next((Intent(act=cast(Act, act)) for act in order if act in said), None)


def _set_phrases(message: Message) -> set[str] | None:
    said: set[str] = set()
    index = 0
    while index < len(message):
        token = message[index]
        if hit := cues("answers", "formulas").at(message, index):
            said.add(hit.label)
        elif (
            "?" in token.text
            or token.text in ("か", "かな", "っけ", "🤔", "❓")
            or _trails_off(message, index)
        ):
            said.add("doubt")
        elif not (
            token.is_break
            or token.has("symbol", "終助詞", "準体助詞")
            or token.lemma in ("です", "ます", "だ")
        ):
            return None
        index = hit.end if hit else index + 1
    return said


def _trails_off(message: Message, index: int) -> bool:
    return message.text(index, min(index + 2, len(message))).startswith(("..", "・・", "。。", "、、"))


def refusal(message: Message, situation: Situation) -> Iterator[Intent]:
    """いいえ at the head of a longer answer to a yes-or-no question."""
    hit = cues("answers", "formulas").at(message, 0)
    if hit and hit.label == "no" and message[hit.end].is_break and situation.asked in ("confirm", "approval"):
        yield Intent(act="no")


def bare_choice(
    message: Message, pointers: Pointers, used: list[Span], situation: Situation
) -> Iterator[Move]:
    """A pointer or a title with nothing said about it."""
    if not (situation.shown or situation.asked) and cues("acts", "gift_words").first(message):
        return
    for sentence in message.sentences():
        pause = next(
            (i for i in range(*sentence) if message[i].text == "で" and message[i + 1].is_break), None
        )
        part = Span(sentence.start, sentence.end if pause is None else pause + 1)
        core = _core(message, part)
        if correction := cues("grammar", "corrections").first(message, core):  # 2番じゃなくて3番
            core = _core(message, Span(correction.end, core.end))
        if core.start >= core.end or core.overlaps(used) or is_question(message, part):
            continue
        if pick := _pick(message, core, pointers, situation):
            yield Move(Intent(act="choose", pick=pick, text=reason_for(message, core)), part)
            return


def bare_statements(
    message: Message, used: Sequence[Span], present: Sequence[Person], situation: Situation
) -> list[Statement]:
    """Nouns with no predicate are interests if asked for or listed after a person, else products."""
    if situation.asked in ("address", "budget", "confirm", "approval"):
        return []
    found: list[Statement] = []
    for sentence in message.sentences():
        core = message.tokens[slice(*_core(message, sentence))]
        terse = not any(
            token.has("動詞", "係助詞") or (token.lemma in ("だ", "です") and token.text != "な")
            for token in core
        )
        if situation.asked != "interests" and not (
            terse and (situation.shown or len(message.sentences()) == 1)
        ):
            continue
        things = [thing for thing in _last_nouns(message, sentence) if not thing.overlaps(used)]
        keywords = things and present and message[things[0].start - 1].is_break
        sense = Sense("likes" if situation.asked == "interests" or keywords else "wants")
        found += [Statement(sense, name_of(message, thing), thing, thing) for thing in things]
    return found


def _pick(message: Message, core: Span, pointers: Pointers, situation: Situation) -> Pick | None:
    for span, pick in pointers:
        definite = pick != Pick() or (situation.asked == "choice" and message[span.end].text == "で")
        if span.start == core.start and definite and _is_label(message, span.end, core.end):
            return pick
    words = message.text(*core)
    if any(words.casefold() == title.casefold() for title in situation.shown):
        return by_name(words, situation)
    if situation.asked in ("interests", "recipient", "budget") or not _is_label(message, *core):
        return None
    words = name_of(message, core)
    offered = situation.asked in ("option", "variant") and not message.is_taken(core.start)
    return by_name(words, situation) if offered or named(words, situation.shown) else None


def _last_nouns(message: Message, sentence: Span) -> list[Span]:
    """The list that ends a sentence, or that only a price or a date follows."""
    end = _core(message, sentence).end
    while end > sentence.start and (
        message.is_taken(end - 1) or message[end - 1].has("pause") or message[end - 1].text == "予算"
    ):
        end -= 1
    if end <= sentence.start or cues("tastes", "predicates").before(message, end):
        return []
    things = list_before(message, end)
    # The last noun of 旅行が好きな夫婦 has a predicate after all.
    return [] if things and message[things[0].start - 1].inflects("連体形") else things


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
