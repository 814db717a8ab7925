"""Which of the things on show some words point at: "the second", "#3", "the cheapest", "that blue one"."""

from itertools import groupby, takewhile

from giftgenius.domain.reading import Pick
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.terms import key
from giftgenius.language.titles import named

_LONGEST_LIST = 30


def pick_in(message: Message, words: Words) -> Pick | None:
    """None unless the words surely point at something shown: "the scarf" does, and "scarves" does not."""
    said, words = words, [word for word in words if not word.is_mark]
    is_whole_title = bool(words) and any(
        key(message.said(words)) == key(title) for title in message.situation.shown
    )
    is_pointed = bool(words) and (_is_definite(words) or phrases("acts.picks").whole(words))
    return title_in(message, said) if is_pointed or is_whole_title else None


def described_in(message: Message, words: Words) -> Pick | None:
    """As `title_in`, but "the red scarf" will do even if no title has those words."""
    if pick := title_in(message, words):
        return pick
    named_part = list(takewhile(lambda word: word.norm != "in", words))  # "The first in M"
    if 0 < len(named_part) < len(words) and (pick := title_in(message, named_part)):
        return pick
    core = _core(words)
    is_plain = not any(word.norm in word_set("acts.not_in_picks", "acts.not_picks") for word in core)
    return (
        Pick(words=message.said(core))
        if core and _is_definite(words) and is_plain and len(core) <= 5
        else None
    )


def _core(words: Words) -> Words:
    while words and words[0].norm in word_set("acts.around_picks"):
        words = words[1:]
    while words and words[-1].norm in word_set("acts.around_picks"):
        words = words[:-1]
    return words


def _pointed(label: str, words: Words) -> Pick | None:
    if label == "position":
        position = next(
            int(word.ordinal or word.number or 0) for word in words if word.ordinal or word.number is not None
        )
        return Pick(position=position) if 0 < position <= _LONGEST_LIST else None
    if label in ("cheapest", "dearest"):
        return Pick(extreme="cheapest" if label == "cheapest" else "dearest")
    return Pick(position={"first": 1, "last": -1, "next to last": -2}.get(label))


def title_in(message: Message, words: Words) -> Pick | None:
    """As `pick_in`, but any words of a title will do."""
    if any(word.is_mark and phrases("money.currencies").whole([word]) for word in words):
        return None
    words = [word for word in words if not word.is_mark]
    if match := phrases("acts.picks").whole(words):
        return _pointed(match.label, words)
    if not (core := _core(words)) or not message.situation.shown:
        return None
    said = message.said(core)
    found = named(said, message.situation.shown)
    is_verbatim = any(said.lower() in title.lower() for title in message.situation.shown)
    has_other_words = any(word.norm in word_set("acts.not_in_picks") for word in core)
    if not found or (has_other_words and not is_verbatim):
        return None
    return Pick(position=found[0] + 1) if len(found) == 1 else Pick(words=said)


def picks_in(message: Message, words: Words) -> list[Pick]:
    """ "1, 3 and the scarf"; empty unless each of them points at something."""
    parts = [
        list(part)
        for is_link, part in groupby(words, lambda word: word.norm in (",", "and", "or", "&"))
        if not is_link
    ]
    picks = [pick for part in parts if (pick := pick_in(message, part))]
    return picks if len(picks) == len(parts) else []


def _is_definite(words: Words) -> bool:
    return words[0].norm in ("the", "that", "this", "those") or words[-1].norm == "one"
