"""What a server may do to the graph: run it many times at once, cancel it, and start a run again."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from uuid import uuid4

import pytest
from langgraph.types import Command

from giftgenius import InvalidInputError, NotFoundError

OPENING = "A gift for my dad who likes coffee, up to $50"
ADDRESS = "Jane Roe, 12 Elm Street, Springfield, IL 62704"


def said(text):
    return {"messages": [{"role": "user", "content": text}]}


def new_run(shopper, **more):
    return {"configurable": {"thread_id": shopper.thread_id, "run_id": str(uuid4())}, **more}


def cut_off(graph, input, config, *, after):
    with closing(graph.stream(input, config, stream_mode="checkpoints")) as checkpoints:
        assert len(list(islice(checkpoints, after))) == after


def turns(app, shopper):
    return app.graph.get_state(new_run(shopper)).values["turn"]["number"]


def test_a_run_that_is_started_again_from_any_point_is_heard_once(app, shopper):
    shopper.say(OPENING)
    for number, after in enumerate((1, 3, 6, 9), 2):
        run, message = new_run(shopper), said(f"Make it ${40 + after}")
        cut_off(app.graph, message, run, after=after)
        finished = app.graph.invoke(message, run)
        assert app.graph.invoke(message, run) == finished
        assert f"${40 + after}" in finished["messages"][-1].text
        assert turns(app, shopper) == number


def test_an_approval_that_is_started_again_orders_once(app, shopper):
    shopper.say(OPENING, "the first one", ADDRESS)
    run = new_run(shopper)
    cut_off(app.graph, Command(resume=True), run, after=5)
    reply = app.graph.invoke(Command(resume=True), run)["messages"][-1].text
    (order,) = app.orders(shopper.user_id)
    assert order.id in reply
    assert turns(app, shopper) == 4


def test_a_run_that_nobody_starts_again_is_finished_before_the_next(app, shopper):
    shopper.say(OPENING, "the first one", ADDRESS)
    cut_off(app.graph, said("yes"), new_run(shopper), after=4)
    app.graph.invoke(said("thanks"), new_run(shopper))
    assert len(app.orders(shopper.user_id)) == 1


def test_a_yes_that_queued_from_before_the_quote_approves_nothing(app, shopper):
    shopper.say(OPENING, "the first one", ADDRESS)
    for answer in (Command(resume=True), said("yes")):
        app.graph.invoke(answer, new_run(shopper, metadata={"arrived": 1.0}))
    assert app.orders(shopper.user_id) == []
    app.graph.invoke(Command(resume=said("yes")), new_run(shopper))
    assert len(app.orders(shopper.user_id)) == 1


def test_runs_that_queue_neither_starve_the_one_ahead_nor_keep_the_thread_if_cancelled(app, shopper):
    shopper.say(OPENING)

    async def crowd():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2))
        with app._conversations.door.one_at_a_time(shopper.thread_id):
            runs = [
                asyncio.create_task(app.graph.ainvoke(said("thanks"), new_run(shopper))) for _ in range(5)
            ]
            await asyncio.sleep(0.1)
            runs[0].cancel()
        await asyncio.wait_for(asyncio.gather(*runs[1:]), 60)

    asyncio.run(crowd())
    shopper.say("thanks")
    assert turns(app, shopper) == 6


def test_the_owner_is_checked_however_the_thread_is_named(app, shopper):
    shopper.say(OPENING)
    bound, other = app.graph.with_config(new_run(shopper)), {"user_id": "someone else"}
    with pytest.raises(NotFoundError):
        bound.invoke(said("hello"), context=other)
    with pytest.raises(NotFoundError):
        app.graph.update_state({"configurable": {"thread_id": shopper.thread_id, **other}}, said("hello"))
    with pytest.raises(NotFoundError, match="checkpoint"):
        bound.invoke(said("hello"), {"configurable": {"checkpoint_id": str(uuid4())}})
    with pytest.raises(InvalidInputError, match="thread_id"):
        app.graph.invoke(said("hello"), context=other)
    assert turns(app, shopper) == 1


def test_an_edit_or_a_resume_that_makes_no_sense_is_refused_and_breaks_nothing(app, shopper):
    shopper.say(OPENING)
    with pytest.raises(InvalidInputError, match="errand"):
        app.graph.update_state(new_run(shopper), {"errand": 7})
    with pytest.raises(InvalidInputError, match="nothing to resume"):
        app.graph.invoke(Command(resume=True), {"configurable": {"thread_id": "new", "user_id": "ann"}})
    assert len(shopper.say("show me again").suggestions) == 10
