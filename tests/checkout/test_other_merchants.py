"""The till against merchants that use the protocol's freedoms differently from the demo."""

import json
import traceback
from datetime import date

import httpx
import pytest

from giftgenius.checkout.client import MerchantError
from giftgenius.checkout.payment import Credential
from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.order import Order, Pending, Quote, Refusal, Requote

CARDS = {"payment": {"handlers": [{"id": "cards", "name": "dev.acp.tokenized.card"}]}}
CONTINUE = "https://shop.example/checkout/1"


class Wallet:
    def __init__(self, answer):
        self.answer, self.charges = answer, []

    def supports(self, handler):
        return handler.name == "dev.acp.tokenized.card"

    def credential(self, charge):
        self.charges.append(charge)
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


def option(kind, name, cost, **fields):
    return {"type": kind, "id": name, "totals": [{"type": "total", "amount": cost}], **fields}


def error(code, **fields):
    return {"messages": [{"type": "error", "code": code, **fields}]}


def test_every_request_carries_the_protocols_headers(world):
    world.buy()
    for exchange in world.line.log:
        headers = exchange["request"].headers
        assert (headers["Authorization"], headers["API-Version"]) == ("Bearer shop-token", "2026-04-17")
        assert ("Idempotency-Key" in headers) == (exchange["request"].method == "POST")
        assert exchange["response"].headers["Request-Id"] == headers["Request-Id"]


@pytest.mark.parametrize(("status", "tries"), [(500, 3), (429, 3), (400, 1), (401, 1), (422, 1), (302, 1)])
def test_only_passing_failures_are_retried(world, status, tries):
    world.line.answer("create", status)
    assert world.till.quote("ann", world.basket()) == Refusal(reason="unavailable")
    keys = [request.headers["Idempotency-Key"] for request in world.line.sent("create")]
    assert (len(keys), len(set(keys))) == (tries, 1)


@pytest.mark.parametrize("status", [200, 400])
def test_errors_never_repeat_the_merchants_prose(world, status):
    street = "12 Zebulon " + "Lane"
    world.line.answer("create", status, code=street, message=street, param=street)
    with pytest.raises(MerchantError) as raised:
        world.client.create({})
    assert street not in "".join(traceback.format_exception(raised.value))


def test_the_cheapest_delivery_to_the_door_is_chosen(world):
    options = [
        option("pickup", "collect", 0),
        option("shipping", "fast", 900),
        option("shipping", "standard", 500),
    ]
    unchosen = {"status": "not_ready_for_payment", "selected_fulfillment_options": None}
    world.line.edit("create", lambda session: session.update(unchosen, fulfillment_options=options))
    assert isinstance(world.buy(), Order)
    [chosen] = json.loads(world.line.sent("update")[0].content)["selected_fulfillment_options"]
    assert chosen == {"type": "shipping", "option_id": "standard", "item_ids": ["line_1"]}


def test_the_buyers_email_is_given_when_asked_for(world):
    asks = error("missing", param="$.buyer.email") | {"status": "not_ready_for_payment"}
    world.line.edit("create", lambda session: session.update(asks))
    assert isinstance(world.till.quote("ann", world.basket()), Quote)
    assert json.loads(world.line.sent("update")[0].content) == {"buyer": {"email": "quilla@example.com"}}


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"capabilities": CARDS}, Refusal(reason="hand_over", url=CONTINUE)),
        ({"capabilities": {}, "continue_url": "javascript:alert(1)"}, Refusal(reason="hand_over")),
        ({"status": "requires_escalation"}, Refusal(reason="hand_over", url=CONTINUE)),
        (error("age_verification_required"), Refusal(reason="hand_over", url=CONTINUE)),
        ({"totals": []}, Refusal(reason="hand_over", url=CONTINUE)),
        ({"fulfillment_options": [option("pickup", "collect", 0)]}, Refusal(reason="not_deliverable")),
        (error("invalid", param="$.fulfillment_details.address.state"), Refusal(reason="bad_address")),
    ],
)
def test_what_the_agent_cannot_do_is_refused_or_handed_over(world, change, refusal):
    world.line.edit("create", lambda session: session.update({"continue_url": CONTINUE} | change))
    assert world.till.quote("ann", world.basket()) == refusal


def test_optional_fields_may_be_missing_or_odd(world):
    def spare(session):
        session.update(totals=session["totals"][-1:], expires_at="soon", selected_fulfillment_options=None)
        session.update(fulfillment_options=[], order=None, brand_new_field=1)

    world.line.edit("all", spare)
    order = world.buy()
    assert (order.status, order.total.amount, order.arrival) == ("created", 2660, None)
    world.line.faults.clear()
    assert world.till.status("ann", order.id).arrival == date(2026, 3, 5)


def test_a_merchant_whose_clock_is_behind_can_still_be_bought_from(world):
    world.line.edit("all", lambda session: session.update(expires_at="2020-01-01T00:00:00Z"))
    assert isinstance(world.buy(), Order)


def test_a_session_that_was_forgotten_before_payment_is_quoted_again(world):
    quote = world.approved()
    world.line.answer("retrieve", 404)
    assert isinstance(world.till.place("ann", quote.id), Requote)


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [
        (402, "card_error", "declined"),
        (400, "payment_declined", "declined"),
        (409, "out_of_stock", "sold_out"),
        (400, "requires_3ds", "hand_over"),
        (400, "never_heard_of", "unavailable"),
    ],
)
def test_a_refusal_may_come_as_an_error(world, status, code, reason):
    world.line.answer("complete", status, code=code)
    assert world.buy() == Refusal(reason=reason)
    assert world.till.order_for("ann", "e1") is None


def test_a_merchant_that_completes_slowly_is_not_interrupted(world):
    quote = world.approved()

    def later(request, forward):
        world.line.edit("retrieve", lambda session: session.update(status="complete_in_progress"))
        return httpx.Response(
            200, json=json.loads(forward(request).read()) | {"status": "complete_in_progress"}
        )

    world.line.faults["complete"] = later
    assert world.till.place("ann", quote.id) == world.till.cancel("ann", "e1") == Pending(quote=quote)
    assert world.line.sent("cancel") == []
    world.line.faults.clear()
    assert isinstance(world.till.place("ann", quote.id), Order)


def test_an_order_shows_what_the_merchant_really_charged(world):
    world.line.edit("complete", lambda session: session["order"]["totals"][-1].update(amount=9999))
    order = world.buy()
    assert order.total.amount == 9999
    assert world.till.audit("ann", order.id).quotes[-1].total.amount == 2660


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [(Credential("spt_secret"), Order), (None, Refusal), (UnavailableError("The wallet is down."), Pending)],
)
def test_a_hosts_provider_is_asked_for_the_approved_total(world, answer, outcome):
    wallet = Wallet(answer)
    world.till = world.new_till(wallet)
    world.line.edit("all", lambda session: session.update(capabilities=CARDS))
    world.line.faults["complete"] = lambda *_: httpx.Response(200, json={"id": "cs", "status": "completed"})
    quote = world.approved()
    assert not quote.demo
    assert isinstance(world.till.place("ann", quote.id), outcome)
    assert [(charge.user_id, charge.total) for charge in wallet.charges] == [("ann", quote.total)]
    assert "spt_secret" not in world.everything_stored()


def test_a_quote_shown_as_a_demo_is_never_paid_with_real_money(world):
    quote, wallet = world.approved(), Wallet(Credential("spt_secret"))
    world.line.edit("all", lambda session: session.update(capabilities=CARDS))
    assert world.new_till(wallet).place("ann", quote.id) == Refusal(reason="hand_over")
    assert wallet.charges == []
