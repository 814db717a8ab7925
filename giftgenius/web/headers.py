"""What every response tells a browser: what the page may load, who may frame it, and what to keep."""

from collections.abc import Sequence

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'self'; img-src 'self' https: http:; object-src 'none'; base-uri 'none';"
    " form-action 'none'; require-trusted-types-for 'script'; frame-ancestors 'self'"
)


class SafeHeaders:
    def __init__(self, app: ASGIApp, framers: Sequence[str]) -> None:
        self._app = app
        self._headers = {
            "Content-Security-Policy": " ".join([_POLICY, *framers]),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                # Files are checked on each load, so that an upgrade never mixes old and new modules.
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, sending)
