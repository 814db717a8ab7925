"""Rakuten's item CSV: item.csv, with one row an item, and normal-item.csv, which adds a row for each SKU."""

import re
from datetime import timedelta, timezone

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import Format, first, named_options, stocked
from giftgenius.catalog.importing.rows import Row, fold
from giftgenius.domain.product import Product, Variant

ITEM = ("商品管理番号（商品URL）", "商品管理番号")
PRICE = ("販売価格", "通常購入販売価格")
SKU = "SKU管理番号"


class Rakuten(Format):
    name = "rakuten"
    signature = (ITEM, ("商品名",), PRICE)
    key_name = "商品管理番号"
    price_columns = PRICE
    currency = "JPY"
    zone = timezone(timedelta(hours=9))

    def key(self, row: Row) -> str:
        return row.get(*ITEM)

    def offers(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.get(SKU, *PRICE)]

    def product(self, key: str, rows: list[Row]) -> Product:
        if cells.code(first(rows, "消費税")) == "0":
            self.note("Some items have 消費税 = 0; their prices were imported as written, without tax.")
        deleted = fold(first(rows, "コントロールカラム")) == "d"
        hidden = cells.flag(first(rows, "倉庫指定"), "倉庫指定", blank=False) or first(rows, "闇市パスワード")
        description = first(rows, "PC用商品説明文", "スマートフォン用商品説明文", "モバイル用商品説明文")
        return self.describe(
            key,
            rows,
            title=first(rows, "商品名"),
            description=f"{first(rows, 'PC用キャッチコピー', 'キャッチコピー')} {description}",
            image=first(rows, "商品画像URL", "商品画像パス1").partition(" ")[0],
            published=not (hidden or deleted) and self._is_in_season(rows),
        )

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        names = first(rows, "バリエーション項目名定義").split("|")
        names += [f"項目{n}" for n in range(len(names) + 1, 7)]
        options = named_options(
            (name or "項目1", row.get(f"バリエーション項目選択肢{n}")) for n, name in enumerate(names, 1)
        )
        counted = cells.code(row.get("在庫タイプ")) == "1" or not self.has("在庫タイプ")
        counted &= cells.code(row.get("在庫切れ時の注文受付")) != "1"
        offered = cells.code(row.get("SKU倉庫指定")) != "1" and cells.code(first(rows, "注文ボタン")) != "0"
        return Variant(
            # An SKU's number is unique only within its item.
            id=key if row.get(SKU) in ("", key) else f"{key}:{row.get(SKU)}",
            price=self.price(row, row.get(*PRICE)),
            options=options,
            **stocked(cells.stock(row.get("在庫数")) if counted else None, offered=offered),
        )

    def _is_in_season(self, rows: list[Row]) -> bool:
        both = [*re.findall(r"\d{4}[/-]\d+[/-]\d+(?: \d+:\d+)?", first(rows, "販売期間指定")[:100]), "", ""]
        starts = self.dates.start(first(rows, "販売期間指定（開始日時）") or both[0])
        ends = self.dates.end(first(rows, "販売期間指定（終了日時）") or both[1])
        return (starts or self.now) <= self.now <= (ends or self.now)
