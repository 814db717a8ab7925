"""What somebody is also called. A nickname is in no dictionary, so it is found by letters, not morphemes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from giftgenius.domain.reading import Intent, Mention, Situation
from giftgenius.language.japanese.grammar import is_question
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.move import Move
from giftgenius.language.japanese.people import Person
from giftgenius.language.lexicon import load

_LONGEST_SENTENCE = 60


def nicknames(message: Message, found: Sequence[Person], situation: Situation) -> Iterator[Move]:
    for sentence in message.sentences():
        if sentence.end - sentence.start > _LONGEST_SENTENCE:
            continue
        matches = filter(None, (frame.match(message.text(*sentence)) for frame in _frames()))
        moves = (_move(message, sentence, match, found, situation) for match in matches)
        if (move := next(filter(None, moves), None)) and not is_question(message, sentence):
            yield move


def bare_nickname(words: str) -> str:
    """Without the 一応 of 一応タカ, or the ね and ゆう that cling to a name in katakana."""
    known = load("ja", "nicknames")
    words = re.sub(f"^{known['parts']['among']}(?=..)", "", words)
    in_katakana = re.fullmatch(known["in_katakana"], words)
    return in_katakana["name"] if in_katakana else words


@cache
def _frames() -> list[re.Pattern[str]]:
    words = load("ja", "nicknames")
    return [re.compile(frame.format(**words["parts"])) for frame in words["frames"]]


def _move(
    message: Message, sentence: Span, match: re.Match[str], found: Sequence[Person], situation: Situation
) -> Move | None:
    nick = _morphemes(message, sentence, *match.span("nick"))
    person = None
    if match.groupdict().get("who"):
        who = _morphemes(message, sentence, *match.span("who"))
        if not (person := _person(message, who, found, situation)):
            return None
    # ミーちゃん must get the name that it will get when it is next mentioned.
    name = bare_nickname(match["nick"])
    known = (each.mention for each in found if each.mention and each.mention.label == name)
    other = next(known, Mention(label=name, name=name))
    if not other.name:
        other = Mention(label=other.label, name=other.label)
    used = Span(nick.start, _morphemes(message, sentence, *match.span()).end)
    return Move(Intent(act="merge", person=person, other=other), used)


def _morphemes(message: Message, sentence: Span, start: int, end: int) -> Span:
    offset = message[sentence.start].start
    inside = [
        i for i in range(*sentence) if message[i].end > offset + start and message[i].start < offset + end
    ]
    return Span(inside[0], inside[-1] + 1)


def _person(message: Message, who: Span, found: Sequence[Person], situation: Situation) -> Mention | None:
    for person in found:
        if person.span.start < who.end <= person.span.end:
            return None if person.is_self else person.mention
    name = message.text(*who)
    named = name in situation.names or all(token.has("人名") for token in message.tokens[slice(*who)])
    return Mention(label=name, name=name) if named else None
