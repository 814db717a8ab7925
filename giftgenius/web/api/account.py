"""The caller's own: who they are, their orders and inbox, and everything that is held about them."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from giftgenius.domain.order import Order
from giftgenius.domain.value import Value
from giftgenius.facade.waking import Notice, Occasion
from giftgenius.privacy.erasing.report import Erasure
from giftgenius.web.api.addresses import COUNTRIES
from giftgenius.web.api.calling import App, User

router = APIRouter(tags=["Account"])


class Session(Value):
    user_id: str
    verified: bool = Field(description="The id came from a signed token.")
    country: str = Field(description="The shop's.")
    currency: str = Field(description="The shop's.")
    countries: list[str] = Field(description="The codes that an address may have.")
    max_message_chars: int


@router.get("/me")
def read_session(request: Request, app: App, user: User) -> Session:
    app._services.open_shop()
    return Session(
        user_id=user,
        verified=request.app.state.access.identity.verifies,
        country=app._parts.settings.country.upper(),
        currency=app._services.catalog.currency(),
        countries=COUNTRIES,
        max_message_chars=app._services.max_message_chars,
    )


@router.get("/orders")
def list_orders(app: App, user: User) -> list[Order]:
    """Newest first."""
    return app.orders(user)


@router.get("/upcoming")
def list_occasions(app: App, user: User) -> list[Occasion]:
    """Remembered birthdays and anniversaries, the soonest first."""
    return app._waking.upcoming(user)


@router.get("/inbox")
def read_inbox(app: App, user: User) -> list[Notice]:
    """Newest first."""
    return app._waking.inbox(user)


@router.post("/inbox/{notice_id:path}/read", status_code=204)
def mark_read(notice_id: str, app: App, user: User) -> None:
    app._waking.mark_read(user, notice_id)


@router.get("/export")
def export(response: Response, app: App, user: User) -> dict[str, Any]:
    """Everything held about the caller, contact details included."""
    response.headers["Content-Disposition"] = 'attachment; filename="giftgenius-export.json"'
    return app.export(user)


@router.delete("/me")
def erase(app: App, user: User) -> Erasure:
    """Erases the caller for good, and reports what was removed."""
    return app.erase(user)
