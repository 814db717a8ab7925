"""Writing products into the index, embedding only those whose text has changed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice

from giftgenius.catalog import vocabulary
from giftgenius.catalog.traits import traits
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.ports import Embedder, Progress
from giftgenius.domain.product import Product
from giftgenius.domain.value import Value
from giftgenius.stores.catalog import CatalogWriter, Digests, Entry, Header

_BATCH = 256
_DESCRIPTION_CHARACTERS = 200


class Saved(Value):
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0
    embedded: int = 0


def gist(product: Product) -> str:
    """What is embedded. A description says what the thing is at its start, and then drifts."""
    title = product.title.capitalize() if product.title.isupper() else product.title
    labels = ", ".join(filter(None, [product.category, *product.tags[:8]]))
    return ". ".join(filter(None, [title, labels, product.description[:_DESCRIPTION_CHARACTERS]]))


def is_current(header: Header, embedder: Embedder) -> bool:
    return (header.embedder, header.vocabulary) == (embedder.name, vocabulary.fingerprint())


@dataclass
class Saving:
    """The work done inside one transaction."""

    writer: CatalogWriter
    embedder: Embedder
    progress: Progress

    def __post_init__(self) -> None:
        self._before = self.writer.header()
        self._counts = Counter[str]()
        self._currency = ""

    def save(self, products: Iterable[Product], *, replace: bool, demo: bool, dry_run: bool) -> Saved:
        before = self._before
        if demo and before:
            return Saved()
        replace = replace or not before or before.demo
        self._currency = before.currency if before and not replace else ""
        seen: set[str] = set()
        stream = iter(products)
        while batch := list(islice(stream, _BATCH)):
            self._admit(batch, seen)
            self._save_batch(batch, dry_run)
            self.progress(f"{'Checked' if dry_run else 'Indexed'} {len(seen):,} products")
        if not seen:
            return Saved()
        gone = self.writer.others(seen) if replace else []
        self._counts["removed"] = len(gone)
        if not dry_run:
            self.writer.remove(gone)
            self._finish(demo)
        return Saved(**self._counts)

    def bring_up_to_date(self) -> None:
        if self._before:
            self._currency = self._before.currency
            self._finish(self._before.demo)

    def _admit(self, batch: Sequence[Product], seen: set[str]) -> None:
        for product in batch:
            if product.id in seen:
                raise InvalidInputError(f"Two products have the id {product.id!r}; give each its own.")
            seen.add(product.id)
            for variant in product.variants:
                self._currency = self._currency or variant.price.currency
                if variant.price.currency != self._currency:
                    raise InvalidInputError(
                        f"{product.title!r} is priced in {variant.price.currency} but the catalog is in"
                        f" {self._currency}; use one currency, or replace the whole catalog."
                    )

    def _save_batch(self, batch: Sequence[Product], dry_run: bool) -> None:
        stored = self.writer.digests([product.id for product in batch])
        fresh = {product.id: self._digests(product) for product in batch}
        due = [p for p in batch if p.id not in stored or stored[p.id].record != fresh[p.id].record]
        self._counts.update("changed" if product.id in stored else "added" for product in due)
        self._counts["unchanged"] += len(batch) - len(due)
        if not dry_run:
            self._write(due, stored)

    def _write(self, products: Sequence[Product], stored: dict[str, Digests]) -> None:
        fresh = {product.id: self._digests(product) for product in products}
        reworded = [p for p in products if p.id not in stored or stored[p.id].text != fresh[p.id].text]
        rows = self.embedder.embed([gist(product) for product in reworded]) if reworded else ()
        vectors = dict(zip((product.id for product in reworded), rows, strict=True))
        self._counts["embedded"] += len(reworded)
        entries = [
            Entry(p, fresh[p.id], traits(p).marks, traits(p).min_age, vectors.get(p.id)) for p in products
        ]
        self.writer.add([entry for entry in entries if entry.product.id not in stored])
        self.writer.change([entry for entry in entries if entry.product.id in stored])

    def _digests(self, product: Product) -> Digests:
        return Digests(_digest(repr(product.stored())), _digest(f"{self.embedder.name}\n{gist(product)}"))

    def _finish(self, demo: bool) -> None:
        before, counts = self._before, self._counts
        if before and not is_current(before, self.embedder):
            self._index_again()
        elif before and before.demo == demo and not counts["added"] + counts["changed"] + counts["removed"]:
            return
        if shared := self.writer.shared_variant():
            raise InvalidInputError(
                f"The variant id {shared[0]!r} belongs to both {shared[1][0]!r} and {shared[1][1]!r};"
                " give each variant its own, or replace the whole catalog."
            )
        size = (before.products if before else 0) + counts["added"] - counts["removed"]
        revision = before.revision + 1 if before else 1
        self.writer.finish(
            Header(self._currency, demo, size, revision, self.embedder.name, vocabulary.fingerprint())
        )

    def _index_again(self) -> None:
        done = 0
        for page in self.writer.pages():
            self._write(page, self.writer.digests([product.id for product in page]))
            done += len(page)
            self.progress(f"Indexed {done:,} products again, for a new model or vocabulary")


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=12).hexdigest()
