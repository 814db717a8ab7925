"""What is said of two people at once is a fact about each."""

import re
from collections.abc import Iterator

from giftgenius.domain.reading import Claim, Mention, Reading

_BOTH = (
    r"{one} (?:and|&) (?:my |our )?{two} (?:both|are|have|love|like|hate|enjoy|can'?t|cannot)\b",
    r"{one}と、?{two}(?:は|も|が)",
    r"{one}も、?{two}も",
)


def with_joint_claims(text: str, reading: Reading) -> Reading:
    """Each reader gives the fact to the nearer of the two: 兄も姉も卵アレルギーです."""
    return reading.but(claims=tuple(dict.fromkeys([*reading.claims, *_of_the_other(text, reading)])))


def _of_the_other(text: str, reading: Reading) -> Iterator[Claim]:
    others = [person for person in (reading.recipient, *reading.people) if person]
    for claim in reading.claims:
        nearer = claim.about or reading.recipient
        if not nearer or claim.kind == "gender":
            continue
        for other in others:
            if other != nearer and _are_joined(other, nearer, text):
                yield claim.but(about=None if other == reading.recipient else other)


def _are_joined(one: Mention, two: Mention, text: str) -> bool:
    labels = {"one": re.escape(one.label), "two": re.escape(two.label)}
    return any(re.search(pattern.format(**labels), text, re.IGNORECASE) for pattern in _BOTH)
