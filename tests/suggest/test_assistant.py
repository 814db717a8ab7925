import pytest

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.index import CatalogIndex
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.product import Translation
from tests.suggest.shop import HashEmbedder, ListCatalog, product, shown, usd

SHOP = [
    product("Canal Barons Board Game", 4500, translations={"ja": Translation(title="ボードゲーム「運河」")}),
    product("Night Market Tile Game", 2800, category="Games > Board games"),
    product("Ethiopian Coffee Beans", 1800),
    product("Sencha Green Tea", 1500),
    product("Oak Coffee Table", 4900),
    product("Lambswool Scarf", 3200),
    product("Cashmere Scarf", 9000),
    product("Peeking Cat Mug", 1400),
    product("Tide Pool Mug", 1600),
    product("Brass Telescope", 4000, available=False),
    product("Secret Kite", published=False),
    product("Oak Turntable", 4800, delivery_days=9),
    product("Garden Thermometer", 900),
    product("Garden Salad", 700),
    product("Copper Trowel", 2200),
    product("Women's Linen Shirt", 3900),
    product("Men's Linen Shirt", 3900),
    product("Pearl Earrings", 3500),
    product("Maple Rattle", 1200),
    product("Brass Desk Lamp", 4400),
    product("Wall Mirror", 3000),
]


@pytest.fixture(params=["postgres", "a shop's own"])
def source(request, embedder, clock):
    if request.param != "postgres":
        return ListCatalog(SHOP)
    index = CatalogIndex(request.getfixturevalue("db"), embedder, clock)
    index.save(SHOP, replace=True)
    return index


@pytest.fixture
def assistant(source, embedder):
    return Assistant(source, embedder)


def ids(assistant, source, **brief):
    return {candidate.id for candidate in shown(assistant, source, Brief(**brief))}


def test_each_interest_is_answered_and_nothing_else(assistant, source):
    games = {"Canal Barons Board Game", "Night Market Tile Game"}
    drinks = {"Ethiopian Coffee Beans", "Sencha Green Tea"}
    assert ids(assistant, source, interests=("board games", "caffeine")) == games | drinks
    assert ids(assistant, source, interests=("ボードゲーム", "カフェイン")) == games | drinks
    assert ids(assistant, source, interests=("gardening",)) == {"Copper Trowel", "Garden Thermometer"}


def test_a_receipt_quotes_the_product_in_the_shoppers_language_where_it_can(assistant, source):
    listed = shown(assistant, source, Brief(interests=("board games",), language="ja"))
    assert {(each.id, each.evidence, each.found_in) for each in listed} == {
        ("Canal Barons Board Game", "ボードゲーム", "name"),
        ("Night Market Tile Game", "Board games", "shelf"),
    }


def test_a_want_is_ranked_by_the_interests(assistant, source):
    first, second = shown(assistant, source, Brief(wants=("a mug",), interests=("cats",)))
    assert (first.id, first.topics, second.id) == ("Peeking Cat Mug", ("a mug", "cats"), "Tide Pool Mug")


@pytest.mark.parametrize(
    ("want", "limits", "rule", "nearest"),
    [
        ("scarves", Limits(ceiling=2000), "ceiling", "Lambswool Scarf"),
        ("scarves", Limits(floor=10000), "floor", "Cashmere Scarf"),
        ("scarves", Limits(allergies=("wool",), ceiling=2000), "allergy", "Lambswool Scarf"),
        ("a turntable", Limits(days=3), "deadline", "Oak Turntable"),
        ("a telescope", Limits(), "stock", "Brass Telescope"),
    ],
)
def test_when_nothing_fits_the_limit_in_the_way_is_named(assistant, source, want, limits, rule, nearest):
    brief = Brief(wants=(want,), limits=limits)
    assert shown(assistant, source, brief) == []
    (obstacle,) = assistant.obstacles(brief, [])
    assert (obstacle.topic, obstacle.breach.rule, obstacle.product_id) == (want, rule, nearest)


def test_what_the_shop_lacks_is_not_answered_with_the_nearest_vector(assistant, source):
    for want in ("a saxophone", "a unicycle", "万華鏡", "けん玉", "a kite"):
        brief = Brief(wants=(want,))
        assert shown(assistant, source, brief) == []
        assert [(each.topic, each.breach) for each in assistant.obstacles(brief, [])] == [(want, None)]
    assert assistant.obstacles(Brief(wants=("mugs",)), []) == []


