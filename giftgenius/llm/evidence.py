"""Whether a message's own words bear out what a model found in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from giftgenius.language.parsers import Parsers
from giftgenius.language.terms import terms, words
from giftgenius.llm import cues
from giftgenius.llm.extraction import Found

_LONGEST_VALUE = 60
_OLDEST = 120


@dataclass(frozen=True)
class Place:
    """Where in the message some words stand."""

    sentence: str
    """Verbatim."""
    clause: str


def overlaps(phrase: str, others: Iterable[str]) -> bool:
    return any(set(terms(phrase)) & set(terms(other)) for other in others)


def within(phrase: str, text: str) -> bool:
    """By whole words in any inflection: "mugs" is in "a mug", and "art" is not in "party"."""
    return bool(words(phrase)) and f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def names_something(phrase: str) -> bool:
    said = set(terms(phrase))
    is_cue = any(cues.has(cue, phrase) for cue in ("allergy", "averse", "fond", "negation", "budget"))
    return len(phrase) <= _LONGEST_VALUE and bool(said - cues.everyday()) and not is_cue


def is_a_thing(phrase: str, text: str, language: str, parsers: Parsers) -> bool:
    """Whether it holds a noun or an activity as the message uses it, and no amount."""
    if language == "ja":
        kinds = [morpheme.part_of_speech()[:2] for morpheme in parsers.japanese(phrase)]
        return bool(kinds) and kinds[-1][0] in ("名詞", "接尾辞") and ("名詞", "数詞") not in kinds
    tokens = [token for token in parsers.english(text) if within(token.text, phrase)]
    return any(token.pos_ in ("NOUN", "PROPN") or token.tag_ == "VBG" for token in tokens)


def framed(cue: str, phrase: str, text: str) -> bool:
    """Whether it stands where the cue has <words>."""
    frame = cues.source(cue).replace("<words>", re.escape(cues.plain(phrase)))
    return re.search(frame, cues.plain(text)) is not None


def places(phrase: str, text: str) -> list[Place]:
    return [
        Place(sentence.strip(), clause)
        for sentence in cues.sentences(text)
        for clause in cues.pattern("clause_end").split(cues.plain(sentence))
        if within(phrase, clause)
    ]


def support(fact: Found, text: str) -> Place | None:
    """Judged on the whole clause, since a model may quote "likes mugs" out of "never likes mugs"."""
    if cues.plain(fact.quote) not in cues.plain(text) or not within(fact.value, fact.quote):
        return None
    if fact.kind == "age":
        if not (re.fullmatch("[0-9]{1,3}", fact.value) and int(fact.value) <= _OLDEST):
            return None
    elif not names_something(fact.value):
        return None
    found = places(fact.value, text)
    return found[0] if found and all(_says(fact, place) for place in found) else None


def _says(fact: Found, place: Place) -> bool:
    clause, sentence = place.clause, place.sentence
    own = cues.has("first_person", clause) and not cues.has("third_person", clause)
    if cues.is_question(sentence) or (own and fact.kind != "given"):
        return False
    fond = cues.has("fond", clause) or cues.has("devoted", clause)
    match fact.kind:
        case "allergy":  # A list of allergens runs over commas.
            return cues.has("allergy", sentence) and not cues.has("no_allergy", sentence) and not fond
        case "dislikes":
            # Exactly one of the two: "doesn't hate" is no dislike.
            against = cues.has("averse", clause) != cues.has("negation", clause)
            return against and not fond and not cues.has("allergy", clause)
        case "likes":
            doubtful = cues.has("past", clause) or cues.has("allergy", sentence)
            return not (doubtful or cues.is_negative(sentence))
        case "given":
            return cues.has("given", clause) and not cues.has("negation", clause)
        case _:
            doubtful = cues.has("negation", clause) or cues.has("past", clause) or fond
            return cues.has(fact.kind, clause) and not doubtful
