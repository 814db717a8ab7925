"""One brief being worked on: what it allows, and what it favours besides relevance."""

from collections.abc import Sequence
from functools import cache, cached_property

from giftgenius.catalog import bars
from giftgenius.catalog.arranging import CLEAR_SCORE
from giftgenius.catalog.audience import Audience
from giftgenius.catalog.finding import Finder
from giftgenius.catalog.phrases import marks, readings
from giftgenius.catalog.source import Match
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import listed
from giftgenius.domain.brief import Brief, Candidate
from giftgenius.domain.eligibility import offered
from giftgenius.domain.product import Product

Offer = tuple[Candidate, Product]


class Errand:
    def __init__(self, finder: Finder, brief: Brief) -> None:
        self.finder, self.brief, self.audience = finder, brief, Audience.of(brief)

    def allowed(self, matches: Sequence[Match]) -> list[Match]:
        """Checked here too, since a source need not apply the limits."""
        return [match for match in matches if not bars.breaches(match.product, self.brief.limits)]

    def nudge(self, product: Product) -> float:
        limits, known = self.brief.limits, traits(product)
        doubts = {"allergens_unknown", "diet_unknown"}.intersection(bars.cautions(product, limits))
        nudge = self.audience.liking(known) + self._taste.get(known.kind, 0.0)
        nudge -= 0.2 * len(doubts) + 0.15 * is_dull(product)
        if limits.ceiling:  # With $100 to spend, a $2 trinket is not what they had in mind.
            nudge += 0.2 * min(offered(product, limits)[0].price.amount / limits.ceiling, 0.5)
        return nudge

    def products(self, ids: Sequence[str]) -> list[Product]:
        """Those of the brief's own products that are still in the catalog."""
        return [self._named[id_] for id_ in ids if id_ in self._named]

    @cached_property
    def _named(self) -> dict[str, Product]:
        ids = [*self.brief.like_ids, *self.brief.liked_ids, *self.brief.disliked_ids]
        return {product.id: product for product in self.finder.source.get(ids)} if ids else {}

    @cached_property
    def _taste(self) -> dict[str, float]:
        """How past gifts went down, by kind. A kind already given comes a little later."""
        brief = self.brief
        taste = {reading[-1].id: -0.15 for gift in brief.limits.given for reading in readings(gift)}
        for ids, nudge in ((brief.liked_ids, 0.2), (brief.disliked_ids, -0.4)):
            taste |= {traits(product).kind: nudge for product in self.products(ids)}
        return {kind: nudge for kind, nudge in taste.items() if kind}


@cache
def dull() -> frozenset[str]:
    return marks(["is"], listed("dull"))


def is_dull(product: Product) -> bool:
    return not traits(product).marks.keys().isdisjoint(dull())


def within_tier(score: float, clear: bool) -> float:
    """Nudges reorder the clear answers, and the others, but never mix them."""
    return round(max(score, CLEAR_SCORE) if clear else min(score, CLEAR_SCORE - 0.001), 3)
