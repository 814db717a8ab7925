"""The bare graph, with LangGraph's own resume, replay, fork and edit."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

import giftgenius
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE, sold


class Caller:
    def __init__(self, app):
        self.graph, self.user_id, self.thread_id = app.graph, uuid.uuid4().hex, uuid.uuid4().hex
        self.config = {"configurable": {"thread_id": self.thread_id}}

    def run(self, given, config=None):
        return self.graph.invoke(given, config or self.config, context={"user_id": self.user_id})

    def say(self, *texts, config=None):
        return [self.run({"messages": [("user", text)]}, config) for text in texts][-1]

    def history(self):
        return list(self.graph.get_state_history(self.config))[::-1]


@pytest.fixture
def caller(app):
    return Caller(app)


def memory(app, user_id):
    people = app._services.long_term().load(user_id).people
    told = sorted((p.label, s.kind, s.value) for p in people for s in p.statements)
    log = sorted((e.kind, e.event or "", e.speaker or "") for e in app._services.journal.all(user_id))
    return (
        told,
        log,
        [recipient.model_dump(exclude={"last_used_at"}) for recipient in app.recipients(user_id)],
    )


@pytest.mark.parametrize("answer", [True, "yes", "はい", {"approved": True}, [{"type": "accept"}], None])
def test_a_resume_or_a_plain_message_answers_the_interrupt(app, caller, answer):
    (question,) = caller.say(*TO_QUOTE)["__interrupt__"]
    assert question.value["quote"]["total"]["amount"] == 2660
    for _ in range(2):
        state = caller.say("yes") if answer is None else caller.run(Command(resume=answer))
    assert app.orders(caller.user_id)[0].id in state["messages"][-1].text
    assert (sold(app), "__interrupt__" in state) == ([2660], False)


def test_only_a_plain_yes_to_this_quote_resumes_into_an_order(app, caller):
    caller.say(*TO_QUOTE)
    for answer in (
        "yes, but gift wrap it",
        {"approved": True, "text": "but no gift wrap"},
        {"approved": True, "quote_id": "quote_of_yesterday"},
        {"colour": "red"},
        {"approved": "perhaps"},
        7,
        "",
    ):
        assert caller.run(Command(resume=answer))["awaiting"] == "approval", answer
    assert caller.run(Command(resume=False))["awaiting"] == "choice"
    assert sold(app) == []


@pytest.mark.parametrize("answer", [Command(resume=True), {"messages": [("user", "yes")]}])
def test_a_double_submit_does_not_approve_the_quote_that_the_first_one_brought(app, caller, restock, answer):
    caller.say(*TO_QUOTE)
    restock(sencha={"price": "25.00"})
    with ThreadPoolExecutor() as pool, app._conversations.door.one_at_a_time(caller.thread_id):
        both = [pool.submit(caller.run, answer) for _ in range(2)]
        wait_for_queue(app, 2)
    assert [run.result()["awaiting"] for run in both] == ["approval", "approval"]
    assert sold(app) == []


def wait_for_queue(app, length):
    query = (
        "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    )
    deadline = time.monotonic() + 60
    while app._parts.db.row(query)["count"] < length:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_replay_from_any_checkpoint_orders_nothing_and_changes_no_memory(app, caller, clock):
    caller.say("A gift for my sister who likes tea and golf, up to $40")
    clock.advance(minutes=1)
    caller.say("She hates golf", CHOICE, ADDRESS)
    caller.run(Command(resume=True))
    before = memory(app, caller.user_id)
    clock.advance(minutes=1)
    for snapshot in caller.history():
        caller.run(None, snapshot.config)
        assert sold(app) == [2660], snapshot.next
        assert memory(app, caller.user_id) == before, snapshot.next


def test_a_replay_before_any_approval_orders_nothing(app, caller):
    caller.say(*TO_QUOTE)
    for snapshot in caller.history()[-9:]:
        caller.run(None, snapshot.config)
    assert sold(app) == []


def test_a_replayed_yes_does_not_approve_a_later_quote(app, caller, clock):
    caller.say(*TO_QUOTE)
    seen = len(caller.history())
    clock.advance(hours=1)
    assert caller.say("yes")["awaiting"] == "approval"
    for snapshot in caller.history()[seen:]:
        caller.run(None, snapshot.config)
    assert sold(app) == []


def test_a_branch_from_before_the_purchase_knows_of_it_and_withdraws_nothing(app, caller):
    caller.say(OPENING)
    listed = caller.graph.get_state(caller.config).config
    caller.say("She hates candles", CHOICE, ADDRESS)
    quoted = caller.graph.get_state(caller.config).config
    caller.say("yes")
    assert "already ordered" in caller.run(Command(resume=True), quoted)["messages"][-1].text
    assert "already ordered" in caller.say("I'll take the Oolong Tea", config=listed)["messages"][-1].text
    caller.say(ADDRESS, "yes")
    assert (sold(app), app.recipients(caller.user_id)[0].dislikes) == ([2660], ["candles"])


def test_a_replayed_undo_or_rewind_withdraws_nothing_learnt_since(app, caller, clock):
    caller.say(OPENING, "She hates candles", "undo that")
    app.rewind(caller.thread_id, "filtered", user_id=caller.user_id)
    going_back = [s for s in caller.history() if s.next == ("undo",)]
    clock.advance(minutes=1)
    caller.say("She hates socks")
    assert len(going_back) == 2
    for snapshot in going_back:
        caller.run(None, snapshot.config)
        assert app.recipients(caller.user_id)[0].dislikes == ["socks"]


YES = {"language": "en", "intents": [{"act": "yes"}]}


@pytest.mark.parametrize(
    ("edit", "as_node"),
    [({}, "await_approval"), ({}, "approve"), ({"reading": YES, "paused": False}, "recall"), ({}, "order")],
)
def test_an_edit_of_state_cannot_skip_the_approval(app, caller, edit, as_node):
    caller.say(*TO_QUOTE, "thanks")
    caller.graph.update_state(caller.config, edit, as_node=as_node)
    assert caller.run(None)["awaiting"] == "approval"
    assert sold(app) == []


def test_an_edit_of_state_neither_sets_the_price_nor_orders_again(app, caller):
    purchase = caller.say(*TO_QUOTE)["purchase"]
    caller.graph.update_state(caller.config, {"purchase": purchase | {"price_seen": 1}})
    caller.say("yes")
    edit = {"purchase": purchase, "asked": {"kind": "approval"}, "awaiting": "approval"}
    caller.graph.update_state(caller.config, edit, as_node="approve")
    caller.run(None)
    caller.graph.update_state(caller.config, edit, as_node="remember")
    caller.say("yes")
    assert sold(app) == [2660]


def test_turns_sent_at_once_are_all_kept_in_order(app, shopper):
    shopper.say(OPENING)
    things = ["candles", "socks", "mugs"]
    with ThreadPoolExecutor() as pool, app._conversations.door.one_at_a_time(shopper.thread_id):
        for place, thing in enumerate(things, 1):
            pool.submit(app.ask, f"She hates {thing}", user_id=shopper.user_id, thread_id=shopper.thread_id)
            wait_for_queue(app, place)
    log = app._services.journal.messages(shopper.user_id, shopper.thread_id)
    assert [e.text for e in log if e.speaker == "user"][1:] == [f"She hates {thing}" for thing in things]
    assert shopper.recipients()[0].dislikes == things


def test_a_repeated_request_is_applied_once(app, shopper):
    shopper.say(*TO_QUOTE)
    together = threading.Barrier(3)

    def approve(_=None):
        return app.ask("yes", user_id=shopper.user_id, thread_id=shopper.thread_id, request_id="r1")

    with ThreadPoolExecutor() as pool:
        turns = list(pool.map(lambda _: approve(together.wait()), range(3)))
    shopper.say("order another one")
    assert turns == [approve()] * 3
    assert sold(app) == [2660]


def test_checkpoints_read_back_as_langgraphs_own_saver_would_have_them(app, caller):
    """Ours leaves out results and spent edges, which must change nothing that a caller does next."""
    twin = Caller(app)
    twin.graph = giftgenius.build_graph(app, checkpointer=InMemorySaver())
    for one in (caller, twin):
        one.say(OPENING, CHOICE)
        one.graph.update_state(one.config, {"locale": "en"})
        one.say(ADDRESS)
        one.graph.invoke(Command(resume="no"), one.config, interrupt_before=["reply"])
        one.graph.update_state(one.config, {"locale": "en"})
        one.run(None)
        one.run(None, one.graph.update_state(one.history()[5].config, {"locale": "en"}))
    assert [s.next for s in caller.history()] == [s.next for s in twin.history()]


@pytest.mark.parametrize("dies_after", ["learn", "quote", "await_approval", "approve", "order", "reply"])
def test_a_run_cut_off_between_a_node_and_its_checkpoint_is_finished_once(
    app, shopper, monkeypatch, dies_after
):
    saver, put = app._parts.checkpointer, app._parts.checkpointer.put
    dead, deaths = [], []

    def dying(config, checkpoint, *rest):
        if dead or (not deaths and checkpoint["channel_values"].get("node") == dies_after):
            dead.append(True)
            deaths.append(True)
            raise ConnectionError
        return put(config, checkpoint, *rest)

    monkeypatch.setattr(saver, "put", dying)
    thread = {"configurable": {"thread_id": shopper.user_id}}
    for given in (*({"messages": [("user", text)]} for text in TO_QUOTE), Command(resume=True)):
        try:
            app.graph.invoke(given, thread, context={"user_id": shopper.user_id})
        except ConnectionError:
            dead.clear()
            app.resume(user_id=shopper.user_id)
    assert deaths
    assert (sold(app), shopper.recipients()[0].interests) == ([2660], ["tea"])
    assert app.resume(user_id=shopper.user_id).order
