"""Counting tokens without a tokenizer, since each model has its own and most need a download."""

import json
import re
from math import ceil
from typing import Any

_PIECE = re.compile(r"(?P<word> ?[A-Za-z]+)|(?P<marks> ?[!-/:-@\[-`{-~]+)|(?P<other>\s+|.)", re.DOTALL)
_JAPANESE = re.compile(r"[　-ヿ一-鿿＀-￯]")

PER_MESSAGE = 5
"""What a chat template wraps around each message."""


def count(text: str) -> int:
    """An estimate that leans high for the tokenizers of current models."""
    return ceil(sum(_weight(piece) for piece in _PIECE.finditer(text)))


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _weight(piece: re.Match[str]) -> float:
    text = piece[0]
    match piece.lastgroup:
        case "word":
            return max(1, len(text) / 4.5)
        case "marks":
            return ceil(len(text) / 2)
    if text.isascii():
        return ceil(len(text) / 4)
    return 1.25 if _JAPANESE.match(text) else len(text.encode(errors="replace")) * 0.75
