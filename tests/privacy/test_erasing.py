import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.memory import InMemoryStore

import giftgenius
from tests.privacy.markers import made_up


def everything(app, user_id):
    return app.export(user_id) | {"exported_at": None}


def test_erasing_a_user_clears_every_layer_and_leaves_another_whole(app, connect, watch, with_a_past):
    other, shopper = with_a_past(), with_a_past()
    user, past, worker = shopper.user_id, shopper.past, connect()
    app._parts.db.execute("CREATE TABLE added_later (user_id text, note text)")
    app._parts.db.execute("INSERT INTO added_later VALUES (%s, %s)", [user, past.hobby])
    assert worker.memory.search(user, past.other_hobby)
    before, marks = (
        everything(app, other.user_id),
        (user, past.hobby, past.name, past.aside, past.other_hobby),
    )
    kinds = {place.split()[0] for place in watch.find(*marks)}
    assert kinds >= {"table", "redis", "file", "archive"}
    watch.lines.clear()

    report = app.erase(user)

    assert (report.scope, report.leftovers, report.orders_kept) == ("user", [], 1)
    assert report.removed.keys() >= {
        "store",
        "journal",
        "checkpoints",
        "archive",
        "short_term",
        "vault_entries",
    }
    assert watch.find(*marks, past.first.thread_id, past.fork.thread_id) == []
    assert worker.memory.search(user, past.other_hobby) == []
    assert everything(app, other.user_id) == before
    with pytest.raises(giftgenius.NotFoundError):
        app.rewind(past.first.thread_id, past.first.checkpoint_id, user_id=user)
    assert shopper.start("A gift for my brother").recipient.interests == []


@pytest.mark.parametrize(
    ("opening", "request_", "yes"),
    [
        ("A gift for my sister who likes {}", "forget me", "yes"),
        ("姉へのプレゼント。{}が好きです", "私のデータを消して", "はい"),
    ],
)
def test_forget_me_waits_for_a_yes_and_then_takes_its_own_turn_too(
    app, watch, shopper, opening, request_, yes
):
    hobby = made_up("ball")
    shopper.say(opening.format(hobby), request_, "no")
    assert len(shopper.recipients()) == 1
    turn = shopper.say(request_, yes)
    assert turn.erased
    assert (turn.recipient, turn.suggestions, turn.awaiting) == (None, [], None)
    watch.lines.clear()
    assert watch.find(hobby, shopper.user_id, turn.thread_id) == []


def test_forget_me_works_on_the_bare_graph(app, watch):
    user, hobby, thread = made_up(), made_up("ball"), {"configurable": {"thread_id": "t"}}
    for text in (f"A gift for my sister who likes {hobby}", "forget me", "yes"):
        app.graph.invoke({"messages": [("user", text)]}, thread, context={"user_id": user})
    watch.lines.clear()
    assert watch.find(hobby, user) == []


def test_an_erasure_waits_for_a_turn_in_flight_which_brings_nothing_back(app, watch, shopper):
    hobby, midway, go_on = made_up("ball"), threading.Event(), threading.Event()

    def listener(event):
        if event.get("node") == "understand":
            midway.set()
            go_on.wait(30)

    with ThreadPoolExecutor() as pool:
        text = f"A gift for my sister who likes {hobby}"
        turn = pool.submit(app._conversations.ask, text, shopper.user_id, listener=listener)
        assert midway.wait(60)
        erasure = pool.submit(app.erase, shopper.user_id)
        waiting = (
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
        )
        while not (erasure.done() or app._parts.db.row(waiting)):
            pass
        go_on.set()
    assert hobby in turn.result().recipient.interests
    assert erasure.result().leftovers == []
    watch.lines.clear()
    assert watch.find(hobby, shopper.user_id) == []


