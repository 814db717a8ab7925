import asyncio

import pytest
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore

import giftgenius

OPENING = {"messages": [{"role": "user", "content": "A gift for my sister who likes tea, up to $40"}]}
SECOND = {"messages": [("user", "the second one")]}
THREAD = {"configurable": {"thread_id": "t1"}}
ANNA = {"user_id": "anna"}


def streamed(graph, *arguments, **options):
    return list(graph.stream(*arguments, stream_mode="values", **options))[-1]


async def astreamed(graph, *arguments, **options):
    return [state async for state in graph.astream(*arguments, stream_mode="values", **options)][-1]


WAYS = {
    "invoke": lambda graph, *a, **k: graph.invoke(*a, **k),
    "ainvoke": lambda graph, *a, **k: asyncio.run(graph.ainvoke(*a, **k)),
    "stream": streamed,
    "astream": lambda graph, *a, **k: asyncio.run(astreamed(graph, *a, **k)),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("persistence", ["ours", "the caller's"])
def test_the_graph_replies_as_the_facade_does(app, shopper, way, persistence):
    own = {"checkpointer": InMemorySaver(), "store": InMemoryStore()}
    graph = app.graph if persistence == "ours" else giftgenius.build_graph(app, **own)
    for message, text in ((OPENING, OPENING["messages"][0]["content"]), (SECOND, "the second one")):
        reply = WAYS[way](graph, message, THREAD, context=ANNA)["messages"][-1]
        assert isinstance(reply, AIMessage)
        assert reply.text == shopper.say(text).reply


def test_profiles_go_to_the_callers_store_and_not_to_ours(app):
    store = InMemoryStore()
    giftgenius.build_graph(app, checkpointer=InMemorySaver(), store=store).invoke(
        OPENING, THREAD, context=ANNA
    )
    assert [item.value["relation"] for item in store.search(("users", "anna", "recipients"))] == ["sister"]
    assert app.recipients("anna") == []


def test_a_graph_with_no_checkpointer_still_answers(app):
    assert giftgenius.build_graph(app).invoke(OPENING, context=ANNA)["awaiting"] == "choice"


def test_the_facade_carries_on_a_thread_that_the_graph_began(app):
    offers = app.graph.invoke(OPENING, THREAD, context=ANNA)["offers"]
    assert app.ask("2", user_id="anna", thread_id="t1").selected_id == offers[1]["id"]


def test_a_run_must_say_who_is_shopping(app):
    with pytest.raises(giftgenius.InvalidInputError, match="user_id"):
        app.graph.invoke(OPENING, THREAD)


def test_the_reply_is_streamed_once_as_a_message(app):
    chunks = app.graph.stream(OPENING, THREAD, context=ANNA, stream_mode="messages")
    said = "".join(message.text for message, _ in chunks if isinstance(message, AIMessage))
    assert said == app.graph.get_state(THREAD).values["messages"][-1].text
