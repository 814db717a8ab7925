"""Takes an approved quote to an order, or to proof that there is none.

A request that timed out may still reach the merchant, at any later time. So a session that looks
unpaid proves nothing, and an errand is freed only once the merchant calls its session canceled or
expired. Until then, the only thing sent is the same payment, for the same session, under the same key.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from giftgenius.checkout.client import MerchantClient, MerchantError, Note
from giftgenius.checkout.obstacles import obstacle_to, refusal_in, refusal_of
from giftgenius.checkout.payment import Charge, PaymentProvider, way_to_pay
from giftgenius.checkout.tracking import progress_of_session
from giftgenius.checkout.wire import Session
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.order import Obstacle
from giftgenius.domain.ports import Clock
from giftgenius.stores.ledger import Entry, Ledger


class Placing:
    """Its results are written to the ledger, where callers read them: another process may have won."""

    def __init__(
        self, ledger: Ledger, client: MerchantClient, providers: Sequence[PaymentProvider], clock: Clock
    ) -> None:
        self._ledger, self._client, self._providers, self._clock = ledger, client, providers, clock

    def review(self, entry: Entry) -> Session | None:
        """An open quote's session, if its terms still hold. Otherwise the quote is closed."""
        try:
            session = self._retrieve(entry)
        except MerchantError as error:
            if error.status not in (404, 410):
                raise
            self._ledger.close(entry, "expired")
            return None
        if session.completed:  # The ledger is behind, as after restoring a backup.
            self._record(entry, session)
        elif obstacle := obstacle_to(entry.quote, session, self._clock()):
            self.withdraw(entry, obstacle)
        else:
            return session
        return None

    def withdraw(self, entry: Entry, obstacle: Obstacle = "not_approved") -> None:
        """Closes an open quote. It was never paid for, so telling the merchant is only a courtesy."""
        if self._ledger.close(entry, obstacle):
            with suppress(MerchantError):
                self._client.cancel(entry.session_id, note=self._note(entry))

    def begin(self, entry: Entry) -> None:
        session = self.review(entry)
        if session and self._ledger.claim(entry):
            with suppress(UnavailableError):  # The entry stays unsettled, which is the truth.
                self._advance(entry.but(state="placing"), session)

    def settle(self, entry: Entry, *, give_up: bool = False) -> None:
        """Finds out what became of an attempt, and finishes it if it is still wanted and unchanged."""
        if give_up:
            self._ledger.give_up(entry, "not_approved")
            entry = entry.but(obstacle="not_approved")
        with suppress(UnavailableError):
            self._advance(entry, self._retrieve(entry))

    def _advance(self, entry: Entry, session: Session) -> None:
        obstacle = entry.obstacle or obstacle_to(entry.quote, session, self._clock())
        if obstacle is None:
            session, obstacle = self._pay(entry, session)
        if obstacle and not (session.completed or session.dead or session.busy):
            self._ledger.give_up(entry, obstacle)
            session = self._cancel(entry)
        if session.completed:
            self._record(entry, session)
        elif session.dead:
            self._ledger.close(entry, refusal_in(session) or "expired")

    def _pay(self, entry: Entry, session: Session) -> tuple[Session, Obstacle | None]:
        """The session afterwards, and the reason to stop trying, if there is one."""
        quote, key = entry.quote, entry.idempotency_key
        way = way_to_pay(session, self._providers, demo=quote.demo)
        if way is None or entry.user_id is None:
            return session, "hand_over"
        handler, provider = way
        credential = provider.credential(Charge(entry.user_id, handler, session.id, quote.total, key))
        if credential is None:
            return session, "declined"
        instrument = {
            "type": credential.instrument_type,
            "credential": {"type": credential.type, "token": credential.token},
        }
        body = {"payment_data": {"handler_id": handler.id, "instrument": instrument}}
        self._ledger.note(entry, "complete", "sending")  # A crash must not hide the attempt from the audit.
        try:
            session = self._client.complete(entry.session_id, body, key=key, note=self._note(entry))
        except MerchantError as error:
            return self._after(error, entry)
        return session, obstacle_to(quote, session, self._clock()) or "unavailable"

    def _after(self, error: MerchantError, entry: Entry) -> tuple[Session, Obstacle | None]:
        if reason := refusal_of(error):
            self._ledger.give_up(entry, reason)
        session = self._retrieve(entry)
        obstacle = reason or obstacle_to(entry.quote, session, self._clock())
        return session, obstacle or ("unavailable" if error.refused else None)

    def _cancel(self, entry: Entry) -> Session:
        try:
            return self._client.cancel(entry.session_id, note=self._note(entry))
        except MerchantError:  # Perhaps because a payment got there first.
            return self._retrieve(entry)

    def _retrieve(self, entry: Entry) -> Session:
        return self._client.retrieve(entry.session_id, note=self._note(entry))

    def _record(self, entry: Entry, session: Session) -> None:
        self._ledger.record_order(entry, progress_of_session(session, self._clock()))

    def _note(self, entry: Entry) -> Note:
        return partial(self._ledger.note, entry)
