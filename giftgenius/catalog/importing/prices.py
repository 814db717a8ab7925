"""Prices: "1.234,50 €", "¥3,000", "24.99 USD"."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_precision, list_currencies

from giftgenius.catalog.importing.rows import BadRowError, Number, shown
from giftgenius.domain.money import Money

MAX_AMOUNT = 10**12
_PRICE = re.compile(r"(\D*?) ?([.,]?\d(?:[\d.,' ]*\d)?(?:e[+-]?\d\d?)?)(?:[.,]-?)? ?(\D*)", re.I)
_TAX_INCLUDED = re.compile(r"\(?税込み?\)?")
_GROUPED = re.compile(r"\d+|[1-9]\d{0,2}(?:[.,' ]\d{2,3})*[.,' ]\d{3}")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# A sign that several currencies share means the first, unless the shop's own is among them.
_SIGNS = {
    "$": "USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP",
    "¥": "JPY CNY",
    "\\": "JPY",  # Shift-JIS keeps the yen sign where ASCII has the backslash.
    "円": "JPY",
    "YEN": "JPY",
    "€": "EUR",
    "£": "GBP",
    "₩": "KRW",
    "₹": "INR",
    "KR": "SEK NOK DKK ISK",
    "ZŁ": "PLN",
    "US$": "USD",
    "C$": "CAD",
    "CA$": "CAD",
    "A$": "AUD",
    "AU$": "AUD",
    "R$": "BRL",
}
_known = cache(list_currencies)


def currency_of(mark: str, usual: str = "") -> str | None:
    """The code for a code or a sign."""
    mark = unicodedata.normalize("NFKC", mark).strip(" .").upper()
    if mark in _SIGNS:
        return usual if usual in _SIGNS[mark].split() else _SIGNS[mark][:3]
    return mark if mark in _known() else None


class Prices:
    """Reads one file's prices. It sees them all first, since the others settle what 1.234 means."""

    def __init__(self, currency: str, note: Callable[[str], None]) -> None:
        self.currency = currency
        self.assumed = False
        """Whether any price took that currency for want of its own."""
        self._note = note
        self._decimal_marks: set[str] = set()

    def observe(self, cell: str) -> None:
        parts = None if isinstance(cell, Number) else _parts(cell)
        if parts and not _EITHER_WAY.fullmatch(parts[2]) and (mark := _decimal_mark(parts[2])):
            self._decimal_marks.add(mark)

    def read(self, cell: str, stated: str = "") -> Money:
        """`stated` is the row's currency cell."""
        if not cell:
            raise BadRowError("it has no price")
        parts = _parts(cell)
        if not parts:
            raise BadRowError(f"the price {shown(cell)} is not a number")
        currency = self._currency(cell, [mark for mark in (parts[1], parts[3]) if mark.strip()], stated)
        major = Decimal(parts[2]) if isinstance(cell, Number) else self._amount(parts[2], currency)
        if major > MAX_AMOUNT:
            raise BadRowError(f"the price {shown(cell)} is too large")
        money = Money.of(major, currency)
        if money.major != major:
            self._note(f"Some prices have more decimals than {currency} has, and were rounded.")
        return money

    def _currency(self, cell: str, marks: list[str], stated: str) -> str:
        if any(sign in mark for mark in marks for sign in "-−(▲"):
            raise BadRowError(f"the price {shown(cell)} is negative or has a remark")
        usual = self.currency
        if stated and not (usual := currency_of(stated, usual) or ""):
            raise BadRowError(f"the currency {shown(stated)} is not a code such as USD or JPY")
        usual = next((code for m in marks if (code := m.strip().upper()) in _known() and not stated), usual)
        named = {currency_of(mark, usual) for mark in marks}
        if None in named:
            raise BadRowError(f"the price {shown(cell)} is not an amount in a known currency")
        if len(named | ({usual} if stated else set())) > 1:
            raise BadRowError(f"the price {shown(cell)} disagrees with the row's currency")
        self.assumed |= not (stated or named)
        return next(iter(named), None) or usual

    def _amount(self, figure: str, currency: str) -> Decimal:
        mark = self._settle(figure, currency) if _EITHER_WAY.fullmatch(figure) else _decimal_mark(figure)
        whole, _, fraction = figure.partition(mark or ".")
        if not (_GROUPED.fullmatch(whole or "0") and re.fullmatch(r"\d*(?:[eE][+-]?\d+)?", fraction)):
            raise BadRowError(f"the price {shown(figure)} is not a number")
        return Decimal(re.sub(r"\D", "", whole) + "." + (fraction or "0"))

    def _settle(self, figure: str, currency: str) -> str:
        mark = figure[-4]
        if get_currency_precision(currency) == 0:
            return _other(mark)
        if len(self._decimal_marks) == 1:
            return next(iter(self._decimal_marks))
        if mark == "," and currency in ("USD", "GBP") and not self._decimal_marks:
            return "."
        raise BadRowError(
            f"the price {shown(figure)} is ambiguous, and the file's other prices do not settle it; "
            f"write {figure.replace(mark, '')} or {figure[:-1]}"
        )


def _parts(cell: str) -> re.Match[str] | None:
    if len(cell) > 60:
        return None
    return _PRICE.fullmatch(
        _TAX_INCLUDED.sub("", unicodedata.normalize("NFKC", cell).replace("’", "'")).strip()
    )


def _decimal_mark(figure: str) -> str | None:
    marks = re.findall("[.,]", figure)
    if not marks:
        return None
    return _other(marks[-1]) if marks.count(marks[-1]) > 1 else str(marks[-1])


def _other(mark: str) -> str:
    return "," if mark == "." else "."
