"""A request that is turned away before any work is done for it."""

from starlette.responses import JSONResponse

from giftgenius.domain.errors import GiftGeniusError, NotFoundError, UnavailableError


class Refusal(GiftGeniusError):
    def __init__(self, status: int, sentence: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(sentence)
        self.status, self.headers = status, headers or {}


def status_of(error: GiftGeniusError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return 404 if isinstance(error, NotFoundError) else 503 if isinstance(error, UnavailableError) else 422


def answer(error: GiftGeniusError) -> JSONResponse:
    headers = error.headers if isinstance(error, Refusal) else None
    return JSONResponse({"detail": str(error)}, status_of(error), headers)
