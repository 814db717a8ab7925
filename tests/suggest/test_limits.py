import pytest

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.vocabulary import SORTS, is_known, listed, table, vocabulary
from giftgenius.domain.brief import Limits
from giftgenius.domain.product import Translation, Variant
from tests.suggest.shop import HashEmbedder, ListCatalog, product, usd

assistant = Assistant(ListCatalog([]), HashEmbedder(dimensions=64))


def item(text):
    """ "Title | description | category"."""
    title, description, category = (part.strip() for part in f"{text}||".split("|")[:3])
    return product(title, description=description, category=category)


def rules(thing, **limits):
    return [breach.rule for breach in assistant.breaches(thing, Limits(**limits))]


@pytest.mark.parametrize(
    ("dislike", "text"),
    [
        ("mugs", "RED SPOTTY COFFEE MUG"),
        ("mugs", "Slow Morning Coffee Set | Fresh beans and a stoneware mug."),
        ("mugs", "Coffee Lover's Box | Comes with a mug."),
        ("mugs", "Cocoa with Mug"),
        ("mugs", "Morning Companion | This sturdy mug holds a pint."),
        ("mugs", "The Big Sip | | Kitchen > Mugs"),
        ("mugs", "コーヒーギフト | マグカップ付きのセットです。"),
        ("マグカップ", "Tide Pool Mug"),
        ("alcohol", "Walled Garden Gin"),
        ("alcohol", "Rum Truffles | | Sweets"),
        ("alcohol", "Deli Hamper | Crackers, chutney and a bottle of Merlot."),
        ("alcohol", "Gin and Tonic Gift Set"),
        ("alcohol", "Prosecco and Alcohol-Free Gin"),
        ("お酒", "Single Malt Whisky"),
        ("alcohol", "純米大吟醸 720ml"),
        ("bath sets", "Lavender Bath Gift Set"),
        ("coffee", "Burr Coffee Grinder"),
        ("coffee", "French Press"),
        ("anything scented", "Fig Reed Diffuser"),
        ("scented candles", "Lavender Candle"),
        ("clothes", "Cable-Knit Cardigan"),
        ("jewelry", "Pearl Earrings"),
        ("甘いもの", "Sea Salt Caramels"),
        ("leather", "City Satchel | Cut from soft suede."),
        ("pink", "Fuchsia Umbrella"),
        ("socks and ties", "Silk Necktie"),
        ("wine glasses", "Wine Tasting Glass"),
        ("cats", "Kitten Doorstop"),
        ("theremins", "Pocket Theremin"),
        ("ハーネス", "Climbing Harness"),
        ("notebooks", "RETRO NOTE BOOK"),
        ("fishing", "Spinning Reel"),
    ],
)
def test_a_dislike_bars_its_whole_family(dislike, text):
    assert rules(item(text), dislikes=(dislike,)) == ["dislike"]


@pytest.mark.parametrize(
    ("dislike", "text"),
    [
        ("mugs", "Cork Coaster | A soft landing for your mug."),
        ("mugs", "Coaster for Your Mug"),
        ("mugs", "Cork Coaster Set | Four coasters that fit any mug."),
        ("mugs", "Coaster | | Mugs & Coasters"),
        ("mugs", "コルクのコースター | マグカップの下にどうぞ。"),
        ("alcohol", "Ginger Cookies"),
        ("alcohol", "Crystal Wine Glass"),
        ("alcohol", "GIN AND TONIC METAL SIGN"),
        ("alcohol", "Alcohol-Free Gin"),
        ("alcohol", "Ginger Beer"),
        ("alcohol", "Aged Cheddar | Pairs well with red wine."),
        ("お酒", "エンジニアのノート"),
        ("bath sets", "Chess Set"),
        ("coffee", "Oak Coffee Table"),
        ("coffee", "Sencha | | Coffee and tea > Tea"),
        ("tea", "Linen Tea Towel"),
        ("scented candles", "Unscented Candle"),
        ("clothes", "Brass Coat Hook"),
        ("sweets", "Glass Cake Stand"),
        ("jewelry", "Silver Napkin Ring"),
        ("leather", "Vegan Leather Wallet"),
        ("caffeine", "Decaf Colombian Coffee"),
        ("books", "Linen Notebook"),
        ("boxing", "Oak Box"),
        ("本", "ボールペン | 3本入りのセットです。"),
    ],
)
def test_a_dislike_spares_what_only_shares_a_word(dislike, text):
    assert rules(item(text), dislikes=(dislike,)) == []


