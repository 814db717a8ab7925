"""What the demo merchant does with a session, within one transaction on its books."""

import re
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from giftgenius.domain.acp import ACCEPTED_TOKEN, CARD_NOTE, WRAP_NOTE
from giftgenius.domain.product import Product
from giftgenius.merchant.cart import CARD_CHARACTERS, Cart, Line
from giftgenius.merchant.render import HANDLER_ID, SHIPPING_OPTION
from giftgenius.merchant.requests import Address, Complete, Create, Item, Rejection, Update
from giftgenius.stores.merchant import Books


@dataclass(frozen=True)
class Clerk:
    books: Books
    by_variant: Callable[[str], Product | None]
    now: datetime

    def create(self, request: Create) -> Cart:
        reference = request.metadata and request.metadata.reference
        cart = Cart(
            id=f"cs_{uuid.uuid4().hex}",
            currency="",
            lines=(),
            created_at=self.now,
            reference=reference if isinstance(reference, str) and reference.isprintable() else None,
        )
        return self._amend(cart, request)

    def update(self, session_id: str, request: Update) -> Cart:
        return self._amend(self._open(session_id), request)

    def retrieve(self, session_id: str) -> Cart:
        cart = self._find(session_id)
        return self._priced(cart) if cart.is_open(self.now) else cart

    def complete(self, session_id: str, request: Complete) -> Cart:
        """Without an order, the session that comes back says why."""
        cart = self._priced(self._open(session_id))
        payment = request.payment_data
        if payment.handler_id != HANDLER_ID:
            raise Rejection(400, "unsupported", "No such handler.", param="$.payment_data.handler_id")
        if request.order_notes is not None:
            cart = _with_notes(cart, request.order_notes)
        if cart.status(self.now) != "ready_for_payment":
            return cart
        if payment.instrument.credential.token != ACCEPTED_TOKEN:
            return self._save(cart.but(declined=True))
        order_id = f"ord_{uuid.uuid4().hex[:12]}"
        cart = self._save(cart.but(declined=False, order_id=order_id, placed_at=self.now))
        sold = {line.variant_id: line.quantity for line in cart.lines}
        self.books.add_order(order_id, cart.id, cart.reference, sold, cart.total, cart.currency, self.now)
        return cart

    def cancel(self, session_id: str) -> Cart:
        cart = self._find(session_id)
        if cart.order_id or cart.canceled:
            raise Rejection(405, "not_cancelable", f"The session is {cart.status(self.now)}.")
        return self._save(cart.but(canceled=True))

    def _find(self, session_id: str) -> Cart:
        stored = self.books.hold_session(session_id)
        if stored is None:
            raise Rejection(404, "not_found", "There is no such session.")
        cart = Cart.model_validate(stored)
        # Written down, so that "expired" stays true for a request that read the clock a moment earlier.
        return self._save(cart.but(expired=True)) if cart.status(self.now) == "expired" else cart

    def _open(self, session_id: str) -> Cart:
        cart = self._find(session_id)
        if not cart.is_open(self.now):
            status = cart.status(self.now)
            raise Rejection(405, f"session_{status}", f"The session is {status}.")
        return cart

    def _save(self, cart: Cart) -> Cart:
        self.books.save_session(cart.id, cart.stored())
        return cart

    def _amend(self, cart: Cart, request: Update) -> Cart:
        if request.line_items:
            cart = self._with_items(cart, request.line_items)
        details = request.fulfillment_details
        if "fulfillment_details" in request.model_fields_set and (
            details is None or "address" in details.model_fields_set
        ):
            cart = _with_address(cart, details.address if details else None)
        if "order_notes" in request.model_fields_set:
            cart = _with_notes(cart, request.order_notes or "")
        if any(each.option_id != SHIPPING_OPTION for each in request.selected_fulfillment_options or ()):
            raise Rejection(400, "invalid", "No such option.", param="$.selected_fulfillment_options")
        cart = self._priced(cart)
        return self._save(cart.but(offered_total=cart.total, declined=False))

    def _with_items(self, cart: Cart, items: list[Item]) -> Cart:
        currencies = set()
        for index, item in enumerate(items):
            product = self.by_variant(item.id)
            if not (variant := product and product.variant(item.id)):
                raise Rejection(400, "invalid_item_id", "No such item.", param=f"$.line_items[{index}].id")
            currencies.add(variant.price.currency)
        if len(currencies) > 1:
            raise Rejection(
                400, "unsupported", "These items are in different currencies.", param="$.currency"
            )
        # An item has no quantity in this version of the protocol, so two of a thing is two items.
        # Sorted, so that two orders lock their stock in the same order.
        counts = sorted(Counter(item.id for item in items).items())
        lines = tuple(Line(variant_id=variant_id, quantity=count) for variant_id, count in counts)
        return cart.but(lines=lines, currency=currencies.pop())

    def _priced(self, cart: Cart) -> Cart:
        return cart.but(lines=tuple(self._today(line, cart) for line in cart.lines))

    def _today(self, line: Line, cart: Cart) -> Line:
        product = self.by_variant(line.variant_id)
        variant = product and product.priced_at(self.now).variant(line.variant_id)
        if not product or not variant or variant.price.currency != cart.currency:
            return line.but(problem="out_of_stock")
        left = self.books.hold_stock(variant.id, variant.stock)
        problem = None
        if not (product.published and variant.for_sale) or (left is not None and left < line.quantity):
            problem = "out_of_stock"
        elif cart.country and product.regions and cart.country not in product.regions:
            problem = "region_restricted"
        return line.but(
            title=product.title,
            unit_amount=variant.price.amount,
            delivery_days=product.delivery_days,
            problem=problem,
        )


def _with_address(cart: Cart, address: Address | None) -> Cart:
    if address is None:
        return cart.but(country=None, address_fault=None)
    usable = {
        "line_one": address.line_one.strip(),
        "postal_code": address.postal_code.strip() or address.city.strip(),
        "country": re.fullmatch("[A-Za-z]{2}", address.country),
    }
    fault = next((field for field, value in usable.items() if not value), None)
    return cart.but(country=None if fault else address.country.upper(), address_fault=fault)


def _with_notes(cart: Cart, notes: str) -> Cart:
    wishes, _, card = notes.partition(CARD_NOTE)
    if len(card) > CARD_CHARACTERS:
        raise Rejection(400, "invalid", f"A card holds {CARD_CHARACTERS} characters.", param="$.order_notes")
    return cart.but(gift_wrap=WRAP_NOTE in wishes, card=bool(card))
