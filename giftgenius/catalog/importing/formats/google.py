"""Google Merchant feeds, as RSS, Atom or text. Each item is a variant, and `item_group_id` joins them."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import first, named_options
from giftgenius.catalog.importing.formats.plain import Plain
from giftgenius.catalog.importing.rows import Row, fold
from giftgenius.catalog.importing.text import prose
from giftgenius.domain.product import Product

SHIPPING_PARTS = (
    "country:region:service:price:min_handling_time:max_handling_time:min_transit_time:max_transit_time"
)
NOT_YET_IN_STOCK = ("preorder", "backorder")
AGE_GROUPS = {"toddler": 1, "kids": 5}


class Google(Plain):
    name = "google"

    @classmethod
    def matches(cls, header: Collection[str]) -> bool:
        marks = {
            "imagelink",
            "itemgroupid",
            "googleproductcategory",
            "maxhandlingtime",
            "salepriceeffectivedate",
        }
        marked = any(name in marks or name.startswith("shipping(") for name in header)
        return super().matches(header) and (marked or {"link", "availability"} <= set(header))

    def product(self, key: str, rows: list[Row]) -> Product:
        facts = self.facts(rows)
        routes = [list(self._routes(row)) for row in rows]
        days = [self._days(row, its_routes) for row, its_routes in zip(rows, routes, strict=True)]
        countries = [route.get("country") for its_routes in routes for route in its_routes]
        adult = any(cells.flag(row.get("adult"), "adult", blank=False) for row in rows)
        age = cells.age(first(rows, "age_restriction")) or AGE_GROUPS.get(fold(first(rows, "age_group")))
        extras: dict[str, Any] = {
            "title": first(rows, "item_group_title") or self._shared_title(facts["title"], rows),
            "description": facts["description"] or first(rows, "summary"),
            "category": "" if facts["category"].isdigit() else facts["category"],
            "delivery_days": None if None in days else max(day for day in days if day is not None),
            "regions": cells.regions(",".join(countries)) if all(countries) else (),
            "min_age": max(18, age or 0) if adult else age,
        }
        return self.describe(key, rows, **(facts | extras))

    def options(self, row: Row) -> dict[str, str]:
        if not self.cell(row, "product_id"):
            return super().options(row)
        return super().options(row) or named_options(
            (name, row.get(name)) for name in ("material", "pattern")
        )

    def stock(self, row: Row) -> int | None:
        return None if fold(row.get("availability")) in NOT_YET_IN_STOCK else super().stock(row)

    def _shared_title(self, title: str, rows: list[Row]) -> str:
        """ "Linen Shirt - Blue, M" names one variant; the product is "Linen Shirt"."""
        if len({self.cell(row, "title") for row in rows} - {""}) < 2:
            return title
        title = prose(title)[:1000]
        if values := "|".join(re.escape(value) for value in self.options(rows[0]).values()):
            ending = re.compile(rf"[\s,/(（–—-]+(?:size )?(?:{values})[)）]?$", re.I)
            while (shorter := ending.sub("", title)) not in (title, ""):
                title = shorter
        return title

    def _routes(self, row: Row) -> Iterator[Row]:
        """One row for each `shipping` element, or each group in a `shipping(country:price)` column."""
        elements = row.nested.get("shipping", [])
        for element in elements if isinstance(elements, list) else [elements]:
            if isinstance(element, dict):
                yield Row.of(row.line, element)
        for column, cell in row.cells.items():
            if header := re.fullmatch(r"shipping(?:\((.+)\))?", column):
                parts = (header[1] or SHIPPING_PARTS).split(":")
                for group in re.split(r"[|,;]\s*(?=[A-Za-z]{0,2}:)", cell):
                    if ":" in group:
                        yield Row.of(row.line, dict(zip(parts, group.split(":"), strict=False)))

    def _days(self, row: Row, routes: list[Row]) -> int | None:
        """Handling plus transit, by the slowest route. Handling alone says nothing of when it arrives."""
        if fold(row.get("availability")) in NOT_YET_IN_STOCK:
            return None
        totals = []
        for route in routes or [row]:
            transit = cells.days(first([route, row], "max_transit_time"))
            if transit is not None:
                totals.append(transit + (cells.days(first([route, row], "max_handling_time")) or 0))
        return max(totals, default=None)
