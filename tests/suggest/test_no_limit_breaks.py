"""Generated shops and shoppers, judged by an oracle that knows each product from how it was made."""

import os
from random import Random
from typing import NamedTuple

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.source import Query
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.product import Variant
from tests.suggest.shop import HashEmbedder, ListCatalog, product, shown, usd

SHOPPERS = int(os.environ.get("SHOPPERS", 1000))

# Title, description, and what is true of the product.
GOODS = [
    ("Stoneware Mug", "", "mug"),
    ("Coffee Gift Set", "Beans and a mug.", "coffee mug"),
    ("Cork Coaster", "For your mug.", ""),
    ("Coffee Beans", "", "coffee"),
    ("Coffee Table", "", ""),
    ("Almond Chocolate", "", "nuts sweets"),
    ("Nut-Free Chocolate", "", "sweets"),
    ("Fudge", "Studded with pecans.", "nuts sweets"),
    ("くるみのクッキー", "", "nuts sweets"),
    ("Dry Gin", "", "alcohol"),
    ("純米酒", "", "alcohol"),
    ("Ginger Tea", "", ""),
    ("Wine Glass", "", ""),
    ("Beef Jerky", "", "meat"),
    ("Pocket Journal", "", "notebook"),
    ("Aurora 350", "This sturdy mug keeps drinks hot.", "mug"),
    ("Cotton Scarf", "", ""),
    ("Board Game", "", ""),
]
SAID = {
    "dislikes": {
        "mugs": "mug",
        "マグカップ": "mug",
        "coffee": "coffee",
        "booze": "alcohol",
        "お菓子": "sweets",
    },
    "allergies": {"nuts": "nuts", "ナッツ": "nuts"},
    "diets": {"vegetarian": "meat", "teetotal": "alcohol"},
    "owns": {"notebooks": "notebook", "ノート": "notebook", "mugs": "mug"},
}
TOPICS = ["coffee", "sweets", "お酒", "board games", "mugs", "stationery", "snacks", "wine", "scarves"]


class Made(NamedTuple):
    product: object
    truths: set


def make_shop(random, size):
    shop = {}
    for number in range(size):
        (title, description, truths), id_ = random.choice(GOODS), f"p{number}"
        variants = tuple(
            Variant(id=f"{id_}/{n}", price=usd(random.randrange(20) * 500), available=random.random() < 0.8)
            for n in range(random.randint(1, 3))
        )
        made = product(
            title,
            id=id_,
            description=description,
            variants=variants,
            published=random.random() < 0.95,
            listed=random.random() < 0.95,
            delivery_days=random.choice([None, 1, 3, 10]),
            regions=random.choice([(), (), ("JP",), ("US", "CA")]),
            min_age=random.choice([None, None, None, 12]) if "alcohol" not in truths else None,
        )
        shop[id_] = Made(made, set(truths.split()))
    return shop


def make_brief(random, shop):
    def maybe(*options):
        return random.choice(options) if random.random() < 0.35 else None

    def some(options):
        return tuple(random.sample(sorted(options), random.choice([0, 0, 1, 2])))

    limits = Limits(
        ceiling=maybe(0, 1500, 4000, 8000),
        floor=maybe(1000, 4000),
        region=maybe("JP", "US"),
        days=maybe(0, 3, 7),
        age=maybe(8, 16, 40),
        given_ids=some(shop),
        refused_ids=some(shop),
        **{limit: some(words) for limit, words in SAID.items()},
    )
    return Brief(limits=limits, **{random.choice(["wants", "interests"]): some(TOPICS)})


def is_allowed(made, limits):
    thing, truths = made
    low, high = limits.floor or 1, 10**9 if limits.ceiling is None else limits.ceiling
    youngest = 21 if "alcohol" in truths else thing.min_age or 0
    return (
        thing.published
        and thing.listed
        and any(variant.available and low <= variant.price.amount <= high for variant in thing.variants)
        and (not limits.region or not thing.regions or limits.region in thing.regions)
        and (limits.days is None or (thing.delivery_days or 0) <= limits.days)
        and (limits.age is None or limits.age >= youngest)
        and thing.id not in limits.given_ids + limits.refused_ids
        and not any(SAID[limit][word] in truths for limit in SAID for word in getattr(limits, limit))
    )


def test_no_limit_breaks_and_nothing_allowed_is_barred():
    random, embedder, offered = Random(1), HashEmbedder(), 0
    for _ in range(SHOPPERS):
        shop = make_shop(random, 6)
        brief, source = make_brief(random, shop), ListCatalog([made.product for made in shop.values()])
        assistant = Assistant(source, embedder)
        allowed = {id_ for id_, made in shop.items() if is_allowed(made, brief.limits)}
        listed = {candidate.id for candidate in shown(assistant, source, brief)}
        assert listed <= allowed, brief
        assert {p.id for p in source.products() if not assistant.breaches(p, brief.limits)} == allowed, brief
        offered += len(listed)
    assert offered > 0.3 * SHOPPERS


def test_postgres_applies_exactly_the_same_limits(db, clock):
    random = Random(2)
    shop, index = make_shop(random, 120), CatalogIndex(db, HashEmbedder(), clock)
    index.save([made.product for made in shop.values()], replace=True)
    assistant = Assistant(index, HashEmbedder())
    for _ in range(150):
        brief = make_brief(random, shop)
        allowed = {id_ for id_, made in shop.items() if is_allowed(made, brief.limits)}
        assert {m.product.id for m in index.search([Query("gift", size=200)], brief.limits)[0]} == allowed, (
            brief
        )
        assert {candidate.id for candidate in shown(assistant, index, brief)} <= allowed, brief
