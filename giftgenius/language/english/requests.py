"""Asking for a gift, and asking to have something remembered."""

from giftgenius.domain.reading import Claim
from giftgenius.language.english.lists import things_before
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import phrases
from giftgenius.language.english.stance import claim, stance_at

_LONG = 32


def asks_for_gift(message: Message) -> bool:
    cues = message.find("requests.gift")
    opens_with_for = message.situation.asked is None and message.at(0, "requests.opening") is not None
    return opens_with_for or any(not message.before(cue.start, "requests.not_asking") for cue in cues)


def is_long_request(message: Message) -> bool:
    """A letter rather than a turn of talk. Its "thanks", "help" and questions are part of the asking."""
    is_long = sum(not word.is_mark for word in message.words) > _LONG
    names_somebody = phrases("people.relations").first(message.words) is not None
    is_forum_post = message.norm(0) == "[" and message.norm(1) == "help"
    return is_forum_post or (
        is_long and (asks_for_gift(message) or (names_somebody and not message.situation.shown))
    )


def goods_for_somebody(message: Message, people: People) -> list[str]:
    """The scarf in "a scarf for Mum"."""
    goods = []
    for person in people.all:
        if message.norm(person.start - 1) != "for" or people.about(person):
            continue
        for thing in things_before(message, person.start - 1):
            start = thing.words[0].index
            start -= message.has(start - 1, "requests.articles")
            head = message.syntax(thing.words[-1])
            is_noun = start < thing.words[0].index or head.pos_ in ("NOUN", "PROPN")
            is_goods = not any(
                message.has(word.index, "tastes.not_goods", "things.never") for word in thing.words
            )
            if (
                is_noun
                and is_goods
                and message.is_edge(start - 1)
                and not phrases("time.occasions").first(thing.words)
            ):
                goods.append(thing.value)
    return goods


def read_notes(message: Message, people: People, known: list[Claim]) -> list[Claim]:
    """What follows "remember that", unless it was understood as some other kind of fact."""
    notes = []
    for cue in message.find("requests.remember"):
        words = [word for word in message.sentence(cue.start) if word.index >= cue.end]
        while words and words[-1].is_mark:
            words.pop()
        is_command = message.is_edge(cue.start - 1) or message.has(
            cue.start - 1, "acts.fillers", "grammar.adverbs"
        )
        if len(words) < 2 or not is_command or words[0].norm == "to":
            continue
        text = message.quote(words)
        if not any(each.kind != "gender" and (each.quote in text or text in each.quote) for each in known):
            person = people.covering(words[0].index)
            about = people.about(person) if person else stance_at(message, people, words[0].index + 1).about
            notes.append(claim(message, "note", message.said(words), words, about))
    return notes
