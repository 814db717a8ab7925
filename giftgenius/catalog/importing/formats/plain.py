"""The plain table: id, title, price, and whatever else the shop knows."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any

from babel import localedata

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import (
    MAX_DESCRIPTION,
    Format,
    bare,
    first,
    named_options,
    stocked,
)
from giftgenius.catalog.importing.rows import BadRowError, Row, shown
from giftgenius.catalog.importing.text import prose
from giftgenius.domain.product import Product, Translation, Variant


class Plain(Format):
    name = "plain"
    signature = (
        cells.column_names("id") + cells.column_names("product_id"),
        cells.column_names("title"),
        cells.column_names("price"),
    )
    price_columns = ()

    @classmethod
    def matches(cls, header: Collection[str]) -> bool:
        return super().matches({bare(name) for name in header})

    def observe(self, row: Row) -> int:
        for column in ("price", "sale_price"):
            self.prices.observe(self.cell(row, column))
        return super().observe(row)

    def key(self, row: Row) -> str:
        return self.cell(row, "product_id") or self.cell(row, "id")

    def product(self, key: str, rows: list[Row]) -> Product:
        return self.describe(key, rows, **self.facts(rows))

    def facts(self, rows: list[Row]) -> dict[str, Any]:
        def text(column: str) -> str:
            return next((cell for row in rows if (cell := self.cell(row, column))), "")

        return {
            "title": text("title"),
            "description": text("description"),
            "image": re.split(r"\||,\s*(?=http)", text("image_url"))[0].strip(),
            "category": text("category"),
            "tags": cells.items(text("tags")),
            "translations": self._translations(rows),
            "published": any(self.is_listed(row) for row in rows),
        }

    def is_listed(self, row: Row) -> bool:
        # A column named status may be about anything, so only a plain "draft" or the like counts.
        withdrawn = cells.means(row.get("status"), "no")
        return cells.flag(self.cell(row, "published"), "published", blank=True) and not withdrawn

    def variant(self, key: str, row: Row, rows: list[Row]) -> Variant:
        if row is not rows[0] and self.cell(row, "id") == self.cell(rows[0], "id") != "":
            raise BadRowError(f"the id {shown(self.cell(row, 'id'))} is already on line {rows[0].line}")
        options = self.options(row)
        offered = cells.flag(self.cell(row, "available"), "availability", blank=True) and self.is_listed(row)
        return Variant(
            id=self.cell(row, "id") or ":".join([key, *options.values()]),
            options=options,
            **self.pricing(row, self.cell(row, "price"), self.cell(row, "sale_price"), *self.sale_dates(row)),
            **stocked(self.stock(row), offered=offered),
        )

    def options(self, row: Row) -> dict[str, str]:
        return named_options((name, self.cell(row, name)) for name in ("size", "color"))

    def stock(self, row: Row) -> int | None:
        return cells.stock(self.cell(row, "stock"))

    def sale_dates(self, row: Row) -> tuple[str, str]:
        starts, _, ends = row.get("sale_price_effective_date").partition("/")
        return row.get("sale_price_start_date") or starts.strip(), row.get(
            "sale_price_end_date"
        ) or ends.strip()

    @cached_property
    def _languages(self) -> dict[str, str]:
        """By the suffix of their columns: title_ja, "Title (fr)"."""
        found = (re.fullmatch(r"(?:title|name)(\(?([a-z]{2})\)?)", name) for name in self.header)
        suffixes = {match[1]: "ja" if match[2] == "jp" else match[2] for match in found if match}
        return {suffix: language for suffix, language in suffixes.items() if localedata.exists(language)}

    def _translations(self, rows: list[Row]) -> dict[str, Translation]:
        return {
            language: Translation(
                title=prose(title),
                description=prose(first(rows, f"description{suffix}"))[:MAX_DESCRIPTION],
                tags=cells.items(first(rows, f"tags{suffix}")),
            )
            for suffix, language in self._languages.items()
            if (title := first(rows, f"title{suffix}", f"name{suffix}"))
        }
