"""Why a topic has nothing on the list, and the nearest way out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from giftgenius.catalog.audience import Audience
from giftgenius.catalog.finding import Finder
from giftgenius.catalog.leads import Lead
from giftgenius.catalog.source import Query
from giftgenius.catalog.traits import traits
from giftgenius.domain.brief import Breach, Brief, Limits, Obstacle
from giftgenius.domain.eligibility import offered
from giftgenius.domain.product import Product, Variant

_SAMPLE = 30
_MOST_ROUNDS = 24
# The limits that a shopper can most easily move come first.
_EASIEST = ("ceiling", "floor", "deadline", "refused", "given", "owns", "dislike", "stock")


@dataclass(frozen=True)
class Inquiry:
    """Into one topic or, with no leads, into why the shop has nothing at all."""

    finder: Finder
    brief: Brief
    topic: str | None
    leads: Sequence[Lead] = ()

    def obstacle(self) -> Obstacle | None:
        """None when something does fit after all: what is in stock is never denied."""
        limits = self.brief.limits
        existing = self._products(None)
        if not existing:
            return Obstacle(topic=self.topic)
        nearest = self._nearest_by_one_limit() or min(self._suited(existing) or existing, key=self._distance)
        breaches = self._breaches(nearest, limits) or self._misgivings(nearest)
        if not breaches:
            return None
        # If even a sold-out or forbidden product is the nearest, its price is not what is in the way.
        breach = max(breaches, key=_hardness)
        variant = _nearest_variant(nearest, limits)
        return Obstacle(
            topic=self.topic,
            breach=breach,
            product_id=nearest.id,
            price=variant.price if variant else nearest.price,
            days=nearest.delivery_days,
        )

    def _nearest_by_one_limit(self) -> Product | None:
        limits = self.brief.limits

        def price(product: Product) -> int:
            return (_nearest_variant(product, limits) or product.variants[0]).price.amount

        above, below = self._closing_in("ceiling", price, -1), self._closing_in("floor", price, 1)
        if above and below:
            return (
                above if price(above) * price(below) < (limits.ceiling or 0) * (limits.floor or 0) else below
            )
        return above or below or self._closing_in("days", lambda product: product.delivery_days or 0, -1)

    def _closing_in(self, limit: str, measure: Callable[[Product], int], step: int) -> Product | None:
        """Lifts one limit, then tightens it until nothing is left, so that "from $32" is the true lowest."""
        limits, nearest, bound = self.brief.limits, None, None
        empty = getattr(limits, limit)  # The tightest bound that is known to leave nothing.
        for _ in range(_MOST_ROUNDS if empty is not None else 0):
            eased = limits.but(**{limit: bound})
            fitting = [p for p in self._suited(self._products(eased)) if not self._breaches(p, eased)]
            if fitting:
                nearest = max(fitting, key=lambda product: measure(product) * step)
            else:
                empty = bound
            if nearest is None or (empty - (beyond := measure(nearest) + step)) * step <= 0:
                break
            # A full sample is only part of what there is, and then halving gets there sooner.
            bound = beyond if 0 < len(fitting) < _SAMPLE / 2 else beyond + int((empty - beyond) / 2)
        return nearest

    def _products(self, limits: Limits | None) -> list[Product]:
        if not self.leads:
            return [match.product for match in self.finder.search([[Query("gift", size=_SAMPLE)]], limits)[0]]
        results = self.finder.search([self.finder.queries(lead, _SAMPLE) for lead in self.leads], limits)
        return [
            answer.product
            for lead, matches in zip(self.leads, results, strict=True)
            for answer in self.finder.answers(lead, matches, self.brief.language)
            if answer.clear
        ]

    def _suited(self, products: list[Product]) -> list[Product]:
        return [product for product in products if not self._misgivings(product)]

    def _misgivings(self, product: Product) -> list[Breach]:
        if any(lead.basis == "want" for lead in self.leads):
            return []
        asked = tuple(word for lead in self.leads for word in lead.words)
        return Audience.of(self.brief).misgivings(traits(product), asked)

    def _breaches(self, product: Product, limits: Limits) -> list[Breach]:
        return self.finder.breaches(product, limits, self.brief.language)

    def _distance(self, product: Product) -> tuple[int, int, int]:
        breaches = self._breaches(product, self.brief.limits)
        return max(map(_hardness, breaches), default=-1), len(breaches), product.price.amount


def _hardness(breach: Breach) -> int:
    return _EASIEST.index(breach.rule) if breach.rule in _EASIEST else len(_EASIEST)


def _nearest_variant(product: Product, limits: Limits) -> Variant | None:
    above_the_floor = offered(product, limits.but(ceiling=None))
    return above_the_floor[0] if above_the_floor else next(reversed(offered(product, Limits())), None)
