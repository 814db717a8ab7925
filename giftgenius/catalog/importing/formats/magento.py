"""Magento 2's product CSV. A configurable product lists its simple products, which have rows of their own."""

import re
from collections.abc import Iterable
from functools import lru_cache

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, named_options, stocked
from giftgenius.catalog.importing.rows import BadRowError, Row, fold
from giftgenius.domain.product import Product, Variant

SALE_DATES = ("special_price_from_date", "special_price_to_date")
DESCRIPTIVE = ("material", "pattern", "activity", "style_general", "style_bags", "category_gear")


class Magento(Format):
    name = "magento"
    signature = (
        ("sku",),
        ("name",),
        ("price",),
        ("attribute_set_code", "product_online", "configurable_variations", "store_view_code"),
    )
    key_name = "sku"
    price_columns = ("price", "special_price")
    date_columns = (*SALE_DATES, "created_at", "updated_at")

    def key(self, row: Row) -> str:
        return row.get("sku")

    def claims(self, row: Row) -> Iterable[str]:
        return _children(row.get("configurable_variations"))

    def offers(self, rows: list[Row]) -> list[Row]:
        return [row for row in _defaults(rows) if _kind(row) != "configurable"]

    def product(self, key: str, rows: list[Row]) -> Product:
        parent = _defaults(rows)[0]
        if _kind(parent) in ("grouped", "bundle") and not parent.get("price"):
            raise BadRowError(f"a {_kind(parent)} product has no price of its own; its members are imported")
        # The first part of a path is the root, which shoppers never see.
        paths = [path.split("/")[1:] or [path] for path in parent.get("categories").split(",")]
        deepest = max(paths, key=len)
        attributes = _pairs(parent.get("additional_attributes"))
        return self.describe(
            key,
            rows,
            title=parent.get("name"),
            description=parent.get("description", "short_description"),
            image=parent.get("base_image"),
            category=" > ".join(deepest),
            tags=cells.items(
                ",".join([parent.get("meta_keywords"), *(attributes.get(a, "") for a in DESCRIPTIVE)])
            ),
            published=_is_enabled(parent)
            and fold(parent.get("visibility")) not in ("notvisibleindividually", "1"),
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        options = _children(_defaults(rows)[0].get("configurable_variations")).get(row.get("sku"), {})
        # With use_config set, the row's own value gives way to the store's: stock managed, no back-orders.
        managed = (
            cells.code(row.get("use_config_manage_stock")) == "1"
            or cells.code(row.get("manage_stock")) != "0"
        )
        backorders = cells.code(row.get("use_config_backorders")) != "1" and cells.code(
            row.get("allow_backorders")
        ) in ("1", "2")
        in_stock = not managed or cells.flag(row.get("is_in_stock"), "is_in_stock", blank=True)
        count = cells.stock(row.get("qty")) if managed and not backorders else None
        return Variant(
            id=row.get("sku"),
            options=named_options(options.items()),
            **self.pricing(row, row.get("price"), row.get("special_price"), *map(row.get, SALE_DATES)),
            **stocked(count, offered=in_stock and _is_enabled(row)),
        )


def _defaults(rows: list[Row]) -> list[Row]:
    """Without the rows that only override another for one store view."""
    plain = {row.get("sku") for row in rows if not row.get("store_view_code")}
    return [row for row in rows if not row.get("store_view_code") or row.get("sku") not in plain]


def _kind(row: Row) -> str:
    return fold(row.get("product_type"))


def _is_enabled(row: Row) -> bool:
    return not (cells.means(row.get("product_online"), "no") or cells.code(row.get("product_online")) == "2")


@lru_cache(maxsize=4)
def _children(cell: str) -> dict[str, dict[str, str]]:
    """From `sku=T-S,size=S|sku=T-M,size=M`, each child's options."""
    children = (_pairs(child) for child in cell.split("|"))
    return {sku: options for options in children if (sku := options.pop("sku", ""))}


def _pairs(cell: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in re.split(r",\s*(?=\w+=)", cell))
    return {name.strip(): value.strip(' "') for name, _, value in pairs}
