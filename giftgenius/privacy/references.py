"""What stands in a text where a contact detail stood, such as `[address#kqzhtw]`."""

import re
from typing import Literal, get_args

Kind = Literal["email", "phone", "address", "token"]
KINDS: tuple[Kind, ...] = get_args(Kind)

REFERENCE = re.compile(rf"\[({'|'.join(KINDS)})#[a-z]{{1,16}}\]")
PLACEHOLDER = re.compile(rf"{REFERENCE.pattern}|\[(?:{'|'.join(KINDS)}|card) removed\]")


def removed(kind: str) -> str:
    """What is left of a detail that is kept nowhere."""
    return f"[{kind} removed]"


CARD = removed("card")


def find(text: str, kind: Kind | None = None) -> list[str]:
    """The whole references of one kind, or of every kind, in order."""
    return [match[0] for match in REFERENCE.finditer(text) if kind in (None, match[1])]


def strip(text: str) -> str:
    """The text without references or marks of removal, for readers of language."""
    stripped, count = PLACEHOLDER.subn(" ", text)
    return re.sub(" {2,}", " ", stripped).strip() if count else text
