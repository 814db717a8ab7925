"""Every error as {"detail": sentence}, with none of the request's content repeated."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from giftgenius.domain.errors import GiftGeniusError
from giftgenius.web.access.refusal import Refusal, answer

_FAILED = "The server failed; send the same request again, and see its log if this goes on."


class Problem(BaseModel):
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing was changed."},
    "5XX": {"model": Problem, "description": "Failed. It is safe to repeat with the same request_id."},
}


def explain_errors(api: FastAPI) -> None:
    api.add_exception_handler(GiftGeniusError, _explained)
    api.add_exception_handler(RequestValidationError, _explained)
    api.add_exception_handler(Exception, _explained)


def as_ours(error: BaseException) -> GiftGeniusError:
    if isinstance(error, GiftGeniusError):
        return error
    if isinstance(error, RequestValidationError):
        return Refusal(422, _misshapen(error.errors()[0]))
    return Refusal(500, _FAILED)


async def _explained(_: Request, error: Exception) -> JSONResponse:
    return answer(as_ours(error))


def _misshapen(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid" or len(fault["loc"]) == 1:
        return "The body must be a JSON object, sent with Content-Type: application/json."
    field = ".".join(map(str, fault["loc"][1:]))[:80].encode(errors="replace").decode()
    return f"The field {field} cannot be used: {fault['msg']}."
