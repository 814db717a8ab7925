"""The till: quotes, approvals and orders, with each errand ordered at most once."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from giftgenius.checkout.client import MerchantClient, MerchantError
from giftgenius.checkout.payment import PaymentProvider
from giftgenius.checkout.placing import Placing
from giftgenius.checkout.quoting import Quoting
from giftgenius.checkout.tracking import Tracking
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.order import (
    Address,
    Audit,
    Basket,
    Order,
    Pending,
    Quote,
    Refusal,
    Requote,
)
from giftgenius.domain.ports import Clock
from giftgenius.domain.reading import Period
from giftgenius.stores.database import Database
from giftgenius.stores.ledger import Entry, Ledger
from giftgenius.stores.ledger_records import LedgerRecords


class Till:
    """Every method is safe to repeat, to run in two processes at once, and to be killed in."""

    def __init__(
        self,
        db: Database,
        client: MerchantClient,
        providers: Sequence[PaymentProvider],
        clock: Clock,
        reveal_address: Callable[[str, str], Address],
        *,
        webhook_secret: str | None = None,
    ) -> None:
        self._db, self._clock = db, clock
        self._ledger, self._records = Ledger(db, clock), LedgerRecords(db)
        self._quoting = Quoting(self._ledger, client, providers, clock, reveal_address)
        self._placing = Placing(self._ledger, client, providers, clock)
        self._tracking = Tracking(self._ledger, client, clock, webhook_secret)

    def quote(self, user_id: str, basket: Basket) -> Quote | Refusal | Order | Pending:
        """The terms for a basket or, when its errand has already ordered, that order."""
        with self._turn(user_id, basket.errand_id):
            try:
                return self._quote(user_id, basket)
            except MerchantError:
                return Refusal(reason="unavailable")

    def get_quote(self, user_id: str, quote_id: str) -> Quote | None:
        entry = self._ledger.entry(user_id, quote_id)
        return entry.quote if entry else None

    def approve(self, user_id: str, quote_id: str, *, turn_id: str, checkpoint_id: str | None = None) -> bool:
        """False if the quote is expired, superseded or another user's, or the turn approved another."""
        return self._ledger.approve(user_id, quote_id, turn_id, checkpoint_id)

    def place(self, user_id: str, quote_id: str) -> Order | Requote | Refusal | Pending:
        """Orders what was approved. An expired quote is quoted again, approved or not."""
        quote = self.get_quote(user_id, quote_id)
        if quote is None:
            return Refusal(reason="not_approved")
        with self._turn(user_id, quote.errand_id):
            try:
                return self._place(user_id, quote)
            except MerchantError:
                return self.order_for(user_id, quote.errand_id) or Refusal(reason="unavailable")

    def cancel(self, user_id: str, errand_id: str) -> Order | Pending | None:
        """Withdraws the errand's quote and its approval. Returns the order, if it is too late for that."""
        with self._turn(user_id, errand_id):
            live = self._ledger.live(user_id, errand_id)
            if live and live.state == "open":
                self._placing.withdraw(live)
            elif live and live.state == "placing":
                self._placing.settle(live, give_up=True)
            return self.order_for(user_id, errand_id)

    def withdraw(self, user_id: str, quote_id: str, *, thread_id: str) -> None:
        """Closes an open quote that this thread asked for. An order that is under way goes on."""
        entry = self._ledger.entry(user_id, quote_id)
        if entry and entry.state == "open" and entry.quote.thread_id == thread_id:
            self._placing.withdraw(entry)

    def settle_all(self) -> int:
        """Asks the merchant about every unknown outcome, and returns how many became known."""
        unsettled = self._ledger.unsettled()
        for entry in unsettled:
            with self._turn(entry.user_id, entry.quote.errand_id):
                self._placing.settle(entry, give_up=entry.user_id is None)
        remaining = {entry.quote.id for entry in self._ledger.unsettled()}
        return sum(entry.quote.id not in remaining for entry in unsettled)

    def order_for(self, user_id: str, errand_id: str) -> Order | Pending | None:
        """From the ledger alone, in one query."""
        live = self._ledger.live(user_id, errand_id)
        if live is None or live.state == "open":
            return None
        return live.order if live.state == "placed" else Pending(quote=live.quote)

    def orders(
        self, user_id: str, *, recipient_id: str | None = None, period: Period | None = None
    ) -> list[Order]:
        """Newest first. The period's days are those of the clock's time zone."""
        zone = self._clock().tzinfo
        return [
            order
            for order in (entry.order for entry in self._ledger.placed(user_id))
            if recipient_id in (None, order.recipient_id)
            and (period is None or period.start <= order.placed_at.astimezone(zone).date() <= period.end)
        ]

    def status(self, user_id: str, order_id: str) -> Order:
        """As the merchant tells it now or, when it is out of reach, as it last did."""
        self._tracking.refresh(self._placed(user_id, order_id))
        return self._placed(user_id, order_id).order

    def receive_webhook(self, body: bytes, headers: Mapping[str, str]) -> bool:
        """Returns whether it was news of one of our orders. Raises for a forged or malformed one."""
        return self._tracking.receive(body, headers)

    def audit(self, user_id: str, order_id: str) -> Audit:
        return self._records.audit(user_id, self._placed(user_id, order_id).order)

    def reassign(self, user_id: str, from_recipient: str, to_recipient: str) -> None:
        self._records.reassign(user_id, from_recipient, to_recipient)

    def cut_loose(self, user_id: str, recipient_id: str | None = None) -> int:
        """Deletes quotes, and unties orders from the person. Returns how many orders are kept."""
        return self._records.cut_loose(user_id, recipient_id)

    def export(self, user_id: str) -> list[dict[str, Any]]:
        return self._records.export(user_id)

    def restore(self, user_id: str, data: Sequence[Mapping[str, Any]]) -> None:
        self._records.restore(user_id, data)

    def _turn(self, user_id: str | None, errand_id: str) -> AbstractContextManager[None]:
        # A courtesy, so that a double submit waits for the order rather than hearing "pending".
        # Postgres can drop a lock unnoticed, so safety rests on the ledger's conditional writes alone.
        return self._db.lock(f"checkout {user_id} {errand_id}")

    def _quote(self, user_id: str, basket: Basket) -> Quote | Refusal | Order | Pending:
        live = self._ledger.live(user_id, basket.errand_id)
        if live and live.state == "placing":
            self._placing.settle(live)
        elif live and live.state == "open" and self._placing.review(live):
            # A fork shares its parent's quote for as long as both want the same thing.
            if live.quote.basket.but(thread_id=basket.thread_id) == basket:
                return live.quote
            self._placing.withdraw(live)
        if order := self.order_for(user_id, basket.errand_id):
            return order
        terms = self._quoting.quote(user_id, basket)
        return self.order_for(user_id, basket.errand_id) or terms

    def _place(self, user_id: str, quote: Quote) -> Order | Requote | Refusal | Pending:
        live = self._ledger.live(user_id, quote.errand_id)
        if live and live.state == "placing":
            self._placing.settle(live)
        elif live and live.state == "open" and live.quote.id == quote.id:
            self._placing.begin(live)
        return self.order_for(user_id, quote.errand_id) or self._why_not(user_id, quote)

    def _why_not(self, user_id: str, quote: Quote) -> Order | Requote | Refusal | Pending:
        entry = self._ledger.entry(user_id, quote.id)
        obstacle = (entry.obstacle if entry else None) or "not_approved"
        if obstacle not in ("price_changed", "expired"):
            return Refusal(reason=obstacle)
        terms = self._quote(user_id, quote.basket)
        if not isinstance(terms, Quote):
            return terms
        return Requote(quote=terms, reason="expired" if terms.total == quote.total else "price_changed")

    def _placed(self, user_id: str, order_id: str) -> Entry:
        for entry in self._ledger.placed(user_id):
            if order_id in (entry.order.id, entry.session_id):
                return entry
        raise NotFoundError("There is no such order; list the user's orders to see their ids.")
