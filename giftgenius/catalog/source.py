"""What the assistant needs from a catalog. A shop that keeps its products elsewhere implements this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from giftgenius.domain.brief import Limits
from giftgenius.domain.product import Product

Pattern = tuple[frozenset[str], ...]
"""A product matches when it has a mark (see `traits`) from every group."""


@dataclass(frozen=True)
class Query:
    """One thing to look for. Most sources need only `text` or `keywords`."""

    text: str
    """What to find by meaning: mostly the shopper's own words."""
    keywords: tuple[str, ...] = ()
    """Words of which a fitting product is likely to have one. With none, any product may do."""
    size: int = 20
    """About how many products are wanted."""
    pattern: Pattern = ()
    without: frozenset[str] = frozenset()
    """Marks of products that would not suit the recipient."""


@dataclass(frozen=True)
class Match:
    product: Product
    similarity: float | None = None
    """The cosine of query and product under the assistant's embedder, if the source knows it."""


class CatalogSource(Protocol):
    """Products come back at today's prices."""

    def currency(self) -> str: ...

    def get(self, ids: Sequence[str]) -> list[Product]:
        """In the order asked for, leaving out those that no longer exist."""

    def search(self, queries: Sequence[Query], limits: Limits | None) -> list[list[Match]]:
        """One list for each query. With no limits, sold-out products belong in it too.

        The assistant checks relevance and every limit again, so returning too much is harmless.
        Applying the limits here is what lets a tight budget find something in a large catalog.
        """

    def products(self) -> Iterator[Product]: ...
