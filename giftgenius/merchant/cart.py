"""A session as the demo merchant keeps it, and the shop's rules for pricing it."""

from datetime import datetime, timedelta
from typing import Literal

from giftgenius.domain.money import Money
from giftgenius.domain.value import Value

SESSION_LIFETIME = timedelta(minutes=30)
TAX_PERCENT = 8
CARD_CHARACTERS = 200

# Shipping is five dollars, or a round sum near it, and free from fifteen times that.
_SHIPPING = {
    **dict.fromkeys(("BRL", "ILS", "PLN", "AED", "MYR", "SAR", "RON"), 20),
    **dict.fromkeys(("CNY", "DKK", "HKD"), 40),
    **dict.fromkeys(("NOK", "SEK"), 50),
    **dict.fromkeys(("CZK", "MXN", "ZAR"), 100),
    **dict.fromkeys(("THB", "TRY", "TWD"), 150),
    **{"PHP": 300, "INR": 400, "JPY": 500, "HUF": 2000, "KRW": 5000, "IDR": 80_000, "VND": 100_000},
}
_FREE_FROM_TIMES = 15


class Line(Value):
    variant_id: str
    quantity: int
    title: str = ""
    unit_amount: int = 0
    delivery_days: int | None = None
    problem: Literal["out_of_stock", "region_restricted"] | None = None


class Cart(Value):
    id: str
    currency: str
    lines: tuple[Line, ...]
    created_at: datetime
    reference: str | None = None
    country: str | None = None
    """All that is kept of an address, and None until a usable one is given."""
    address_fault: str | None = None
    gift_wrap: bool = False
    card: bool = False
    offered_total: int = 0
    """As of the last create or update. A payment is taken for this total or not at all."""
    declined: bool = False
    canceled: bool = False
    expired: bool = False
    order_id: str | None = None
    placed_at: datetime | None = None

    @property
    def expires_at(self) -> datetime:
        return self.created_at + SESSION_LIFETIME

    @property
    def subtotal(self) -> int:
        return sum(line.unit_amount * line.quantity for line in self.lines)

    @property
    def shipping(self) -> int:
        fee = Money.of(_SHIPPING.get(self.currency, 5), self.currency).amount
        return fee if self.country and self.subtotal < fee * _FREE_FROM_TIMES else 0

    @property
    def tax(self) -> int:
        return (self.subtotal * TAX_PERCENT + 50) // 100

    @property
    def total(self) -> int:
        return self.subtotal + self.shipping + self.tax

    @property
    def arrival(self) -> datetime | None:
        days = [line.delivery_days for line in self.lines if line.delivery_days is not None]
        if len(days) < len(self.lines):
            return None
        return (self.placed_at or self.created_at) + timedelta(days=max(days))

    def status(self, now: datetime) -> str:
        if self.order_id:
            return "completed"
        if self.canceled:
            return "canceled"
        if self.expired or now >= self.expires_at:
            return "expired"
        ready = self.country and self.total == self.offered_total and not any(x.problem for x in self.lines)
        return "ready_for_payment" if ready else "not_ready_for_payment"

    def is_open(self, now: datetime) -> bool:
        return self.status(now) in ("ready_for_payment", "not_ready_for_payment")

    def order_status(self, now: datetime) -> str:
        """Nothing is really sent: the order ships after a day and arrives when promised, by the clock."""
        assert self.placed_at is not None, "only a completed session has an order"
        shipped = self.placed_at + timedelta(days=1)
        if now < shipped:
            return "confirmed"
        return "shipped" if now < (self.arrival or shipped + timedelta(days=6)) else "completed"
