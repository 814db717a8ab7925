"""Slips that the shopper mends in mid-sentence: "she likes tennis, sorry, I mean badminton"."""

import re

from giftgenius.domain.reading import Reading
from giftgenius.language.lexicon import load
from giftgenius.language.tagging.tagger import Tagged


def repaired(text: str, tagged: Tagged, ruled: Reading) -> str:
    """The message as it was meant. A thing must stand on either side of the apology."""
    words, things = load(ruled.language, "repairs"), tagged.facts(0)
    read = [(claim.value, claim.kind) for claim in ruled.facts]
    for slip, kind in [*((thing.text, thing.label) for thing in things), *read]:
        pattern = f"({words['article']})?{re.escape(slip)}{words['repair']}(?!{words['adding']})"
        if not (found := re.search(pattern, text, re.IGNORECASE)):
            continue
        rest = text[found.end() :]
        bare = re.sub(f"^({words['article']})", "", rest, flags=re.IGNORECASE)
        if any(bare.startswith(thing.text) for thing in things):
            # Losing an allergy costs more than keeping one too many.
            kept = f"{found[1] or ''}{slip}{words['joint']}" if kind == "allergy" else ""
            return text[: found.start()] + kept + rest
    return text
