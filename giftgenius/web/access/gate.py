"""ASGI middleware that checks the place, the caller, their pace and the body, the cheapest first."""

from collections.abc import Callable, Collection
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, QueryParams
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from giftgenius.domain.errors import GiftGeniusError, InvalidInputError
from giftgenius.settings import Settings
from giftgenius.stores.short_term import ShortTerm
from giftgenius.web.access import limits, places
from giftgenius.web.access.identity import Identity
from giftgenius.web.access.refusal import answer

USER_HEADER = "X-GiftGenius-User"
"""With no auth, whom a request is for, percent-encoded. The query parameter `user_id` does the same."""

_CALLER = "giftgenius.caller"


class Access:
    def __init__(self, settings: Settings, short_term: ShortTerm, *, friends: Collection[str] = ()) -> None:
        """`friends` are origins that may call besides those in the settings."""
        self.identity = Identity(settings)
        self.origins = [origin.rstrip("/").lower() for origin in (*settings.allowed_origins, *friends)]
        self._pace = limits.Pace(short_term, settings.requests_per_minute)

    def check_binding(self, host: str) -> None:
        check_binding(self.identity, host)

    def check_place(self, scope: Scope) -> None:
        """A token is never sent unasked, as a cookie is, so with auth any place may try one."""
        if not self.identity.verifies:
            places.check_local(scope, self.origins)

    def admit(self, scope: Scope, stated: str | None = None) -> str:
        """Identifies the caller and counts their request."""
        user_id = self.identity.user(Headers(scope=scope).get("authorization"), stated or stated_user(scope))
        self._pace.count(user_id)
        scope[_CALLER] = user_id
        return user_id


class Gate:
    def __init__(
        self,
        app: ASGIApp,
        access: Access,
        public: Callable[[Scope], bool] = lambda _: False,
        max_bytes: Callable[[Scope], int] = lambda _: limits.MAX_BODY_BYTES,
    ) -> None:
        """A `public` request needs no caller and is not counted. Its place and body are still checked."""
        self._app, self._access, self._public, self._max_bytes = app, access, public, max_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] == "websocket":
            # Its messages would pass none of these checks.
            return await send({"type": "websocket.close", "code": 1008})
        try:
            self._access.check_place(scope)
            if not self._public(scope):
                await run_in_threadpool(self._access.admit, scope)
            if body := await limits.read_body(scope, receive, self._max_bytes(scope)):
                await run_in_threadpool(limits.check_nesting, body)
        except GiftGeniusError as error:
            return await answer(error)(scope, receive, send)
        except ClientDisconnect:
            return None
        return await self._app(scope, replaying(body, receive), send)


def caller(scope: Scope) -> str:
    """The user of a request that has passed the gate and is not public."""
    return str(scope[_CALLER])


def stated_user(scope: Scope) -> str | None:
    header = unquote(Headers(scope=scope).get(USER_HEADER, ""))
    return header or QueryParams(scope.get("query_string", b"")).get("user_id")


def check_binding(identity: Identity, host: str) -> None:
    if not identity.verifies and not places.is_loopback(host):
        raise InvalidInputError(
            f"With no auth, anyone who reached {host} could act as any shopper;"
            f" listen on 127.0.0.1, or {places.SET_AUTH}."
        )


def replaying(body: bytes, receive: Receive) -> Receive:
    """Hands over a body that was read already, and then whatever follows it, such as a disconnect."""
    waiting: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
