"""The route on which a merchant reports what became of orders."""

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from giftgenius.checkout.till import Till
from giftgenius.checkout.tracking import BadSignatureError
from giftgenius.domain.errors import InvalidInputError, UnavailableError

WEBHOOK_PATH = "/agentic_checkout/webhooks/order_events"
MAX_BODY_BYTES = 1_000_000


def webhook_router(till: Till) -> APIRouter:
    """Mount it outside user authentication: the signature is the merchant's credential."""
    router = APIRouter()

    @router.post(WEBHOOK_PATH)
    async def receive_order_event(request: Request) -> JSONResponse:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return _error(413, "too_large", "An order event may be 1 MB at most.")
        try:
            await run_in_threadpool(till.receive_webhook, bytes(body), request.headers)
        except BadSignatureError as error:
            return _error(401, "invalid_signature", str(error))
        except InvalidInputError as error:
            return _error(400, "invalid", str(error))
        except UnavailableError:
            return _error(503, "unavailable", "The event was not stored; send it again.")
        request_id = request.headers.get("Request-Id")
        return JSONResponse({"received": True} | ({"request_id": request_id} if request_id else {}))

    return router


def _error(status: int, code: str, message: str) -> JSONResponse:
    kind = "invalid_request" if status < 500 else "service_unavailable"
    return JSONResponse({"type": kind, "code": code, "message": message}, status)
