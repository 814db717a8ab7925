"""The `http.app` of langgraph.json. The server adds its routes to it, so its middleware sees them all."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from giftgenius.server.front import Front, is_open
from giftgenius.server.installation import installation
from giftgenius.web.access.gate import Gate

# Nodes, checkpoints and the front all work in the loop's threads, of which two cores would get six.
_THREADS = 64


def create_app() -> FastAPI:
    app = FastAPI(title="GiftGenius", lifespan=_lifespan, redoc_url=None)
    app.add_middleware(_Guard)
    return app


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    shop = await asyncio.to_thread(installation)
    await asyncio.to_thread(shop.app._warm_up)
    async with shop.records.kept():
        yield


class _Guard:
    """Middleware is made before the lifespan has opened the installation, so this waits for a request."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        shop = installation()
        origin = Headers(scope=scope).get("origin", "")

        async def readably(message: Message) -> None:
            # The server's CORS lies further in, and Studio could not read a refusal without this.
            if message["type"] == "http.response.start" and origin.lower() in shop.access.origins:
                MutableHeaders(scope=message).setdefault("access-control-allow-origin", origin)
            await send(message)

        # With no auth the body may say who calls, so the front counts the request instead.
        gate = Gate(Front(self._app, shop), shop.access, public=lambda s: is_open(s) or not shop.verifies)
        return await gate(scope, receive, readably)
