"""The Agentic Commerce Protocol's feed: products that hold their variants, priced in minor units."""

from typing import Any

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, first, named_options
from giftgenius.catalog.importing.prices import MAX_AMOUNT, currency_of
from giftgenius.catalog.importing.rows import BadRowError, Row, fold, shown
from giftgenius.domain.money import Money
from giftgenius.domain.product import Product, Variant


class Acp(Format):
    name = "acp"
    signature = (("id",), ("variants",))
    price_columns = ()

    def key(self, row: Row) -> str:
        return row.get("id")

    def offers(self, rows: list[Row]) -> list[Row]:
        return [variant for row in rows for variant in _all(row, "variants")]

    def product(self, key: str, rows: list[Row]) -> Product:
        everything = rows + self.offers(rows)
        descriptions = [text for row in everything for text in _all(row, "description")]
        images = [
            media for row in everything for media in _all(row, "media") if fold(media.get("type")) == "image"
        ]
        categories = [category for row in everything for category in _all(row, "categories")]
        return self.describe(
            key,
            rows,
            title=first(everything, "title"),
            description=first(descriptions, "plain", "html", "markdown") or first(everything, "description"),
            image=first(images, "url"),
            category=first(categories, "value"),
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        if not row.get("id"):
            raise BadRowError("a variant has no id")
        state = _all(row, "availability")
        ended = cells.means(first(state, "status"), "no")
        return Variant(
            id=row.get("id"),
            price=_money(_all(row, "price")),
            available=cells.flag(first([*state, row], "available"), "available", blank=not ended),
            options=named_options(
                (each.get("name"), each.get("value")) for each in _all(row, "variant_options")
            ),
        )


def _all(row: Row, name: str) -> list[Row]:
    """The object, or each of the objects, in a field."""
    found: Any = row.nested.get(fold(name), [])
    return [Row.of(row.line, each) for each in (found if isinstance(found, list) else [found])]


def _money(price: list[Row]) -> Money:
    amount, currency = first(price, "amount"), currency_of(first(price, "currency"))
    if not amount or not currency:
        raise BadRowError("a variant has no price with an amount and a currency code")
    if not amount.isdecimal() or len(amount) > len(str(MAX_AMOUNT)):
        raise BadRowError(f"the amount {shown(amount)} is not a whole number of minor units")
    return Money(amount=int(amount), currency=currency)
