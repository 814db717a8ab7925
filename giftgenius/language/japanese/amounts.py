"""Numbers, and sums of money with the bounds that they set."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import numeric

from giftgenius.domain.money import Money
from giftgenius.domain.reading import Situation
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause, ending, final_ending
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.lexicon import load

_SMALLEST_BARE_YEN = 500
_MOST_DIGITS = 12
# 二三千 and 4,5万 are ranges, which Sudachi reads as 23,000 and 450,000.
_ROUGHLY = re.compile(r"([一二三四五六七八]|\d(?=,)),?([二三四五六七八九]|\d)[千万]")


@dataclass(frozen=True)
class Amount:
    span: Span
    low: Money | None
    high: Money | None


def number(message: Message, index: int) -> Decimal | None:
    """Sudachi has already turned 1万5千, 一万五千 and 15,000 into 15000."""
    digits = message[index].normal.replace(",", "")
    if digits.replace(".", "", 1).isdecimal() and len(digits) <= _MOST_DIGITS:
        return Decimal(digits)
    return None


def whole_number(message: Message, index: int) -> int | None:
    value = number(message, index)
    return None if value is None else int(value)


def amounts(message: Message, situation: Situation) -> list[Amount]:
    found = list(_scan(message, situation))
    for amount in found:
        message.take(*amount.span)
    return found


@dataclass(frozen=True)
class _Figure:
    span: Span
    value: Decimal
    currency: str | None
    scale: int
    """10,000 for 3万, which the 2 of 2〜3万 borrows."""


def _scan(message: Message, situation: Situation) -> Iterator[Amount]:
    index = 0
    while index < len(message):
        first = None if message.is_taken(index) else _figure(message, index)
        if not first:
            index += 1
            continue
        last = _range_end(message, first) or first
        span = Span(first.span.start, last.span.end)
        index = span.end
        if not (currency := _currency(message, first, last, situation)):
            continue
        high = Money.of(last.value, currency)
        if rough := _ROUGHLY.fullmatch(message[first.span.start].text):
            low, most = (Money.of(int(numeric(digit)) * first.scale, currency) for digit in rough.groups())
            yield Amount(span, low, most)
        elif last is first:
            yield _bounded(message, span, high)
        elif cues("money", "changed_to").at(message, span.end):
            yield Amount(span, None, high)
        else:
            borrows = not first.currency and first.scale == 1 and first.value * last.scale < last.value
            values = sorted((first.value * (last.scale if borrows else 1), last.value))
            yield Amount(span, Money.of(values[0], currency), Money.of(values[1], currency))


def _figure(message: Message, start: int) -> _Figure | None:
    if slang := cues("money", "slang_yen").at(message, start):
        return _Figure(Span(start, slang.end), Decimal(slang.label), "JPY", 1)
    sign = cues("money", "currencies").at(message, start)
    index = sign.end if sign and message[start].text[0] not in "円えド" else start
    if (value := number(message, index)) is None:
        return None
    scales = load("ja", "money")["scales"]
    scale = int(scales.get(message[index].text[-1], 1))
    index += 1
    if message[index].text in scales:
        scale = int(scales[message[index].text])
        value, index = value * scale, index + 1
    unit = cues("money", "currencies").at(message, index)
    named = unit or sign
    return _Figure(Span(start, unit.end if unit else index), value, named.label if named else None, scale)


def _range_end(message: Message, first: _Figure) -> _Figure | None:
    link = cues("money", "range_links").at(message, first.span.end)
    last = _figure(message, link.end) if link and not message.is_taken(link.end) else None
    if last and link and link.label == "guess" and (first.currency or first.value >= 10):
        return None
    return last if last and not _counts_something(message, last) else None


def _counts_something(message: Message, figure: _Figure) -> bool:
    after = figure.span.end
    noun = message[after].has("名詞", "接尾辞") or message[after].text == "%"
    return not figure.currency and noun and not cues("money", "bounds").at(message, after)


def _currency(message: Message, first: _Figure, last: _Figure, situation: Situation) -> str | None:
    """None when the number is not money."""
    if named := last.currency or first.currency:
        if named != "dollar":
            return named
        return situation.currency if situation.currency in load("ja", "money")["dollars"] else "USD"
    if _counts_something(message, last) or message[first.span.start - 1].text in ("-", "#"):
        return None
    large = last.scale > 1 or last.value >= _SMALLEST_BARE_YEN
    nearby = Span(max(message.sentence(first.span.start).start, first.span.start - 6), first.span.start)
    announced = situation.asked == "budget" or cues("money", "budget_words").first(message, nearby)
    bounded = cues("money", "bounds").at(message, last.span.end) and last.value >= 10
    round_sum = large and last.value % 100 == 0 and situation.asked != "address"
    if not (announced or round_sum or (bounded and (large or situation.shown))):
        return None
    return "JPY" if large else situation.currency


def _bounded(message: Message, span: Span, money: Money) -> Amount:
    bound = cues("money", "bounds").at(message, span.end)
    kind = bound.label if bound else "about"
    span = Span(span.start, bound.end if bound else span.end)
    if kind == "band":  # 3000円台 is 3000 to 3999.
        step = 10 ** (len(str(money.amount)) - len(str(money.amount).rstrip("0")))
        return Amount(span, money, money.but(amount=money.amount + step - 1))
    rest = Span(span.end, clause(message, span.end - 1).end)
    refused = cues("money", "refusals").first(message, rest) or ending(message, span.end).negated
    if kind == "about":
        floor = bool(cues("money", "at_least").before(message, span.start))
    elif kind == "over":
        floor = not (refused or final_ending(message, rest).negated)
    else:
        floor = kind == "under" and bool(cues("money", "too_cheap").first(message, rest))
    return Amount(span, money, None) if floor else Amount(span, None, money)
