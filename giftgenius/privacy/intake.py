"""The checks that every piece of a caller's text passes before anything stores it."""

import re
from typing import Any

from giftgenius.domain.errors import InvalidInputError
from giftgenius.privacy.nested import Rewriter

MAX_ID_CHARS = 200
MAX_VALUE_CHARS = 200_000

# Postgres refuses NUL, a lone surrogate is no text at all, and the rest would drive a terminal.
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b]")


def clean(text: str) -> str:
    return _UNSTORABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def message(text: object, limit: int) -> str:
    if not isinstance(text, str):
        raise InvalidInputError(f"A message must be text, not {type(text).__name__}.")
    if len(text) > limit:
        raise InvalidInputError(
            f"The message has {len(text):,} characters; shorten it to {limit:,} or fewer."
        )
    return clean(text)


def bounded(value: Any) -> Any:
    """Any other input, made storable. It is measured whole before any of it goes to the vault."""
    left = MAX_VALUE_CHARS

    def counted(text: str) -> str:
        nonlocal left
        if (left := left - len(text)) < 0:
            raise InvalidInputError(f"The input has over {MAX_VALUE_CHARS:,} characters of text; shorten it.")
        return _UNSTORABLE.sub("", text)

    return Rewriter(counted, None).rewrite(value)


def identifier(value: object, name: str) -> str:
    """Ids are refused rather than cleaned: two that differ must never become one."""
    if not isinstance(value, str) or not value.strip():
        raise InvalidInputError(f"The {name} must be text that is not empty.")
    if len(value) > MAX_ID_CHARS or _UNSTORABLE.search(value):
        raise InvalidInputError(f"The {name} must be at most {MAX_ID_CHARS} characters, all printable.")
    return value
