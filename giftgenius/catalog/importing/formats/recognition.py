"""Telling a format by its columns."""

from collections.abc import Iterable

from giftgenius.catalog.importing.formats.acp import Acp
from giftgenius.catalog.importing.formats.base import Format, bare
from giftgenius.catalog.importing.formats.eccube import EcCube
from giftgenius.catalog.importing.formats.google import Google
from giftgenius.catalog.importing.formats.magento import Magento
from giftgenius.catalog.importing.formats.openai import OpenAi
from giftgenius.catalog.importing.formats.plain import Plain
from giftgenius.catalog.importing.formats.rakuten import Rakuten
from giftgenius.catalog.importing.formats.shopify import Shopify
from giftgenius.catalog.importing.formats.woocommerce import WooCommerce
from giftgenius.catalog.importing.rows import Renaming, shown
from giftgenius.domain.errors import InvalidInputError

# The more particular come first: a Google feed is also a plain table.
FORMATS: tuple[type[Format], ...] = (
    Shopify,
    WooCommerce,
    Magento,
    Rakuten,
    EcCube,
    Acp,
    OpenAi,
    Google,
    Plain,
)


def likeness(names: Iterable[str]) -> int:
    """How many of an id, a title and a price a header has. Any known format has all three."""
    header = set(names)
    return 3 if any(kind.matches(header) for kind in FORMATS) else 3 - len(_missing(header))


def recognise(names: list[str], rename: Renaming) -> type[Format]:
    header = {rename(name) for name in names}
    for kind in FORMATS:
        if kind.matches(header):
            return kind
    if not names:
        raise InvalidInputError("The file holds no products; export them again.")
    found = ", ".join(shown(name) for name in names[:12] if name.strip())
    raise InvalidInputError(
        f"The file has no column for {' or '.join(_missing(header))} (it has {found}); "
        "rename the columns, or map them to id, title and price."
    )


def _missing(header: set[str]) -> list[str]:
    names = {bare(name) for name in header}
    groups = zip(("id", "title", "price"), Plain.signature, strict=True)
    return [column for column, group in groups if names.isdisjoint(group)]
