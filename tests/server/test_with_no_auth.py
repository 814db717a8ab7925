"""A developer's own server: plain `langgraph dev`, or a cluster on loopback."""

import re
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph_sdk.errors import NotFoundError

from benchmarks.serving import CHECKOUT

pytestmark = pytest.mark.xdist_group("server with no auth")

OPENING = "A gift for my dad who likes coffee, up to $50"
ADDRESS = "Jane Roe, 12 Elm Street, Springfield, IL 62704"
STUDIO = "https://smith.langchain.com"


@pytest.fixture(scope="module")
def site(open_site):
    with open_site(with_auth=False) as site:
        yield site


@pytest.fixture
def visitor(site):
    return site.visitor()


def begun_elsewhere(site, visitor, *texts):
    for text in texts:
        turn = site.app.ask(text, user_id=visitor.user_id, thread_id=visitor.thread_id)
        visitor.thread_id = turn.thread_id
    return turn


def said(text, **more):
    return {"messages": [{"role": "user", "content": text, **more}]}


def test_the_schemas_show_only_what_a_caller_gives_and_gets(visitor):
    (assistant,) = visitor.sdk.assistants.search(metadata={"created_by": "system"})
    schemas = visitor.sdk.assistants.get_schemas(assistant["assistant_id"])
    nodes = visitor.sdk.assistants.get_graph(assistant["assistant_id"])["nodes"]
    assert assistant["graph_id"] == "giftgenius"
    assert set(schemas["input_schema"]["properties"]) == {"messages"}
    assert set(schemas["output_schema"]["properties"]) == {
        "messages",
        "step",
        "awaiting",
        "offers",
        "purchase",
    }
    assert set(schemas["context_schema"]["properties"]) == {"user_id", "time_zone"}
    assert {"collect_profile", "await_approval"} <= {node["id"] for node in nodes}


def test_a_chat_streams_its_reply_and_the_facade_sees_the_conversation(site, visitor):
    chat = {"messages": [{"type": "human", "content": [{"type": "text", "text": OPENING}]}]}
    state = visitor.run(input=chat, stream_mode="messages-tuple")
    streamed = [event.data[0] for event in visitor.events if event.event == "messages"]
    assert [m["content"] for m in streamed] == [state["values"]["messages"][-1]["content"]]

    turn = site.app.resume(user_id=visitor.user_id)
    assert turn.thread_id == visitor.thread_id
    assert [s.id for s in turn.suggestions] == [offer["id"] for offer in state["values"]["offers"]]
    assert "filter_candidates" in {c.node for c in site.app.history(turn.thread_id, user_id=visitor.user_id)}


def test_a_run_that_names_nobody_is_the_local_users(site, visitor):
    visitor.run(input=said("A gift for my aunt who likes tea"), context=None)
    assert [person.recipient_type for person in site.app.recipients("local")] == ["aunt"]


def test_a_quote_from_the_command_line_is_listed_and_approved_here(site, visitor):
    quoted = begun_elsewhere(site, visitor, OPENING, "the first one", ADDRESS)
    listed = visitor.sdk.threads.search(metadata={"user_id": visitor.user_id})
    assert [(t["thread_id"], t["status"]) for t in listed] == [(visitor.thread_id, "interrupted")]
    (interrupt,) = visitor.sdk.threads.get_state(visitor.thread_id)["interrupts"]
    assert interrupt["value"]["quote"]["total"] == quoted.quote.total.model_dump()

    visitor.run(command={"resume": True}, context=None)
    assert [order.total for order in site.app.orders(visitor.user_id)] == [quoted.quote.total]


def test_a_refused_quote_orders_nothing(site, visitor):
    begun_elsewhere(site, visitor, OPENING, "the first one", ADDRESS)
    assert visitor.run(command={"resume": {"approved": False}})["interrupts"] == []
    assert site.app.orders(visitor.user_id) == []


def test_replaying_an_approval_from_history_does_not_order_again(site, visitor):
    begun_elsewhere(site, visitor, OPENING, "the first one", ADDRESS, "yes")
    history = visitor.sdk.threads.get_history(visitor.thread_id, limit=12)
    before = next(state for state in history if state["next"] == ["approve"])
    after = visitor.run(input=None, checkpoint=before["checkpoint"])
    assert after["checkpoint"] != history[0]["checkpoint"]
    assert len(site.app.orders(visitor.user_id)) == 1


def test_an_edited_message_branches_the_conversation(site, visitor):
    begun_elsewhere(site, visitor, OPENING)
    history = visitor.sdk.threads.get_history(visitor.thread_id, limit=20)
    heard = next(state for state in history if state["next"] == ["understand"])
    edit = said(OPENING.replace("50", "20"), id=heard["values"]["messages"][-1]["id"])
    branch = visitor.sdk.threads.update_state(visitor.thread_id, edit, checkpoint=heard["checkpoint"])
    visitor.run(input=None, checkpoint=branch["checkpoint"])
    assert site.app.resume(visitor.thread_id, user_id=visitor.user_id).budget.max == 2000


