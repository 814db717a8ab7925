"""The page and its API as one ASGI app."""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import Depends, FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from giftgenius.checkout.webhook_router import webhook_router
from giftgenius.facade.app import GiftGenius
from giftgenius.web import site
from giftgenius.web.access.gate import Access, Gate
from giftgenius.web.api import account, conversations, errors, people, talking
from giftgenius.web.headers import SafeHeaders

API = "/api/v1"

TURNS_AT_ONCE = 64
"""More queue. Turns have threads of their own, so that slow ones cannot hold up reads and probes."""

# The gate checks the token. This only puts it in the OpenAPI document.
_BEARER = HTTPBearer(bearerFormat="JWT", auto_error=False, description="Needed when auth is configured.")


def create_app(app: GiftGenius) -> FastAPI:
    """The caller opens and closes `app`."""
    access = Access(app._parts.settings, app._services.short_term)
    api = FastAPI(
        title="GiftGenius",
        version=version("giftgenius"),
        lifespan=_threads,
        # FastAPI's own documentation pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    api.state.giftgenius, api.state.access = app, access
    for module in (talking, conversations, people, account):
        api.include_router(
            module.router, prefix=API, dependencies=[Depends(_BEARER)], responses=errors.DOCUMENTED
        )
    api.include_router(webhook_router(app._services.till), tags=["Merchant"])
    api.include_router(site.router)
    api.mount("/page", StaticFiles(directory=site.PAGE))
    errors.explain_errors(api)
    api.add_middleware(Gate, access=access, public=_is_public)
    api.add_middleware(SafeHeaders, framers=access.origins)
    api.add_middleware(CORSMiddleware, allow_origins=access.origins, allow_headers=["*"], allow_methods=["*"])
    return api


def _is_public(scope: Scope) -> bool:
    """Were this ever wrong, a route would fail for want of a caller, and not run as anyone."""
    return f"{API}/" not in scope["path"]


@asynccontextmanager
async def _threads(api: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = 2 * TURNS_AT_ONCE
    api.state.turns = ThreadPoolExecutor(TURNS_AT_ONCE, "turn")
    try:
        yield
    finally:
        await to_thread.run_sync(api.state.turns.shutdown)
