"""One worker of a cluster: Aegra's app, started in its turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aegra_api.main import app
from fastapi import FastAPI

from giftgenius.server.installation import installation

__all__ = ["app"]

_start = app.router.lifespan_context


@asynccontextmanager
async def _in_turn(api: FastAPI) -> AsyncIterator[None]:
    shop = await asyncio.to_thread(installation)
    await asyncio.to_thread(shop.app._warm_up)  # Before Aegra starts, since it takes runs at once.
    async with AsyncExitStack() as running:
        # Aegra's migrations, and its making of the first assistant, fail when two workers race.
        with shop.parts.db.lock("start of a worker", wait_seconds=600, poll=True):
            await running.enter_async_context(_start(api))
        yield


app.router.lifespan_context = _in_turn
