import json
import socket
import subprocess
import sys
import threading
import uuid

import httpx
import pytest
import uvicorn

from giftgenius.checkout.client import MerchantClient
from giftgenius.domain.order import Order
from giftgenius.merchant.announcer import Announcer
from giftgenius.merchant.http import create_app
from giftgenius.merchant.shop import DemoMerchant
from giftgenius.stores.database import Database
from giftgenius.stores.migrate import migrate

ADDRESS = {"name": "A", "line_one": "1 Road", "city": "B", "state": "", "country": "us", "postal_code": "1"}
CREATE = {
    "line_items": [{"id": "kite"}],
    "currency": "usd",
    "capabilities": {},
    "fulfillment_details": {"address": ADDRESS},
}
INSTRUMENT = {"type": "test", "credential": {"type": "test_token", "token": "tok_test_accepted"}}
PAY = {"payment_data": {"handler_id": "test_payment", "instrument": INSTRUMENT}}


@pytest.fixture
def post(world):
    def send(path="", body=CREATE, **changes):
        headers = {"Authorization": "Bearer shop-token", "API-Version": "2026-04-17"}
        headers |= {"Idempotency-Key": str(uuid.uuid4())}
        headers |= {name.replace("_", "-"): value for name, value in changes.items()}
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return world.merchant.handle("POST", f"/checkout_sessions{path}", headers, content)

    return send


@pytest.mark.parametrize(
    ("request_", "status", "code"),
    [
        ({"Authorization": "Bearer wrong"}, 401, "unauthorized"),
        ({"Authorization": "Bearer é"}, 401, "unauthorized"),
        ({"API_Version": ""}, 400, "missing_api_version"),
        ({"API_Version": "2025-09-29"}, 400, "unsupported_api_version"),
        ({"Idempotency_Key": ""}, 400, "idempotency_key_required"),
        ({"Idempotency_Key": "k" * 256}, 400, "invalid"),
        ({"body": b"{"}, 400, "invalid"),
        ({"body": b"[" * 50_000}, 400, "invalid"),
        ({"body": b" " * 100_001}, 413, "too_large"),
        ({"body": {"currency": "usd", "capabilities": {}}}, 400, "missing"),
        ({"body": CREATE | {"line_items": [{"id": "a\0"}]}}, 400, "invalid"),
        ({"body": CREATE | {"line_items": [{"id": "yacht"}]}}, 400, "invalid_item_id"),
        ({"path": "/cs_unknown/complete", "body": PAY}, 404, "not_found"),
    ],
)
def test_a_bad_request_gets_the_protocols_error(post, request_, status, code):
    reply = post(**request_)
    assert (reply.status, reply.body["type"], reply.body["code"]) == (status, "invalid_request", code)


def test_a_key_replays_its_answer_for_a_day(post, world):
    first = post(body=CREATE | {"metadata": {"n": 1}}, Idempotency_Key="k")
    reordered = dict(reversed(CREATE.items())) | {"metadata": {"n": 1.0}}
    again = post(body=reordered, Idempotency_Key="k")
    assert (again.status, again.body, again.headers["Idempotent-Replayed"]) == (201, first.body, "true")
    assert again.body["fulfillment_details"]["address"] == ADDRESS
    assert post(Idempotency_Key="k").body["code"] == "idempotency_conflict"
    assert post(f"/{first.body['id']}", {}, Idempotency_Key="k").status == 200
    world.clock.advance(hours=24)
    assert post(Idempotency_Key="k").body["id"] != first.body["id"]


def test_a_session_orders_once_under_any_key(post, world):
    path = "/" + post().body["id"]
    assert post(f"{path}/complete", PAY).body["status"] == "completed"
    assert [post(path + verb, PAY).status for verb in ("/complete", "/cancel", "")] == [405, 405, 405]
    assert world.sold() == [2660]


def test_an_expired_session_stays_expired(post, world):
    session_id = post().body["id"]
    world.clock.advance(minutes=30)
    assert world.client.retrieve(session_id).status == "expired"
    world.clock.advance(seconds=-1)
    assert post(f"/{session_id}/complete", PAY).body["code"] == "session_expired"


def test_a_new_price_is_charged_only_after_an_update(post, world):
    path = "/" + post().body["id"]
    world.sell("kite", "30.00")
    assert post(f"{path}/complete", PAY).body["status"] == "not_ready_for_payment"
    post(path, {})
    post(f"{path}/complete", PAY)
    assert world.sold() == [3740]


def test_null_clears_an_address_and_absence_keeps_it(post):
    path = "/" + post().body["id"]
    assert post(path, {"fulfillment_details": {"name": "C"}}).body["status"] == "ready_for_payment"
    assert post(path, {"fulfillment_details": None}).body["status"] == "not_ready_for_payment"


def test_two_of_an_item_need_two_in_stock(post, world):
    world.sell("kite", "20.00", stock=1)
    session = post(body=CREATE | {"line_items": [{"id": "kite"}] * 2}).body
    assert [message.get("code") for message in session["messages"]] == [None, "out_of_stock"]
    assert "takes no money" in session["messages"][0]["content"]


def test_each_agent_has_a_shop_of_its_own(world):
    other = Database(world.db.url, schema="other")
    try:
        migrate(other)
        merchant = DemoMerchant(other, world.products.get, world.clock, token=world.token)
        headers = {"Authorization": "Bearer shop-token", "API-Version": "2026-04-17", "Idempotency-Key": "k"}
        assert (
            merchant.handle("POST", "/checkout_sessions", headers, json.dumps(CREATE).encode()).status == 201
        )
        assert len(other.rows("SELECT id FROM other_merchant.sessions")) == 1
        assert other.rows("SELECT id FROM merchant.sessions") == []
    finally:
        other.close()


def test_over_http_it_sells_and_sends_webhooks(world):
    heard = threading.Event()

    def receiver(request):
        if world.till.receive_webhook(request.content, request.headers):
            heard.set()
        return httpx.Response(200)

    transport = httpx.MockTransport(receiver)
    announcer = Announcer(world.db, world.clock, "http://127.0.0.1/hook", world.secret, transport=transport)
    server = uvicorn.Server(uvicorn.Config(create_app(world.merchant, announcer), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        client = MerchantClient(f"http://127.0.0.1:{listener.getsockname()[1]}", world.token, world.clock)
        try:
            world.till = world.new_till(client=client)
            assert isinstance(world.buy(), Order)
            assert heard.wait(20)
        finally:
            client.close()
            server.should_exit = True
            thread.join()


def test_buying_in_process_loads_no_web_framework():
    code = (
        "import sys, giftgenius.checkout.till, giftgenius.merchant.transport;"
        "sys.exit(bool({'fastapi', 'starlette'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
