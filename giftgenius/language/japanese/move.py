"""An intent with its place in the message."""

from dataclasses import dataclass

from giftgenius.domain.reading import Intent
from giftgenius.language.japanese.message import Span


@dataclass(frozen=True)
class Move:
    intent: Intent
    span: Span
    """The words that it uses up, from which no fact is read."""
