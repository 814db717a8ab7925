"""What the rules find before it is known whom they are about."""

from dataclasses import dataclass
from typing import Literal

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.message import Span

GUESS = 0.6


@dataclass(frozen=True)
class Sense:
    kind: FactKind | Literal["wants"]
    lasting: bool = True
    ended: bool = False
    confidence: float = 1.0


@dataclass(frozen=True)
class Statement:
    sense: Sense
    value: str
    span: Span
    """The words to quote."""
    predicate: Span
