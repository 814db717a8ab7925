"""A catalog file as a stream of products."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile

from giftgenius.catalog.importing.formats.base import Format
from giftgenius.catalog.importing.formats.recognition import likeness, recognise
from giftgenius.catalog.importing.prices import Prices, currency_of
from giftgenius.catalog.importing.report import SkippedRow
from giftgenius.catalog.importing.rows import BadRowError, Renaming, Row, shown
from giftgenius.catalog.importing.sources.files import open_table
from giftgenius.catalog.importing.spool import Spool
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.product import Product, Variant

MAX_ROWS = 2_000_000
MAX_VARIANTS = 5_000
MAX_ID = 255
MAX_TITLE = 1_000


def read_catalog(
    path: str | PathLike[str],
    *,
    currency: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    usual_currency: str = "USD",
    now: datetime | None = None,
) -> "CatalogFile":
    """`currency` is for prices that name none; `usual_currency` is assumed, with a note, without it."""
    code = currency_of(currency) if currency else None
    if currency and not code:
        raise InvalidInputError(f"{shown(currency)} is not a currency; give a code such as USD or JPY.")
    rename = Renaming(columns or {})
    return CatalogFile(
        Path(path).expanduser(), code, usual_currency, rename, encoding, now or datetime.now(UTC)
    )


class CatalogFile:
    """Iterate over it for the products. Its attributes then say what was found."""

    def __init__(
        self,
        path: Path,
        currency: str | None,
        usual: str,
        rename: Renaming,
        encoding: str | None,
        now: datetime,
    ) -> None:
        self._path, self._encoding, self._rename = path, encoding, rename
        self._currency, self._usual, self._now = currency, usual, now
        self._forget()

    def _forget(self) -> None:
        self.format = ""
        self.skipped: list[SkippedRow] = []
        self.notes: list[str] = []
        self.currencies: Counter[str] = Counter()
        """How many products are priced in each."""
        self.variants = 0
        self._lines_by_id: dict[str, int] = {}

    def __iter__(self) -> Iterator[Product]:
        self._forget()
        with TemporaryFile() as scratch:
            spool = Spool(scratch)
            shop = self._survey(spool)
            for key, rows in spool.families():
                if product := self._product(shop, key, rows):
                    self.currencies[product.price.currency] += 1
                    self.variants += len(product.variants)
                    yield product
        self._conclude(shop)

    def _survey(self, spool: Spool) -> Format:
        """Reads the whole file once, so that a fault in it is found before any product is given."""
        rename = self._rename
        with open_table(self._path, self._encoding, rename, lambda c: likeness(map(rename, c))) as table:
            rename.check(table.header)
            kind = recognise(table.header, rename)
            prices = Prices(self._currency or kind.currency or self._usual, self._note)
            shop = kind([rename(name) for name in table.header], prices, self._now, self._note)
            self.format, self.notes = kind.name, self.notes + table.notes
            for row in table.rows:
                row.position = shop.observe(row)
                if row.position > MAX_ROWS:
                    raise InvalidInputError(f"The file is over the limit of {MAX_ROWS:,} rows; split it.")
                if key := "" if row.fault else shop.key(row):
                    spool.add(key, row, shop.claims(row))
                else:
                    self._skip([row], row.fault or f"it has no {shop.key_name}")
        return shop

    def _product(self, shop: Format, key: str, rows: list[Row]) -> Product | None:
        offers = rows
        try:
            product = shop.product(key, rows)
            offers = shop.offers(rows)
            _check(product, offers)
        except BadRowError as error:
            self._skip(offers or rows, str(error))
            return None
        variants: list[Variant] = []
        for row in offers:
            try:
                variants.append(self._accept(shop.variant(key, row, rows), row, variants))
            except BadRowError as error:
                self._skip([row], str(error))
        return product.but(variants=tuple(variants)) if variants else None

    def _accept(self, variant: Variant, row: Row, siblings: list[Variant]) -> Variant:
        if len(variant.id) > MAX_ID:
            raise BadRowError(f"its id is over the limit of {MAX_ID} characters")
        if variant.id in self._lines_by_id:
            raise BadRowError(
                f"the id {shown(variant.id)} is already on line {self._lines_by_id[variant.id]}"
            )
        if siblings and siblings[0].price.currency != variant.price.currency:
            raise BadRowError(f"the product's other variants are priced in {siblings[0].price.currency}")
        self._lines_by_id[variant.id] = row.line
        return variant

    def _conclude(self, shop: Format) -> None:
        self.skipped.sort(key=lambda row: row.line)
        if not self.currencies:
            first = self.skipped[0] if self.skipped else None
            why = f"line {first.line}: {first.reason}" if first else "it has only a header"
            raise InvalidInputError(
                f"{self._path.name} has no usable product ({why}), so nothing was changed."
            )
        if shop.prices.assumed and not (self._currency or shop.currency or shop.header_currency):
            self._note(f"Prices that name no currency were read as {self._usual}; give one to change that.")
        if self._currency and (others := sorted(self.currencies.keys() - {self._currency})):
            self._note(
                f"Prices that the file states in {', '.join(others)} were kept so, not as {self._currency}."
            )

    def _skip(self, rows: list[Row], reason: str) -> None:
        self.skipped += [SkippedRow(line=row.line, reason=reason) for row in rows]

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)


def _check(product: Product, offers: list[Row]) -> None:
    if not product.title:
        raise BadRowError("it has no title")
    if len(product.title) > MAX_TITLE or len(product.id) > MAX_ID:
        raise BadRowError(f"its title is over the limit of {MAX_TITLE:,} characters, or its id over {MAX_ID}")
    if not offers:
        raise BadRowError("the product has no priced variant")
    if len(offers) > MAX_VARIANTS:
        raise BadRowError(f"the product is over the limit of {MAX_VARIANTS:,} variants")
