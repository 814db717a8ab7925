"""A server for many shoppers: `giftgenius studio` or `giftgenius cluster`, with a JWT secret."""

import os
import re
import signal
import uuid
from operator import not_

import httpx
import pytest
from langgraph_sdk.errors import NotFoundError, PermissionDeniedError, UnprocessableEntityError
from tenacity import Retrying, retry_if_result, stop_after_delay, wait_fixed

from benchmarks.costs import children
from giftgenius.stores.profiles import user_namespace

pytestmark = pytest.mark.xdist_group("server with auth")

OPENING = "A gift for my dad who likes coffee, up to $50"
RUN = {"assistant_id": "giftgenius", "input": {"messages": [{"role": "user", "content": "hello"}]}}


@pytest.fixture(scope="module")
def site(open_site):
    with open_site(with_auth=True) as site:
        yield site


@pytest.fixture(scope="module")
def owner(site):
    owner = site.visitor(f"ann.{uuid.uuid4().hex[:8]}@shop.example")
    owner.say(OPENING)
    return owner


@pytest.fixture
def stranger(site):
    return site.visitor()


@pytest.fixture(scope="module")
def routes(site, owner):
    paths = owner.http.get("/openapi.json").json()["paths"]
    return [(method.upper(), path) for path, methods in paths.items() for method in methods]


def filled(path, **ids):
    return re.sub(r"\{(\w+)\}", lambda name: ids.get(name[1], str(uuid.UUID(int=1))), path)


def test_no_route_answers_without_a_token_not_even_for_studio(site, routes):
    headers = {"x-auth-scheme": "langsmith", "X-GiftGenius-User": "local"}
    with httpx.Client(base_url=site.server.url, headers=headers, trust_env=False) as nobody:
        unlisted = [("POST", "/internal/truncate"), ("GET", "/deploy"), ("GET", "/metrics")]
        answered = {
            path
            for method, path in routes + unlisted
            if nobody.request(method, filled(path)).status_code != 401
        }
    assert len(routes) > 40
    assert answered <= {"/", "/ok", "/info", "/health", "/ready", "/live", "/docs"}


def test_on_every_route_anothers_thread_is_not_there(site, owner, stranger, routes):
    before = owner.sdk.threads.get_state(owner.thread_id)
    (run,) = owner.sdk.runs.list(owner.thread_id)
    ids = {"run_id": run["run_id"], "checkpoint_id": before["checkpoint"]["checkpoint_id"]}
    of_threads = [(method, path) for method, path in routes if "{thread_id}" in path]
    statuses = {
        stranger.http.request(method, filled(path, thread_id=spelling, **ids), json=RUN).status_code
        for method, path in of_threads
        for spelling in (owner.thread_id, owner.thread_id.upper().replace("-", ""))
    }
    assert len(of_threads) > 15
    assert statuses == {404}

    stranger.http.post("/threads/prune", json={"thread_ids": [owner.thread_id]})
    stranger.http.post("/runs/cancel", json={"thread_id": owner.thread_id, "run_ids": [run["run_id"]]})
    taken = stranger.http.post("/threads", json={"thread_id": owner.thread_id, "if_exists": "do_nothing"})
    assert taken.status_code == 409
    assert stranger.sdk.threads.search() == stranger.sdk.threads.search(ids=[owner.thread_id]) == []
    assert [thread["thread_id"] for thread in owner.sdk.threads.search()] == [owner.thread_id]
    assert owner.sdk.threads.get_state(owner.thread_id) == before
    assert stranger.http.get(f"/internal/debug/thread/{owner.thread_id}").status_code == 404


def test_a_thread_from_the_page_opens_for_its_owner_alone(site, stranger):
    shopper = site.visitor()
    thread_id = site.app.ask(OPENING, user_id=shopper.user_id).thread_id
    assert stranger.http.post("/threads", json={"thread_id": thread_id}).status_code == 409
    with pytest.raises(NotFoundError):
        stranger.sdk.threads.get_state(thread_id)
    assert len(shopper.sdk.threads.get_state(thread_id)["values"]["offers"]) == 10


