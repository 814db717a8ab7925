"""Reads, from a merchant's statuses and codes, what stands in the way of a purchase."""

from datetime import datetime

from giftgenius.checkout.client import MerchantError
from giftgenius.checkout.wire import Message, Session
from giftgenius.domain.order import Obstacle, Quote, RefusalReason

_CODES: dict[str, RefusalReason] = {
    "out_of_stock": "sold_out",
    "quantity_exceeded": "sold_out",
    "invalid_item_id": "sold_out",
    "region_restricted": "not_deliverable",
    "payment_declined": "declined",
    "requires_3ds": "hand_over",
    "requires_sign_in": "hand_over",
    "intervention_required": "hand_over",
    "age_verification_required": "hand_over",
    "approval_required": "hand_over",
    "minimum_not_met": "hand_over",
    "maximum_exceeded": "hand_over",
}
# Codes such as "invalid" and "missing" say nothing until one sees which field they point at.
_FIELDS: dict[str, RefusalReason] = {
    "$.fulfillment_details": "bad_address",
    "$.line_items": "sold_out",
    "$.order_notes": "card_too_long",
    "$.payment_data": "declined",
}


def refusal_in(session: Session) -> RefusalReason | None:
    for message in session.messages:
        if message.type == "error" and (reason := _reason(message)):
            return reason
    if any(line.availability_status == "out_of_stock" for line in session.line_items):
        return "sold_out"
    interventions = session.capabilities.interventions
    needs_the_shopper = (
        session.status in ("requires_escalation", "authentication_required")
        or (interventions.required and interventions.enforcement == "always")
        or any(message.resolution == "requires_buyer_review" for message in session.messages)
    )
    return "hand_over" if needs_the_shopper else None


def refusal_of(error: MerchantError) -> RefusalReason | None:
    return _reason(error.detail) or ("declined" if error.status == 402 else None)


def obstacle_to(quote: Quote, session: Session, now: datetime) -> Obstacle | None:
    """None only when the merchant still offers exactly these terms."""
    if reason := refusal_in(session):
        return reason
    if (session.amount("total"), session.currency.upper()) != (quote.total.amount, quote.total.currency):
        return "price_changed"
    if session.status != "ready_for_payment" or now >= quote.expires_at:
        return "expired"
    return None


def _reason(message: Message) -> RefusalReason | None:
    if message.code in _CODES:
        return _CODES[message.code]
    if "price" in message.code or message.code == "low_stock":
        return None  # These point at the item too, which is still for sale.
    if message.code == "missing" and message.param.startswith("$.payment_data"):
        return None  # As it is until we pay.
    return next((reason for field, reason in _FIELDS.items() if message.param.startswith(field)), None)