def test_a_copy_is_a_fork_that_keeps_what_it_learns_to_itself(site, visitor):
    original = begun_elsewhere(site, visitor, OPENING).thread_id
    visitor.thread_id = visitor.sdk.threads.copy(original)["thread_id"]
    visitor.say("He hates mugs")
    assert visitor.thread_id != original
    assert site.app.resume(visitor.thread_id, user_id=visitor.user_id).recipient.dislikes == ["mugs"]
    assert site.app.recipients(visitor.user_id)[0].dislikes == []


def test_messages_sent_at_once_are_both_heard_and_a_repeat_only_once(site, visitor):
    begun_elsewhere(site, visitor, OPENING)
    messages = [
        said("He hates mugs", id="a"),
        said("He also likes chess", id="b"),
        said("He hates mugs", id="a"),
    ]
    with ThreadPoolExecutor() as pool:
        states = list(pool.map(lambda message: visitor.run(input=message), messages))
    assert max(state["values"]["turn"]["number"] for state in states) == 3
    (dad,) = site.app.recipients(visitor.user_id)
    assert (dad.dislikes, set(dad.interests)) == (["mugs"], {"coffee", "chess"})


def test_a_run_that_asks_to_be_rejected_is_while_another_is_under_way(site, visitor):
    begun_elsewhere(site, visitor, OPENING)
    path, run = f"/threads/{visitor.thread_id}/runs", {"assistant_id": "giftgenius", "input": said("thanks")}
    with site.app._conversations.door.one_at_a_time(visitor.thread_id):
        first = visitor.http.post(path, json=run).json()
        assert visitor.http.post(path, json=run | {"multitask_strategy": "reject"}).status_code == 409
    assert visitor.sdk.runs.join(visitor.thread_id, first["run_id"])["messages"][-1]["type"] == "ai"


def test_another_user_id_in_the_context_does_not_take_over_a_thread(site, visitor):
    begun_elsewhere(site, visitor, OPENING)
    with pytest.raises(NotFoundError):
        visitor.run(input=said("hello"), context={"user_id": "someone else"})


def test_a_deleted_thread_and_a_stateless_run_leave_no_conversation(site, visitor):
    begun_elsewhere(site, visitor, OPENING)
    visitor.sdk.threads.delete(visitor.thread_id)
    values = visitor.sdk.runs.wait(None, "giftgenius", input=said(OPENING), context=visitor.context)
    assert len(values["offers"]) == 10
    assert site.app._services.threads.of(visitor.user_id) == []


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"input": "hello"}, 422, "Input looks like"),
        ({"command": {"update": {"errand": 7}}}, 422, "would break the conversation"),
        ({"input": said("x" * 5000)}, 422, "shorten it"),
        ({"input": {"messages": [{"text": "hello"}]}}, 422, "Messages look like"),
        ({"input": said("hello"), "context": {"time_zone": "Mars"}}, 422, "IANA"),
        ({"input": said("hello"), "context": {"user_id": 7}}, 422, "user id"),
        ({"input": said("x" * 2_000_000)}, 413, "larger than"),
    ],
)
def test_bad_input_is_refused_with_its_cause_before_any_run(visitor, body, status, cause):
    thread_id = visitor.sdk.threads.create(thread_id=str(uuid.uuid4()))["thread_id"]
    refusal = visitor.http.post(f"/threads/{thread_id}/runs", json={"assistant_id": "giftgenius", **body})
    assert (refusal.status_code, cause in refusal.json()["detail"]) == (status, True)
    assert visitor.sdk.runs.list(thread_id) == []


def test_only_this_machine_and_studio_may_call(site, visitor):
    def search(**headers):
        return visitor.http.post("/assistants/search", json={}, headers=headers)

    assert search(Host="shop.example").status_code == 403
    assert search(Origin="https://shop.example").status_code == 403
    assert search(Origin=STUDIO).raise_for_status().headers["access-control-allow-origin"] in ("*", STUDIO)
    asking = {"Origin": STUDIO, "Access-Control-Request-Method": "POST"}
    asking |= {"Access-Control-Request-Private-Network": "true"} if site.kind == "dev" else {}
    assert visitor.http.options("/threads", headers=asking).status_code == 200


def test_the_manuals_examples_work(site):
    page = (CHECKOUT / "docs" / "studio.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python.*?\n(.*?)```", page, re.DOTALL)
    exec("\n".join(examples).replace("http://127.0.0.1:2024", site.server.url), {})
    assert len(site.app.orders("ann")) == 1


def test_a_user_id_set_in_studios_assistant_form_is_trusted(site, visitor):
    if site.kind != "dev":
        pytest.skip("Aegra lets only its maker use an assistant")
    assistant = visitor.sdk.assistants.create("giftgenius", context=visitor.context)
    thread_id = visitor.sdk.threads.create()["thread_id"]
    visitor.sdk.runs.wait(thread_id, assistant["assistant_id"], input=said(OPENING))
    assert site.app.resume(user_id=visitor.user_id).thread_id == thread_id
