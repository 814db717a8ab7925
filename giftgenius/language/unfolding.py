"""Sentences about two people that leave words out, written in full: "Gran is allergic to milk, Tom too"."""

import re
from collections.abc import Callable

from giftgenius.domain.reading import Reading
from giftgenius.language.lexicon import load

_LONGEST = 300
"""Characters. It keeps the patterns quick."""


def unfolded(text: str, language: str, read: Callable[[str], Reading]) -> Reading | None:
    """None unless the full sentence tells something of the person that the short one only names."""
    for pattern, full in load(language, "unfolding")["sentences"] if len(text) <= _LONGEST else ():
        if found := re.search(pattern, text, re.IGNORECASE):
            reading = read(text[: found.start()] + found.expand(full) + text[found.end() :])
            owners = (claim.about or reading.recipient for claim in reading.facts)
            names = tuple(name for owner in owners if owner for name in (owner.label, owner.name) if name)
            if found["other"].strip().endswith(names):
                return quoting(text, reading)
    return None


def quoting(text: str, reading: Reading) -> Reading:
    """A fact must quote what was typed, and not what was meant."""
    return reading.but(claims=tuple(c if c.quote in text else c.but(quote=text) for c in reading.claims))
