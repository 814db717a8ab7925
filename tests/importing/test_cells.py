from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from giftgenius.catalog.importing import cells
from giftgenius.catalog.importing.dates import Dates
from giftgenius.catalog.importing.prices import Prices
from giftgenius.catalog.importing.rows import BadRowError
from giftgenius.domain.money import Money


def price(cell, *others, currency="USD"):
    prices = Prices(currency, lambda note: None)
    for each in (cell, *others):
        prices.observe(each)
    return prices.read(cell)


@pytest.mark.parametrize(
    ("cell", "amount", "currency"),
    [
        ("$1,299", 129900, "USD"),
        ("1.234,50 €", 123450, "EUR"),
        ("12,- €", 1200, "EUR"),
        ("CHF 1'200.00", 120000, "CHF"),
        ("３，３００円（税込）", 3300, "JPY"),
        ("1980.00 JPY", 1980, "JPY"),
        ("$15 CAD", 1500, "CAD"),
        (".5", 50, "USD"),
        ("1.25E+01", 1250, "USD"),
        ("0", 0, "USD"),
    ],
)
def test_a_price_is_read_as_it_was_meant(cell, amount, currency):
    assert price(cell) == Money(amount=amount, currency=currency)


@given(st.integers(0, 10**9), st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "ja_JP"]))
def test_a_price_is_the_same_in_every_locale(cents, locale):
    written = format_currency(Decimal(cents) / 100, "EUR", locale=locale)
    assert price(written) == Money(amount=cents, currency="EUR")


def test_an_ambiguous_price_is_settled_by_the_other_rows_or_refused():
    assert price("1.234", "9,50", currency="EUR").amount == 123400
    assert price("1.234", "9.50", currency="EUR").amount == 123
    for others in (["7"], ["9,50", "9.50"]):
        with pytest.raises(BadRowError, match=r'"1\.234" is ambiguous'):
            price("1.234", *others, currency="EUR")


@pytest.mark.parametrize(
    "cell", ["10-20", "from 5", "(4.00)", "1.2.3", "12 50", "NaN", "1e99", "5%", "€5 USD"]
)
def test_what_is_not_one_price_is_refused(cell):
    with pytest.raises(BadRowError):
        price(cell)


@pytest.mark.parametrize(
    ("reader", "cell", "value"),
    [
        (cells.stock, "1,200", 1200),
        (cells.stock, "'-3", 0),
        (cells.stock, "１２個", 12),
        (cells.stock, "Sold out", 0),
        (cells.stock, "n/a", None),
        (cells.days, "3-5 days", 5),
        (cells.days, "2週間", 14),
        (cells.age, "8-12", 8),
        (cells.age, "18 months+", 1),
        (cells.regions, "us, Japan|UK", ("US", "JP", "GB")),
        (cells.regions, "Worldwide", ()),
        (cells.allergens, "卵・乳", ("卵", "乳")),
        (cells.allergens, "None", ()),
        (cells.allergens, "unknown", None),
        (cells.allergens, "-", None),
    ],
)
def test_a_cell_is_read_as_it_was_meant(reader, cell, value):
    assert reader(cell) == value


def test_an_ambiguous_date_is_settled_by_the_other_rows_or_refused(clock):
    dates = Dates(clock(), None)
    with pytest.raises(BadRowError, match="day or month first"):
        dates.end("04/05/2026")
    dates.observe("25/12/2025")
    assert dates.end("04/05/2026").month == 5


@given(st.text("0123456789.,-+e/: $円²٣T'()", min_size=1, max_size=12))
def test_any_cell_is_a_value_or_a_reason(cell):
    dates = Dates(datetime(2026, 1, 1, tzinfo=UTC), None)
    for reader in (
        cells.stock,
        cells.days,
        cells.age,
        lambda c: price(c).amount,
        lambda c: dates.end(c).year,
    ):
        with suppress(BadRowError):
            assert (reader(cell) or 0) >= 0
