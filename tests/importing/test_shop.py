import numpy as np
import pytest

from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.shop import Catalog
from giftgenius.domain.errors import InvalidInputError

TWO = "id,title,price\na,Mug,5\nb,Cup,6\n"


class CountingEmbedder:
    name, texts = "counting", 0

    def embed(self, texts):
        self.texts += len(texts)
        return np.full((len(texts), 4), 0.5, np.float32)


@pytest.fixture
def counter():
    return CountingEmbedder()


@pytest.fixture
def imports():
    return []


@pytest.fixture
def catalog(db, clock, counter, imports):
    return Catalog(CatalogIndex(db, counter, clock), clock, print, on_import=lambda: imports.append(1))


def titles(catalog):
    return [product.title for product in catalog.products()]


def test_the_first_import_displaces_the_demo_shop(catalog, write, imports):
    demo = len(catalog.products())
    assert (demo > 100, imports) == (True, [])
    report = catalog.import_file(write(TWO))
    assert (report.products, report.variants, report.removed, imports) == (2, 2, demo, [1])
    assert titles(catalog) == ["Mug", "Cup"]


def test_a_first_import_does_not_pay_for_the_demo_and_a_repeat_embeds_nothing(catalog, write, counter):
    catalog.import_file(write(TWO))
    again = catalog.import_file(write(TWO))
    repriced = catalog.import_file(write(TWO.replace("5", "7")))
    assert (again.unchanged, repriced.changed, counter.texts) == (2, 1, 2)


def test_an_import_adds_to_the_catalog_unless_it_replaces_it(catalog, write):
    catalog.import_file(write(TWO))
    catalog.import_file(write("id,title,price\nc,Pot,9\n"))
    assert titles(catalog) == ["Mug", "Cup", "Pot"]
    catalog.import_file(write("id,title,price\nc,Pot,9\n"), replace=True)
    assert titles(catalog) == ["Pot"]


def test_a_dry_run_reports_and_changes_nothing(catalog, write, imports):
    catalog.import_file(write(TWO))
    report = catalog.import_file(write("id,title,price\nc,Pot,9\nd,Pan,\n"), replace=True, dry_run=True)
    assert (report.added, report.removed, [row.line for row in report.skipped]) == (1, 2, [3])
    assert (titles(catalog), imports) == (["Mug", "Cup"], [1])


@pytest.mark.parametrize("rows", ["c,Pot,ask", "".join(f"{n},Pot,$9\n" for n in range(300)) + "z,Pan,€9"])
def test_a_failed_import_leaves_the_catalog_as_it_was(catalog, write, rows):
    catalog.import_file(write(TWO))
    with pytest.raises(InvalidInputError):
        catalog.import_file(write(f"id,title,price\n{rows}"), replace=True)
    assert titles(catalog) == ["Mug", "Cup"]


def test_prices_without_a_currency_take_the_catalogs_and_the_report_says_so(catalog, write):
    assert "USD" in catalog.import_file(write(TWO), dry_run=True).notes[0]
    assert catalog.import_file(write(TWO), currency="jpy").notes == []
    report = catalog.import_file(write("id,title,price\nc,Pot,900\n"))
    assert (report.currency, catalog.products()[-1].price.amount) == ("JPY", 900)
    assert "JPY" in report.notes[0]


def test_a_sale_ends_without_another_import(catalog, write, sample, clock):
    catalog.import_file(write(sample("google.tsv")))
    before = catalog.products()[0].price.amount
    clock.advance(days=8)
    assert (before, catalog.products()[0].price.amount) == (3925, 4550)
