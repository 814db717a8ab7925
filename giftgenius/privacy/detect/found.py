"""A detail found in a text, and the plain form of the text in which it is sought."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from giftgenius.domain.order import Address
from giftgenius.privacy.references import Kind

# Stands for each character that is already accounted for, so that no pattern reads across it.
MASK = "\ufffc"

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(character): ord(plain)
    for characters, plain in [("\u3000\u00a0\u2009\u202f", " "), ("‐‑‒–−﹣", "-"), ("’", "'"), ("､", "、")]
    for character in characters
}
# A Japanese keyboard gives the long vowel mark for a hyphen.
_DASH_IN_NUMBER = re.compile(r"(?<=[\d〇一二三四五六七八九十])[ーｰ―─—](?=[\d〇一二三四五六七八九十])")


class Found(NamedTuple):
    start: int
    end: int
    kind: Kind | Literal["card"]
    address: Address | None = None


def plain(text: str) -> str:
    """Full-width forms, odd spaces and dashes as ASCII. Unlike NFKC it keeps every offset."""
    return text if text.isascii() else _DASH_IN_NUMBER.sub("-", text.translate(_PLAIN))


def masked(text: str, details: Iterable[Found]) -> str:
    pieces, done = [], 0
    for found in details:
        pieces += [text[done : found.start], MASK * (found.end - found.start)]
        done = found.end
    return "".join([*pieces, text[done:]])


def address_at(start: int, end: int, **fields: str) -> Found:
    """What was not given is empty, even the street."""
    return Found(start, end, "address", Address(**{"line_one": "", **fields}))
