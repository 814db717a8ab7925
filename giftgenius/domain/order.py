"""What is bought, on what terms, and how trying to buy it can end."""

from datetime import date, datetime
from typing import Literal, Self

from pydantic import ConfigDict, Field

from giftgenius.domain.money import Money
from giftgenius.domain.value import Value

RefusalReason = Literal[
    "sold_out",
    "not_deliverable",
    "bad_address",
    "card_too_long",
    "declined",
    "not_approved",  # or withdrawn, or replaced by a later quote
    "hand_over",  # only the shop's own checkout can finish this purchase
    "unavailable",  # the merchant cannot be reached; nothing was ordered
]
RequoteReason = Literal["price_changed", "expired"]
Obstacle = RefusalReason | RequoteReason

# A review can come before or after confirmation, so only time orders those two.
_STAGES = {
    "created": 0,
    "confirmed": 1,
    "manual_review": 1,
    "processing": 2,
    "shipped": 3,
    "completed": 4,
    "canceled": 5,
}


class Address(Value):
    """Held only in memory and in the vault. Its repr and its errors show no more than the country."""

    model_config = ConfigDict(hide_input_in_errors=True)

    name: str = Field(default="", repr=False)
    line_one: str = Field(repr=False)
    line_two: str = Field(default="", repr=False)
    city: str = Field(default="", repr=False)
    state: str = Field(default="", repr=False)
    postal_code: str = Field(default="", repr=False)
    country: str
    """An ISO 3166 code of two letters."""
    email: str | None = Field(default=None, repr=False)
    phone: str | None = Field(default=None, repr=False)


class Basket(Value):
    """One gift, on its way to one address."""

    errand_id: str
    """Names the wish to buy a gift, which rewinds and forks share. An errand orders at most once."""
    thread_id: str
    recipient_id: str | None = None
    product_id: str
    variant_id: str
    title: str
    currency: str
    """That of the variant's price in the catalog."""
    address_ref: str
    gift_wrap: bool = False
    card: str | None = None


class Quote(Basket):
    """The merchant's terms for a basket. A quote never changes: other terms are another quote."""

    id: str
    item_price: Money
    shipping: Money
    tax: Money
    total: Money
    arrival: date | None = None
    expires_at: datetime
    demo: bool = False
    """No money will move."""

    @property
    def basket(self) -> Basket:
        return Basket(**{name: getattr(self, name) for name in Basket.model_fields})

    @property
    def other(self) -> Money:
        """Fees less discounts: what the total holds beside the item, shipping and tax."""
        named = self.item_price.amount + self.shipping.amount + self.tax.amount
        return self.total.but(amount=self.total.amount - named)


class Order(Value):
    id: str
    """The merchant's own or, for as long as it has named none, its session's."""
    status: str
    """created, confirmed, manual_review, processing, shipped, completed, canceled or a merchant's own."""
    total: Money
    product_id: str
    variant_id: str
    title: str
    recipient_id: str | None = None
    thread_id: str
    errand_id: str
    quote_id: str
    placed_at: datetime
    arrival: date | None = None
    carrier: str | None = None
    tracking_number: str | None = None
    tracking_url: str | None = None
    permalink: str | None = None
    demo: bool = False


class Progress(Value):
    """The merchant's latest word on an order."""

    order_id: str | None = None
    status: str
    stage: int = 0
    """How far along the furthest report was, which a status of the merchant's own does not tell."""
    reported_at: datetime
    total: int | None = None
    arrival: date | None = None
    carrier: str | None = None
    tracking_number: str | None = None
    tracking_url: str | None = None
    permalink: str | None = None

    def after(self, known: Self | None) -> Self:
        """Reports come in any order: one from an earlier stage fills gaps, and moves nothing back."""
        report = self.but(stage=_STAGES.get(self.status, known.stage if known else 0))
        if known is None:
            return report
        older, newer = sorted((known, report), key=lambda each: (each.stage, each.reported_at))
        return older.but(**newer.model_dump(exclude_none=True))


class Refusal(Value):
    """Nothing was ordered."""

    reason: RefusalReason
    url: str | None = None
    """For a hand-over, where the merchant lets the shopper go on."""


class Requote(Value):
    """Nothing was ordered, and these new terms need an approval of their own."""

    quote: Quote
    reason: RequoteReason


class Pending(Value):
    """The order may or may not exist. Its errand can buy nothing else until the merchant says which."""

    quote: Quote


class Approval(Value):
    quote_id: str
    at: datetime
    turn_id: str | None
    checkpoint_id: str | None


class Exchange(Value):
    """One request to the merchant, or one webhook from it."""

    quote_id: str
    at: datetime
    call: str
    outcome: str


class Audit(Value):
    """Everything that led to an order, oldest first, without addresses or the card's words."""

    order: Order
    quotes: tuple[Quote, ...]
    approvals: tuple[Approval, ...]
    exchanges: tuple[Exchange, ...]
