import json
from datetime import UTC, datetime

import pytest

from giftgenius.domain.money import Money


def offers(product):
    return [(v.id, v.price.amount, v.available, v.stock) for v in product.variants]


def test_rows_that_share_a_product_id_are_variants_with_the_text_of_the_first(read, sample):
    products, file = read(sample("plain.csv"))
    scarf = products["scarf"]
    assert (file.format, file.skipped, file.notes) == ("plain", [], [])
    assert (scarf.title, scarf.title_in("ja"), scarf.delivery_days) == ("Wool Scarf", "ウールのマフラー", 4)
    assert offers(scarf) == [("scarf-s", 3200, True, 5), ("scarf-l", 3625, False, 0)]
    assert scarf.variants[1].options == {"size": "L", "color": "Red"}


def test_no_allergens_is_not_the_same_as_unknown_allergens(read, sample):
    products, _ = read(sample("plain.csv"))
    assert [products[id_].allergens for id_ in ("tea", "clock", "fudge")] == [(), None, ("milk", "almonds")]


def test_a_product_keeps_the_strictest_limits_of_its_variants(read):
    products, _ = read(
        "id,product_id,title,price,allergens,delivery_days,min_age\na,box,Box,5,none,2,\nb,box,,5,nuts,9,3\n"
    )
    assert (products["box"].allergens, products["box"].delivery_days, products["box"].min_age) == (
        ("nuts",),
        9,
        3,
    )


def test_json_lines_take_lists_and_an_empty_list_declares_no_allergens(read):
    record = {"sku": 7, "name": "Jam", "price": 1.125, "currency": "KWD", "tags": ["a", "b"], "allergens": []}
    products, _ = read(json.dumps(record), "products.jsonl")
    assert (products["7"].price.amount, products["7"].tags, products["7"].allergens) == (1125, ("a", "b"), ())


def test_shopify_image_rows_are_not_variants_and_compare_at_is_not_the_price(read, sample):
    products, file = read(sample("shopify.csv"))
    assert offers(products["apron"]) == [("apron:Sage", 2850, True, 3), ("apron:Rust", 2950, False, 0)]
    assert products["apron"].description == "Washed linen. Two pockets."
    assert (file.format, file.skipped) == ("shopify", [])


def test_shopify_sells_untracked_and_back_ordered_stock_but_not_drafts(read, sample):
    products, _ = read(sample("shopify.csv"))
    assert [products[id_].purchasable for id_ in ("whisk", "ladle", "spoon")] == [True, True, False]


def test_missing_and_shared_skus_give_ids_that_survive_a_reordering(read, sample):
    header, *rows = sample("shopify.csv").splitlines()
    for lines in (rows, rows[::-1]):
        products, _ = read("\n".join([header, *lines]))
        ids = {variant.id for product in products.values() for variant in product.variants}
        assert ids == {"apron:Sage", "apron:Rust", "W-1", "ladle", "spoon"}


def test_any_export_may_carry_the_plain_tables_limits(read):
    products, _ = read("Handle,Title,Variant Price,allergens,regions\nbar,Bar,3.00,peanuts,UK\n")
    assert (products["bar"].allergens, products["bar"].regions) == (("peanuts",), ("GB",))


def test_woocommerce_variations_find_their_parent_by_sku_or_id_in_any_order(read, sample):
    products, file = read(sample("woocommerce.csv"))
    assert set(offers(products["beret"])) == {("12", 2250, True, 4), ("beret-plum", 2450, False, 0)}
    assert [(row.line, row.reason[:17]) for row in file.skipped] == [(7, "a grouped product")]


def test_woocommerce_drafts_and_external_products_are_imported_but_not_for_sale(read, sample):
    products, _ = read(sample("woocommerce.csv"))
    assert [products[id_].purchasable for id_ in ("15", "skates", "mitts")] == [False, False, True]


def test_a_sale_holds_to_the_end_of_its_last_day_and_no_longer(read, sample):
    products, _ = read(sample("magento.csv"))
    flask = products["FLASK"]
    moments = [(2, 13, 23), (2, 14, 0), (3, 4, 23), (3, 5, 0)]
    prices = [flask.priced_at(datetime(2026, *moment, tzinfo=UTC)).price.amount for moment in moments]
    assert (flask.price.amount, prices) == (1950, [2525, 1950, 1950, 2525])


