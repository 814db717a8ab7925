"""Sums of money and ranges of them: "$40", "20-50€", "fifty quid", "a tenner", "1.5k yen"."""

from dataclasses import dataclass
from decimal import Decimal

from giftgenius.domain.money import Money
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, Words
from giftgenius.language.english.vocabulary import entry


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    high: Decimal
    low: Decimal | None = None
    currency: str | None = None
    """None for a bare number, which may not be money at all."""

    def money(self, message: Message) -> Money:
        return Money.of(self.high, self.currency or message.situation.currency)


def amounts(message: Message) -> list[Amount]:
    found, at = [], 0
    while at < len(message.words):
        amount = _range(message, first) if (first := _single(message, at)) else None
        at = amount.end if amount else at + 1
        if amount:
            found.append(amount)
    return found


def price_in(message: Message, words: Words) -> Money | None:
    """The sum that `words` are, if they are one and nothing more."""
    amount = _single(message, words[0].index)
    return amount.money(message) if amount and amount.end == words[-1].index + 1 else None


def _single(message: Message, start: int) -> Amount | None:
    sign = _sign(message, start)
    at = sign.end if sign else start
    if slang := message.at(at, "money.slang"):
        value, _, unit = slang.label.partition(" ")
        number, at = Decimal(value), slang.end
    elif at < len(message.words) and (figure := message.words[at].number) is not None:
        number, unit, at = figure, "", at + 1
    else:
        return None
    if factor := entry("money.factors").get(message.norm(at)):
        number, at = number * int(factor), at + 1
        unit = "local" if message.norm(at - 1) == "grand" else unit
    at += message.norm(at) == "ish"
    after = message.at(at, "money.currencies")
    if after and not _opens_next(message, after.end, is_signed=bool(sign)):
        unit, at = (sign.label if sign and after.label == "dollar" else after.label), after.end
    elif sign:
        unit = sign.label
    return Amount(start, at, number, currency=_code(unit, message.situation.currency) if unit else None)


def _opens_next(message: Message, end: int, is_signed: bool) -> bool:
    """In "aged 30 $50" the sign goes with the second number."""
    sign = message.words[end - 1]
    if end == len(message.words) or message.words[end].number is None or not sign.is_mark:
        return False
    return is_signed or sign.end == message.words[end].start


def _code(unit: str, local: str) -> str:
    """A name that several currencies share means the shop's own, if that is one of them."""
    if unit == "local":
        return local
    family: list[str] = entry("money.families").get(unit, unit).split()
    return local if local in family else family[0]


def _range(message: Message, first: Amount) -> Amount:
    link = message.at(first.end, "money.links")
    is_between = message.norm(first.end) == "and" and message.norm(first.start - 1) == "between"
    is_either = message.norm(first.end) == "/" and message.situation.asked == "budget"
    is_linked = link or is_between or is_either
    second = _single(message, link.end if link else first.end + 1) if is_linked else None
    if not second or second.high <= first.high or _is_age_then_price(message, first, second):
        return first
    currency = second.currency or first.currency
    if first.currency not in (None, currency) and message.words[second.end - 1].number is not None:
        return first
    if message.norm(first.end) in ("or", "/"):  # "40 or 50" sets no floor.
        return Amount(first.start, second.end, second.high, currency=currency)
    shares_k = message.norm(second.end - 1) == "k" and first.high * 1000 < second.high
    return Amount(first.start, second.end, second.high, first.high * (1000 if shares_k else 1), currency)


def _is_age_then_price(message: Message, first: Amount, second: Amount) -> bool:
    """ "Sister, 25 - $40" is an age and a price."""
    dash, has_late_sign = message.words[first.end], message.words[second.start].number is None
    is_spaced = dash.norm == "up" or (dash.norm == "-" and dash.start > message.words[first.end - 1].end)
    is_spaced = is_spaced and message.norm(first.start - 1) != "from"
    return is_spaced and first.currency is None and has_late_sign


def _sign(message: Message, at: int) -> Match | None:
    """A currency before its number: "$", "EUR", "A$", but not the article in "a $50 gift"."""
    sign = message.at(at, "money.currencies")
    if not sign or len(sign.words) == 1:
        return sign if sign and len(sign.words[0].norm) <= 3 else None
    return sign if " " not in message.quote(sign.words) or sign.words[0].norm == sign.label.lower() else None
