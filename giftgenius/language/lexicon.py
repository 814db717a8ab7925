"""The words of each language, which are data: `words/<language>/<topic>.yaml`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_WORDS = files("giftgenius.language") / "words"
LANGUAGES = ("en", "ja")


@cache
def load(language: str, topic: str) -> dict[str, Any]:
    """Every scalar comes back as a string, so that the words "no" and "on" stay words."""
    words: dict[str, Any] = yaml.load((_WORDS / language / f"{topic}.yaml").read_bytes(), yaml.CBaseLoader)
    return words


def names(language: str, folder: str) -> list[str]:
    """The topics in a folder, as `load` takes them."""
    found = (_WORDS / language / folder).iterdir()
    return sorted(f"{folder}/{file.name.removesuffix('.yaml')}" for file in found)
