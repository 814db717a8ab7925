"""The server's own auth: it takes the caller from the front, and keeps each to their own records."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from langgraph_sdk import Auth


@dataclass(frozen=True)
class Caller:
    identity: str
    verified: bool


CALLER: ContextVar[Caller] = ContextVar("caller")
"""Not a header, so that no request can supply it."""

_SEES_EVERYTHING = "developer"

auth = Auth()


@auth.authenticate
async def authenticate(headers: Any) -> dict[str, Any]:
    caller = CALLER.get(None)
    if caller is None:
        raise Auth.exceptions.HTTPException(401, "This server lacks the `http.app` of its langgraph.json.")
    return {"identity": caller.identity, "permissions": [] if caller.verified else [_SEES_EVERYTHING]}


@auth.on
async def own_records_only(ctx: Auth.types.AuthContext, value: Any) -> Any:
    """The front has labelled whatever a request creates with its user, and confined the store."""
    if _SEES_EVERYTHING in ctx.permissions or ctx.resource == "store":
        return None
    own = {"user_id": ctx.user.identity}
    if ctx.resource == "assistants" and ctx.action in ("read", "search"):
        return {"$or": [own, {"created_by": "system"}]}
    return own
