"""Turns a basket into a session at the merchant, and the session into a quote."""

import uuid
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from giftgenius.checkout.client import MerchantClient, MerchantError, Note
from giftgenius.checkout.obstacles import refusal_in, refusal_of
from giftgenius.checkout.payment import PaymentProvider, way_to_pay
from giftgenius.checkout.wire import Option, Session
from giftgenius.domain.acp import CARD_NOTE, TEST_HANDLER, WRAP_NOTE
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.money import Money
from giftgenius.domain.order import Address, Basket, Quote, Refusal, RefusalReason
from giftgenius.domain.ports import Clock
from giftgenius.stores.ledger import Ledger

QUOTE_LIFETIME = timedelta(minutes=30)


class Quoting:
    """Each quote has a session of its own, never edited once quoted, so that approving one binds both."""

    def __init__(
        self,
        ledger: Ledger,
        client: MerchantClient,
        providers: Sequence[PaymentProvider],
        clock: Clock,
        reveal_address: Callable[[str, str], Address],
    ) -> None:
        self._ledger, self._client, self._providers = ledger, client, providers
        self._clock, self._reveal_address = clock, reveal_address

    def quote(self, user_id: str, basket: Basket) -> Quote | Refusal:
        quote_id = f"quote_{uuid.uuid4().hex}"
        calls: list[tuple[str, str]] = []
        try:
            address = self._reveal_address(user_id, basket.address_ref)
            session = self._negotiate(quote_id, basket, address, lambda *call: calls.append(call))
        except NotFoundError:
            return Refusal(reason="bad_address")
        except MerchantError as error:
            return Refusal(reason=refusal_of(error) or "unavailable")
        reason, payment = _refusal(session), way_to_pay(session, self._providers)
        if reason or payment is None:
            reason = reason or "hand_over"
            return Refusal(reason=reason, url=session.continue_url if reason == "hand_over" else None)
        quote = _terms(quote_id, basket, session, self._clock()).but(demo=payment[0].name == TEST_HANDLER)
        if self._ledger.open(user_id, quote, session.id, str(uuid.uuid4()), calls):
            return quote
        rival = self._ledger.live(user_id, basket.errand_id)
        return rival.quote if rival and rival.quote.basket == basket else Refusal(reason="unavailable")

    def _negotiate(self, quote_id: str, basket: Basket, address: Address, note: Note) -> Session:
        session = self._client.create(_request(quote_id, basket, address), note=note)
        # The buyer's details go only to a merchant that asks for them.
        if address.email and any(message.param.startswith("$.buyer") for message in session.messages):
            session = self._client.update(session.id, {"buyer": {"email": address.email}}, note=note)
        option = _delivery(session)
        if option and option != session.selected and not refusal_in(session):
            lines = [line.id for line in session.line_items]
            selection = {"type": option.type, "option_id": option.id, "item_ids": lines}
            session = self._client.update(
                session.id, {"selected_fulfillment_options": [selection]}, note=note
            )
        return session


def _request(quote_id: str, basket: Basket, address: Address) -> dict[str, Any]:
    contact = {"name": address.name, "email": address.email, "phone_number": address.phone}
    notes = [WRAP_NOTE] * basket.gift_wrap + ([CARD_NOTE + basket.card] if basket.card else [])
    return {
        "line_items": [{"id": basket.variant_id}],
        "currency": basket.currency.lower(),
        "capabilities": {"interventions": {"supported": []}},
        "fulfillment_details": {name: value for name, value in contact.items() if value}
        | {"address": address.model_dump(exclude={"email", "phone"})},
        "metadata": {"reference": quote_id},
    } | ({"order_notes": "\n".join(notes)} if notes else {})


def _delivery(session: Session) -> Option | None:
    """The merchant's own choice, or else the cheapest that brings the gift to the door."""
    if session.selected and session.selected.type != "pickup":
        return session.selected
    options = [option for option in session.fulfillment_options if option.type != "pickup"]
    return min(options, key=lambda each: (each.type == "digital", each.amount("total") or 0), default=None)


def _refusal(session: Session) -> RefusalReason | None:
    if reason := refusal_in(session):
        return reason
    if not session.line_items:
        return "sold_out"
    if session.fulfillment_options and not _delivery(session):
        return "not_deliverable"
    ready = session.status == "ready_for_payment" and session.currency and session.amount("total") is not None
    return None if ready else "hand_over"


def _terms(quote_id: str, basket: Basket, session: Session, now: datetime) -> Quote:
    def money(*amounts: int | None) -> Money:
        amount = next((amount for amount in amounts if amount is not None), 0)
        return Money(amount=amount, currency=session.currency.upper())

    line, option = session.line_items[0], session.selected
    arrival = option and (option.latest_delivery_time or option.delivery_window.end)
    # A limit already past means that the two clocks disagree. The merchant is asked again before paying.
    limits = [limit for limit in (session.expires_at, session.quote_expires_at) if limit and limit > now]
    return Quote(
        **{name: getattr(basket, name) for name in Basket.model_fields},
        id=quote_id,
        item_price=money(
            session.amount("subtotal"), session.amount("items_base_amount"), line.amount("subtotal")
        ),
        shipping=money(session.amount("fulfillment"), option.amount("total") if option else None),
        tax=money(session.amount("tax"), line.amount("tax")),
        total=money(session.amount("total")),
        arrival=arrival.date() if arrival else None,
        expires_at=min([*limits, now + QUOTE_LIFETIME]),
    )
