"""Interests that are told as habits, with any verb: "she knits", "he restores old radios"."""

from giftgenius.domain.reading import Claim
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.stance import GUESS, claim, stance_at
from giftgenius.language.english.things import gerund, things_after
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.english.words import Word


def read_habits(message: Message, people: People) -> list[Claim]:
    verbs = [word for word in message.words if word.norm.isalpha() and word.norm.endswith("s")]
    verbs = [word for word in verbs if not message.has(word.index, "grammar.function", "tastes.not_habits")]
    habits = (
        _habit(message, people, verb)
        for verb in verbs
        if message.is_free([verb]) and not people.covering(verb.index)
    )
    return [habit for habit in habits if habit]


def _habit(message: Message, people: People, verb: Word) -> Claim | None:
    stance = stance_at(message, people, verb.index)
    if stance.subject not in ("somebody", "unsaid") or stance.is_unreal or stance.is_denied:
        return None
    if stance.lead & word_set("grammar.auxiliaries") or message.at(verb.index, "tastes.cues"):
        return None
    token = message.syntax(verb)
    if message.norm(stance.start) not in ("he", "she", "who") and token.tag_ != "VBZ":
        return None
    base = token.lemma_.lower() if token.lemma_.lower() != verb.norm else verb.norm[:-1]
    has_object = not message.is_edge(verb.index + 1) and any(child.dep_ == "dobj" for child in token.children)
    things = things_after(message, verb.index + 1)[:1] if has_object else []
    value = f"{gerund(base)} {things[0].value}" if things else gerund(base)
    words = message.words[stance.start : (things[0].words[-1] if things else verb).index + 1]
    message.take(words)
    return claim(message, "likes", value, words, stance.about).but(confidence=GUESS, ended=stance.is_over)
