"""What the slots of a matched phrase hold. Each answers None if the words are the wrong kind of thing."""

from typing import Any

from giftgenius.domain.reading import Mention
from giftgenius.language.english.amounts import price_in
from giftgenius.language.english.message import Message
from giftgenius.language.english.names import name_at, proper
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, Words
from giftgenius.language.english.picks import described_in, pick_in, picks_in, title_in
from giftgenius.language.english.things import named_by

QUOTES = "\"'“”‘’ \n"
_PICKERS = {"pick": pick_in, "title": title_in, "item": described_in}


def fields_of(message: Message, people: People, match: Match) -> dict[str, Any] | None:
    """The fields of an intent, and "picks" where the phrase names several things."""
    fields: dict[str, Any] = {}
    for slot, words in match.slots.items():
        is_pronoun = len(words) == 1 and message.has(words[0].index, "acts.pronouns")
        if slot in ("*", "_") or (slot in ("person", "other", "who") and is_pronoun):
            continue
        field, value = _filled(message, people, slot, words)
        if not value:
            return None
        fields[field] = value
    fields.pop("who", None)
    return fields


def _filled(message: Message, people: People, slot: str, words: Words) -> tuple[str, object]:
    if slot in ("person", "other", "who"):
        return slot, _person(message, people, words)
    if slot in _PICKERS:
        return "pick", _PICKERS[slot](message, words)
    if slot == "picks":
        return slot, picks_in(message, words)
    if slot == "price":
        return slot, price_in(message, words)
    if slot == "thing":
        is_phrase = not any(message.has(word.index, "grammar.turns") or word.norm == "idea" for word in words)
        return "text", is_phrase and (thing := named_by(message, words)) and thing.value
    if slot == "alias":
        return "other", _alias(message, words)
    if slot == "name":
        return "text", _new_name(message, people, words)
    if slot == "code":
        code = message.quote(words).lstrip("#: ")
        return "text", code if " " not in code and any(letter.isdigit() for letter in code) else None
    return "text", message.quote(words).strip(QUOTES)


def _person(message: Message, people: People, words: Words) -> Mention | None:
    if words[0].norm in ("me", "myself", "i") and len(words) == 1:
        return people.myself
    person = people.ending_at(words[-1].index + 1)
    if person and person.start <= words[0].index + (words[0].norm in ("the", "that")):
        return person.mention if person.start >= words[0].index else None
    is_name = len(words) <= 2 and all(word.is_title and word.norm.isalpha() for word in words)
    if (
        is_name
        and not message.is_shouted
        and (
            name_at(message, words[0].index)
            or not message.has(words[0].index, "grammar.function", "people.not_names")
        )
    ):
        return Mention(label=message.said(words), name=message.said(words))
    return None


def _new_name(message: Message, people: People, words: Words) -> str | None:
    """None where the name comes with its person: "my sister, her name is Amy"."""
    person = people.covering(words[0].index)
    name = name_at(message, words[0].index, is_expected=True)
    is_introduction = person is not None and person.start < words[0].index
    return proper(message, name) if len(name) == len(words) and not is_introduction else None


def _alias(message: Message, words: Words) -> Mention | None:
    name = [word for word in words if not word.is_mark]
    is_name = 0 < len(name) <= 2 and all(word.is_title or len(name) == 1 for word in name)
    if not is_name or any(
        message.has(word.index, "grammar.function", "people.not_names", "people.after_calling")
        for word in name
    ):
        return None
    return Mention(label=proper(message, name), name=proper(message, name))
