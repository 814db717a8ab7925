"""Which of the things on show some words point at: "the second", "#3", "the cheapest", "that blue one"."""

from giftgenius.domain.reading import Pick
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.titles import named

_LONGEST_LIST = 30


def pick_in(message: Message, words: Words) -> Pick | None:
    """None unless the words surely point at something shown."""
    words = [word for word in words if not word.is_mark]
    if not words:
        return None
    if match := phrases("acts.picks").whole(words):
        return _pointed(match.label, words)
    core = _core(words)
    if not core or not message.situation.shown:
        return None
    said = message.said(core)
    found = named(said, message.situation.shown)
    is_verbatim = any(said.lower() in title.lower() for title in message.situation.shown)
    has_other_words = any(word.norm in word_set("acts.not_in_picks") for word in core)
    if not found or (has_other_words and not is_verbatim):
        return None
    return Pick(position=found[0] + 1) if len(found) == 1 else Pick(words=said)


def described_in(message: Message, words: Words) -> Pick | None:
    """As `pick_in`, but "the red scarf" will do even if no title has those words."""
    if pick := pick_in(message, words):
        return pick
    core = _core(words)
    is_definite = words[0].norm in ("the", "that", "this", "those") or words[-1].norm == "one"
    is_plain = not any(word.norm in word_set("acts.not_in_picks", "acts.not_picks") for word in core)
    return Pick(words=message.said(core)) if core and is_definite and is_plain and len(core) <= 5 else None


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
