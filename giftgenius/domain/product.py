"""What a shop sells."""

from datetime import datetime
from typing import Self

from pydantic import Field, computed_field

from giftgenius.domain.money import Money
from giftgenius.domain.value import Value


class Sale(Value):
    """A price that holds only between two moments."""

    price: Money
    regular_price: Money
    starts: datetime | None = None
    ends: datetime | None = None

    def price_at(self, now: datetime) -> Money:
        running = (self.starts is None or self.starts <= now) and (self.ends is None or now <= self.ends)
        return self.price if running else self.regular_price


class Variant(Value):
    id: str
    """Unique in the whole catalog: it is the item id that the merchant is sent."""
    price: Money
    available: bool = True
    stock: int | None = None
    """None when the shop does not count it, or takes back-orders."""
    options: dict[str, str] = Field(default_factory=dict)
    sale: Sale | None = None

    @property
    def for_sale(self) -> bool:
        return self.available and self.price.amount > 0

    @property
    def label(self) -> str:
        return " / ".join(self.options.values()) or self.id


class Translation(Value):
    title: str
    description: str = ""
    tags: tuple[str, ...] = ()


class Product(Value):
    id: str
    title: str
    variants: tuple[Variant, ...]
    description: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    translations: dict[str, Translation] = Field(default_factory=dict)
    published: bool = True
    listed: bool = True
    """False for what the shop sells only by a direct link. It is never found or suggested."""
    delivery_days: int | None = None
    regions: tuple[str, ...] = ()
    """ISO country codes. Empty means everywhere."""
    allergens: tuple[str, ...] | None = None
    """None means unknown. Empty means that the shop declares none."""
    min_age: int | None = None
    image_url: str | None = None
    url: str | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def purchasable(self) -> bool:
        return self.published and any(variant.for_sale for variant in self.variants)

    @property
    def on_display(self) -> bool:
        return self.published and self.listed

    @property
    def price(self) -> Money:
        """The lowest price among what can be bought or, when nothing can, among all variants."""
        variants = [variant for variant in self.variants if variant.for_sale] or self.variants
        return min((variant.price for variant in variants), key=lambda price: price.amount)

    def title_in(self, language: str) -> str:
        return self.translations[language].title if language in self.translations else self.title

    def description_in(self, language: str) -> str:
        return self.translations[language].description if language in self.translations else self.description

    def variant(self, variant_id: str | None) -> Variant | None:
        return next((variant for variant in self.variants if variant.id == variant_id), None)

    def priced_at(self, now: datetime) -> Self:
        """The product with each dated sale started or ended as of `now`."""
        if not any(variant.sale for variant in self.variants):
            return self
        return self.but(
            variants=tuple(v.but(price=v.sale.price_at(now)) if v.sale else v for v in self.variants)
        )
