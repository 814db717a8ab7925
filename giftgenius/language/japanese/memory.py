"""Questions and commands about what the agent remembers."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import cast

from giftgenius.domain.reading import FactKind, Intent, Mention
from giftgenius.language.japanese.arguments import object_before
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.dates import period
from giftgenius.language.japanese.grammar import Ending, clause, ending, final_ending, is_question
from giftgenius.language.japanese.lists import list_before
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.phrases import quoted
from giftgenius.language.japanese.statement import Sense, Statement

_CALL_THEM = re.compile(r"(?:のこと[はを]|[はを])、?(.{1,20}?)(?:って|と)呼")
_ABOUT_A_PERSON = {
    "show_profile",
    "wishlist_show",
    "list_orders",
    "forget_fact",
    "rename",
    "merge",
    "went_well",
    "went_badly",
}


def resolved(message: Message, move: Move, found: Sequence[Person], today: date) -> Move | None:
    """Fills in whom and what a memory command is about. One that lacks its object is dropped."""
    intent, sentence = move.intent, message.sentence(move.span.start)
    if intent.act not in _ABOUT_A_PERSON:
        return move
    present = _within(found, sentence)
    others = [person.mention for person in present if person.mention and not person.is_self]
    intent = intent.but(person=others[0] if others else None)
    if intent.act in ("went_well", "went_badly"):  # The person may well be this gift's recipient too.
        return Move(intent, move.span)
    if intent.act == "forget_fact":
        forgetting = _forgetting(message, move.span, intent, present)
        return Move(forgetting, Span(sentence.start, move.span.end)) if forgetting else None
    if intent.act == "rename":
        name = _new_name(message, move.span, others)
        return Move(intent.but(text=name), sentence) if name else None
    if intent.act == "merge":
        return Move(intent.but(other=others[1]), sentence) if len(others) > 1 else None
    if intent.act == "list_orders":
        intent = intent.but(period=period(message, today))
    if intent.act == "show_profile" and not others and present:
        intent = intent.but(person=present[0].mention)
    return Move(intent, sentence)


def recalls(message: Message, found: Sequence[Person], today: date) -> Iterator[Move]:
    """Questions about a stored fact or about the past: 父は何が好きだっけ, 去年何をあげた？"""
    when = period(message, today)
    sentences = message.sentences()
    for sentence in sentences:
        if asked_about := _asked_about(message, _within(found, sentence)):
            yield Move(Intent(act="show_profile", person=asked_about.mention), sentence)
            continue
        tail = final_ending(message, sentence)
        reminded = cues("memory", "remind_me").first(message, sentence)
        if not (reminded or is_question(message, sentence)) or cues("memory", "advice").first(
            message, sentence
        ):
            continue
        topic = _kind_asked(message, sentence, found)
        if topic and topic.end == sentence.end and sentence != sentences[-1]:
            continue  # 父の趣味？ゴルフです only echoes the question.
        present = _within(found, sentence)
        if topic and topic.label == "given" and not _is_bygone(message, topic, tail, reminded):
            continue
        if (
            (topic and (present or reminded or tail.has("past")))
            or (reminded and reminded.label == "surely")
            or (when and tail.past)
        ):
            named = (each.mention for each in present if each.mention and (topic or not each.is_self))
            kind = cast(FactKind, topic.label) if topic else None
            text = _particular(message, topic) if topic else None
            intent = Intent(act="recall", person=next(named, None), kind=kind, text=text, period=when)
            yield Move(intent, sentence)
        elif topic and topic.label == "birthday" and cues("memory", "anyone").first(message, sentence):
            yield Move(Intent(act="recall", kind="birthday"), sentence)


def _is_bygone(message: Message, giving: Hit, tail: Ending, reminded: Hit | None) -> bool:
    """贈ったものを教えて asks about the past, and 贈れるものを教えて for ideas."""
    is_reminded = reminded and (reminded.label == "surely" or ending(message, giving.end).has("past"))
    return tail.has("past") or bool(is_reminded)


def _kind_asked(message: Message, sentence: Span, found: Sequence[Person]) -> Hit | None:
    """The kind of fact in the question's own clause. In 卵アレルギーの娘でも平気？ it is told, not asked."""
    for hit in cues("memory", "kinds").find(message, sentence):
        tail = ending(message, hit.end)
        noun = tail.end + (message[tail.end].text == "の")
        describes = any(person.span.start == noun for person in found) or cues("people", "anybody").at(
            message, noun
        )
        later = cues("memory", "turns").first(message, Span(hit.end, sentence.end))
        if not (later and later.end < sentence.end - 1) and (hit.label == "birthday" or not describes):
            return hit
    return None


