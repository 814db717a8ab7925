"""The named tools through which nodes, and the chat model, read long-lived data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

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
    """The whole profile, which grows for years. Most nodes need only the shopper and one person."""
    _people: dict[str, Person | None] = field(default_factory=dict)

    def get_user_profile(self) -> Shopper:
        return self.loaded.shopper if self.loaded else self._shopper

    def get_recipient_profiles(self) -> tuple[Person, ...]:
        self.loaded = self.loaded or self.long_term.load(self.user_id)
        return self.loaded.people

    def get_recipient_profile(self, person_id: str) -> Person | None:
        if self.loaded:
            return self.loaded.person(person_id)
        if person_id not in self._people:
            self._people[person_id] = self.long_term.person(self.user_id, person_id)
        return self._people[person_id]

    def get_past_orders(self, recipient_id: str | None = None, period: Period | None = None) -> list[Order]:
        return self.services.till.orders(self.user_id, recipient_id=recipient_id, period=period)

    def get_gift_details(self, ids: Sequence[str]) -> list[Product]:
        """At today's price and stock. A product that the shop has dropped is left out."""
        return self.services.catalog.get(ids)

    def search_catalog(self, brief: Brief) -> list[Candidate]:
        return self.services.assistant.candidates(brief)

    @cached_property
    def _shopper(self) -> Shopper:
        return self.long_term.shopper(self.user_id)
