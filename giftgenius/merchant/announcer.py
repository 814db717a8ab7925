"""Sends the demo merchant's signed order webhooks, each until it is acknowledged."""

import json
import uuid
from contextlib import suppress

import httpx

from giftgenius.domain.acp import webhook_digest
from giftgenius.domain.ports import Clock
from giftgenius.merchant import render
from giftgenius.merchant.cart import Cart
from giftgenius.stores.database import Database
from giftgenius.stores.merchant import MerchantStore


class Announcer:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        url: str,
        secret: str,
        *,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._store, self._clock = MerchantStore(db), clock
        self._url, self._secret, self._transport = url, secret, transport

    def announce(self) -> int:
        """Reports each order whose status the receiver has not heard. Returns how many it accepted."""
        now, accepted = self._clock(), 0
        orders = [(Cart.model_validate(cart), heard) for cart, heard in self._store.orders_under_way()]
        news = [(cart, heard) for cart, heard in orders if cart.order_status(now) != heard]
        if not news:
            return 0
        # With the receiver out of reach, the rest waits for the next round.
        with httpx.Client(transport=self._transport, timeout=5) as http, suppress(httpx.RequestError):
            for cart, heard in news:
                order = render.order(cart, now)
                body = json.dumps(
                    {"type": "order_update" if heard else "order_create", "data": order}
                ).encode()
                if http.post(self._url, content=body, headers=self._headers(body)).is_success:
                    self._store.mark_announced(order["id"], order["status"])
                    accepted += 1
        return accepted

    def _headers(self, body: bytes) -> dict[str, str]:
        now = self._clock()
        timestamp = str(int(now.timestamp()))
        return {
            "Content-Type": "application/json",
            "Merchant-Signature": f"t={timestamp},v1={webhook_digest(self._secret, timestamp, body)}",
            "Request-Id": str(uuid.uuid4()),
            "Timestamp": now.isoformat(),
        }
