"""The parts of a merchant's messages that checkout reads. Whatever is optional may be absent or odd."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)


def _or_none(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


_T = TypeVar("_T")
# A bad tracking link must not make the order beside it unreadable.
Maybe = Annotated[_T | None, WrapValidator(_or_none)]
Text = Annotated[str, AfterValidator(lambda text: text.replace("\0", ""))]
Link = Annotated[str, StringConstraints(pattern=r"^(?i:https?)://[^\s\x00-\x1f]+$")]


class _Wire(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class Total(_Wire):
    type: str
    amount: int


class _Totalled(_Wire):
    totals: tuple[Total, ...] = ()

    def amount(self, kind: str) -> int | None:
        amounts = [total.amount for total in self.totals if total.type == kind]
        return sum(amounts) if amounts else None


class Message(_Wire):
    """A session's message, or the body of an error. Its prose may quote an address, so it is not read."""

    type: str = ""
    code: str = ""
    param: str = ""
    resolution: str = ""


class Handler(_Wire):
    """A way to pay that the merchant offers."""

    id: str
    name: str = ""
    psp: str = ""
    requires_delegate_payment: bool = False
    config: dict[str, Any] = Field(default_factory=dict)
    display_order: int = 0


class Payment(_Wire):
    handlers: tuple[Handler, ...] = ()


class Interventions(_Wire):
    required: tuple[str, ...] = ()
    enforcement: str = "conditional"


class Capabilities(_Wire):
    payment: Payment = Field(default_factory=Payment)
    interventions: Interventions = Field(default_factory=Interventions)


class Item(_Wire):
    id: str = ""


class Line(_Totalled):
    id: str = ""
    item: Item = Field(default_factory=Item)
    availability_status: str = ""


class Window(_Wire):
    latest: Maybe[AwareDatetime] = None
    end: Maybe[AwareDatetime] = None


class Option(_Totalled):
    id: str
    type: str = "shipping"
    latest_delivery_time: Maybe[AwareDatetime] = None
    delivery_window: Window = Field(default_factory=Window)


class Selection(_Wire):
    option_id: str = ""


class Fulfillment(_Wire):
    carrier: Maybe[Text] = None
    tracking_number: Maybe[Text] = None
    tracking_url: Maybe[Link] = None
    estimated_delivery: Window = Field(default_factory=Window)


class MerchantOrder(_Totalled):
    id: Maybe[Text] = None
    checkout_session_id: Text = ""
    permalink_url: Maybe[Link] = None
    status: Text = "created"
    estimated_delivery: Window = Field(default_factory=Window)
    fulfillments: tuple[Fulfillment, ...] = ()


class Session(_Totalled):
    id: Text
    status: str
    currency: str = ""
    capabilities: Capabilities = Field(default_factory=Capabilities)
    line_items: tuple[Line, ...] = ()
    fulfillment_options: tuple[Option, ...] = ()
    selected_fulfillment_options: tuple[Selection, ...] = ()
    messages: tuple[Message, ...] = ()
    expires_at: Maybe[AwareDatetime] = None
    quote_expires_at: Maybe[AwareDatetime] = None
    continue_url: Maybe[Link] = None
    order: Maybe[MerchantOrder] = None

    @property
    def completed(self) -> bool:
        return self.status == "completed"

    @property
    def dead(self) -> bool:
        """It made no order, and never can."""
        return self.status in ("canceled", "expired")

    @property
    def busy(self) -> bool:
        """The merchant is still deciding."""
        return self.status in ("complete_in_progress", "in_progress", "pending_approval")

    @property
    def selected(self) -> Option | None:
        chosen = {selection.option_id for selection in self.selected_fulfillment_options}
        return next((option for option in self.fulfillment_options if option.id in chosen), None)


class Event(_Wire):
    type: str
    data: Maybe[MerchantOrder] = None
