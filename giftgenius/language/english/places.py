"""Where the gift is going."""

from functools import cache

from babel import Locale

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, Phrases
from giftgenius.language.english.vocabulary import entry
from giftgenius.language.english.words import split


@cache
def _countries() -> Phrases:
    names = {code: name for code, name in Locale("en").territories.items() if code.isalpha()}
    spelt = {
        code: " ".join(word.norm for word in split(name.partition(" (")[0])) for code, name in names.items()
    }
    for code in entry("places.not_countries").split():
        spelt.pop(code, None)
    return Phrases({code: f"{name}\n{entry('places.also').get(code, name)}" for code, name in spelt.items()})


def country_at(message: Message, at: int) -> Match | None:
    match = _countries().at(message.words, at + (message.norm(at) == "the"))
    is_pronoun = match and match.words[0].text == "us" and message.norm(at) != "the"
    return None if is_pronoun else match


def read_destination(message: Message) -> str | None:
    """A country to send it to, or else the one that the recipient lives in, or else the shopper's."""
    found = []
    for cue in message.find("places.cues"):
        is_after_town = message.norm(cue.end + 1) == ","
        country = (is_after_town and country_at(message, cue.end + 2)) or country_at(message, cue.end)
        if country:
            found.append((list(entry("places.cues")).index(cue.label), country.label))
    return min(found)[1] if found else None
