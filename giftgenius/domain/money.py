"""Amounts, budgets and exchange rates. An amount is an integer in its currency's minor unit."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import Self

from babel.numbers import get_currency_precision

from giftgenius.domain.value import Value


class Money(Value):
    amount: int
    currency: str

    @classmethod
    def of(cls, major: Decimal | int | str, currency: str, rounding: str = ROUND_HALF_UP) -> Self:
        """`Money.of("24.99", "USD")` is 2499 cents, and `Money.of(3000, "JPY")` is 3000 yen."""
        minor = Decimal(major).scaleb(get_currency_precision(currency))
        return cls(amount=int(minor.to_integral_value(rounding)), currency=currency)

    @property
    def major(self) -> Decimal:
        return Decimal(self.amount).scaleb(-get_currency_precision(self.currency))


class Budget(Value):
    """Limits on one item's price, as the shopper stated them."""

    min: int | None = None
    max: int | None = None
    currency: str

    @property
    def floor(self) -> Money | None:
        return None if self.min is None else Money(amount=self.min, currency=self.currency)

    @property
    def ceiling(self) -> Money | None:
        return None if self.max is None else Money(amount=self.max, currency=self.currency)


@dataclass(frozen=True)
class Rates:
    per_dollar: Mapping[str, Decimal]

    def knows(self, source: str, target: str) -> bool:
        return source == target or {source, target} <= self.per_dollar.keys()

    def rate(self, source: str, target: str) -> Decimal:
        """How much of `target` one unit of `source` buys."""
        return Decimal(1) if source == target else self.per_dollar[target] / self.per_dollar[source]

    def convert(self, money: Money, target: str, rounding: str = ROUND_HALF_UP) -> Money:
        if money.currency == target:
            return money
        major = money.major * self.per_dollar[target] / self.per_dollar[money.currency]
        return Money.of(major, target, rounding)

    def convert_budget(self, budget: Budget, target: str) -> Budget:
        """Rounds inwards, so that converting never widens a limit."""
        floor, ceiling = budget.floor, budget.ceiling
        return Budget(
            min=self.convert(floor, target, ROUND_CEILING).amount if floor else None,
            max=self.convert(ceiling, target, ROUND_FLOOR).amount if ceiling else None,
            currency=target,
        )
