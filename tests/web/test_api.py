import hashlib
import hmac
import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import psycopg
import pytest

from benchmarks.scripted_model import ScriptedModel
from giftgenius.checkout.webhook_router import WEBHOOK_PATH
from giftgenius.domain.errors import UnavailableError

OPENING = "A gift for my sister who likes board games, up to $50"
EVENTS = {"Accept": "text/event-stream"}


def events_of(response):
    frames = [frame.split("\n") for frame in response.text.strip().split("\n\n")]
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in frames]


def test_the_api_suggests_what_the_facade_does(caller, web):
    direct = web.app.ask(OPENING, user_id=f"{caller.user_id}-direct").model_dump(mode="json")
    turn = caller.say(OPENING)
    assert turn["suggestions"]
    assert (turn["reply"], turn["budget"]) == (direct["reply"], direct["budget"])


def test_a_stream_reports_progress_and_ends_with_the_turn(caller):
    *progress, (last, turn) = events_of(caller.post("/conversations", json={"text": OPENING}, headers=EVENTS))
    assert ("node", {"node": "filter_candidates"}) in progress
    assert (last, turn["awaiting"]) == ("turn", "choice")


def test_a_refusal_keeps_its_status_in_a_stream(caller):
    assert caller.post("/conversations", json={"text": " "}, headers=EVENTS).status_code == 422


@pytest.mark.parametrize(("fault", "status"), [(UnavailableError("Down."), 503), (KeyError("private"), 500)])
def test_a_failure_in_mid_turn_is_an_event_and_the_same_request_then_succeeds(
    caller, web, monkeypatch, fault, status
):
    def fail(*_, **__):
        raise fault

    request = {"text": OPENING, "request_id": "r1"}
    with monkeypatch.context() as patch:
        patch.setattr(web.app._services.assistant, "shortlist", fail)
        name, problem = events_of(caller.post("/conversations", json=request, headers=EVENTS))[-1]
    assert (name, problem["status"]) == ("error", status)
    assert "private" not in problem["detail"]
    (listed,) = caller.read("/conversations")
    assert caller.read(f"/conversations/{listed['thread_id']}")["unfinished"]
    assert caller.do("messages", **request)["suggestions"]
    assert caller.said() == [OPENING]


def test_a_caller_who_hangs_up_loses_no_turn(caller):
    with caller.stream("POST", "/conversations", json={"text": OPENING}, headers=EVENTS) as response:
        next(response.iter_lines())
    (listed,) = caller.read("/conversations")
    conversation = caller.read(f"/conversations/{listed['thread_id']}")
    assert conversation["turn"]["suggestions"]
    assert not conversation["unfinished"]


def test_a_request_sent_many_times_at_once_is_applied_once(caller):
    quote = caller.reach_quote()
    body = {"quote_id": quote["id"], "request_id": "approve"}
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: caller.post(f"{caller.here}/approval", json=body), range(4)))
    (order,) = caller.read("/orders")
    assert [answer.json()["order"]["id"] for answer in answers] == [order["id"]] * 4
    assert caller.said().count("yes") == 1


def test_an_approval_counts_only_for_its_own_quote(caller):
    old = caller.reach_quote()
    new = caller.say("Gift wrap it")["quote"]
    assert caller.post(f"{caller.here}/approval", json={"quote_id": old["id"]}).status_code == 409
    assert caller.read("/orders") == []
    assert caller.do("approval", quote_id=new["id"])["order"]["quote_id"] == new["id"]
    assert caller.post(f"{caller.here}/approval", json={"quote_id": new["id"]}).status_code == 409


def test_an_answer_to_a_list_that_has_changed_is_refused(caller):
    seen = caller.say(OPENING)["checkpoint_id"]
    caller.do("messages", text="Something cheaper", checkpoint_id=seen)
    stale = caller.post(f"{caller.here}/messages", json={"text": "I'll take number 1", "checkpoint_id": seen})
    assert stale.status_code == 409
    assert caller.read(caller.here)["turn"]["selected_id"] is None


