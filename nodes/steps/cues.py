"""Wordings whose meaning depends on where the conversation stands, and so are no business of a reader."""

import re
from typing import Literal

from giftgenius.language.lexicon import LANGUAGES, load

Cue = Literal[
    "taking",
    "wishing",
    "correction",
    "farewell",
    "musing",
    "other_variant",
    "the_budget",
    "everyday",
    "for_now",
    "formerly",
    "unsure",
    "why_that",
    "exception",
    "no_food",
    "allergy_word",
    "no_allergy",
    "still_allergic",
    "reminding",
    "preamble",
    "quoting",
    "suits_me",
    "for_oneself",
    "mistake",
    "likewise",
    "a_taste",
    "all_of_them",
    "at_work",
    "denial",
    "backing_out",
    "new_limit",
    "no_more_rules",
    "what_was_suggested",
    "how_it_went",
    "an_order",
]


def cued(cue: Cue, text: str) -> bool:
    plain = text.casefold().replace("’", "'")
    return any(re.search(load(language, "cues")[cue], plain) for language in LANGUAGES)


def without(cue: Cue, text: str) -> str:
    pattern = "|".join(load(language, "cues")[cue] for language in LANGUAGES)
    return re.sub(pattern, " ", text.replace("’", "'"), flags=re.IGNORECASE)


def allergens_in_kana(text: str) -> list[str]:
    return re.findall(load("ja", "cues")["in_kana"], text) if cued("allergy_word", text) else []


def looks_like_a_name(text: str) -> bool:
    return any(re.fullmatch(load(language, "cues")["name"], text) for language in LANGUAGES)
