"""What langgraph.json names. A server runs this file once for each name, so it holds no state."""

import asyncio

from langgraph.store.base import BaseStore

from giftgenius.graph.guarded import Graph
from giftgenius.server.app import create_app
from giftgenius.server.authorization import auth
from giftgenius.server.installation import installation
from giftgenius.server.saver import ServerSaver

__all__ = ["app", "auth", "checkpointer", "graph", "store"]

app = create_app()


async def graph() -> Graph:
    return (await asyncio.to_thread(installation)).app.graph


async def checkpointer() -> ServerSaver:
    return (await asyncio.to_thread(installation)).saver


async def store() -> BaseStore:
    return (await asyncio.to_thread(installation)).services.store
