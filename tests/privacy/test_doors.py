"""Contact details go in at every door, and are found nowhere afterwards."""

import asyncio
from datetime import UTC, datetime

import pytest
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

import giftgenius
from benchmarks.scripted_model import ScriptedModel
from giftgenius.privacy.search import found_in
from tests.privacy.markers import DETAILS, EMAIL, JAPANESE_ADDRESS, MARKERS, Watch, made_up

OPENING = f"A gift for my sister who likes tea, up to $40. {DETAILS}"
SAID = {"messages": [("user", OPENING)]}


def on(thread_id, **more):
    return {"configurable": {"thread_id": thread_id}, **more}


def kept_by(saver):
    return [("the host's checkpointer", [saver.storage, saver.writes, saver.blobs])]


def test_the_facade_lets_no_detail_reach_a_table_key_file_log_or_prompt(connect, new_shopper, buy):
    with ScriptedModel() as model, Watch(app := connect(**model.settings), model) as watch:
        shopper = new_shopper(app)
        assert "card number" in shopper.say(OPENING).reply
        shopper.say(f"Which of these could reach {JAPANESE_ADDRESS} soonest?")
        assert buy(shopper).order
        app.memory.add(
            shopper.user_id,
            [{"id": "1", "speaker": EMAIL, "text": DETAILS, "at": datetime.now(UTC)}],
            conversation_id="elsewhere",
        )
        app.memory.search(shopper.user_id, DETAILS)
        app._people.rename(shopper.user_id, shopper.recipients()[0].id, EMAIL)
        assert model.requests
        assert watch.find(*MARKERS) == []
    held = str(app.export(shopper.user_id)["contact_details"])
    assert [marker for marker in MARKERS if not found_in([("vault", held)], marker)] == ["8888 8888 1881"]


def test_the_bare_graph_lets_no_detail_through_however_it_is_run(app, watch):
    graph, user, tracer = app.graph, {"user_id": made_up()}, RunCollectorCallbackHandler()
    noted = on("a", metadata={"note": DETAILS}, callbacks=[tracer])
    noted["configurable"]["contact"] = EMAIL
    blocks = {"messages": [{"role": "user", "content": [{"type": "text", "text": OPENING}]}]}
    history = {"messages": [("system", DETAILS), ("assistant", DETAILS), ("user", OPENING)]}
    results = [
        graph.invoke(SAID, noted, context=user),
        asyncio.run(graph.ainvoke(blocks, on("b"), context=user)),
        list(graph.stream(history, on("c"), context=user, stream_mode="debug")),
    ]
    graph.update_state(on("a"), {"messages": [("user", DETAILS)], "purchase": {"card": DETAILS}})
    traces = [run.inputs for run in tracer.traced_runs]
    assert traces
    assert watch.find(*MARKERS, also=[("what came back", repr(results)), ("trace", repr(traces))]) == []


@pytest.mark.parametrize("resume", [DETAILS, {"text": DETAILS}], ids=["text", "object"])
def test_a_resume_value_is_scrubbed(app, watch, shopper, buy, resume):
    shopper.say("A gift for my sister who likes tea, up to $40")
    buy(shopper, "12 Elm Street, Salem, OR 97301", approve=False)
    app.graph.invoke(Command(resume=resume), on(shopper.thread_id), context={"user_id": shopper.user_id})
    assert EMAIL in str(app.export(shopper.user_id)["contact_details"])
    assert watch.find(*MARKERS) == []


def test_the_text_of_an_exception_is_scrubbed(app, watch, shopper, monkeypatch):
    def fail(*_):
        raise RuntimeError(f"Could not read: {DETAILS}")

    monkeypatch.setattr(app._services.reader, "read", fail)
    with pytest.raises(RuntimeError):
        shopper.say("A gift for my sister")
    assert watch.find("Could not read") == ["table checkpoint_writes"]
    assert watch.find(*MARKERS) == []
    assert app.erase(shopper.user_id).leftovers == []


def test_a_hosts_own_checkpointer_gets_no_detail(app, watch):
    saver = InMemorySaver()
    graph = giftgenius.build_graph(app, checkpointer=giftgenius.scrubbing_checkpointer(app, saver))
    graph.invoke(SAID, on("a", metadata={"note": DETAILS}), context={"user_id": made_up()})
    assert found_in(kept_by(saver), "likes tea")
    assert watch.find(*MARKERS, also=kept_by(saver)) == []


@pytest.mark.parametrize("wrapped", [True, False])
def test_a_parent_graph_keeps_details_out_only_with_the_wrapper(app, watch, wrapped):
    saver, parent = InMemorySaver(), StateGraph(MessagesState)
    parent.add_node("gifts", giftgenius.build_graph(app)).add_edge(START, "gifts")
    graph = parent.compile(giftgenius.scrubbing_checkpointer(app, saver) if wrapped else saver)
    graph.invoke(SAID, on("a"), context={"user_id": made_up()})
    assert watch.find(*MARKERS, also=kept_by(saver)) == ([] if wrapped else ["the host's checkpointer"])


def test_input_past_a_limit_is_refused_and_stores_nothing(app, watch):
    user, deep = made_up(), {}
    for _ in range(2000):
        deep = {"more": deep}
    for given, cause in [
        ({"messages": [("user", f"{EMAIL} " * 200)]}, "4,000"),
        ({"messages": [("assistant", EMAIL + "x" * 200_000)]}, "200,000"),
        ({**SAID, "errand": deep}, "64 levels"),
    ]:
        with pytest.raises(giftgenius.InvalidInputError, match=cause):
            app.graph.invoke(given, on("a"), context={"user_id": user})
    exported = app.export(user)
    assert (exported["contact_details"], exported["memory"], exported["profile"]) == ([], [], [])
