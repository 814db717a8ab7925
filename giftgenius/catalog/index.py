"""The catalog in Postgres."""

from collections.abc import Iterable, Iterator, Sequence

from giftgenius.catalog.bars import barred_ids, barred_patterns
from giftgenius.catalog.meanings import Meanings
from giftgenius.catalog.saving import Saved, Saving, is_current
from giftgenius.catalog.source import Match, Query
from giftgenius.domain.brief import Limits
from giftgenius.domain.ports import Clock, Embedder, Progress
from giftgenius.domain.product import Product
from giftgenius.domain.value import Value
from giftgenius.stores.catalog import CatalogStore
from giftgenius.stores.catalog_search import Probe, Scope, search
from giftgenius.stores.database import Database

__all__ = ["About", "CatalogIndex", "Saved"]


class About(Value):
    currency: str
    demo: bool
    products: int
    revision: int
    """Goes up whenever the catalog changes."""


def _quiet(line: str) -> None:
    """Progress that nobody is waiting on."""


class CatalogIndex:
    """A `CatalogSource` that can be written to."""

    def __init__(self, db: Database, embedder: Embedder, clock: Clock) -> None:
        self._db, self._embedder, self._clock = db, embedder, clock
        self._store = CatalogStore(db)
        self._meanings = Meanings(embedder)

    def save(
        self,
        products: Iterable[Product],
        *,
        replace: bool,
        demo: bool = False,
        dry_run: bool = False,
        progress: Progress = _quiet,
    ) -> Saved:
        """All or nothing. Saving no products changes nothing, even with `replace`.

        The first real catalog displaces the demo shop, and the demo shop displaces nothing.
        """
        if demo and self._store.header():  # Asked first, so as not to queue behind a long import.
            return Saved()
        with self._store.writing() as writer:
            saving = Saving(writer, self._embedder, progress)
            return saving.save(products, replace=replace, demo=demo, dry_run=dry_run)

    def ensure_current(self, progress: Progress = _quiet) -> None:
        """Indexes everything again if the embedder or the word lists have changed since it was saved."""
        header = self._store.header()
        if header and not is_current(header, self._embedder):
            with self._store.writing() as writer:
                Saving(writer, self._embedder, progress).bring_up_to_date()

    def about(self) -> About | None:
        header = self._store.header()
        return About.model_validate(header, from_attributes=True) if header else None

    def currency(self) -> str:
        header = self._store.header()
        return header.currency if header else "USD"

    def products(self) -> Iterator[Product]:
        now = self._clock()
        return (product.priced_at(now) for product in self._store.products())

    def get(self, ids: Sequence[str]) -> list[Product]:
        now = self._clock()
        return [product.priced_at(now) for product in self._store.get(ids)] if ids else []

    def by_variant(self, variant_id: str) -> Product | None:
        product = self._store.by_variant(variant_id)
        return product and product.priced_at(self._clock())

    def search(self, queries: Sequence[Query], limits: Limits | None) -> list[list[Match]]:
        if not queries:
            return []
        now = self._clock()
        scope = Scope(now, limits, barred_patterns(limits), barred_ids(limits)) if limits else Scope(now)
        vectors = self._meanings.of([query.text for query in queries])
        probes = [Probe(v, q.size, q.pattern, q.without) for q, v in zip(queries, vectors, strict=True)]
        found = search(self._db, probes, scope, self._embedder.name)
        return [[Match(product.priced_at(now), similarity) for product, similarity in rows] for rows in found]
