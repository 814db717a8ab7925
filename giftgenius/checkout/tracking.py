"""News of an order after it was placed: asked for, or sent by webhook."""

import hmac
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256

from pydantic import ValidationError

from giftgenius.checkout.client import MerchantClient, MerchantError
from giftgenius.checkout.wire import Event, Fulfillment, MerchantOrder, Session
from giftgenius.domain.acp import webhook_digest
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.order import Progress
from giftgenius.domain.ports import Clock
from giftgenius.stores.ledger import Entry, Ledger

TOLERANCE_SECONDS = 300
_SIGNATURE = re.compile(r"t=([0-9]{1,12}),v1=([0-9a-fA-F]{64})")


class BadSignatureError(InvalidInputError):
    """The webhook may not be the merchant's."""


class Tracking:
    def __init__(self, ledger: Ledger, client: MerchantClient, clock: Clock, secret: str | None) -> None:
        self._ledger, self._client, self._clock, self._secret = ledger, client, clock, secret

    def refresh(self, entry: Entry) -> None:
        with suppress(MerchantError):
            session = self._client.retrieve(entry.session_id)
            if session.order:
                self._ledger.record_order(entry, _progress(session.order, self._clock()))

    def receive(self, body: bytes, headers: Mapping[str, str]) -> bool:
        signed_at = self._verify(body, {name.lower(): value for name, value in headers.items()})
        try:
            event = Event.model_validate_json(body)
        except ValidationError:
            raise InvalidInputError("The webhook is not an order event; send a type and data.") from None
        if event.type not in ("order_create", "order_update"):
            return False
        if event.data is None or not event.data.checkout_session_id:
            raise InvalidInputError("The webhook's order cannot be read; send the full order as data.")
        entry = self._ledger.of_session(event.data.checkout_session_id)
        report, digest = _progress(event.data, signed_at), sha256(body).hexdigest()
        return entry is not None and self._ledger.record_order(entry, report, digest=digest)

    def _verify(self, body: bytes, headers: Mapping[str, str]) -> datetime:
        if not self._secret:
            raise BadSignatureError(
                "No webhook secret is set; give the agent the one the merchant signs with."
            )
        match = _SIGNATURE.fullmatch(headers.get("merchant-signature", ""))
        if not match or not hmac.compare_digest(
            match[2].lower(), webhook_digest(self._secret, match[1], body)
        ):
            raise BadSignatureError("The Merchant-Signature is missing or wrong; check the shared secret.")
        if abs(self._clock().timestamp() - int(match[1])) > TOLERANCE_SECONDS:
            raise BadSignatureError("The Merchant-Signature is over five minutes off; sign it afresh.")
        return datetime.fromtimestamp(int(match[1]), UTC)


def progress_of_session(session: Session, now: datetime) -> Progress:
    """A completed session is an order, even when the merchant leaves the order itself out."""
    progress = _progress(session.order or MerchantOrder(), now)
    return progress if progress.total is not None else progress.but(total=session.amount("total"))


def _progress(order: MerchantOrder, at: datetime) -> Progress:
    # One gift is one parcel, so a later fulfillment is a second try at delivering it.
    parcel = order.fulfillments[-1] if order.fulfillments else Fulfillment()
    arrival = parcel.estimated_delivery.latest or order.estimated_delivery.latest
    return Progress(
        order_id=order.id,
        status=order.status,
        # Whole seconds, as webhooks are signed, or one sent just after a retrieval would look older.
        reported_at=at.replace(microsecond=0),
        total=order.amount("total"),
        arrival=arrival.date() if arrival else None,
        carrier=parcel.carrier,
        tracking_number=parcel.tracking_number,
        tracking_url=parcel.tracking_url,
        permalink=order.permalink_url,
    )
