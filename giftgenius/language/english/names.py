"""Telling a person's name from any other word."""

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words
from giftgenius.language.english.vocabulary import entry, word_set
from giftgenius.language.english.words import Word


def is_job(word: Word) -> bool:
    return word.norm in word_set("people.jobs") or (
        len(word.norm) > 7 and word.norm.endswith(("ologist", "ician"))
    )


def name_after(message: Message, at: int) -> Words:
    if link := message.at(at, "people.called"):
        return name_at(message, link.end, is_expected=True)
    is_set_off = message.norm(at) in (",", "(")
    is_subject = not is_set_off and message.at(at + 1, "people.after_lower_name") is not None
    is_presented = message.before(at, "people.presenting") and message.at(at + 1, "people.presented")
    is_expected = bool(is_presented) or (is_subject and _is_proper_noun(message, at))
    name = name_at(message, at + is_set_off, is_expected and not is_set_off)
    if name and is_set_off:
        is_closed = message.is_edge(name[-1].index + 1)
        return name if is_closed and _is_person_name(message, name[0]) else []
    return name


def _is_proper_noun(message: Message, at: int) -> bool:
    return message.syntax(message.words[at]).pos_ == "PROPN" and not message.has(at, "people.not_modifiers")


def _is_person_name(message: Message, word: Word) -> bool:
    token = message.syntax(word)
    return token.pos_ == "PROPN" and token.ent_type_ in ("PERSON", "")


def name_at(message: Message, at: int, is_expected: bool = False) -> Words:
    """The words from `at` that could be a name."""
    known = {name.lower() for name in message.situation.names}
    name: list[Word] = []
    for word in message.words[at : at + 3]:
        is_first = all(message.has(each.index, "people.titles") for each in name)
        is_capital = (word.is_title and not word.text.isupper()) or not word.norm.isascii()
        is_known = word.norm in known and (word.is_title or not message.has(word.index, "grammar.function"))
        if not is_known and not (
            (is_capital or (is_expected and is_first)) and _could_be_name(message, word)
        ):
            break
        name.append(word)
    is_lead_in = message.at(at, "acts.openers") or (len(name) > 1 and name[1].norm in known)
    if (
        name
        and name[0].norm not in known
        and is_lead_in
        and message.is_edge(at - 1)
        and not message.has(at, "people.titles")
    ):
        return []  # "Fyi Priya likes tea", "Things Priya likes"
    if len(name) > 1 and message.before(at, "people.calling"):  # "We call my brother Robert Bob"
        name.pop()
    return name if name and not message.has(name[-1].index, "people.titles") else []


def _could_be_name(message: Message, word: Word) -> bool:
    at = word.index
    if message.said([word]) in entry("people.names_like_words"):
        is_set_off = message.is_edge(at - 1) or message.has(at - 1, "people.before_month")
        return not is_set_off or bool(
            message.at(at + 1, "people.after_any_name") or message.at(at + 1, "people.ties")
        )
    if (
        not word.norm.isalpha()
        or len(word.norm) < 2
        or message.has(at, "grammar.function", "grammar.adverbs", "grammar.negations", "people.not_names")
    ):
        return False
    if not word.is_title and message.syntax(word).tag_ in (("NNS", "RB") if at else ("NNS",)):
        return False
    taken = ("people.relations", "time.occasions", "tastes.cues", "time.days")
    return not (
        is_job(word) or message.has(at, "people.others") or any(message.at(at, name) for name in taken)
    )


def proper(message: Message, name: Words) -> str:
    said = message.said(name)
    return said.title() if said.islower() else said


def sounds_like_name(message: Message, word: Word) -> bool:
    token = message.syntax(word)
    is_mid_sentence = word.is_title and not message.is_shouted and not message.is_edge(word.index - 1)
    if token.ent_type_ in ("GPE", "DATE", "NORP", "LANGUAGE") and not message.at(
        word.index + 1, "people.after_any_name"
    ):
        return token.ent_type_ == "GPE" and message.before(word.index, "people.gift_for") is not None
    return (
        token.pos_ == "PROPN"
        or is_mid_sentence
        or message.at(word.index + 1, "people.after_any_name") is not None
    )


def is_placed(message: Message, start: int, end: int) -> bool:
    """Whether a capital word stands where people do, and not in a list of likes."""
    if message.before(start, "people.before_second_name") and name_at(message, start - 2):
        return message.before(start - 2, "people.before_name") is not None or start == 2
    if message.has(start - 1, "people.before_object"):
        return (
            message.syntax(message.words[start]).ent_type_ == "PERSON"
            or message.is_edge(end)
            or message.has(end, "people.determiners")
        )
    opens = start == 0 or message.has(start - 1, "grammar.stops", "grammar.turns", "people.before_subject")
    return (opens and bool(message.at(end, "people.after_name"))) or bool(
        message.at(end, "people.after_any_name")
    )
