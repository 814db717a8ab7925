"""What a route is handed: the installation, the caller, and ids that are safe to store."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict

from giftgenius.facade.app import GiftGenius
from giftgenius.web.access.gate import caller


async def _app(request: Request) -> GiftGenius:
    app: GiftGenius = request.app.state.giftgenius
    return app


async def _user(request: Request) -> str:
    return caller(request.scope)


App = Annotated[GiftGenius, Depends(_app)]
User = Annotated[str, Depends(_user)]


class Body(BaseModel):
    # A misspelt `request_id` or `quote_id` would otherwise drop its protection without a word.
    model_config = ConfigDict(extra="forbid")
