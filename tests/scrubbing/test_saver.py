import asyncio
from typing import Annotated, TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.graph import START, StateGraph, add_messages
from langgraph.types import Command, interrupt

from giftgenius.privacy import references
from giftgenius.privacy.saver import ScrubbingSaver

THREAD = {"configurable": {"thread_id": "t1"}}
ANN = {"user_id": "ann@example.org"}
DOORS = ["input", "metadata", "configurable", "question", "resume", "update", "error"]


class State(TypedDict, total=False):
    messages: Annotated[list, add_messages]
    user_id: str
    awaiting: str
    note: str


def ask(state):
    return {"note": interrupt({"question": "Is it marker-question@example.com?"})}


def fail(state):
    raise RuntimeError("no mail for marker-error@example.com")


def chain(*nodes):
    return StateGraph(State).add_sequence(nodes).add_edge(START, nodes[0].__name__)


@pytest.fixture(params=["memory", "postgres"])
def backend(request, db, dump):
    """A saver, and a way to read every byte that it holds."""
    if request.param == "postgres":
        return PostgresSaver(db.pool), dump
    saver = InMemorySaver()
    return saver, lambda: repr([saver.storage, saver.writes, saver.blobs])


def use_every_door(graph):
    config = {
        "configurable": {"thread_id": "t1", "reply_to": "marker-configurable@example.com"},
        "metadata": {"contact": "marker-metadata@example.com"},
    }
    graph.invoke({"messages": [("user", "I am marker-input@example.com")]}, config, context=ANN)
    with pytest.raises(RuntimeError):
        graph.invoke(Command(resume="marker-resume@example.com"), config, context=ANN)
    graph.update_state(config, {"note": "marker-update@example.com"})


def test_without_the_wrapper_every_door_leaks(backend):
    saver, held = backend
    use_every_door(chain(ask, fail).compile(saver))
    assert [door for door in DOORS if f"marker-{door}" in held()] == DOORS


@pytest.mark.parametrize("nested", [False, True])
def test_no_door_leaks_through_the_wrapper(backend, scrubber, nested):
    saver, held = backend
    builder = chain(ask, fail)
    if nested:
        builder = StateGraph(State).add_node("gifts", builder.compile()).add_edge(START, "gifts")
    graph = builder.compile(ScrubbingSaver(saver, scrubber))
    use_every_door(graph)
    assert "marker-" not in held()
    said = graph.get_state(THREAD).values["messages"][0].content
    assert scrubber.reveal(ANN["user_id"], said) == "I am marker-input@example.com"


def test_an_async_run_is_scrubbed_too(scrubber):
    saver = InMemorySaver()
    graph = chain(ask).compile(ScrubbingSaver(saver, scrubber))

    async def run():
        await graph.ainvoke({"note": "marker-input@example.com"}, THREAD, context=ANN)
        await graph.ainvoke(Command(resume="marker-resume@example.com"), THREAD, context=ANN)
        return [state async for state in graph.aget_state_history(THREAD)]

    assert references.find(asyncio.run(run())[0].values["note"], "email")
    assert "marker-" not in repr([saver.storage, saver.writes, saver.blobs])


def test_ids_keep_their_values_and_the_state_names_the_owner(backend, scrubber):
    graph = chain(ask).compile(ScrubbingSaver(backend[0], scrubber))
    graph.invoke({**ANN, "note": "call 415-555-0132"}, {"configurable": {"thread_id": "415-555-0199"}})
    saved = graph.get_state({"configurable": {"thread_id": "415-555-0199"}}).values
    assert saved["user_id"] == ANN["user_id"]
    assert scrubber.reveal(ANN["user_id"], saved["note"]) == "call 415-555-0132"


def test_with_no_owner_details_are_kept_nowhere(backend, scrubber, db):
    graph = chain(ask).compile(ScrubbingSaver(backend[0], scrubber))
    graph.invoke({"note": "call 415-555-0132"}, THREAD)
    assert graph.get_state(THREAD).values["note"] == "call [phone removed]"
    assert db.rows("SELECT * FROM vault_entries") == []


@pytest.mark.parametrize(
    "answer", [Command(resume="12 Larkspur, Salem"), {"messages": ["12 Larkspur, Salem"]}]
)
def test_a_loose_address_is_caught_when_the_state_awaits_one(backend, scrubber, answer):
    saver, held = backend
    asking = {**ANN, "awaiting": "address", "messages": [AIMessage("Where to?")]}
    chain(ask).compile(ScrubbingSaver(saver, scrubber)).invoke(asking, THREAD)
    chain(ask).compile(ScrubbingSaver(saver, scrubber)).invoke(answer, THREAD, context=ANN, durability="sync")
    assert "[address#" in held() and "Larkspur" not in held()


def test_everything_else_is_the_inner_savers(scrubber):
    inner = InMemorySaver(serde=JsonPlusSerializer(allowed_msgpack_modules=None))
    saver = ScrubbingSaver(inner, scrubber)
    chain(ask).compile(saver).invoke({"note": "hello"}, THREAD)
    assert list(saver.list(THREAD, limit=1)) == [inner.get_tuple(THREAD)]
    assert isinstance(saver.get_next_version(None, None), str)
    allowing = saver.with_allowlist([("shop", "Basket")])
    assert allowing.serde is allowing.inner.serde is not saver.serde
    saver.delete_thread("t1")
    assert inner.get_tuple(THREAD) is None
