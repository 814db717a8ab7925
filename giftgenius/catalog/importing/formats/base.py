"""What a format has to say about its rows, and the help that every format gets."""

import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from datetime import datetime, tzinfo
from typing import Any, ClassVar

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.dates import Dates
from giftgenius.catalog.importing.prices import Prices, currency_of
from giftgenius.catalog.importing.rows import Row, fold
from giftgenius.catalog.importing.text import prose, web_address
from giftgenius.domain.money import Money
from giftgenius.domain.product import Product, Sale, Variant

MAX_DESCRIPTION = 10_000
MAX_CATEGORY = 500
MAX_TAGS = 250
Names = tuple[str, ...]


class Format(ABC):
    name: ClassVar[str]
    signature: ClassVar[tuple[Names, ...]]
    """A file is of this format if it has a column from each group."""
    key_name: ClassVar[str] = "id"
    price_columns: ClassVar[Names]
    date_columns: ClassVar[Names] = ()
    sku_columns: ClassVar[Names] = ()
    currency: ClassVar[str | None] = None
    zone: ClassVar[tzinfo | None] = None

    def __init__(self, header: list[str], prices: Prices, now: datetime, note: Callable[[str], None]) -> None:
        self.header, self.prices, self.now, self.note = header, prices, now, note
        self.dates = Dates(now, self.zone)
        self._skus: Counter[str] = Counter()
        self._rows = 0
        remarks = (name.partition("(")[2].rstrip(")") for name in self.spellings("price"))
        self.header_currency = next(filter(None, (currency_of(r, prices.currency) for r in remarks)), "")
        self._named: dict[str, Names] = {}

    @classmethod
    def matches(cls, header: Collection[str]) -> bool:
        return all(any(fold(name) in header for name in group) for group in cls.signature)

    @abstractmethod
    def key(self, row: Row) -> str:
        """The id of the product that the row belongs to."""

    def claims(self, row: Row) -> Iterable[str]:
        """Other keys whose rows belong to this row's product."""
        return ()

    def offers(self, rows: list[Row]) -> list[Row]:
        """Those of a product's rows that are variants."""
        return rows

    @abstractmethod
    def product(self, key: str, rows: list[Row]) -> Product:
        """The product, as yet without its variants."""

    @abstractmethod
    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        """The variant on `row`, which is one of the offers among `rows`."""

    def observe(self, row: Row) -> int:
        """Called for every row before any is read. Returns how many it has seen."""
        for column in self.price_columns:
            self.prices.observe(row.get(column))
        for column in self.date_columns:
            self.dates.observe(row.get(column))
        self._skus[row.get(*self.sku_columns)] += 1
        self._rows += 1
        return self._rows

    def has(self, *names: str) -> bool:
        return any(fold(name) in self.header for name in names)

    def spellings(self, column: str) -> Names:
        """The file's names for a column of the plain table, best first. "Price (USD)" is one for price."""
        names = sorted(self.header, key=lambda name: name != bare(name))
        return tuple(name for wanted in cells.column_names(column) for name in names if bare(name) == wanted)

    def cell(self, row: Row, column: str) -> str:
        """A column of the plain table, under whichever name the file has for it."""
        if column not in self._named:
            self._named[column] = self.spellings(column)
        return row.get(*self._named[column])

    def variant_id(self, key: str, row: Row, options: dict[str, str]) -> str:
        """The SKU or, where it is missing or shared, a name that does not depend on the order of rows."""
        sku = row.get(*self.sku_columns).lstrip("'")
        unique = sku and self._skus[row.get(*self.sku_columns)] == 1
        return sku if unique else ":".join([key, *options.values()])

    def price(self, row: Row, cell: str) -> Money:
        return self.prices.read(cell, self.cell(row, "currency") or self.header_currency)

    def pricing(
        self, row: Row, regular: str, reduced: str, starts: str = "", ends: str = ""
    ) -> dict[str, Any]:
        """A variant's `price` and `sale`. Shops ignore a sale price that is no reduction."""
        usual = self.price(row, regular or reduced)
        offer = usual if cells.is_blank(reduced) else self.prices.read(reduced, usual.currency)
        if not 0 < offer.amount < usual.amount:
            return {"price": usual}
        if not (starts or ends):
            return {"price": offer}
        sale = Sale(
            price=offer, regular_price=usual, starts=self.dates.start(starts), ends=self.dates.end(ends)
        )
        return {"price": sale.price_at(self.now), "sale": sale}

    def describe(
        self,
        key: str,
        rows: list[Row],
        *,
        title: str,
        description: str,
        image: str,
        category: str = "",
        tags: Names = (),
        **more: Any,
    ) -> Product:
        """Adds the plain table's limits, so that a shop can put them beside the columns of any export."""

        def each(column: str, read: Callable[[str], Any]) -> list[Any]:
            return [found for row in rows if (found := read(self.cell(row, column))) is not None]

        # Limits are kept for the whole product, so the strictest of its rows holds.
        declared = each("allergens", cells.allergens)
        if any(row.nested.get("allergens") == [] for row in rows):
            declared.append(())
        limits = {
            "allergens": tuple(dict.fromkeys(a for found in declared for a in found)) if declared else None,
            "delivery_days": max(each("delivery_days", cells.days), default=None),
            "min_age": max(each("min_age", cells.age), default=None),
            "regions": min(filter(None, each("regions", cells.regions)), key=len, default=()),
            "url": web_address(self.cell(rows[0], "url")),
        }
        stated = {
            name: value for name, value in limits.items() if value not in (None, ()) or name not in more
        }
        return Product(
            id=key,
            title=prose(title),
            description=prose(description)[:MAX_DESCRIPTION],
            category=prose(category)[:MAX_CATEGORY],
            tags=tags[:MAX_TAGS],
            image_url=web_address(image),
            variants=(),
            **(more | stated),
        )


def bare(name: str) -> str:
    """A column's name without a remark in brackets."""
    return name.partition("(")[0].partition("[")[0]


def first(rows: list[Row], *names: str) -> str:
    """The first value that any of a product's rows has for a column."""
    return next((cell for row in rows if (cell := row.get(*names))), "")


def stocked(count: int | None, *, offered: bool = True) -> dict[str, Any]:
    """A variant's `available` and `stock`."""
    return {"available": offered and count != 0, "stock": count}


def named_options(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {
        unicodedata.normalize("NFKC", prose(name)).casefold().rstrip(".:"): prose(value)
        for name, value in pairs
        if value
    }
