"""What makes a list sensible rather than merely allowed."""

import pytest

from giftgenius.catalog.assistant import Assistant
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.product import Translation
from tests.suggest.shop import HashEmbedder, ListCatalog, product, shown


def offered(products, embedder=None, **brief):
    source = ListCatalog([product(each) if isinstance(each, str) else each for each in products])
    return shown(Assistant(source, embedder or HashEmbedder()), source, Brief(**brief))


def titles(products, **brief):
    return {candidate.id for candidate in offered(products, **brief)}


@pytest.mark.parametrize(
    ("british", "american"),
    [("armour", "Armor"), ("harbour", "Harbor"), ("moustache", "Mustache"), ("fertiliser", "Fertilizer")],
)
def test_british_and_american_spellings_are_one_word(british, american):
    assert titles([f"{american} Poster", "Moon Poster"], interests=(british,)) == {f"{american} Poster"}
    assert not titles([f"{british} poster"], wants=("poster",), limits=Limits(dislikes=(american,)))


def test_a_typing_slip_neither_hides_a_product_nor_lets_an_allergen_through():
    shop = ["Peanut Chocolate", "Dark Chocolate", "Clay Planter"]
    assert titles(shop, wants=("choclate",), limits=Limits(allergies=("peanutts",))) == {"Dark Chocolate"}
    assert titles(shop, wants=("planer",)) == set()


@pytest.mark.parametrize(
    ("description", "is_a_mug"),
    [
        ("Aurora is a stoneware mug from Bergen.", True),
        ("This sturdy mug keeps drinks hot.", True),
        ("北欧生まれの丈夫なマグカップです。", True),
        ("This warms mugs.", False),
        ("A mug lover's dream.", False),
        ("A lid for your mug.", False),
    ],
)
def test_a_product_with_only_a_brand_name_is_what_its_description_calls_it(description, is_a_mug):
    assert bool(titles([product("Aurora 350", description=description)], wants=("mug",))) is is_a_mug


@pytest.mark.parametrize(
    "hiding",
    [
        product("Peanut Butter Cups"),
        product("Mug Gift Set", description="A tall mug and six almond biscotti."),
        product("Tall Mug", description="Comes with hazelnut toffee."),
        product("花とアーモンドクッキーのセット"),
    ],
    ids=lambda each: each.title,
)
def test_nuts_do_not_hide_in_what_looks_like_a_thing(hiding):
    breaches = Assistant(ListCatalog([]), HashEmbedder()).breaches(hiding, Limits(allergies=("nuts",)))
    assert [breach.rule for breach in breaches] == ["allergy"]


def test_what_goes_with_black_tea_comes_before_other_teas(embedder):
    teapot = product("Clay Teapot", translations={"ja": Translation(title="朱泥の急須")})
    listed = offered(
        ["Sencha Green Tea", teapot, "Earl Grey Tea"], embedder, interests=("紅茶",), language="ja"
    )
    assert [(each.id, each.evidence) for each in listed] == [
        ("Earl Grey Tea", "Earl Grey"),
        ("Clay Teapot", "急須"),
    ]


def test_a_narrow_taste_falls_back_on_its_family_and_says_so(embedder):
    (only,) = offered(["Single Malt Whisky", "Dry Gin"], embedder, interests=("bourbon",))
    assert (only.id, only.loose) == ("Single Malt Whisky", True)


def test_a_job_is_never_reported_as_a_taste():
    shop = ["Plain Coffee", product("Deploy Coffee", tags=("programming",))]
    listed = offered(shop, interests=("coffee",), hints=("developer",))
    assert [(each.basis, each.topics) for each in listed] == [("interest", ("coffee",))] * 2


def test_pets_things_go_only_to_those_who_like_pets():
    shop = ["Cat Bed", product("Sushi Toys", category="Pets > Cats"), "Maple Rattle"]
    assert titles(shop, recipient_type="baby") == {"Maple Rattle"}
    assert titles(shop, interests=("cats",)) == {"Cat Bed", "Sushi Toys"}


def test_a_childs_interest_does_not_bring_out_what_is_for_adults():
    source = ListCatalog([product("Cordless Drill")])
    assistant = Assistant(source, HashEmbedder())
    brief = Brief(interests=("tools",), limits=Limits(age=6))
    assert shown(assistant, source, brief) == []
    assert [obstacle.breach.rule for obstacle in assistant.obstacles(brief, [])] == ["audience"]
    assert titles(["Kids Tool Set", "Cordless Drill"], **dict(brief)) == {"Kids Tool Set"}
    assert titles(["Red Wine", "Apple Juice"], interests=("drinks",), recipient_type="teenager") == {
        "Apple Juice"
    }


def test_one_design_in_many_letters_does_not_fill_the_list():
    shop = [f"Letter {letter} Key Ring" for letter in "BCDEFGHJ"] + ["Cat Key Ring", "Dog Key Ring"]
    listed = titles(shop, wants=("key ring",))
    assert len(listed) == 5
    assert {"Cat Key Ring", "Dog Key Ring"} < listed


def test_what_is_only_pictured_on_a_card_is_not_for_sale():
    assert titles(["Birthday Card Stripy Teddy", "Gingham Teddy"], wants=("a teddy",)) == {"Gingham Teddy"}


def test_a_want_that_the_shop_lacks_gives_way_to_the_interests_but_a_dear_one_does_not():
    shop = [product("Wool Scarf", 9000), "Sencha Tea"]
    assert titles(shop, wants=("a drone",), interests=("tea",)) == {"Sencha Tea"}
    assert titles(shop, wants=("a scarf",), interests=("tea",), limits=Limits(ceiling=3000)) == set()


def test_one_kind_of_thing_does_not_crowd_a_list_for_several_interests():
    shop = [f"{name} Speaker" for name in ("Pebble", "Tower", "Orbit", "Nomad", "Studio")] + ["Sencha Tea"]
    assert len(titles(shop, interests=("music", "tea"))) == 4
    assert len(titles(shop, interests=("speakers", "tea"))) == 6


def test_plain_groceries_are_a_gift_only_for_whoever_likes_them():
    shop = ["Gourmet Parsley", "Golden Pears", "Olive Oil"]
    assert titles(shop, interests=("eating out",)) == {"Olive Oil"}
    assert titles(shop, interests=("pears",)) == {"Golden Pears"}


def test_a_price_far_out_of_reach_is_a_way_out_only_when_there_is_nothing_else():
    source = ListCatalog([product("Bass Guitar", 90000), product("Sencha Tea")])
    assistant = Assistant(source, HashEmbedder())
    brief = Brief(interests=("guitars", "tea"), limits=Limits(ceiling=3000))
    assert assistant.obstacles(brief, shown(assistant, source, brief)) == []
    assert [each.product_id for each in assistant.obstacles(brief.but(interests=("guitars",)), [])] == [
        "Bass Guitar"
    ]


@pytest.mark.parametrize(
    ("dislike", "title"), [("floral patterns", "Rose Cushion"), ("metal finishes", "Steel Shelf")]
)
def test_an_empty_noun_does_not_narrow_a_dislike(dislike, title):
    assistant = Assistant(ListCatalog([]), HashEmbedder())
    assert assistant.breaches(product(title), Limits(dislikes=(dislike,)))
