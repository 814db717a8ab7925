"""A piece of one of the shop's documents."""

from giftgenius.domain.value import Value


class Passage(Value):
    title: str
    """The document's."""
    heading: str
    text: str
    """As the shop wrote it, and short enough to quote."""
    source: str
    """The document's name, which is that of its file."""
    category: str | None = None
    version: str | None = None
    score: float = 0