def test_a_missing_colour_is_admitted_beside_the_plain_thing(assistant, source):
    brief = Brief(wants=("purple scarf",))
    listed = shown(assistant, source, brief)
    assert {candidate.topics for candidate in listed} == {("scarf",)}
    assert [obstacle.topic for obstacle in assistant.obstacles(brief, listed)] == ["purple scarf"]


def test_nobody_is_offered_what_was_made_for_someone_else(assistant, source):
    assert ids(assistant, source, wants=("a shirt",), recipient_type="father") == {"Men's Linen Shirt"}
    assert ids(assistant, source, wants=("earrings",), recipient_type="father") == {"Pearl Earrings"}
    assert ids(assistant, source, recipient_type="baby") == {"Maple Rattle"}
    for_dad = ids(assistant, source, recipient_type="father")
    assert len(for_dad) == 10
    assert not for_dad & {"Maple Rattle", "Pearl Earrings", "Women's Linen Shirt", "Garden Salad"}


def test_an_empty_general_list_names_the_cheapest_gift(assistant):
    (obstacle,) = assistant.obstacles(Brief(limits=Limits(ceiling=100)), [])
    assert (obstacle.topic, obstacle.breach.rule, obstacle.price) == (None, "ceiling", usd(700))


def test_more_like_one_comes_first(assistant, source):
    first = shown(assistant, source, Brief(interests=("tea",), like_ids=("Lambswool Scarf",)))[0]
    assert (first.id, first.basis) == ("Cashmere Scarf", "similar")


def test_products_are_found_by_name_whatever_the_limits(assistant):
    def found(words):
        return [each.id for each in assistant.find(words, "en")]

    assert found("the night market one") == ["Night Market Tile Game"]
    assert found("望遠鏡") == ["Brass Telescope"]
    assert found("cashmere scarf") == ["Cashmere Scarf"]
    assert found("kite") == found("") == []


def test_a_japanese_word_in_no_list_finds_and_bars_an_english_product(embedder):
    crown, lamp = product("Paper Crown"), product("Brass Desk Lamp")
    source = ListCatalog([crown, lamp])
    assistant, limits = Assistant(source, embedder), Limits(dislikes=("王冠",))
    assert ids(assistant, source, wants=("王冠",)) == {crown.id}
    assert [breach.evidence for breach in assistant.breaches(crown, limits)] == ["crown"]
    assert assistant.breaches(lamp, limits) == []


def test_the_list_is_checked_against_the_products_as_they_are_now():
    source = ListCatalog(SHOP)
    assistant, brief = Assistant(source, HashEmbedder()), Brief(wants=("mugs",), limits=Limits(ceiling=2000))
    candidates = assistant.candidates(brief)
    assert len(candidates) == 2
    assert assistant.shortlist(brief, candidates, [product("Tide Pool Mug", 2100)]) == []
    searches = source.searches
    assert (assistant.obstacles(brief, candidates), source.searches) == ([], searches)


def test_one_thing_in_many_colours_fills_a_list_only_when_it_was_asked_for():
    source = ListCatalog([product(f"{colour} Cat Scarf") for colour in ("Red", "Blue", "Green")])
    assistant = Assistant(source, HashEmbedder())
    assert len(ids(assistant, source, interests=("cats",))) == 1
    assert len(ids(assistant, source, wants=("scarves",))) == 3


def test_limits_apply_inside_the_search_of_a_large_catalog(db, clock):
    crowd = [product(f"Wool Scarf {number}", 9000 - number) for number in range(1500)]
    index = CatalogIndex(db, HashEmbedder(), clock)
    index.save([*crowd, product("Linen Scarf", 9500), product("Wool Hat", 500)], replace=True)
    assistant = Assistant(index, HashEmbedder())
    assert ids(assistant, index, wants=("scarf",), limits=Limits(dislikes=("wool",))) == {"Linen Scarf"}
    assert ids(assistant, index, limits=Limits(ceiling=1000)) == {"Wool Hat"}
    (obstacle,) = assistant.obstacles(Brief(wants=("scarf",), limits=Limits(ceiling=1000)), [])
    assert obstacle.price == usd(7501)
