"""Interests that are told as habits, with any verb: "she knits", "he restores old radios"."""

from typing import TYPE_CHECKING

from giftgenius.domain.reading import Claim
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.stance import GUESS, claim, stance_at
from giftgenius.language.english.things import gerund, things_after
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word

if TYPE_CHECKING:
    from spacy.tokens import Token


def read_habits(message: Message, people: People, known: list[Claim]) -> list[Claim]:
    found = []
    for word in message.words:
        if (
            not word.norm.isalpha()
            or not message.is_free([word])
            or message.has(word.index, "grammar.function")
        ):
            continue
        if any(word.text in each.value for each in known) or people.covering(word.index):
            continue
        if habit := _habit(message, people, word):
            found.append(habit)
    return found


def _habit(message: Message, people: People, verb: Word) -> Claim | None:
    stance = stance_at(message, people, verb.index)
    if stance.subject not in ("somebody", "unsaid") or stance.is_unreal or stance.is_denied:
        return None
    is_third_person = (
        verb.norm.endswith("s")
        and not verb.norm.endswith("ss")
        and not stance.lead & word_set("grammar.auxiliaries")
    )
    if (
        not is_third_person
        or verb.norm in word_set("tastes.not_habits")
        or message.at(verb.index, "tastes.cues")
    ):
        return None
    token = message.syntax(verb)
    follows_pronoun = message.norm(stance.start) in ("he", "she", "who")
    if not follows_pronoun and token.tag_ != "VBZ":
        return None
    base = token.lemma_.lower() if token.lemma_.lower() != verb.norm else verb.norm[:-1]
    things = things_after(message, verb.index + 1)[:1] if _has_object(message, verb, token) else []
    value = f"{gerund(base)} {things[0].value}" if things else gerund(base)
    end = things[0].words[-1].index if things else verb.index
    found = claim(message, "likes", value, message.words[stance.start : end + 1], stance.about)
    return found.but(confidence=GUESS, ended=stance.is_over)


def _has_object(message: Message, verb: Word, token: "Token") -> bool:
    return not message.is_edge(verb.index + 1) and any(child.dep_ == "dobj" for child in token.children)
