"""Shopify's product CSV, under its old and its new column names.

Rows share a handle. The first has the text and the options' names, and some hold only an image.
"""

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, first, named_options, stocked
from giftgenius.catalog.importing.rows import Row, fold
from giftgenius.domain.product import Product, Variant

HANDLE = ("Handle", "URL handle")
PRICE = ("Variant Price", "Price")
TRACKER = ("Variant Inventory Tracker", "Inventory tracker")


class Shopify(Format):
    name = "shopify"
    signature = (HANDLE, PRICE, ("Variant Price", "URL handle", "Option1 Value"))
    key_name = "handle"
    price_columns = PRICE
    sku_columns = ("Variant SKU", "SKU")

    def key(self, row: Row) -> str:
        return row.get(*HANDLE)

    def offers(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.get(*PRICE, *self.sku_columns, "Option1 Value")]

    def product(self, key: str, rows: list[Row]) -> Product:
        online = cells.flag(first(rows, "Published", "Published on online store"), "Published", blank=True)
        category, kind = first(rows, "Product Category"), first(rows, "Type", "Custom Product Type")
        category = "" if fold(category) == "uncategorized" else category
        return self.describe(
            key,
            rows,
            title=first(rows, "Title"),
            description=first(rows, "Body (HTML)", "Body HTML", "Description"),
            image=first(rows, "Image Src", "Product image URL"),
            category=category or kind,
            tags=cells.items(f"{first(rows, 'Tags')},{kind if category else ''}"),
            published=online and fold(first(rows, "Status")) in ("", "active"),
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        pairs = [
            (first(rows, f"Option{n} Name") or f"option {n}", row.get(f"Option{n} Value")) for n in "123"
        ]
        options = named_options(pair for pair in pairs if fold(pair[1]) != "defaulttitle")
        policy = fold(row.get("Variant Inventory Policy", "Continue selling when out of stock"))
        tracked = row.get(*TRACKER) or not self.has(*TRACKER)
        counted = tracked and policy not in ("continue", "true")
        return Variant(
            id=self.variant_id(key, row, options),
            price=self.price(row, row.get(*PRICE)),
            options=options,
            **stocked(
                cells.stock(row.get("Variant Inventory Qty", "Inventory quantity")) if counted else None
            ),
        )