def test_an_address_form_is_stored_only_in_the_vault(caller, web, address):
    quote = caller.reach_quote()
    assert web.app._services.vault.address(caller.user_id, quote["address_ref"]).city == address["city"]
    assert address["line_one"] in caller.read(caller.here)["deliver_to"]
    assert web.app._privacy.search(quote["address_ref"])
    assert web.app._privacy.search("Quillfeather", "Larkspur") == []


@pytest.mark.parametrize(
    ("change", "named"), [({"country": "UK"}, "GB"), ({"city": " "}, "city"), ({"name": "Q" * 201}, "name")]
)
def test_an_unusable_address_names_its_fault_and_repeats_nothing(caller, address, change, named):
    caller.say("hello")
    refused = caller.post(f"{caller.here}/address", json=address | change)
    assert (refused.status_code, named in refused.json()["detail"]) == (422, True)
    assert "Larkspur" not in refused.text


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b"{", 422, "JSON object"),
        (b"[]", 422, "JSON object"),
        (b"{}", 422, "text"),
        (b'{"text": 5}', 422, "text"),
        (b'{"text": "hi", "requestId": "1"}', 422, "requestId"),
        (b'{"text": "hi", "time_zone": "Mars/Olympus"}', 422, "IANA"),
        (b'{"text": "\\u0000\\ud800"}', 422, ""),
        (json.dumps({"text": "x" * 4001}).encode(), 422, "4,000"),
        (b'{"text": ' + b"[" * 40 + b"]" * 40 + b"}", 422, "nested"),
        (b" " * (2**20 + 1), 413, "larger"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_one_sentence_and_starts_nothing(caller, body, status, named):
    refused = caller.post("/conversations", content=body, headers={"Content-Type": "application/json"})
    assert refused.status_code == status
    assert named in refused.json()["detail"]
    assert caller.read("/conversations") == []


def test_fifty_turns_run_at_once_and_the_probes_still_answer(web, new_caller, monkeypatch):
    # None may go on until all have begun. The turns themselves would only measure this machine.
    turn, together = web.app.ask("hello", user_id="fifty"), Barrier(51, timeout=60)

    def slow_turn(*_, **__):
        together.wait()
        together.wait()
        return turn

    monkeypatch.setattr(web.app._conversations, "ask", slow_turn)
    caller = new_caller()
    with ThreadPoolExecutor(50) as pool:
        answers = pool.map(lambda _: caller.post("/conversations", json={"text": "hello"}), range(50))
        together.wait()
        ready = httpx.get(f"{web.url}/ready")
        together.wait()
    assert [answer.status_code for answer in answers] == [200] * 50
    assert ready.json() == {"status": "ok", "redis": "ok"}


def test_a_server_without_postgres_is_alive_but_not_ready(own_web, installation, servers):
    server = own_web()
    server.app._parts.db.pool.timeout = 0.2
    name = psycopg.conninfo.conninfo_to_dict(installation["database_url"])["dbname"]
    with psycopg.connect(servers.postgres_url(), autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name]
        )
    assert [httpx.get(server.url + probe).status_code for probe in ("/health", "/ready")] == [200, 503]


def test_the_merchant_reports_a_shipment_with_its_signature_and_no_token(caller, web):
    caller.do("approval", quote_id=caller.reach_quote()["id"])
    ledger = web.app._parts.db.row("SELECT session_id FROM ledger WHERE user_id = %s", [caller.user_id])
    data = {"type": "order", "checkout_session_id": ledger["session_id"], "status": "shipped"}
    body, now = json.dumps({"type": "order_update", "data": data}), int(time.time())
    digest = hmac.new(web.secret.encode(), f"{now}.{body}".encode(), hashlib.sha256).hexdigest()
    assert httpx.post(web.url + WEBHOOK_PATH, content=body).status_code == 401
    httpx.post(web.url + WEBHOOK_PATH, content=body, headers={"Merchant-Signature": f"t={now},v1={digest}"})
    assert [order["status"] for order in caller.read("/orders")] == ["shipped"]


def test_with_a_model_the_streamed_words_add_up_to_the_reply(own_web, new_caller):
    with ScriptedModel() as model:
        caller = new_caller(own_web(**model.settings))
        events = events_of(caller.post("/conversations", json={"text": OPENING}, headers=EVENTS))
    assert "".join(data["token"] for name, data in events if name == "token") == events[-1][1]["reply"]