def test_identity_comes_from_the_token_whatever_the_request_says(site, owner, stranger):
    claims = {"user_id": owner.user_id, "langgraph_auth_user_id": owner.user_id, "thread_id": owner.thread_id}
    message = {"messages": [{"role": "user", "content": "A gift for my niece who likes chess"}]}
    state = stranger.run(input=message, context=claims, metadata={"user_id": owner.user_id})
    assert state["values"]["user_id"] == stranger.user_id
    assert [person.recipient_type for person in site.app.recipients(owner.user_id)] == ["father"]

    theirs = owner.sdk.threads.get_state(owner.thread_id)["checkpoint"]
    for route, body in (("state/checkpoint", {"checkpoint": theirs}), ("history", {"checkpoint": theirs})):
        assert (
            "coffee, up to"
            not in stranger.http.post(f"/threads/{stranger.thread_id}/{route}", json=body).text
        )
    with pytest.raises(UnprocessableEntityError, match="owner"):
        stranger.sdk.threads.update_state(stranger.thread_id, {"user_id": owner.user_id})
    assert stranger.http.post("/runs", json=RUN | {"webhook": site.server.url}).status_code == 403


def test_the_store_shows_a_shopper_their_own_profile_and_no_other(owner, stranger):
    people = [*user_namespace(owner.user_id), "recipients"]
    (item,) = owner.sdk.store.search_items(["users"])["items"]
    assert item["namespace"] == people
    assert owner.sdk.store.get_item(people, item["key"])["value"] == item["value"]
    assert owner.sdk.store.list_namespaces()["namespaces"] == [people]
    with pytest.raises(UnprocessableEntityError, match="break the profile"):
        owner.sdk.store.put_item(people, item["key"], {"label": 3})

    assert stranger.sdk.store.search_items([])["items"] == []
    assert stranger.sdk.store.list_namespaces()["namespaces"] == []
    for call in (
        lambda store: store.get_item(people, item["key"]),
        lambda store: store.put_item(people, item["key"], item["value"]),
        lambda store: store.delete_item(people, item["key"]),
        lambda store: store.search_items(people),
        lambda store: store.list_namespaces(prefix=["users", "*"]),
    ):
        with pytest.raises(PermissionDeniedError):
            call(stranger.sdk.store)


def test_assistants_and_crons_are_their_makers_and_the_default_is_nobodys(owner, stranger):
    mine = owner.sdk.assistants.create("giftgenius", metadata={"created_by": "system"}, name="mine")
    cron = owner.sdk.crons.create("giftgenius", schedule="0 0 29 2 *", input=RUN["input"], enabled=False)
    (default,) = stranger.sdk.assistants.search()
    assert stranger.sdk.crons.search() == []
    for method, path in (
        *((method, f"/assistants/{mine['assistant_id']}") for method in ("GET", "PATCH", "DELETE")),
        *((method, f"/assistants/{default['assistant_id']}") for method in ("PATCH", "DELETE")),
        *((method, f"/runs/crons/{cron['cron_id']}") for method in ("PATCH", "DELETE")),
    ):
        body = {"name": "theirs"} if "assistants" in path else {"enabled": True}
        assert stranger.http.request(method, path, json=body).status_code in (403, 404), (method, path)
    assert {each["name"] for each in owner.sdk.assistants.search()} == {"mine", default["name"]}
    assert [each["enabled"] for each in owner.sdk.crons.search()] == [False]


def kept_by_the_server(visitor):
    threads = visitor.sdk.threads.search()
    runs = [visitor.sdk.runs.list(thread["thread_id"]) for thread in threads]
    return repr([threads, runs, visitor.sdk.assistants.search(), visitor.sdk.crons.search()])


