from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from giftgenius.catalog import vocabulary
from giftgenius.catalog.index import CatalogIndex, Saved
from giftgenius.catalog.source import Query
from giftgenius.domain.brief import Limits
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.money import Money
from giftgenius.domain.product import Sale, Variant
from tests.suggest.shop import HashEmbedder, product, usd

MUG, SCARF, KITE = product("Mug"), product("Scarf"), product("Kite")


@pytest.fixture
def index(db, clock):
    return CatalogIndex(db, HashEmbedder(), clock)


def titles(index):
    return [each.title for each in index.products()]


def found(index, limits=None, **query):
    return [match.product.title for match in index.search([Query("gift", **query)], limits)[0]]


def test_a_repeat_changes_nothing_and_only_new_text_is_embedded(index):
    assert index.about() is None
    assert index.save([MUG, SCARF], replace=False) == Saved(added=2, embedded=2)
    before = index.about()
    assert index.save([MUG, SCARF], replace=True) == Saved(unchanged=2)
    assert index.about() == before
    changed = [product("Mug", 900), SCARF.but(description="Wool")]
    assert index.save(changed, replace=False) == Saved(changed=2, embedded=1)
    assert index.about().revision > before.revision
    assert index.get(["Scarf", "gone", "Mug"]) == changed[::-1]
    assert (index.by_variant("Mug/1"), index.by_variant("gone")) == (changed[0], None)


def test_replacing_removes_the_rest_and_a_dry_run_only_counts(index):
    index.save([MUG, SCARF], replace=False)
    assert index.save([MUG, KITE], replace=True, dry_run=True) == Saved(added=1, unchanged=1, removed=1)
    assert index.save([], replace=True) == Saved()
    assert titles(index) == ["Mug", "Scarf"]
    index.save([MUG, KITE], replace=True)
    assert (titles(index), index.about().products) == (["Mug", "Kite"], 2)


def test_shoppers_see_the_old_catalog_during_an_import_and_after_a_failed_one(index):
    index.save([MUG], replace=False)

    def failing():
        yield from (product(f"Kite {number}") for number in range(600))
        assert found(index) == titles(index) == ["Mug"]
        raise OSError("disk")

    with pytest.raises(OSError, match="disk"):
        index.save(failing(), replace=True)
    assert titles(index) == ["Mug"]


def test_a_real_catalog_displaces_the_demo_and_the_demo_displaces_nothing(index):
    with ThreadPoolExecutor(3) as pool:
        saves = list(pool.map(lambda _: index.save([MUG], replace=True, demo=True), range(3)))
    assert (sum(saved.added for saved in saves), index.about().demo) == (1, True)
    index.save([SCARF], replace=False)
    index.save([MUG], replace=True, demo=True)
    assert (titles(index), index.about().demo) == (["Scarf"], False)


def test_two_imports_take_turns(index):
    catalogs = [[product(f"{kind} {number}") for number in range(300)] for kind in ("Mug", "Kite")]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda catalog: index.save(catalog, replace=True), catalogs))
    assert list(index.products()) in catalogs
    assert index.about().products == 300


def test_a_catalog_has_one_currency(index):
    tea = product("Tea", variants=(Variant(id="tea", price=Money(amount=500, currency="JPY")),))
    index.save([MUG], replace=False)
    with pytest.raises(InvalidInputError, match=r"JPY.*USD"):
        index.save([tea], replace=False)
    index.save([tea], replace=True)
    assert index.currency() == "JPY"


def test_an_id_cannot_mean_two_things(index):
    index.save([MUG], replace=False)
    with pytest.raises(InvalidInputError, match="Mug/1"):
        index.save([SCARF.but(variants=MUG.variants)], replace=False)
    with pytest.raises(InvalidInputError, match="Kite"):
        index.save([KITE, KITE], replace=False)
    assert titles(index) == ["Mug"]


def test_a_sale_is_within_budget_only_while_it_runs(index, clock):
    starts, ends = clock() + timedelta(days=1), clock() + timedelta(days=3)
    sale = Sale(price=usd(1000), regular_price=usd(4000), starts=starts, ends=ends)
    index.save([product("Mug", variants=(Variant(id="m", price=usd(4000), sale=sale),))], replace=False)
    for price in (4000, 1000, 4000):
        assert index.get(["Mug"])[0].price == usd(price)
        assert found(index, Limits(ceiling=2000)) == ["Mug"] * (price == 1000)
        assert found(index, Limits(floor=2000)) == ["Mug"] * (price == 4000)
        clock.advance(days=2)


def test_a_new_model_of_another_size_reindexes_while_the_old_one_still_finds_by_words(index, db, clock):
    index.save([MUG, SCARF], replace=False)
    embedder = HashEmbedder("other", 24)
    newer = CatalogIndex(db, embedder, clock)
    newer.ensure_current()
    newer.ensure_current()
    assert embedder.embedded == ["Mug", "Scarf"]
    assert sorted(found(newer)) == ["Mug", "Scarf"]
    assert (found(index), found(index, pattern=(frozenset({"is:mug"}),))) == ([], ["Mug"])


def test_new_word_lists_reindex_without_embedding(db, clock, monkeypatch):
    embedder = HashEmbedder()
    index = CatalogIndex(db, embedder, clock)
    index.save([MUG], replace=False)
    db.execute("UPDATE products SET marks = ''")
    monkeypatch.setattr(vocabulary, "fingerprint", lambda: "changed")
    index.ensure_current()
    assert embedder.embedded == ["Mug"]
    assert found(index, pattern=(frozenset({"is:mug"}),)) == ["Mug"]


def test_a_shoppers_words_stay_words_in_a_query(index):
    index.save([MUG, product("O'Neill's 100% \\ {Kite}")], replace=False)
    limits = Limits(
        dislikes=("o'neill", "'); DROP TABLE products; -- %s {0} \\"), region="'", refused_ids=("'",)
    )
    assert found(index, limits) == ["Mug"]
