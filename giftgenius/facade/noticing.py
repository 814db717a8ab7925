"""Finding what is worth waking for. Nothing here writes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import islice
from uuid import NAMESPACE_URL, uuid5
from zoneinfo import ZoneInfo

from giftgenius.domain.errand import Errand, Offer, fresh_key
from giftgenius.domain.money import Money
from giftgenius.domain.occasions import Alert, AlertKind, Yearly, coming
from giftgenius.domain.shopper import Profile, Watch
from giftgenius.language.reader import language_of
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import Talk
from giftgenius.stores.threads import Thread

USUAL_DELIVERY_DAYS = 7
_SAMPLED_PRODUCTS = 2000
# How long before the day an order counts as its gift: one bought for it, and one bought for nothing named.
_BOUGHT_FOR_IT, _BOUGHT_ANYWAY = timedelta(days=120), timedelta(days=30)


@dataclass(frozen=True)
class Due:
    alert: Alert
    opening: Talk | None = None
    """What a new conversation starts from. None when there is one to go back to."""
    watch: Watch | None = None


def today_for(profile: Profile, services: Services, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(profile.shopper.time_zone or services.time_zone)).date()


class Noticing:
    """For one round of waking."""

    def __init__(self, services: Services, state_of: Callable[[str], Talk], notice_days: int) -> None:
        self._services, self._state_of, self._notice_days = services, state_of, notice_days
        self._now = services.clock()

    def due(self, user_id: str, profile: Profile, waiting: Sequence[Thread]) -> Iterator[Due]:
        if profile.shopper.remembering:
            yield from self._occasions(user_id, profile)
            yield from self._conditions(user_id, profile)
            yield from self._unfinished(user_id, profile, waiting)

    @cached_property
    def delivery_days(self) -> int:
        """Within which nine products in ten arrive."""
        products = islice(self._services.catalog.products(), _SAMPLED_PRODUCTS)
        days = sorted(p.delivery_days for p in products if p.purchasable and p.delivery_days is not None)
        return days[len(days) * 9 // 10] if days else USUAL_DELIVERY_DAYS

    def _occasions(self, user_id: str, profile: Profile) -> Iterator[Due]:
        today, agreed = today_for(profile, self._services, self._now), profile.shopper.agreed("language")
        for person in profile.people:
            for kind, day, fact in coming(person, self._services.rules, today):
                near = (day - today).days <= self._notice_days + self.delivery_days
                own = person.relation == "self" and kind == "birthday"
                if own or not near or self._bought(user_id, person.id, kind, day):
                    continue
                locale = (agreed and agreed.value) or language_of(fact.quote, "en")
                errand = Errand(
                    key=fresh_key(person.id, ()), person_id=person.id, occasion=kind, deadline=day
                )
                alert = self._alert(user_id, kind, f"{person.id}/{day}", locale, person.id)
                yield Due(alert, Talk(locale=locale, errand=errand))

    def _bought(self, user_id: str, person_id: str, kind: Yearly, day: date) -> bool:
        within = {kind: _BOUGHT_FOR_IT, None: _BOUGHT_ANYWAY}
        orders = self._services.till.orders(user_id, recipient_id=person_id)
        if not (placed := {o.id: o.placed_at.date() for o in orders if o.status != "canceled"}):
            return False
        episodes = self._services.journal.episodes(user_id, recipient_id=person_id, events=["ordered"])
        occasions = {episode.data.get("order_number"): episode.data.get("occasion") for episode in episodes}
        return any(
            occasions.get(id) in within and day - on <= within[occasions.get(id)] for id, on in placed.items()
        )

    def _conditions(self, user_id: str, profile: Profile) -> Iterator[Due]:
        for watch in profile.shopper.watches:
            product = next(iter(self._services.catalog.get([watch.product_id])), None)
            if product is None or not product.purchasable:
                continue
            if watch.price and not self._within(product.price, watch.price):
                continue
            locale, person_id = self._state_of(watch.source.thread_id).locale, watch.person_id
            event = f"{watch.source.turn_id}/{product.id}"
            alert = self._alert(user_id, "price" if watch.price else "stock", event, locale, person_id)
            opening = Talk(
                locale=locale,
                step="filtering",
                errand=Errand(key=fresh_key(person_id, ()), person_id=person_id),
                offers=[Offer(id=product.id, price=product.price.amount)],
                focus_id=product.id,
            )
            yield Due(alert.but(product_id=product.id), opening, watch)

    def _within(self, price: Money, limit: Money) -> bool:
        """The shop may have changed its currency since the shopper asked."""
        rates = self._services.rates
        known = rates.knows(limit.currency, price.currency)
        return known and price.amount <= rates.convert(limit, price.currency).amount

    def _unfinished(self, user_id: str, profile: Profile, waiting: Sequence[Thread]) -> Iterator[Due]:
        """Only the latest conversation about each person counts."""
        seen: set[str | None] = set()
        for thread in waiting:
            talk = self._state_of(thread.thread_id)
            person_id = talk.errand.person_id
            if talk.turn is None or talk.turn.cause == "wake" or talk.recording != "on" or person_id in seen:
                continue
            seen.add(person_id)
            if self._still_wanted(thread, talk, profile):
                alert = self._alert(user_id, "unfinished", talk.errand_id, talk.locale, person_id)
                yield Due(alert.but(thread_id=thread.thread_id, product_id=talk.purchase.product_id))

    def _still_wanted(self, thread: Thread, talk: Talk, profile: Profile) -> bool:
        till, errand = self._services.till, talk.errand
        if errand.person_id and not profile.person(errand.person_id):
            return False
        if errand.deadline and errand.deadline < today_for(profile, self._services, self._now):
            return False
        orders = till.orders(thread.user_id, recipient_id=errand.person_id)
        ordered_since = any(order.placed_at >= thread.updated_at for order in orders)
        return not ordered_since and till.order_for(thread.user_id, talk.errand_id) is None

    def _alert(self, user_id: str, kind: AlertKind, event: str, locale: str, person_id: str | None) -> Alert:
        id = uuid5(NAMESPACE_URL, f"{user_id}\n{kind}\n{event}")
        return Alert(
            id=str(id),
            user_id=user_id,
            kind=kind,
            thread_id=str(uuid5(id, "thread")),
            recipient_id=person_id,
            locale=locale,
            created_at=self._now,
        )
