"""The shop's products, as `app.catalog`."""

from collections.abc import Callable, Mapping
from importlib.resources import as_file, files
from os import PathLike

from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.catalog.importing.report import ImportReport
from giftgenius.catalog.index import CatalogIndex
from giftgenius.domain.ports import Clock, Progress
from giftgenius.domain.product import Product

__all__ = ["Catalog", "ImportReport"]


class Catalog:
    def __init__(
        self,
        index: CatalogIndex,
        clock: Clock,
        progress: Progress,
        on_import: Callable[[], None] | None = None,
    ) -> None:
        self._index, self._clock, self._progress, self._on_import = index, clock, progress, on_import

    def import_file(
        self,
        path: str | PathLike[str],
        *,
        currency: str | None = None,
        replace: bool = False,
        dry_run: bool = False,
        columns: Mapping[str, str] | None = None,
        encoding: str | None = None,
    ) -> ImportReport:
        """Adds and updates products, all or nothing. The first import displaces the demo shop.

        `currency` is for prices that name none. `replace` also removes the products that are not in
        the file. `columns` maps the file's column names to standard ones: `{"Artikel": "title"}`.
        """
        about = self._index.about()
        file = read_catalog(
            path,
            currency=currency,
            columns=columns,
            encoding=encoding,
            usual_currency=about.currency if about and not about.demo else "USD",
            now=self._clock(),
        )
        self._progress("Reading the catalog file")
        saved = self._index.save(file, replace=replace, dry_run=dry_run, progress=self._progress)
        if self._on_import and not dry_run:
            self._on_import()
        return ImportReport(
            format=file.format,
            currency=next(iter(file.currencies)),
            products=file.currencies.total(),
            variants=file.variants,
            skipped=file.skipped,
            dry_run=dry_run,
            notes=file.notes,
            **saved.model_dump(),
        )

    def products(self) -> list[Product]:
        """Every product, purchasable or not, at today's prices."""
        self._ensure_stocked()
        return list(self._index.products())

    def _ensure_stocked(self) -> None:
        """Stocks the demo shop if there has never been a catalog."""
        if self._index.about() is None:
            self._progress("Stocking the demo shop")
            with as_file(files("giftgenius.demo") / "products.csv") as path:
                self._index.save(read_catalog(path, now=self._clock()), replace=True, demo=True)
