"""Waking on events: it prepares a conversation and leaves a notice, once. It never orders."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from itertools import count
from urllib.parse import unquote

from giftgenius.domain.errors import NotFoundError, UnavailableError
from giftgenius.domain.occasions import YEARLY, Alert, AlertKind, Yearly, coming
from giftgenius.domain.shopper import Profile, Watch
from giftgenius.domain.value import Value
from giftgenius.facade.conversations import Conversations, at
from giftgenius.facade.noticing import Noticing, today_for
from giftgenius.facade.notifying import Notifying
from giftgenius.facade.parts import Parts
from giftgenius.language.voice import voice
from giftgenius.nodes.state import Talk, TurnInfo
from giftgenius.privacy import intake
from giftgenius.stores.database import explained
from giftgenius.stores.inbox import Inbox
from giftgenius.stores.threads import Thread

UNFINISHED_AFTER, ABANDONED_AFTER = timedelta(days=1), timedelta(days=30)
_PAGE = 5000

log = logging.getLogger("giftgenius")


class Notice(Value):
    id: str
    user_id: str
    kind: AlertKind
    text: str
    thread_id: str
    """The conversation to resume."""
    recipient_id: str | None
    product_id: str | None
    created_at: datetime
    read: bool


class Occasion(Value):
    recipient_id: str
    label: str
    kind: Yearly
    day: date
    days_left: int


class Woken(Value):
    notices: list[Notice]
    """The new ones."""
    webhooks_sent: int
    webhooks_waiting: int
    failed_users: int
    """They are tried again in the next round."""


class Waking:
    def __init__(self, parts: Parts, conversations: Conversations) -> None:
        self._parts, self._services, self._conversations = parts, parts.services, conversations
        self._inbox = Inbox(parts.db)

    def wake(self) -> Woken:
        """For every user. Safe to kill or run twice at once: an event names its notice and its thread."""
        services, now = self._services, self._services.clock()
        notifying = Notifying(self._parts, self._inbox)
        services.open_shop()
        noticing = Noticing(services, self._state_of, self._parts.settings.notice_days)
        waiting: dict[str, list[Thread]] = defaultdict(list)
        for thread in self._inbox.left_waiting(now - ABANDONED_AFTER, now - UNFINISHED_AFTER):
            waiting[thread.user_id].append(thread)
        notices: list[Notice] = []
        failed = 0
        for user_id in dict.fromkeys([*self._users(), *waiting]):
            try:
                notices += self._wake_for(user_id, noticing, waiting[user_id], unsent=bool(notifying.url))
            except Exception:
                log.exception("Waking failed for one user, and goes on with the others")
                failed += 1
        sent, unsent = notifying.send()
        return Woken(notices=notices, webhooks_sent=sent, webhooks_waiting=unsent, failed_users=failed)

    def inbox(self, user_id: str) -> list[Notice]:
        """Newest first."""
        profile = self._profile(user_id)
        return [notice for alert in self._inbox.of(user_id) if (notice := self._worded(alert, profile))]

    def mark_read(self, user_id: str, notice_id: str) -> None:
        user_id, notice_id = intake.identifier(user_id, "user id"), intake.identifier(notice_id, "notice id")
        if not self._inbox.mark_read(user_id, notice_id, self._services.clock()):
            raise NotFoundError("There is no such notice; the inbox lists their ids.")

    def upcoming(self, user_id: str) -> list[Occasion]:
        """Each remembered birthday and anniversary, the soonest first."""
        profile = self._profile(user_id)
        today = today_for(profile, self._services, self._services.clock())
        occasions = (
            Occasion(recipient_id=p.id, label=p.label, kind=kind, day=day, days_left=(day - today).days)
            for p in profile.people
            for kind, day, _ in coming(p, self._services.rules, today)
        )
        return sorted(occasions, key=lambda occasion: occasion.day)

    def _wake_for(
        self, user_id: str, noticing: Noticing, waiting: list[Thread], *, unsent: bool
    ) -> Iterator[Notice]:
        """A notice is filed after its conversation is ready, and before its watch is dropped."""
        for due in noticing.due(user_id, self._profile(user_id), waiting):
            alert = due.alert
            if not self._inbox.has(alert.id):
                with self._conversations.door.one_at_a_time(alert.thread_id, user_id):
                    # While this waited, another round may have told them, or they may have been erased.
                    profile = self._profile(user_id)
                    if self._inbox.has(alert.id) or due not in noticing.due(user_id, profile, waiting):
                        continue
                    if due.opening:
                        self._prepare(alert, due.opening, profile)
                    filed = self._inbox.add(alert, unsent=unsent)
                if filed and (notice := self._worded(alert, profile)):
                    yield notice
            if due.watch:
                self._services.long_term().change(user_id, partial(_without, watch=due.watch))

    def _prepare(self, alert: Alert, opening: Talk, profile: Profile) -> None:
        services, thread_id = self._services, alert.thread_id
        turn = self._state_of(thread_id).turn
        if turn and turn.cause != "wake":
            return  # A round was cut off after it had prepared this, and the shopper has taken it up.
        services.threads.claim(thread_id, alert.user_id)
        opening.user_id, opening.root_id = alert.user_id, thread_id
        opening.turn = TurnInfo(
            number=0,
            id=alert.id,
            at=alert.created_at,
            cause="wake",
            currency=services.catalog.currency(),
            time_zone=profile.shopper.time_zone or services.time_zone,
        )
        self._conversations.graph.update_state(at(thread_id), opening.stored(*Talk.model_fields), "remember")
        self._conversations.wake(thread_id, alert.user_id, "wake")

    def _worded(self, alert: Alert, profile: Profile) -> Notice | None:
        """None once what it was about has been forgotten."""
        person, day = profile.person(alert.recipient_id), None
        if person:
            then = today_for(profile, self._services, alert.created_at)
            day = next(
                (d for kind, d, _ in coming(person, self._services.rules, then) if kind == alert.kind), None
            )
        if (alert.recipient_id and not person) or (alert.kind in YEARLY and not day):
            return None
        products = self._services.catalog.get([alert.product_id]) if alert.product_id else []
        key = "occasion" if alert.kind in YEARLY else alert.kind
        text = voice(alert.locale).say(
            f"notice.{key}", person=person, occasion=alert.kind, day=day, product=next(iter(products), None)
        )
        return Notice(**dict(alert), text=text, read=alert.read_at is not None)

    def _users(self) -> Iterator[str]:
        for offset in count(0, _PAGE):
            with explained():
                page = self._services.store.list_namespaces(
                    prefix=("users",), max_depth=2, limit=_PAGE, offset=offset
                )
            yield from (unquote(namespace[1]) for namespace in page if len(namespace) == 2)
            if len(page) < _PAGE:
                return

    def _profile(self, user_id: str) -> Profile:
        with explained():
            return self._services.long_term().load(intake.identifier(user_id, "user id"))

    def _state_of(self, thread_id: str) -> Talk:
        saved = self._parts.checkpointer.get(at(thread_id))
        try:
            return Talk.of(saved["channel_values"] if saved else {})
        except UnavailableError:  # Another release saved it. It must not cost the user their other notices.
            return Talk()


def _without(profile: Profile, *, watch: Watch) -> Profile:
    watches = tuple(other for other in profile.shopper.watches if other != watch)
    return profile.but(shopper=profile.shopper.but(watches=watches))
