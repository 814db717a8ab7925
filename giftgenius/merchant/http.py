"""The demo merchant as a web application."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool

from giftgenius.domain.errors import UnavailableError
from giftgenius.merchant.announcer import Announcer
from giftgenius.merchant.requests import MAX_BODY_BYTES
from giftgenius.merchant.shop import DemoMerchant

_ANNOUNCE_EVERY_SECONDS = 1


def create_app(merchant: DemoMerchant, announcer: Announcer | None = None) -> FastAPI:
    """With an announcer, order webhooks are sent for as long as the application runs."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        stopped = threading.Event()
        if announcer:
            threading.Thread(target=_keep_announcing, args=(announcer, stopped), daemon=True).start()
        yield
        stopped.set()

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.get("/")
    def about() -> dict[str, str]:
        return {"shop": "GiftGenius demo merchant. It takes no money.", "endpoint": "/checkout_sessions"}

    @app.api_route("/{path:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
    async def checkout(path: str, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                break  # The merchant refuses it by its length.
        reply = await run_in_threadpool(merchant.handle, request.method, f"/{path}", request.headers, body)
        return Response(reply.content, reply.status, reply.headers)

    return app


def _keep_announcing(announcer: Announcer, stopped: threading.Event) -> None:
    while not stopped.wait(_ANNOUNCE_EVERY_SECONDS):
        with suppress(UnavailableError):
            announcer.announce()