@pytest.mark.parametrize("finisher", ["maintenance", "the user's next turn"])
def test_an_erasure_that_was_cut_off_is_finished_later(app, connect, watch, shopper, monkeypatch, finisher):
    hobby = made_up("ball")
    shopper.say(f"A gift for my sister who likes {hobby}")
    with monkeypatch.context() as patch:
        patch.setattr(app._services.journal, "erase", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            app.erase(shopper.user_id)
    assert "table journal" in watch.find(hobby)
    if finisher == "maintenance":
        assert [report.leftovers for report in connect()._privacy.finish_erasures()] == [[]]
    else:
        connect().ask("A gift for my uncle", user_id=shopper.user_id)
        assert [person.label for person in shopper.recipients()] == ["uncle"]
    assert watch.find(hobby) == []


def test_with_redis_down_the_rest_goes_and_the_erasure_stays_listed(
    app, connect, watch, shopper, unused_port
):
    hobby = made_up("ball")
    shopper.say(f"A gift for my sister who likes {hobby}")
    with pytest.raises(giftgenius.UnavailableError, match="Redis"):
        connect(redis_url=f"redis://127.0.0.1:{unused_port}/0").erase(shopper.user_id)
    assert {place.split()[0] for place in watch.find(hobby)} == {"redis"}
    app._privacy.finish_erasures()
    assert watch.find(hobby) == []


def test_the_report_names_what_could_not_be_removed(app, shopper):
    db = app._parts.db
    db.execute("CREATE TABLE stubborn (user_id text)")
    db.execute("CREATE RULE keep AS ON DELETE TO stubborn DO INSTEAD NOTHING")
    db.execute("INSERT INTO stubborn VALUES (%s)", [shopper.user_id])
    assert app.erase(shopper.user_id).leftovers == ["stubborn"]


def test_a_hosts_own_checkpointer_and_store_are_erased_too(app):
    saver, store, user = InMemorySaver(), InMemoryStore(), made_up()
    graph = giftgenius.build_graph(app, checkpointer=saver, store=store)
    for each in (user, "another"):
        opening = {"messages": [("user", "A gift for my sister who likes tea")]}
        graph.invoke(opening, {"configurable": {"thread_id": each}}, context={"user_id": each})
    assert app.erase(user).leftovers == []
    assert {saved.metadata["user_id"] for saved in saver.list(None)} == {"another"}
    assert {item.namespace[1] for item in store.search(("users",))} == {"another"}


def test_a_checkpoint_that_a_host_kept_cannot_be_replayed_after_an_erasure(app, connect):
    graph = giftgenius.build_graph(app, checkpointer=InMemorySaver())
    user, thread = made_up(), {"configurable": {"thread_id": "t"}}
    graph.invoke(
        {"messages": [("user", "A gift for my sister who likes tea")]}, thread, context={"user_id": user}
    )
    connect().erase(user)
    for snapshot in graph.get_state_history(thread):
        with pytest.raises(giftgenius.NotFoundError):
            graph.invoke(None, snapshot.config, context={"user_id": user})
    assert app.recipients(user) == []


def test_a_forgetting_that_cannot_finish_does_not_hold_up_an_erasure(
    app, watch, shopper, clock, installation
):
    hobby = made_up("ball")
    person = shopper.say(f"A gift for my sister who likes {hobby}").recipient
    clock.advance(days=800)
    app._parts.forgetting.run()
    shutil.rmtree(installation["home"] / "archive")
    with pytest.raises(giftgenius.UnavailableError, match="archive"):
        app.forget(shopper.user_id, recipient_id=person.id)
    assert app.erase(shopper.user_id).leftovers == []
    assert watch.find(hobby) == []


def test_a_subgraph_forgets_and_names_the_parents_thread_as_left(app, watch):
    user, hobby, parent = made_up(), made_up("ball"), StateGraph(MessagesState)
    parent.add_node("gifts", giftgenius.build_graph(app)).add_edge(START, "gifts")
    graph = parent.compile(giftgenius.scrubbing_checkpointer(app, InMemorySaver()))
    for text in (
        f"A gift for my sister who likes {hobby} and tea, up to $40",
        f"forget that she likes {hobby}",
    ):
        graph.invoke(
            {"messages": [("user", text)]}, {"configurable": {"thread_id": "t"}}, context={"user_id": user}
        )
    assert app.recipients(user)[0].interests == ["tea"]
    assert watch.find(hobby) == []
    assert app.erase(user).leftovers == ["the host's thread t"]
