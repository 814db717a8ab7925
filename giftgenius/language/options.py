"""Finding the size or colour that a message names."""

import re
import unicodedata
from collections.abc import Sequence

from giftgenius.domain.product import Variant
from giftgenius.language import lexicon


def options_named(text: str, variants: Sequence[Variant]) -> dict[str, str]:
    """Option name to value, for each option of which the message names exactly one value."""
    said = _plain(text)
    offered = {(name, value) for variant in variants for name, value in variant.options.items()}
    found = {
        (name, value): max(lengths)
        for name, value in offered
        if (lengths := [len(word) for word in _spellings(value) if _stands_in(word, said)])
    }
    named = {}
    for option in {name for name, _ in found}:
        # "Extra large" names XL, though "large" is in it too.
        longest = max(length for (name, _), length in found.items() if name == option)
        values = [value for (name, value), length in found.items() if name == option and length == longest]
        if len(values) == 1:
            named[option] = values[0]
    return named


def having(variants: Sequence[Variant], options: dict[str, str]) -> list[Variant]:
    return [variant for variant in variants if options.items() <= variant.options.items()]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def _spellings(value: str) -> set[str]:
    tables = [lexicon.load(language, "options") for language in lexicon.LANGUAGES]
    groups = [{name, *(word for table in tables for word in table.get(name, ()))} for name in tables[0]]
    return next((group for group in groups if _plain(value) in group), {_plain(value)})


def _stands_in(word: str, text: str) -> bool:
    # The apostrophe keeps the s of "he's" from being a size.
    return bool(word) and re.search(rf"(?<![a-z0-9']){re.escape(word)}(?![a-z0-9'])", text) is not None