def _particular(message: Message, topic: Hit) -> str | None:
    """The 色 of 好きな色は何 and the ゴルフ of ゴルフ好きだっけ."""
    if topic.label not in ("likes", "dislikes", "allergy", "owns"):
        return None
    things = object_before(message, topic.start)
    if message[topic.end].text == "な":
        things = list_before(message, topic.end + 2)
        return message.text(topic.end + 1, topic.end + 2) if things else None
    return message.text(*things[-1]) if things else None


def notes(message: Message, stated: Sequence[Statement]) -> Iterator[Statement]:
    """What the shopper asks to have remembered, when it is no other kind of fact."""
    for hit in cues("memory", "remember").find(message):
        tail = ending(message, hit.end)
        if tail.has("not", "past", "ongoing") or "居る" in (
            message[hit.end].normal,
            message[hit.end - 1].normal,
        ):
            continue
        sentence = message.sentence(hit.start)
        span = Span(sentence.start, hit.start)
        if span.end - span.start < 3:
            after = Span(
                ending(message, hit.end).end + 1, message.sentence(ending(message, hit.end).end + 1).end
            )
            span = after if after.end - after.start > 1 else message.sentence(sentence.start - 2)
        while span.start < span.end and (joint := cues("memory", "that").before(message, span.end)):
            span = Span(span.start, joint.start)
        known = any(span.start <= statement.predicate.start < span.end for statement in stated)
        says_something = any(message[i].has("動詞", "形容詞", "助動詞", "係助詞") for i in range(*span))
        if says_something and not known and not span.start <= hit.start < span.end:
            yield Statement(Sense("note"), message.quote(*span), span, Span(span.end - 1, span.end))


def _asked_about(message: Message, present: Sequence[Person]) -> Person | None:
    return next(
        (each for each in present if cues("memory", "tell_me_about").at(message, each.span.end)), None
    )


def _within(found: Sequence[Person], span: Span) -> list[Person]:
    return [person for person in found if span.start <= person.span.start < span.end]


def _forgetting(message: Message, cue: Span, intent: Intent, present: Sequence[Person]) -> Intent | None:
    around = Span(message.sentence(cue.start).start, cue.start)
    if cues("memory", "just_said").first(message, around):
        return Intent(act="undo")
    predicate = cues("tastes", "predicates").first(message, around)
    things = object_before(message, predicate.start) if predicate else []
    things = things or object_before(message, cue.start)
    if things:
        return intent.but(text=message.text(*things[-1]))
    if topic := cues("memory", "kinds").first(message, around):
        return intent.but(text=message.text(topic.start, topic.end), kind=topic.label)
    # Erasing needs the person to be all that is named: 父の予算は忘れて must not erase the father.
    last = present[-1] if present else None
    if any(message[person.span.end].is_particle("は", "が") for person in present[:-1]):
        return None  # In 祖母は私のことを忘れて it is she who forgets.
    rest = Span(last.span.end if last else clause(message, cue.start).start, cue.start)
    if not _says_only_everything(message, rest):
        return None
    if last:
        return (
            Intent(act="forget_me") if last.is_self else intent.but(act="forget_person", person=last.mention)
        )
    return (
        Intent(act="forget_me")
        if cues("memory", "all_data").first(message, Span(rest.start, cue.end))
        else None
    )


def _says_only_everything(message: Message, span: Span) -> bool:
    index = span.start
    while index < span.end:
        if hit := cues("memory", "everything").at(message, index) or cues("memory", "parted").at(
            message, index
        ):
            index = hit.end
        elif message[index].has("助詞", "pause"):
            index += 1
        else:
            return False
    return True


def _new_name(message: Message, cue: Span, others: Sequence[Mention]) -> str | None:
    if words := quoted(message):
        return message.text(*words)
    if len(others) > 1:
        new = others[-1]
        return new.name if new.name and new.name != others[0].name else new.label
    # A nickname is in no dictionary, so its morphemes mean nothing.
    if nickname := _CALL_THEM.search(message.text(message.sentence(cue.start).start, cue.end)):
        return nickname[1]
    ends = (end for end in range(cue.end, cue.start - 1, -1) if message[end].is_particle("に", "と", "って"))
    things = next(filter(None, (list_before(message, end) for end in ends)), None)
    return message.text(*things[-1]) if things else None
