"""As much of a product as a shopper may see: no stock counts and no unpublished prices."""

from typing import Self

from giftgenius.domain.money import Money
from giftgenius.domain.product import Product
from giftgenius.domain.value import Value


class ProductSummary(Value):
    id: str
    title: str
    description: str
    category: str
    price: Money
    purchasable: bool
    image_url: str | None
    url: str | None

    @classmethod
    def of(cls, product: Product, language: str) -> Self:
        return cls(
            id=product.id,
            title=product.title_in(language),
            description=product.description_in(language),
            category=product.category,
            price=product.price,
            purchasable=product.purchasable,
            image_url=product.image_url,
            url=product.url,
        )
