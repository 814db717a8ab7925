"""The requests that the demo merchant takes, and its way of saying no."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

Json = dict[str, Any]
MAX_BODY_BYTES = 100_000
_PRINTABLE = r"^[^\x00-\x1f]*$"


class Rejection(Exception):
    """An error in the protocol's flat shape. It never leaves the merchant except as a response."""

    def __init__(self, status: int, code: str, message: str, **details: Any) -> None:
        kind = "invalid_request" if status < 500 else "service_unavailable"
        self.status, self.body = status, {"type": kind, "code": code, "message": message, **details}


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class Item(_Request):
    id: str = Field(pattern=_PRINTABLE)


class Address(_Request):
    name: str
    line_one: str
    city: str
    state: str
    country: str
    postal_code: str


class Details(_Request):
    address: Address | None = None


class Selection(_Request):
    option_id: str


class Update(_Request):
    line_items: list[Item] | None = Field(default=None, min_length=1, max_length=100)
    fulfillment_details: Details | None = None
    selected_fulfillment_options: list[Selection] | None = None
    order_notes: str | None = None


class Metadata(_Request):
    reference: Any = None


class Create(Update):
    line_items: list[Item] = Field(min_length=1, max_length=100)
    currency: str
    capabilities: Json
    metadata: Metadata | None = None


class Credential(_Request):
    token: str


class Instrument(_Request):
    credential: Credential


class PaymentData(_Request):
    handler_id: str
    instrument: Instrument


class Complete(_Request):
    payment_data: PaymentData
    order_notes: str | None = None


_R = TypeVar("_R", bound=_Request)


def read_json(body: bytes) -> Json:
    if len(body) > MAX_BODY_BYTES:
        raise Rejection(413, "too_large", "A request may be 100 kB at most.")
    try:
        # The protocol holds 1.0 and 1 to be the same request.
        data = json.loads(body or b"{}", parse_float=lambda text: _whole_if_can(float(text)))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Rejection(400, "invalid", "The body must be a JSON object.")
    return data


def read(shape: type[_R], data: Json) -> _R:
    try:
        return shape.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        path = "$" + "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in error["loc"])
        code = "missing" if error["type"] == "missing" else "invalid"
        raise Rejection(400, code, f"{error['msg']}.", param=path) from None


def _whole_if_can(number: float) -> float:
    return int(number) if number.is_integer() else number
