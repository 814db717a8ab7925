"""All that a worker changes in the product, from outside it."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any
from unittest.mock import patch
from uuid import uuid4

import httpx

from benchmarks.chaos.messages import Place
from giftgenius import wiring
from giftgenius.checkout.client import MerchantClient, MerchantError
from giftgenius.checkout.till import Till
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.order import Order, Quote
from giftgenius.graph import builder

passing: ContextVar[Callable[[Place], None]] = ContextVar("passing", default=lambda place: None)
bypassing: ContextVar[bool] = ContextVar("bypassing", default=False)


def apply(merchant_timeout: float) -> None:
    patch.object(builder, "NODES", tuple(map(_announced, builder.NODES))).start()

    # Loaded once, before any fork, so that a new worker starts in a fraction of a second.
    for name in ("Parsers", "RuleReader", "LocalEmbedder", "Tagger"):
        patch.object(wiring, name, cache(getattr(wiring, name))).start()
    unused = httpx.HTTPTransport()

    def client(*given: Any, transport: httpx.BaseTransport | None) -> MerchantClient:
        return MerchantClient(*given, transport=transport or unused, timeout_seconds=merchant_timeout)

    patch.object(wiring, "MerchantClient", client).start()

    by_the_ledger = Till._place

    def place(till: Till, user_id: str, quote: Quote) -> Any:
        return (_place_blindly if bypassing.get() else by_the_ledger)(till, user_id, quote)

    patch.object(Till, "_place", place).start()


def _announced(node: Callable[[Any], Any]) -> Callable[[Any], Any]:
    @wraps(node)
    def run(scene: Any) -> Any:
        passing.get()(Place("node", node.__name__, "before"))
        update = node(scene)
        passing.get()(Place("node", node.__name__, "after"))
        return update

    return run


def _place_blindly(till: Till, user_id: str, quote: Quote) -> Order:
    """The control: pays whenever the `order` node runs, and fails the turn unless it hears of an order."""
    entry = till._ledger.entry(user_id, quote.id)
    assert entry is not None
    address = till._quoting._reveal_address(user_id, quote.basket.address_ref)
    with suppress(MerchantError):
        session = till._quoting._negotiate(quote.id, quote.basket, address, lambda *_: None)
        entry = entry.but(session_id=session.id, idempotency_key=str(uuid4()))
        if (session := till._placing._pay(entry, session)[0]).completed:
            till._placing._record(entry, session)
    if not isinstance(order := till.order_for(user_id, quote.errand_id), Order):
        raise UnavailableError("The merchant has not confirmed the order; try again.")
    return order
