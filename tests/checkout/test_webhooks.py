import hashlib
import hmac
import itertools
import json

import httpx
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from giftgenius.checkout.tracking import BadSignatureError
from giftgenius.checkout.webhook_router import WEBHOOK_PATH, webhook_router
from giftgenius.domain.order import Order, Pending, Progress
from giftgenius.merchant.announcer import Announcer


def signed(world, body, *, age=0, secret=None):
    at = int(world.clock().timestamp()) - age
    digest = hmac.new((secret or world.secret).encode(), f"{at}.".encode() + body, hashlib.sha256)
    return {"Merchant-Signature": f"t={at},v1={digest.hexdigest()}"}


def event(world, status, kind="order_update", **fields):
    session_id = world.db.row("SELECT session_id FROM ledger")["session_id"]
    data = {"type": "order", "checkout_session_id": session_id, "status": status, **fields}
    return json.dumps({"type": kind, "data": data}).encode()


def deliver(world, body):
    return world.till.receive_webhook(body, signed(world, body))


def test_a_webhook_counts_once_and_never_moves_an_order_back(world):
    order = world.buy()
    shipped = event(
        world, "shipped", fulfillments=[{"tracking_number": "1Z", "destination": {"city": "Zed"}}]
    )
    assert (deliver(world, shipped), deliver(world, shipped)) == (True, False)
    world.clock.advance(minutes=1)
    deliver(world, event(world, "created", "order_create"))
    assert world.till.status("ann", order.id) == order.but(status="shipped", tracking_number="1Z")
    assert "Zed" not in world.everything_stored()


def test_reports_end_the_same_in_any_order(clock):
    reports = [
        Progress(status="confirmed", reported_at=clock(), order_id="o1"),
        Progress(status="shipped", reported_at=clock(), tracking_number="1Z"),
        Progress(status="completed", reported_at=clock()),
    ]
    for shuffled in itertools.permutations(reports):
        known = None
        for report in shuffled:
            known = report.after(known)
        assert (known.status, known.order_id, known.tracking_number) == ("completed", "o1", "1Z")


def test_a_status_of_the_merchants_own_is_shown(world):
    world.buy()
    deliver(world, event(world, "held_at_customs"))
    assert not deliver(world, event(world, "shipped", kind="some_new_event"))
    assert world.till.orders("ann")[0].status == "held_at_customs"


@pytest.mark.parametrize("forgery", [{"age": 301}, {"age": -301}, {"secret": "guess"}])
def test_a_stale_or_forged_webhook_changes_nothing(world, forgery):
    order, body = world.buy(), event(world, "canceled")
    with pytest.raises(BadSignatureError):
        world.till.receive_webhook(body, signed(world, body, **forgery))
    assert world.till.orders("ann") == [order]


def test_without_a_secret_no_webhook_is_believed(world):
    world.secret = ""
    with pytest.raises(BadSignatureError):
        world.new_till().receive_webhook(b"{}", signed(world, b"{}"))


def test_a_webhook_settles_an_unknown_outcome(world):
    world.line.cut("complete")
    assert isinstance(world.buy(), Pending)
    assert deliver(world, event(world, "confirmed", id="ord_1"))
    assert world.till.order_for("ann", "e1").id == "ord_1"


def test_the_route_answers_as_the_protocol_says(world):
    world.buy()
    app = FastAPI()
    app.include_router(webhook_router(world.till))
    body, web = event(world, "shipped"), TestClient(app)
    accepted = web.post(WEBHOOK_PATH, content=body, headers=signed(world, body) | {"Request-Id": "r1"})
    assert accepted.json() == {"received": True, "request_id": "r1"}
    assert web.post(WEBHOOK_PATH, content=body).status_code == 401
    assert web.post(WEBHOOK_PATH, content=body + b" ", headers=signed(world, body)).status_code == 401
    assert web.post(WEBHOOK_PATH, content=b"[]", headers=signed(world, b"[]")).status_code == 400
    assert web.post(WEBHOOK_PATH, content=b" " * 1_000_001).status_code == 413


def test_the_demo_merchant_announces_each_change_until_it_is_heard(world):
    answers = iter([503])

    def receiver(request):
        status = next(answers, 200)
        if status == 200:
            world.till.receive_webhook(request.content, request.headers)
        return httpx.Response(status)

    transport = httpx.MockTransport(receiver)
    announcer = Announcer(world.db, world.clock, "http://127.0.0.1/hook", world.secret, transport=transport)
    world.buy()
    assert [announcer.announce() for _ in range(3)] == [0, 1, 0]
    world.clock.advance(days=1)
    assert announcer.announce() == 1
    [order] = world.till.orders("ann")
    assert (order.status, order.carrier) == ("shipped", "Demo Post")


def test_status_is_fresh_when_the_merchant_answers_and_last_known_when_not(world):
    order = world.buy()
    assert isinstance(order, Order)
    world.clock.advance(days=3)
    world.line.cut("all")
    assert world.till.status("ann", order.id) == order
    world.line.faults.clear()
    assert world.till.status("ann", order.id).status == "completed"
