"""A shopper's five years, as the generator hands them over."""

from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Literal

from benchmarks.gift_years.world import WORLD, load

_PRONOUNS = {"m": ("he", "him", "his"), "f": ("she", "her", "her")}
_CARELESS = 0.1


@dataclass(frozen=True)
class Person:
    role: str
    name: str = ""
    nickname: str = ""


@dataclass(frozen=True)
class Truth:
    """What the shopper has told of somebody, and still holds."""

    interests: frozenset[str] = frozenset()
    dislikes: frozenset[str] = frozenset()
    owns: frozenset[str] = frozenset()
    allergies: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    """Former interests. "She has gone off tea" may fairly be filed as a dislike, or not."""
    lifted: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    truth: Truth
    """Once this has been said."""


@dataclass(frozen=True)
class Visit:
    """One conversation. A verdict has no lines, since its words depend on what was bought."""

    at: datetime
    purpose: Literal["news", "chat", "gift", "verdict"]
    language: str
    person: Person | None
    who: str
    vague: bool
    """`who` fits two people, so it is right to ask which."""
    truth: Truth
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Story:
    id: str
    half: str
    speaks: str
    visits: tuple[Visit, ...]


def phrase(
    chance: Random, half: str, language: str, kind: str, person: Person | None, **slots: object
) -> str:
    he, him, his = _PRONOUNS[WORLD["roles"][person.role]["gender"] if person else "f"]
    template: str = chance.choice(load(f"{language}.{half}")[kind])
    text = template.format(he=he, He=he.title(), him=him, his=his, who_s=f"{slots.get('who')}'s", **slots)
    careless, stop = chance.random() < _CARELESS, chance.random() < 0.5
    if careless:
        return text.lower()
    full_stop = {"en": ".", "ja": "。"}[language] if stop and text[-1].isalpha() else ""
    return text[0].upper() + text[1:] + full_stop


def amount(chance: Random, language: str) -> str:
    dollars = chance.choice([40, 50, 60, 80])
    forms = [f"${dollars}", f"{dollars} dollars"]
    return chance.choice(forms if language == "en" else [f"{dollars * 150}円", f"{dollars * 150:,}円"])
