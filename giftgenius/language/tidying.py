"""A message as it was meant. Readers are given this, but a fact quotes what was typed."""

from functools import lru_cache

from giftgenius.language.dictation import punctuated
from giftgenius.language.misspelling import respelt
from giftgenius.language.romaji import in_japanese_script


@lru_cache(maxsize=64)
def tidied(text: str, language: str) -> str:
    """`language` is the conversation's."""
    return in_japanese_script(respelt(punctuated(text)), language)