@pytest.mark.parametrize(
    ("allergy", "text", "barred"),
    [
        ("nuts", "Honey Almond Florentines", True),
        ("nuts", "Marzipan Fruits", True),
        ("nuts", "Dark Chocolate | May contain traces of hazelnut.", True),
        ("nuts", "Oat Cookies | These are not nut-free.", True),
        ("nuts", "Cookies | No gluten, almonds give the crunch.", True),
        ("nuts", "Nut-Free Almond Cake", True),
        ("nuts", "Hand Cream | With sweet almond oil.", True),
        ("nuts", "Pistachio Dream", True),
        ("nuts", "ミックスナッツチョコ", True),
        ("nuts", "クッキー | ナッツ不使用ではありません。", True),
        ("peanuts", "Smoked Nuts", True),
        ("アーモンド", "Almond Biscotti", True),
        ("lactose", "Aged Gouda", True),
        ("gluten", "Sourdough Loaf", True),
        ("shellfish", "Prawn Crackers", True),
        ("えび", "Lobster Soup", True),
        ("wool", "Cashmere Scarf", True),
        ("hay fever", "Spring Bouquet", True),
        ("quinoa", "Energy Bites | Made with puffed quinoa.", True),
        ("nuts", "Nut-Free Chocolate Stars", False),
        ("nuts", "Fudge | Free from nuts, eggs and gluten.", False),
        ("eggs", "Fudge | Free from nuts, eggs and gluten.", False),
        ("nuts", "クッキー | 卵・ナッツ不使用です。", False),
        ("nuts", "Coconut Doughnuts with Nutmeg", False),
        ("nuts", "Walnut Chess Set", False),
        ("gluten", "Gluten-Free Bread", False),
        ("dairy", "Cream Wool Scarf", False),
        ("dairy", "Peanut Butter", False),
        ("cats", "Peeking Cat Mug", False),
    ],
)
def test_an_allergy_errs_on_the_safe_side(allergy, text, barred):
    assert rules(item(text), allergies=(allergy,)) == ["allergy"] * barred


def test_declared_allergens_count_in_any_language_and_name_themselves():
    bar = product("Mystery Bar", allergens=("くるみ",))
    (breach,) = assistant.breaches(bar, Limits(allergies=("tree nuts",)))
    assert (breach.subject, breach.evidence) == ("tree nuts", "くるみ")


def test_an_allergen_named_only_in_a_translation_counts():
    japanese = Translation(title="クッキー", description="アーモンド入り")
    assert rules(product("Cookies", translations={"ja": japanese}), allergies=("nuts",)) == ["allergy"]


def test_food_is_never_called_safe():
    limits = Limits(allergies=("nuts",))
    assert assistant.cautions(product("Fudge"), limits) == ["allergens_unknown"]
    assert assistant.cautions(product("Fudge", allergens=()), limits) == ["check_label"]
    assert assistant.cautions(product("Wool Scarf"), limits) == []


@pytest.mark.parametrize(
    ("diet", "text", "barred"),
    [
        ("vegan", "Wildflower Honey", True),
        ("vegan", "Leather Wallet", True),
        ("vegan", "Butter Cookies", True),
        ("ベジタリアン", "Smoked Salmon", True),
        ("halal", "Salami", True),
        ("gluten-free", "Bagels", True),
        ("no pork", "Bacon Jam", True),
        ("vegan", "Vegan Cheese", False),
        ("vegan", "Honey Bee Mug", False),
        ("vegetarian", "Aged Cheddar", False),
        ("vegetarian", "Leather Wallet", False),
    ],
)
def test_a_diet_bars_what_it_forbids(diet, text, barred):
    assert rules(item(text), diets=(diet,)) == ["diet"] * barred


