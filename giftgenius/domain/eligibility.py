"""The limits that need no words: stock, price, region, deadline, age, and products ruled out by id."""

from giftgenius.domain.brief import Breach, Limits
from giftgenius.domain.product import Product, Variant


def offered(product: Product, limits: Limits) -> list[Variant]:
    """The variants that are for sale within the price limits, cheapest first."""
    fitting = [
        variant
        for variant in product.variants
        if product.on_display
        and variant.for_sale
        and (limits.floor is None or variant.price.amount >= limits.floor)
        and (limits.ceiling is None or variant.price.amount <= limits.ceiling)
    ]
    return sorted(fitting, key=lambda variant: variant.price.amount)


def breaches(product: Product, limits: Limits, *, min_age: int, used_up: bool) -> list[Breach]:
    """`min_age` and `used_up` come from the product's words: gin is for adults, and gets drunk."""
    found = [] if offered(product, limits) else [_why_not_offered(product, limits)]
    if limits.region and product.regions and limits.region not in product.regions:
        found.append(Breach(rule="region", subject=limits.region, evidence=", ".join(product.regions)))
    days = product.delivery_days
    if limits.days is not None and days is not None and days > limits.days:
        found.append(Breach(rule="deadline", subject=str(limits.days), evidence=str(days)))
    if limits.age is not None and limits.age < min_age:
        found.append(Breach(rule="age", subject=str(limits.age), evidence=str(min_age)))
    if product.id in limits.given_ids and not (used_up and product.id in limits.welcome_again_ids):
        found.append(Breach(rule="given", evidence=product.title))
    if product.id in limits.refused_ids:
        found.append(Breach(rule="refused", evidence=product.title))
    return found


def _why_not_offered(product: Product, limits: Limits) -> Breach:
    if not (product.purchasable and product.listed):
        return Breach(rule="stock")
    return Breach(rule="ceiling" if offered(product, limits.but(ceiling=None)) else "floor")
