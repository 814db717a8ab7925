"""The `http.app` of langgraph.json. The server adds its routes to it, so its middleware sees them all."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cached_property

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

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
        await (self._app if scope["type"] == "lifespan" else self._guarded)(scope, receive, send)

    @cached_property
    def _guarded(self) -> ASGIApp:
        shop = installation()
        # With no auth the body may say who calls, so the front counts the request instead.
        gate = Gate(Front(self._app, shop), shop.access, public=lambda s: is_open(s) or not shop.verifies)
        # The server's own CORS lies further in, and Studio could not read a refusal without this.
        return CORSMiddleware(
            gate, shop.access.origins, allow_methods=["*"], allow_headers=["*"], allow_private_network=True
        )
