"""The named tools through which nodes, and the chat model, read long-lived data."""

from collections.abc import Sequence
from dataclasses import dataclass

from giftgenius.domain.brief import Brief, Candidate
from giftgenius.domain.order import Order
from giftgenius.domain.people import Person
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Period
from giftgenius.domain.shopper import Profile, Shopper
from giftgenius.memory.long_term import LongTerm
from giftgenius.nodes.services import Services


@dataclass
class Tools:
    """Bound to one user for one node. No tool takes a user id, so nothing can ask for another's data."""

    services: Services
    long_term: LongTerm
    user_id: str
    loaded: Profile | None = None

    def get_user_profile(self) -> Shopper:
        return self._profile().shopper

    def get_recipient_profiles(self) -> tuple[Person, ...]:
        return self._profile().people

    def get_past_orders(self, recipient_id: str | None = None, period: Period | None = None) -> list[Order]:
        return self.services.till.orders(self.user_id, recipient_id=recipient_id, period=period)

    def get_gift_details(self, ids: Sequence[str]) -> list[Product]:
        """At today's price and stock. A product that the shop has dropped is left out."""
        return self.services.catalog.get(ids)

    def search_catalog(self, brief: Brief) -> list[Candidate]:
        return self.services.assistant.candidates(brief)

    def _profile(self) -> Profile:
        if self.loaded is None:
            self.loaded = self.long_term.load(self.user_id)
        return self.loaded
