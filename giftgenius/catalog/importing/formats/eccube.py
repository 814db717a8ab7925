"""EC-CUBE's product CSV, as it is uploaded and as it is downloaded. Each row is a variant."""

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, first, named_options, stocked
from giftgenius.catalog.importing.rows import Row
from giftgenius.domain.product import Product, Variant

STATUS = ("公開ステータス(ID)", "表示ステータス(公開・非公開)", "公開ステータス(名称)")
UNLIMITED = ("在庫数無制限フラグ", "在庫無制限フラグ")


class EcCube(Format):
    name = "ec-cube"
    signature = (("商品名",), ("販売価格",), (*STATUS, *UNLIMITED, "規格分類1(ID)", "商品規格ID"))
    price_columns = ("販売価格",)
    sku_columns = ("商品コード",)
    currency = "JPY"

    def key(self, row: Row) -> str:
        if not row.get("商品ID") and row.get("商品名"):
            self.note("Rows without 商品ID are named by their place in the file, so keep their order.")
        return cells.code(row.get("商品ID")) or f"row{row.position + 1}"

    def product(self, key: str, rows: list[Row]) -> Product:
        status = first(rows, *STATUS)
        categories = cells.items(first(rows, "商品カテゴリ(名称)", "カテゴリ名"))
        keywords = first(rows, "検索ワード", "検索ワード(カンマ区切り)")
        return self.describe(
            key,
            rows,
            title=first(rows, "商品名"),
            description=first(rows, "商品説明(詳細)", "詳細-メインコメント", "商品説明(一覧)"),
            image=first(rows, "商品画像").partition(",")[0],
            category=categories[-1] if categories else "",
            tags=cells.items(",".join([keywords, first(rows, "タグ(名称)"), *categories[:-1]])),
            published=(not status or cells.means(status, "yes"))
            and not cells.flag(first(rows, "商品削除フラグ", "削除フラグ"), "商品削除フラグ", blank=False),
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        options = named_options((f"規格{n}", row.get(f"規格分類{n}(名称)", f"規格分類{n}(ID)")) for n in "12")
        unlimited = cells.flag(row.get(*UNLIMITED), UNLIMITED[0], blank=False)
        return Variant(
            id=self.variant_id(key, row, options),
            price=self.price(row, row.get("販売価格")),
            options=options,
            **stocked(
                None if unlimited else cells.stock(row.get("在庫数")),
                offered=cells.flag(row.get("商品規格表示フラグ"), "商品規格表示フラグ", blank=True),
            ),
        )
