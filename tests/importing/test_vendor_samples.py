"""Real exports, against counts and prices that were worked out independently."""

import json
from decimal import Decimal

import pytest

from giftgenius.catalog.importing.reader import read_catalog

FILES = {
    "shopify_jewelery.csv": "shopify",
    "shopify_new_headers.csv": "shopify",
    "woocommerce_sample_products.csv": "woocommerce",
    "magento_products.csv": "magento",
    "eccube_products_sjis.csv": "ec-cube",
    "openai_feed.csv": "openai",
    "acp_feed.json": "acp",
}


@pytest.mark.parametrize("name", FILES)
def test_a_real_export_gives_the_expected_counts_and_prices(shared_data, clock, name):
    expected = json.loads((shared_data / "exports/expected.json").read_text())["files"][name]
    file = read_catalog(shared_data / "exports" / name, now=clock())
    products = {product.id: product for product in file}
    variants = [variant for product in products.values() for variant in product.variants]
    on_sale = [
        v for product in products.values() if product.published for v in product.variants if v.for_sale
    ]

    assert file.format == FILES[name]
    assert set(file.currencies) == {expected["currency"] or "USD"}
    assert len(products) == expected["products"]
    assert len({variant.id for variant in variants}) == len(variants) == expected["variants"]
    assert sum(product.purchasable for product in products.values()) == expected["purchasable_products"]
    assert len(on_sale) == expected["purchasable_variants"]
    assert min(variant.price.major for variant in variants) == Decimal(expected["min_price"])
    assert max(variant.price.major for variant in variants) == Decimal(expected["max_price"])
    for spot in expected["spots"]:
        product = products[spot["key"]]
        assert (product.title, product.price.major) == (spot["title"], Decimal(spot["price"]))


@pytest.mark.parametrize(
    ("name", "count"), [("retail-demo-store.csv", 2465), ("uci-online-retail.csv", 3791)]
)
def test_a_real_plain_table_loses_no_row(shared_data, name, count):
    file = read_catalog(shared_data / "catalogs" / name)
    assert (len(list(file)), file.skipped) == (count, [])
