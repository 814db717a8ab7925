"""WooCommerce's product CSV, in English or Japanese. A variation names its parent by SKU or as `id:44`."""

import re
from collections.abc import Iterable

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, named_options, stocked
from giftgenius.catalog.importing.rows import BadRowError, Row, fold, shown
from giftgenius.domain.product import Product, Variant

TYPE = ("Type", "タイプ")
NAME = ("Name", "名前")
REGULAR = ("Regular price", "標準価格", "通常価格", "定価")
REDUCED = ("Sale price", "セール価格")
STARTS = ("Date sale price starts", "セール開始日")
ENDS = ("Date sale price ends", "セール終了日")
PUBLISHED = ("Published", "公開済み")
IN_STOCK = ("In stock?", "在庫あり", "在庫有無")
VISIBILITY = ("Visibility in catalog", "カタログでの表示", "カタログの表示")
PARENT = ("Parent", "親")


class WooCommerce(Format):
    name = "woocommerce"
    signature = (TYPE, NAME, REGULAR, ("ID", "SKU"))
    key_name = "SKU or ID"
    price_columns = REGULAR + REDUCED
    date_columns = STARTS + ENDS
    sku_columns = ("SKU",)

    def key(self, row: Row) -> str:
        return row.get(*PARENT) if _is(row, "variation") else row.get("SKU") or _id(row)

    def claims(self, row: Row) -> Iterable[str]:
        return [f"id:{_id(row)}"] if _is(row, "variable") and row.get("ID") else []

    def offers(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if not _is(row, "variable")]

    def product(self, key: str, rows: list[Row]) -> Product:
        parent = _parent(rows)
        if _is(parent, "variation"):
            raise BadRowError(f"its parent {shown(key)} is not in the file")
        if _is(parent, "grouped"):
            raise BadRowError("a grouped product has no price of its own; its members are imported")
        text = f"{parent.get('Short description', '簡単な説明')} {parent.get('Description', '説明')}"
        categories = [
            c.replace("\\,", ",") for c in re.split(r"(?<!\\),", parent.get("Categories", "カテゴリー"))
        ]
        main = max(categories, key=lambda path: path.count(">"))
        others = [path.rpartition(">")[2] for path in categories if path != main]
        return self.describe(
            key,
            rows,
            title=parent.get(*NAME),
            description=text.replace("\\n", " "),  # The exporter writes a line end as these two characters.
            image=parent.get("Images", "画像").partition(",")[0],
            category=main,
            tags=cells.items(",".join([parent.get("Tags", "タグ"), *others])),
            published=_is_published(parent),
            listed=fold(parent.get(*VISIBILITY)) != "hidden",
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        numbers = range(1, 11) if _is(row, "variation") else ()
        options = named_options(
            (
                row.get(f"Attribute {n} name", f"属性 {n} の名前"),
                row.get(f"Attribute {n} value(s)", f"属性 {n} の値").replace("\\,", ","),
            )
            for n in numbers
        )
        # An external product is a link to another shop.
        offered = _is_published(row) and not _is(row, "external")
        status = row.get(*IN_STOCK)
        offered &= cells.flag(status, "In stock?", blank=True)
        counter = _parent(rows) if fold(row.get("Stock", "在庫")) == "parent" else row
        backorders = fold(counter.get("Backorders allowed?", "在庫切れ時の注文を許可")) in (
            "1",
            "notify",
            "yes",
        )
        count = (
            None if backorders or fold(status) == "backorder" else cells.stock(counter.get("Stock", "在庫"))
        )
        return Variant(
            id=row.get("SKU") or _id(row) or self.variant_id(key, row, options),
            options=options,
            **self.pricing(row, row.get(*REGULAR), row.get(*REDUCED), row.get(*STARTS), row.get(*ENDS)),
            **stocked(count, offered=offered),
        )


def _id(row: Row) -> str:
    return cells.code(row.get("ID"))


def _is(row: Row, kind: str) -> bool:
    return kind in fold(row.get(*TYPE))


def _parent(rows: list[Row]) -> Row:
    return next((row for row in rows if not _is(row, "variation")), rows[0])


def _is_published(row: Row) -> bool:
    """0 is private, -1 a draft and 2 awaits review."""
    return not row.get(*PUBLISHED) or cells.means(row.get(*PUBLISHED), "yes")
