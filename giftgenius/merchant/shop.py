"""The demo merchant's front door: authentication, versions, routes and idempotency. It takes no money."""

import hmac
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache

from giftgenius.domain.acp import API_VERSION
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.ports import Clock
from giftgenius.domain.product import Product
from giftgenius.merchant import render
from giftgenius.merchant.cart import Cart
from giftgenius.merchant.clerk import Clerk
from giftgenius.merchant.requests import Complete, Create, Json, Rejection, Update, read, read_json
from giftgenius.stores.database import Database
from giftgenius.stores.merchant import MerchantStore

KEY_LIFETIME = timedelta(hours=24)
_ROUTE = re.compile(r"/checkout_sessions(?:/(?P<session>[\w-]+)(?:/(?P<verb>complete|cancel))?)?")


@dataclass(frozen=True)
class Reply:
    status: int
    body: Json
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def content(self) -> bytes:
        return json.dumps(self.body).encode()


class DemoMerchant:
    def __init__(
        self, db: Database, by_variant: Callable[[str], Product | None], clock: Clock, *, token: str
    ) -> None:
        self._store, self._by_variant, self._clock, self._token = MerchantStore(db), by_variant, clock, token

    def handle(self, method: str, path: str, headers: Mapping[str, str], body: bytes) -> Reply:
        """One HTTP request, whatever carried it."""
        headers = {name.lower(): value for name, value in headers.items()}
        try:
            self._admit(headers)
            reply = self._route(method, path, headers.get("idempotency-key", ""), body)
        except Rejection as rejection:
            reply = Reply(
                rejection.status, rejection.body, {"Retry-After": "1"} if rejection.status == 409 else {}
            )
        except UnavailableError:
            reply = Reply(503, Rejection(503, "unavailable", "The shop is closed for a moment.").body)
        echoes = {name: headers[name] for name in ("idempotency-key", "request-id") if name in headers}
        return Reply(reply.status, reply.body, {"Content-Type": "application/json"} | echoes | reply.headers)

    def _admit(self, headers: Mapping[str, str]) -> None:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        known = token and hmac.compare_digest(token.encode(), self._token.encode())
        if scheme.lower() != "bearer" or not known:
            raise Rejection(401, "unauthorized", "Send this shop's token as a bearer token.")
        version = headers.get("api-version")
        if version != API_VERSION:
            code = "unsupported_api_version" if version else "missing_api_version"
            raise Rejection(400, code, f"Send API-Version: {API_VERSION}.", supported_versions=[API_VERSION])

    def _route(self, method: str, path: str, key: str, body: bytes) -> Reply:
        route = _ROUTE.fullmatch(path)
        if route is None:
            raise Rejection(404, "not_found", "There is no such endpoint.")
        session_id, verb = route["session"], route["verb"]
        if method == "GET" and session_id and not verb:
            catalog = self._catalog(session_id, {})
            with self._store.books() as books:
                clerk = Clerk(books, catalog, self._clock())
                return Reply(200, render.session(clerk.retrieve(session_id), clerk.now))
        if method != "POST":
            raise Rejection(405, "method_not_allowed", "This endpoint takes POST.")
        if not key:
            raise Rejection(400, "idempotency_key_required", "Every POST needs an Idempotency-Key header.")
        if len(key) > 255:
            raise Rejection(400, "invalid", "An Idempotency-Key is 255 characters at most.")
        return self._once(self._digest(f"{path} {key}"), session_id, verb, read_json(body))

    def _once(self, key: str, session_id: str | None, verb: str | None, data: Json) -> Reply:
        """The work and the record of its key commit together, so a crash leaves both or neither."""
        fingerprint = self._digest(json.dumps(data, sort_keys=True))
        catalog = self._catalog(session_id, {} if verb else data)
        with self._store.books() as books:
            if not books.try_key(key):
                raise Rejection(409, "idempotency_in_flight", "A request with this key is being processed.")
            now = self._clock()
            if earlier := books.reply(key, now):
                if earlier["fingerprint"] != fingerprint:
                    raise Rejection(422, "idempotency_conflict", "This key was used with another body.")
                reply = Reply(earlier["status"], earlier["body"], {"Idempotent-Replayed": "true"})
            else:
                reply = _perform(Clerk(books, catalog, now), session_id, verb, data)
                books.keep_reply(key, fingerprint, reply.status, reply.body, now, now + KEY_LIFETIME)
        # The address is echoed from the request, so that it is never written down.
        details = data.get("fulfillment_details") if reply.status < 300 and not verb else None
        return Reply(
            reply.status, reply.body | ({"fulfillment_details": details} if details else {}), reply.headers
        )

    def _catalog(self, session_id: str | None, data: Json) -> Callable[[str], Product | None]:
        """Looks the items up beforehand: the catalog may need a connection from the transaction's pool."""
        lookup = cache(self._by_variant)
        stored = self._store.session(session_id) if session_id else None
        ids = [line.variant_id for line in Cart.model_validate(stored).lines] if stored else []
        for variant_id in ids + [item.id for item in read(Update, data).line_items or ()]:
            lookup(variant_id)
        return lookup

    def _digest(self, text: str) -> str:
        # Keyed, since a plain hash of a request would let its address be guessed.
        return hmac.new(self._token.encode(), text.encode(), "sha256").hexdigest()


def _perform(clerk: Clerk, session_id: str | None, verb: str | None, data: Json) -> Reply:
    try:
        if session_id is None:
            return Reply(201, render.session(clerk.create(read(Create, data)), clerk.now))
        if verb == "complete":
            cart = clerk.complete(session_id, read(Complete, data))
        elif verb == "cancel":
            cart = clerk.cancel(session_id)
        else:
            cart = clerk.update(session_id, read(Update, data))
    except Rejection as rejection:
        return Reply(rejection.status, rejection.body)
    return Reply(200, render.session(cart, clerk.now))
