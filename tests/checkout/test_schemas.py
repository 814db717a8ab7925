"""Both sides' messages against the protocol's official JSON Schemas and examples."""

import json

import httpx
import pytest
from jsonschema import Draft202012Validator, FormatChecker, ValidationError

from giftgenius.checkout.client import MerchantClient, MerchantError
from giftgenius.checkout.obstacles import refusal_in
from giftgenius.checkout.payment import Credential, DemoPayments
from giftgenius.checkout.wire import Event, MerchantOrder, Session
from giftgenius.domain.acp import DECLINED_TOKEN
from giftgenius.merchant.announcer import Announcer

REQUESTS = {
    "create": "CheckoutSessionCreateRequest",
    "update": "CheckoutSessionUpdateRequest",
    "complete": "CheckoutSessionCompleteRequest",
    "cancel": "CancelSessionRequest",
}


@pytest.fixture(scope="module")
def validate(shared_data):
    bundle = json.loads((shared_data / "acp/json-schema/schema.agentic_checkout.json").read_bytes())

    def check(name, message):
        schema = {"$defs": bundle["$defs"], "$ref": f"#/$defs/{name}"}
        Draft202012Validator(schema, format_checker=FormatChecker()).validate(message)

    return check


@pytest.fixture(scope="module")
def examples(shared_data):
    return json.loads((shared_data / "acp/examples/examples.agentic_checkout.json").read_bytes())


def test_the_check_catches_a_wrong_message(validate):
    with pytest.raises(ValidationError):
        validate("CheckoutSessionCreateRequest", {"items": [{"id": "kite", "quantity": 1}]})


def test_every_message_of_both_sides_fits_the_schemas(world, validate):
    world.sell("vase", "90", stock=0, regions=("US",), delivery_days=None)
    world.line.edit("create", lambda session: session.pop("selected_fulfillment_options"))
    order = world.buy(gift_wrap=True, card="Hello")
    world.line.faults.clear()
    for fields in ({"item": "vase"}, {"item": "yacht"}, {"address_ref": "nowhere"}, {"address_ref": "tokyo"}):
        world.till.quote("bob", world.basket(**fields))
    world.new_till(DemoPayments(DECLINED_TOKEN)).place("cy", world.approved("cy").id)
    stale = world.approved("di")
    world.sell("kite", "21.00")
    again = world.till.place("di", stale.id).quote
    world.clock.advance(days=1)
    world.till.place("di", again.id)
    world.till.status("ann", order.id)
    with pytest.raises(MerchantError):
        world.client.retrieve("cs_unknown")

    for exchange in world.line.log:
        request, response = exchange["request"], exchange["response"]
        if exchange["call"] in REQUESTS:
            validate(REQUESTS[exchange["call"]], json.loads(request.content))
        body = json.loads(response.read())
        session = "CheckoutSessionWithOrder" if body.get("status") == "completed" else "CheckoutSession"
        validate(session if response.is_success else "Error", body)
    assert {exchange["call"] for exchange in world.line.log} == {*REQUESTS, "retrieve"}


def test_webhooks_carry_a_full_order(world, validate):
    events = []
    transport = httpx.MockTransport(
        lambda sent: events.append(json.loads(sent.content)) or httpx.Response(200)
    )
    announcer = Announcer(world.db, world.clock, "http://127.0.0.1/hook", world.secret, transport=transport)
    world.buy()
    for _ in range(3):
        announcer.announce()
        world.clock.advance(days=2)
    assert [event["type"] for event in events] == ["order_create", "order_update", "order_update"]
    for event in events:
        validate("Order", event["data"])


def test_the_official_examples_are_understood(examples, shared_data):
    assert refusal_in(Session.model_validate(examples["checkout_session_with_out_of_stock"])) == "sold_out"
    assert (
        refusal_in(Session.model_validate(examples["checkout_session_with_payment_declined"])) == "declined"
    )
    assert (
        refusal_in(Session.model_validate(examples["checkout_session_authentication_required"]))
        == "hand_over"
    )
    assert Event.model_validate(examples["webhook_order_update_event"]).data.status == "shipped"
    for path in (shared_data / "acp/examples/orders").iterdir():
        assert MerchantOrder.model_validate_json(path.read_bytes()).permalink_url


def test_a_purchase_goes_through_on_the_official_examples(world, examples):
    class AnyCard:
        def supports(self, handler):
            return True

        def credential(self, charge):
            return Credential("spt_123")

    def merchant(request):
        call = "complete" if request.url.path.endswith("/complete") else "create"
        return httpx.Response(200, json=examples[f"{call}_checkout_session_response"])

    client = MerchantClient("http://127.0.0.1", "token", world.clock, transport=httpx.MockTransport(merchant))
    world.till = world.new_till(AnyCard(), client=client)
    assert world.buy().id == examples["complete_checkout_session_response"]["order"]["id"]
