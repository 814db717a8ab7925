"""Interests that are told as habits, with any verb: "she knits", "he restores old radios"."""

from giftgenius.domain.reading import Claim, FactKind
from giftgenius.language.english.lists import things_after
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.stance import GUESS, Stance, claim, stance_at
from giftgenius.language.english.things import Thing, gerund, is_routine
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word


def read_habits(message: Message, people: People) -> list[Claim]:
    found = []
    for word in message.words:
        is_open = word.norm.isalpha() and not message.has(word.index, "grammar.function", "grammar.adverbs")
        if (
            is_open
            and word.norm not in word_set("tastes.not_habits")
            and message.is_free([word])
            and not people.covering(word.index)
        ):
            stance = stance_at(message, people, word.index)
            if _is_habit(message, word, stance) and not any(
                is_routine(message, thing) for thing in _objects(message, word)
            ):
                found.append(_habit(message, word, stance))
    return found


def _habit(message: Message, verb: Word, stance: Stance) -> Claim:
    lemma = message.syntax(verb).lemma_.lower()
    activity = gerund(lemma if lemma != verb.norm or lemma.endswith("ss") else lemma.removesuffix("s"))
    things = _objects(message, verb)
    words = message.words[stance.start : (things[0].words[-1] if things else verb).index + 1]
    message.take(words)
    is_over = stance.is_over or (
        stance.is_denied and message.at(verb.index + 1, "tastes.any_more") is not None
    )
    kind: FactKind = "dislikes" if stance.is_denied and not is_over else "likes"
    found = claim(
        message, kind, " ".join([activity, *(thing.value for thing in things)]), words, stance.about
    )
    return found.but(confidence=GUESS, ended=is_over)


def _is_habit(message: Message, verb: Word, stance: Stance) -> bool:
    if (
        stance.subject not in ("somebody", "unsaid")
        or stance.is_unreal
        or message.at(verb.index, "tastes.cues")
    ):
        return False
    if message.norm(verb.index + 1) in ("up", "off", "down"):  # "Lights up" is not about lights.
        return False
    subject = message.norm(stance.start)
    if message.norm(verb.index + 1) in (
        "my",
        "me",
        "our",
        "us",
        "them",
        "everything",
    ):  # "The man who fixes my car"
        return False
    if stance.is_over or (stance.is_denied and stance.lead & {"does", "do"} and "have" not in stance.lead):
        return stance.subject == "somebody" and (stance.is_over or not _has_object(message, verb))
    if stance.lead & word_set("grammar.auxiliaries") or "to" in stance.lead or stance.is_denied:
        return False
    if subject == "they":
        return message.syntax(verb).tag_ == "VBP"
    return verb.norm.endswith("s") and (subject in ("he", "she", "who") or message.syntax(verb).tag_ == "VBZ")


def _objects(message: Message, verb: Word) -> list[Thing]:
    return things_after(message, verb.index + 1)[:1] if _has_object(message, verb) else []


def _has_object(message: Message, verb: Word) -> bool:
    children = message.syntax(verb).children
    return not message.is_edge(verb.index + 1) and any(
        child.dep_ in ("dobj", "ccomp", "xcomp") for child in children
    )