def test_an_expired_sale_is_not_the_price(read, sample):
    assert read(sample("woocommerce.csv"))[0]["15"].price.amount == 1295


def test_magento_children_are_variants_and_store_views_are_not_products(read, sample):
    products, file = read(sample("magento.csv"))
    assert (list(products), file.skipped) == (["VEST", "FLASK", "TORCH"], [])
    assert (products["VEST"].title, products["VEST"].category) == ("Trail Vest™", "Men > Tops")
    assert offers(products["VEST"]) == [("VEST-S", 4050, True, 7), ("VEST-M", 4250, False, 0)]
    assert not products["TORCH"].purchasable


def test_google_delivery_is_handling_plus_the_slowest_transit(read, sample):
    products, file = read(sample("google.tsv"), "feed.txt")
    lamp = products["lamp"]
    assert (file.format, lamp.title, lamp.delivery_days, lamp.regions) == (
        "google",
        "Desk Lamp",
        8,
        ("US", "CA"),
    )
    assert offers(lamp) == [("lamp-b", 3925, True, None), ("lamp-g", 4550, False, None)]
    assert products["globe"].delivery_days is None


def test_google_rss_gives_shipping_and_a_preorder_has_no_delivery_time(read, sample):
    products, _ = read(sample("google.xml"), "feed.xml")
    pen, ink = products["pen"], products["ink"]
    assert (pen.title, pen.description) == ("Brass Pen & Case", "Heavy in the hand.")
    assert (pen.price, pen.delivery_days, pen.regions) == (Money.of("30.50", "GBP"), 4, ("GB",))
    assert (ink.purchasable, ink.delivery_days) == (True, None)


def test_openai_items_are_grouped_and_those_kept_from_search_are_hidden(read, sample):
    products, file = read(sample("openai.jsonl"), "feed.jsonl")
    sock, knife = products["sock"], products["knife"]
    assert (file.format, sock.regions, [v.label for v in sock.variants]) == (
        "openai",
        ("US", "CA"),
        ["S", "L"],
    )
    assert (knife.purchasable, knife.min_age, knife.price.amount) == (False, 18, 4825)


@pytest.mark.parametrize("one_a_line", [False, True])
def test_acp_amounts_are_already_in_minor_units(read, sample, one_a_line):
    text = sample("acp.json")
    products, file = read(json.dumps(json.loads(text)["products"][0]) if one_a_line else text, "feed.json")
    assert offers(products["kite"]) == [("kite-red", 3200, True, None), ("kite-blue", 3400, False, None)]
    assert "no price" in file.skipped[0].reason


def test_ec_cube_prices_are_whole_yen_and_not_the_usual_price(read, sample):
    products, file = read(sample("eccube.csv").encode("cp932"))
    assert offers(products["1"]) == [("cup-s", 1800, True, None), ("cup-l", 2400, False, 0)]
    assert (products["2"].title, products["2"].purchasable) == ("急須①", False)
    assert (set(file.currencies), file.notes) == ({"JPY"}, [])


def test_rakuten_counts_stock_only_for_type_1_and_hides_the_warehouse(read, sample):
    products, _ = read(sample("rakuten.csv").encode("cp932"))
    assert [id_ for id_, product in products.items() if product.purchasable] == ["towel", "bell", "geta"]
    assert (products["towel"].price, products["towel"].variants[0].stock) == (Money.of(3300, "JPY"), 12)


def test_rakuten_sku_rows_are_variants(read, sample):
    hashi = read(sample("rakuten_sku.csv"))[0]["hashi"]
    assert offers(hashi) == [("hashi:1", 1650, True, 4), ("hashi:2", 1650, False, 4)]
    assert hashi.variants[0].options == {"カラー": "朱"}


def test_a_rakuten_item_is_hidden_outside_its_sales_period(read):
    rows = "a,桜餅,500,2026/03/01 10:00 2026/03/31 23:59\nb,おせち,900,2025/12/01 10:00 2025/12/25 23:59"
    products, _ = read(f"商品管理番号（商品URL）,商品名,販売価格,販売期間指定\n{rows}")
    assert [product.purchasable for product in products.values()] == [True, False]
