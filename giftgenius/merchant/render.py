"""A cart and its order, in the protocol's JSON."""

from datetime import datetime

from giftgenius.domain.acp import API_VERSION, TEST_HANDLER
from giftgenius.merchant.cart import Cart, Line
from giftgenius.merchant.requests import Json

# The protocol requires links, and a shop that does not exist has no pages. This domain never resolves.
_SITE = "https://demo-shop.invalid"
SHIPPING_OPTION = "standard"
HANDLER_ID = "test_payment"
_HANDLER = {
    "id": HANDLER_ID,
    "name": TEST_HANDLER,
    "display_name": "Test payment (no money is taken)",
    "version": API_VERSION,
    "spec": f"{_SITE}/test-payment",
    "requires_delegate_payment": False,
    "requires_pci_compliance": False,
    "psp": "none",
    "config_schema": f"{_SITE}/test-payment/config.json",
    "instrument_schemas": [f"{_SITE}/test-payment/instrument.json"],
    "config": {"environment": "test"},
}
_PROBLEMS = {
    "out_of_stock": "This item is sold out.",
    "region_restricted": "This item is not delivered to that country.",
}


def session(cart: Cart, now: datetime) -> Json:
    ids = [f"line_{number}" for number in range(1, len(cart.lines) + 1)]
    selected = {"type": "shipping", "option_id": SHIPPING_OPTION, "item_ids": ids}
    return {
        "id": cart.id,
        "protocol": {"version": API_VERSION},
        "capabilities": {"payment": {"handlers": [_HANDLER]}},
        "status": cart.status(now),
        "currency": cart.currency.lower(),
        "line_items": [_line(line_id, line) for line_id, line in zip(ids, cart.lines, strict=True)],
        "fulfillment_options": [_shipping(cart)] if cart.country else [],
        "selected_fulfillment_options": [selected] if cart.country else [],
        "totals": _totals(cart),
        "messages": _messages(cart) if cart.is_open(now) else [],
        "links": [],
        "created_at": cart.created_at.isoformat(),
        "expires_at": cart.expires_at.isoformat(),
    } | ({"order": order(cart, now)} if cart.order_id else {})


def order(cart: Cart, now: datetime) -> Json:
    status = cart.order_status(now)
    sent = status != "confirmed"
    parcel = {
        "id": "parcel_1",
        "type": "shipping",
        "status": {"confirmed": "pending", "shipped": "shipped", "completed": "delivered"}[status],
    } | ({"carrier": "Demo Post", "tracking_number": f"DEMO-{cart.id[-8:].upper()}"} if sent else {})
    arrival = cart.arrival and cart.arrival.isoformat()
    return {
        "type": "order",
        "id": cart.order_id,
        "checkout_session_id": cart.id,
        "permalink_url": f"{_SITE}/orders/{cart.order_id}",
        "status": status,
        "line_items": [
            {
                "id": f"line_{number}",
                "title": line.title,
                "unit_price": line.unit_amount,
                "quantity": {
                    "ordered": line.quantity,
                    "current": line.quantity,
                    "fulfilled": line.quantity if sent else 0,
                },
            }
            for number, line in enumerate(cart.lines, 1)
        ],
        "fulfillments": [parcel],
        "totals": _totals(cart),
    } | ({"estimated_delivery": {"earliest": arrival, "latest": arrival}} if arrival else {})


def _line(line_id: str, line: Line) -> Json:
    return {
        "id": line_id,
        "item": {"id": line.variant_id},
        "quantity": line.quantity,
        "name": line.title,
        "unit_amount": line.unit_amount,
        "availability_status": "out_of_stock" if line.problem == "out_of_stock" else "in_stock",
        "totals": [_total("subtotal", "Subtotal", line.unit_amount * line.quantity)],
    }


def _shipping(cart: Cart) -> Json:
    return {
        "type": "shipping",
        "id": SHIPPING_OPTION,
        "title": "Standard delivery",
        "totals": [_total("total", "Shipping", cart.shipping)],
    } | ({"latest_delivery_time": cart.arrival.isoformat()} if cart.arrival else {})


def _totals(cart: Cart) -> list[Json]:
    return [
        _total("items_base_amount", "Items", cart.subtotal),
        _total("subtotal", "Subtotal", cart.subtotal),
        *([_total("gift_wrap", "Gift wrap", 0)] if cart.gift_wrap else []),
        *([_total("fee", "Gift card", 0)] if cart.card else []),
        _total("fulfillment", "Shipping", cart.shipping),
        _total("tax", "Tax", cart.tax),
        _total("total", "Total", cart.total),
    ]


def _total(kind: str, text: str, amount: int) -> Json:
    return {"type": kind, "display_text": text, "amount": amount}


def _messages(cart: Cart) -> list[Json]:
    messages = [_message("info", "This is a demonstration shop. It takes no money and sends nothing.")]
    for index, line in enumerate(cart.lines):
        if line.problem:
            param = f"$.line_items[{index}]"
            messages.append(_message("error", _PROBLEMS[line.problem], code=line.problem, param=param))
    if not cart.country:
        code, field = ("invalid", f".{cart.address_fault}") if cart.address_fault else ("missing", "")
        param = f"$.fulfillment_details.address{field}"
        messages.append(_message("error", "A full delivery address is needed.", code=code, param=param))
    if cart.total != cart.offered_total:
        text = "The price has changed. Update the session to accept it."
        messages.append(_message("warning", text, code="price_change"))
    if cart.declined:
        messages.append(_message("error", "The payment was declined.", code="payment_declined"))
    return messages


def _message(kind: str, content: str, **fields: str) -> Json:
    return {"type": kind, "content_type": "plain", "content": content, **fields}
