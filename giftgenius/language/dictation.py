"""Punctuation that was spoken, and that the phone wrote down as words."""

import re

from giftgenius.language.lexicon import LANGUAGES, load


def punctuated(text: str) -> str:
    """Only a message with no marks of its own is taken for dictated: "his colon" may be meant."""
    for language in LANGUAGES:
        words = load(language, "dictation")
        if re.search(words["sign"], text, re.IGNORECASE) and not re.search("[,;:?、？]", text):
            for spoken, mark in words["marks"].items():
                text = re.sub(spoken, mark, text, flags=re.IGNORECASE)
    return text