def test_food_that_does_not_say_it_suits_a_diet_is_flagged():
    limits = Limits(diets=("vegetarian",))
    assert assistant.cautions(product("Tomato Soup"), limits) == ["diet_unknown"]
    assert assistant.cautions(product("Vegan Tomato Soup"), limits) == []


def test_owning_a_thing_bars_it_but_not_what_goes_with_it():
    assert rules(item("Debugging Journal"), owns=("notebooks",)) == ["owns"]
    assert rules(item("Guitar Strap"), owns=("a guitar",)) == []
    assert rules(item("Dog Leash"), owns=("a dog",)) == []


def test_alcohol_has_an_age_limit_that_the_catalog_need_not_give():
    assert rules(item("Pinot Noir"), age=17) == ["age"]
    assert rules(item("Wine Glass"), age=17) == []
    assert rules(item("Cologne | In a base of alcohol."), age=17) == []


def test_a_past_gift_bars_that_product_and_not_its_kind():
    assert rules(item("Blue Cashmere Scarf"), given=("a cashmere scarf",)) == ["given"]
    assert rules(item("Lambswool Scarf"), given=("a cashmere scarf", "a scarf")) == []


def test_only_a_gift_that_gets_used_up_is_welcome_again():
    ids = ("Fudge", "Wool Scarf")
    assert rules(item("Wool Scarf"), given_ids=ids, welcome_again_ids=ids) == ["given"]
    assert rules(item("Fudge"), given_ids=ids) == ["given"]
    assert rules(item("Fudge"), given_ids=ids, welcome_again_ids=ids) == []
    assert assistant.cautions(item("Fudge"), Limits(given_ids=ids, welcome_again_ids=ids)) == ["given_before"]


def test_one_variant_must_meet_stock_floor_and_ceiling_together():
    prices = {"s": (1000, True), "m": (3000, False), "l": (9000, True)}
    variants = tuple(Variant(id=id_, price=usd(p), available=a) for id_, (p, a) in prices.items())
    shirt = product("Shirt", variants=variants)
    assert rules(shirt, floor=2000, ceiling=5000) == ["ceiling"]
    assert [variant.id for variant in assistant.offered(shirt, Limits(ceiling=9000))] == ["s", "l"]


def test_an_unknown_delivery_time_is_flagged_not_barred():
    assert rules(product("Kite"), days=2) == []
    assert assistant.cautions(product("Kite"), Limits(days=2)) == ["delivery_unknown"]


@pytest.mark.parametrize(
    ("general", "specific", "covered"),
    [
        ("alcohol", "whisky", True),
        ("mugs", "マグカップ", True),
        ("お酒", "red wine", True),
        ("mugs", "a big red mug", True),
        ("whisky", "alcohol", False),
        ("alcohol", "wine glasses", False),
        ("alcohol", "alcohol-free beer", False),
        ("nuts", "almond cookies", True),
        ("bath sets", "chess set", False),
        ("", "mugs", False),
    ],
)
def test_one_phrase_covers_another_by_family(general, specific, covered):
    assert assistant.covers(general, specific) is covered


def test_every_word_list_refers_only_to_listed_concepts():
    tables = ("suits", "might suit", "contains", "lacks", "usually contains", "diets", "meant for", "ideas")
    used = {concept for name in tables for entry in table(name).values() for concept in entry}
    used |= {concept for name in tables[:-2] for concept in table(name)}
    used |= {c for name in ("containers", "applied", "allergens", "dull", "inedible") for c in listed(name)}
    assert {concept for concept in used if not is_known(concept)} == set()
    assert set(vocabulary().names) == {concept for sort in SORTS for concept in vocabulary().parents[sort]}
