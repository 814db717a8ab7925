"""Labelled lines, as the files hold them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parents[1] / "data" / "tagger"
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


class Part(NamedTuple):
    label: str
    """Empty between slots."""
    text: str
    """Empty in a slot that must be filled."""


class Line(NamedTuple):
    language: str
    act: str
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def parse(language: str, act: str, text: str) -> Line:
    pieces = _SLOT.split(text)
    parts = [Part("", pieces[0])]
    for label, value, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [Part(label, value or ""), Part("", after)]
    return Line(language, act, tuple(part for part in parts if any(part)))


def written() -> Iterator[Line]:
    for path in sorted(DATA.glob("*.txt")):
        act = ""
        for text in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if text.startswith("# "):
                act = text[2:]
            else:
                yield parse(path.name[:2], act, text)
