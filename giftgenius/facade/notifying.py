"""Telling the host's webhook that a user has a notice. It hears ids, and never a name, a date or a gift."""

import json
import logging
from datetime import timedelta

import httpx

from giftgenius.domain.acp import webhook_digest
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.occasions import Alert
from giftgenius.facade.parts import Parts
from giftgenius.stores.inbox import Inbox

RETRIED_FOR = timedelta(days=7)

log = logging.getLogger("giftgenius")


class Notifying:
    def __init__(self, parts: Parts, inbox: Inbox) -> None:
        url, secret = parts.settings.notify_url, parts.settings.notify_secret
        if url and not url.lower().startswith(("http://", "https://")):
            raise InvalidInputError("GIFTGENIUS_NOTIFY_URL should begin with https:// or http://.")
        if url and not secret:
            raise InvalidInputError("Set GIFTGENIUS_NOTIFY_SECRET too: every notification is signed with it.")
        self.url, self._secret = url, secret.get_secret_value() if secret else ""
        self._services, self._inbox = parts.services, inbox

    def send(self) -> tuple[int, int]:
        """Returns how many were acknowledged, and how many wait for the next round."""
        if not self.url:
            return 0, 0
        sent = 0
        with self._services.lock("notifications"), httpx.Client(timeout=10) as http:
            waiting = []
            for alert in self._inbox.unsent(self._services.clock() - RETRIED_FOR):
                if self._services.long_term().load(alert.user_id).shopper.remembering:
                    waiting.append(alert)
                else:
                    self._inbox.mark_sent(alert.id)  # They have withdrawn their consent since.
            try:
                for alert in waiting:
                    if self._post(http, self.url, alert):
                        self._inbox.mark_sent(alert.id)
                        sent += 1
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                log.warning("The notification webhook cannot be reached (%s)", type(error).__name__)
        return sent, len(waiting) - sent

    def _post(self, http: httpx.Client, url: str, alert: Alert) -> bool:
        event = alert.model_dump(mode="json", include={"id", "user_id", "thread_id", "created_at"})
        body = json.dumps({"type": "notice", **event}).encode()
        at = str(int(self._services.clock().timestamp()))
        headers = {
            "Content-Type": "application/json",
            "Idempotency-Key": alert.id,
            "GiftGenius-Signature": f"t={at},v1={webhook_digest(self._secret, at, body)}",
        }
        return http.post(url, content=body, headers=headers).is_success
