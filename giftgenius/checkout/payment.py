"""Payment is a token from a provider that the host plugs in. Card numbers never come near."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from giftgenius.checkout.wire import Handler, Session
from giftgenius.domain.acp import ACCEPTED_TOKEN, TEST_HANDLER
from giftgenius.domain.money import Money


@dataclass(frozen=True)
class Charge:
    user_id: str
    handler: Handler
    session_id: str
    total: Money
    """What the shopper approved. A token should be good for no more."""
    idempotency_key: str
    """The same when a purchase is taken up after a crash. Give the same token for it, if you can."""


@dataclass(frozen=True)
class Credential:
    """Sent to the merchant, and never stored."""

    token: str = field(repr=False)
    type: str = "spt"
    instrument_type: str = "card"


class PaymentProvider(Protocol):
    def supports(self, handler: Handler) -> bool:
        """Whether it can pay through this handler of the merchant's."""

    def credential(self, charge: Charge) -> Credential | None:
        """None declines the payment. Raise UnavailableError to be asked again later."""


@dataclass(frozen=True)
class DemoPayments:
    """Pays the demo merchant, which takes no money."""

    token: str = ACCEPTED_TOKEN

    def supports(self, handler: Handler) -> bool:
        return handler.name == TEST_HANDLER

    def credential(self, charge: Charge) -> Credential:
        return Credential(self.token, type="test_token", instrument_type="test")


def way_to_pay(
    session: Session, providers: Sequence[PaymentProvider], *, demo: bool | None = None
) -> tuple[Handler, PaymentProvider] | None:
    """The first that we can use, in the merchant's order. `demo` keeps a payment to the kind quoted."""
    for handler in sorted(session.capabilities.payment.handlers, key=lambda each: each.display_order):
        for provider in providers:
            if demo in (None, handler.name == TEST_HANDLER) and provider.supports(handler):
                return handler, provider
    return None
