"""The buyer's side of Agentic Checkout: five calls, with the protocol's headers, errors and retries."""

import re
import time
import uuid
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import ValidationError
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_after_delay

from giftgenius.checkout.wire import Message, Session
from giftgenius.domain.acp import API_VERSION
from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.domain.ports import Clock

Body = Mapping[str, Any]
Note = Callable[[str, str], None]
"""Told the name and the outcome of each request, for the audit."""

_LONGEST_WAIT_SECONDS = 3


class MerchantError(UnavailableError):
    """Its text is a status and a code, never the merchant's prose, which may quote what it was sent."""

    def __init__(self, outcome: str, status: int = 0, detail: Message | None = None, wait: int = 0) -> None:
        advice = "check the merchant token" if status in (401, 403) else "try again later"
        super().__init__(f"The merchant did not carry out the request ({outcome}); {advice}.")
        self.outcome, self.status, self.detail, self.wait = outcome, status, detail or Message(), wait

    @property
    def transient(self) -> bool:
        return (
            not 300 <= self.status < 500
            or self.status in (408, 429)
            or self.detail.code == "idempotency_in_flight"
        )

    @property
    def refused(self) -> bool:
        """The merchant weighed this very request, and said no."""
        about_the_call = self.status in (401, 403) or self.detail.code.startswith("idempotency_")
        return self.status >= 400 and not self.transient and not about_the_call


def _unheard(call: str, outcome: str) -> None:
    pass


class MerchantClient:
    def __init__(
        self,
        url: str,
        token: str,
        clock: Clock,
        *,
        transport: httpx.BaseTransport | None = None,
        timeout_seconds: float = 10,
        attempts: int = 3,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        if not re.match(r"https?://[^\s/]+", url, re.IGNORECASE):
            raise InvalidInputError("The merchant URL should look like https://shop.example/acp.")
        if not re.fullmatch(r"[!-~]+", token):
            raise InvalidInputError("The merchant token should be ASCII text without spaces.")
        self._url, self._token, self._clock, self._transport = url, token, clock, transport
        self._timeout = timeout_seconds
        self._retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, MerchantError) and error.transient),
            stop=stop_after_attempt(attempts) | stop_after_delay(timeout_seconds * 1.5),
            wait=_pause,
            sleep=sleep,
            reraise=True,
        )

    def create(self, body: Body, *, note: Note = _unheard) -> Session:
        return self._call("create", "", body, None, note)

    def update(self, session_id: str, body: Body, *, note: Note = _unheard) -> Session:
        return self._call("update", _path(session_id), body, None, note)

    def retrieve(self, session_id: str, *, note: Note = _unheard) -> Session:
        return self._call("retrieve", _path(session_id), None, None, note)

    def complete(self, session_id: str, body: Body, *, key: str, note: Note = _unheard) -> Session:
        """The caller brings the idempotency key, since this one must outlive the process."""
        return self._call("complete", _path(session_id) + "/complete", body, key, note)

    def cancel(self, session_id: str, *, note: Note = _unheard) -> Session:
        return self._call("cancel", _path(session_id) + "/cancel", {}, None, note)

    def close(self) -> None:
        if "_http" in vars(self):
            self._http.close()

    @cached_property
    def _http(self) -> httpx.Client:
        # Loading certificates takes longer than most turns do, and most turns never call the merchant.
        headers = {
            "Authorization": f"Bearer {self._token}",
            "API-Version": API_VERSION,
            "User-Agent": "GiftGenius",
        }
        return httpx.Client(
            base_url=self._url, headers=headers, transport=self._transport, timeout=self._timeout
        )

    def _call(self, call: str, path: str, body: Body | None, key: str | None, note: Note) -> Session:
        headers = {} if body is None else {"Idempotency-Key": key or str(uuid.uuid4())}

        def attempt() -> Session:
            try:
                session = self._send("/checkout_sessions" + path, body, headers)
            except MerchantError as error:
                note(call, error.outcome)
                raise
            problems = [_code(message.code) for message in session.messages if message.type == "error"]
            note(call, " ".join([_code(session.status), *problems]))
            return session

        return self._retrying.copy()(attempt)

    def _send(self, path: str, body: Body | None, headers: dict[str, str]) -> Session:
        headers = headers | {"Request-Id": str(uuid.uuid4()), "Timestamp": self._clock().isoformat()}
        try:
            response = self._http.request("GET" if body is None else "POST", path, json=body, headers=headers)
        except httpx.RequestError as error:
            raise MerchantError(type(error).__name__) from None
        if not response.is_success:
            raise _error(response)
        try:
            return Session.model_validate_json(response.content)
        except ValidationError:
            raise MerchantError("unreadable answer") from None


def _path(session_id: str) -> str:
    return "/" + quote(session_id, safe="")


def _code(text: str) -> str:
    return text if re.fullmatch(r"[a-z_]{0,40}(3ds)?", text) else "other"


def _error(response: httpx.Response) -> MerchantError:
    try:
        detail = Message.model_validate_json(response.content)
    except ValidationError:
        detail = Message()
    wait = response.headers.get("Retry-After", "")
    outcome = f"{response.status_code} {_code(detail.code)}".strip()
    return MerchantError(outcome, response.status_code, detail, int(wait) if wait.isdecimal() else 0)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.wait if isinstance(error, MerchantError) else 0
    return min(max(asked, 0.1 * 2.0**state.attempt_number), _LONGEST_WAIT_SECONDS)