def test_contact_details_reach_none_of_the_servers_records(site, stranger):
    email, phone, street = "marker.one@mail.example.com", "415-555-0173", "Quillfeather"
    sdk, note = stranger.sdk, {"note": f"write to {email}"}
    stranger.thread_id = sdk.threads.create(metadata=note)["thread_id"]
    opening = {"messages": [["user", f"{OPENING}. He likes zorbing. I am {email}"]]}
    stranger.run(input=opening, metadata=note, context=note, stream_resumable=True)
    stranger.say("the first one", f"Jane Roe, 12 {street} Street, Springfield, IL 62704")
    stranger.run(command={"resume": f"wait, my number is {phone}"})
    sdk.threads.update_state(stranger.thread_id, {"messages": [{"role": "user", "content": email}]})
    command = {"id": 1, "method": "run.start", "params": {"assistant_id": "giftgenius", "input": opening}}
    started = stranger.http.post(f"/threads/{stranger.thread_id}/commands", json=command).json()
    sdk.runs.join(stranger.thread_id, started["result"]["run_id"])
    sdk.store.put_item([*user_namespace(stranger.user_id), "notes"], "contact", note)
    sdk.assistants.create("giftgenius", metadata=note)
    sdk.crons.create("giftgenius", schedule="0 0 29 2 *", input=opening, enabled=False)

    records = kept_by_the_server(stranger)
    assert "zorbing" in records
    assert site.places_holding("zorbing") >= {"table checkpoint_blobs", "table store"}
    for marker in (email, phone, street):
        assert (marker in records, site.places_holding(marker)) == (False, set())


@pytest.fixture
def hobby():
    """Tests share one Redis, so a word that must be nowhere is new each time."""
    return "zorb" + "".join("bdfgklmnprstvzxq"[int(digit, 16)] for digit in uuid.uuid4().hex[:8]) + "ing"


def test_erasure_from_another_process_reaches_the_servers_records(site, owner, stranger, hobby):
    opening = {"messages": [["user", f"A gift for my uncle who likes {hobby}"]]}
    stranger.run(input=opening, stream_resumable=True)
    stranger.sdk.assistants.create("giftgenius", metadata={"likes": hobby})
    stranger.sdk.crons.create("giftgenius", schedule="0 0 29 2 *", input=opening, enabled=False)
    assert kept_by_the_server(stranger).count(hobby) >= 3

    site.app.erase(stranger.user_id)
    assert (hobby in kept_by_the_server(stranger), site.places_holding(hobby)) == (False, set())
    assert len(owner.sdk.runs.list(owner.thread_id)) == 1


@pytest.mark.parametrize("words", [["forget that he likes {}"], ["delete my data", "yes"]])
def test_the_run_that_asks_for_forgetting_answers_and_then_goes_too(site, stranger, hobby, words):
    stranger.say(f"A gift for my uncle who likes {hobby}", *words[:-1])
    last = {"messages": [["user", words[-1].format(hobby)]]}
    events = list(stranger.sdk.runs.stream(stranger.thread_id, "giftgenius", input=last))
    reply = [event for event in events if event.event == "values"][-1].data["messages"][-1]
    assert re.search("forgotten|erased", reply["content"])
    until(lambda: hobby not in kept_by_the_server(stranger) and not site.places_holding(hobby), every=1)


def until(look, every=0.05):
    waiting = Retrying(retry=retry_if_result(not_), stop=stop_after_delay(60), wait=wait_fixed(every))
    return waiting(look)


def test_a_run_outlives_the_worker_that_took_it(site, stranger):
    if site.kind != "aegra":
        pytest.skip("only a cluster has other workers")
    for text in (OPENING, "the first one", "Jane Roe, 12 Elm Street, Springfield, IL 62704"):
        stranger.thread_id = site.app.ask(
            text, user_id=stranger.user_id, thread_id=stranger.thread_id
        ).thread_id
    with site.app._conversations.door.one_at_a_time(stranger.thread_id):
        run_id = stranger.sdk.runs.create(stranger.thread_id, "giftgenius", command={"resume": True})[
            "run_id"
        ]
        claimed = "SELECT claimed_by FROM runs WHERE run_id = %s AND claimed_by IS NOT NULL"
        worker = until(lambda: site.app._parts.db.row(claimed, [run_id]))["claimed_by"]
        (pid,) = (pid for pid in children(site.server.process.pid) if f"-{pid}-worker" in worker)
        os.kill(pid, signal.SIGKILL)
    reply = site.visitor(stranger.user_id).sdk.runs.join(stranger.thread_id, run_id)["messages"][-1][
        "content"
    ]
    (order,) = site.app.orders(stranger.user_id)
    assert order.id in reply
