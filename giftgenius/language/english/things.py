"""The thing that some words name, less their padding: "books" of "all sorts of books too"."""

from dataclasses import dataclass

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.words import Word

LONGEST = 7


@dataclass(frozen=True)
class Thing:
    value: str
    words: Words
    is_verb: bool = False
    """It was said as "to read"."""


def named_by(message: Message, words: Words) -> Thing | None:
    """The thing that these words name, less determiners and padding; None if they name nothing."""
    while words and (tail := phrases("things.after").before(words, len(words))):
        words = words[: -len(tail.words)]
    is_verb = False
    while (lead := phrases("things.before").at(words)) and not _is_title_start(message, words):
        rest = words[len(lead.words) :]
        if lead.label == "light verb" and len(rest) < 2 and all(word.norm == "out" for word in rest):
            break  # "Eating out" is about eating.
        is_verb, words = lead.words[-1].norm == "to" and len(rest) > 0 and _is_verb(message, rest[0]), rest
    words = [word for word in words if not word.is_mark]
    if len(words) > LONGEST or all(_is_empty(message, word) for word in words):
        return None
    if message.has(words[-1].index, "things.never") or (
        is_verb and message.has(words[0].index, "things.never")
    ):
        return None
    if message.before(words[-1].index + 1, "things.idioms"):
        return None
    if (
        len(words) == 1
        and message.norm(words[0].index - 1) in ("being", "getting")
        and words[0].norm.endswith("ed")
    ):
        return None
    value = message.said(words)
    if _has_capital_by_place(message, words):
        value = value[0].lower() + value[1:]
    return Thing(gerund(words[0].norm) + value[len(words[0].text) :] if is_verb else value, words, is_verb)


def _has_capital_by_place(message: Message, words: Words) -> bool:
    """ "Movies" at the head of a list is no name."""
    first = words[0]
    if not first.text.istitle() or any(word.is_title for word in words[1:]):
        return False
    token = message.syntax(first)
    is_common = token.pos_ != "PROPN" or (first.norm.endswith("ing") and not token.ent_type_)
    return (
        is_common
        and message.is_edge(first.index - 1)
        and message.norm(first.index - 1) not in ("and", "or", ",", "(")
    )


def is_routine(message: Message, thing: Thing) -> bool:
    """Whether it takes up time without being an interest: "the office"."""
    return message.has(thing.words[-1].index, "pastimes.routine")


def gerund(verb: str) -> str:
    if verb.endswith("ing") and len(verb) > 5:
        return verb
    if verb.endswith("e") and not verb.endswith(("ee", "oe")):
        return verb[:-1] + "ing"
    vowels = [letter in "aeiou" for letter in verb]
    is_short = sum(vowels) == 1 and vowels[-2:] == [True, False] and verb[-1] not in "wxy"
    return verb + verb[-1] * is_short + "ing"


def _is_title_start(message: Message, words: Words) -> bool:
    """ "The Walking Dead" keeps its verb, and "3D printing" its figure."""
    if len(words) < 2:
        return False
    if words[0].number is not None:
        return words[0].end == words[1].start or (words[0].norm == "one" and words[1].norm != "of")
    is_capitals = words[0].is_title and words[1].is_title and not message.is_shouted
    return is_capitals and not message.has(words[0].index, "grammar.function")


def is_in_title(message: Message, word: Word) -> bool:
    """Whether a small word stands among capitals: "Doctor Who", "Alice in Wonderland"."""
    if message.is_shouted or message.has(word.index, "things.never_in_titles", "things.finite"):
        return False
    ahead = [
        each for each in message.words[word.index + 1 : word.index + 3] if each.norm not in ("the", "i", "a")
    ]
    follows_capital = word.index > 0 and message.words[word.index - 1].is_title
    precedes_capital = bool(ahead) and ahead[0].is_title and ahead[0].start != word.start
    return follows_capital + word.is_title + precedes_capital >= 2


def _is_verb(message: Message, word: Word) -> bool:
    """Whether the word after "to" is one: "to read", but not "to concerts"."""
    follows_cue = message.before(word.index - 1, "tastes.cues") or message.is_edge(word.index - 2)
    return not word.norm.endswith("s") and bool(follows_cue or message.syntax(word).tag_ == "VB")


def _is_empty(message: Message, word: Word) -> bool:
    return word.number is not None or message.has(
        word.index, "things.vague", "grammar.function", "grammar.adverbs"
    )
