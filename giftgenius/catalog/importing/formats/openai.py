"""OpenAI's flat product feed, under its first and its later field names. It extends Google's."""

import json
from collections.abc import Collection
from contextlib import suppress

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.formats.base import named_options
from giftgenius.catalog.importing.formats.google import Google
from giftgenius.catalog.importing.formats.plain import Plain
from giftgenius.catalog.importing.rows import Row, as_cell, fold

SEARCHABLE = ("is_eligible_search", "enable_search")


class OpenAi(Google):
    name = "openai"

    @classmethod
    def matches(cls, header: Collection[str]) -> bool:
        marks = (*SEARCHABLE, "seller_name", "variant_dict", "store_country")
        return Plain.matches(header) and any(fold(name) in header for name in marks)

    def is_listed(self, row: Row) -> bool:
        return cells.flag(row.get(*SEARCHABLE), SEARCHABLE[0], blank=True)

    def options(self, row: Row) -> dict[str, str]:
        chosen = row.nested.get(fold("variant_dict"))
        with suppress(ValueError, RecursionError):
            chosen = chosen or json.loads(row.get("variant_dict"))
        pairs = [(name, as_cell(value)) for name, value in chosen.items()] if isinstance(chosen, dict) else []
        pairs += [
            (row.get(f"custom_variant{n}_category"), row.get(f"custom_variant{n}_option")) for n in "123"
        ]
        return super().options(row) | named_options(pairs)
