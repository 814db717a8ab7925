import inspect

import pytest
from langgraph.types import Command

import giftgenius
from tests.privacy.markers import made_up


@pytest.fixture
def owner(shopper, buy):
    shopper.hobby = made_up("ball")
    shopper.say(f"A gift for my sister who likes {shopper.hobby} and tea, up to $40")
    assert buy(shopper).order
    return shopper


def test_every_call_treats_another_users_things_as_missing(app, owner):
    """The calls are found by their signatures, so one that is added later is tried too."""
    turn, before = owner.turn, app.export(owner.user_id)
    person, checkpoint = turn.recipient.id, turn.checkpoint_id
    theirs = {
        **dict.fromkeys(("checkpoint_id", "before_id", "after_id"), checkpoint),
        **dict.fromkeys(("recipient_id", "keep_id", "other_id"), person),
        "thread_id": turn.thread_id,
        "order_id": turn.order.id,
        "fact_id": app._people.facts(owner.user_id)[0].id,
    }
    others = {"text": "2", "value": "golf", "name": "Eve", "product_id": turn.order.product_id, "limit": 5}
    tried = []
    for part in (app, app._people, app._privacy, app._transcript):
        for name, call in inspect.getmembers(type(part), inspect.isfunction):
            wanted = inspect.signature(call).parameters.keys()
            if name.startswith("_") or "user_id" not in wanted or not wanted & theirs.keys():
                continue
            arguments = {key: value for key, value in (theirs | others).items() if key in wanted}
            with pytest.raises(giftgenius.NotFoundError):
                call(part, user_id="stranger", **arguments)
            tried.append(name)
    assert {"ask", "resume", "history", "rewind", "fork", "adopt", "audit", "forget", "correct"} <= {*tried}

    # The store matches by pattern, so ids that look like the owner's are the likeliest to slip through.
    for stranger in (owner.user_id.upper(), *(owner.user_id[:-1] + end for end in ("", "_", "%", "*"))):
        assert (app.recipients(stranger), app.orders(stranger)) == ([], [])
        assert app.memory.search(stranger, owner.hobby) == []
        assert owner.hobby not in str(app.export(stranger))
        assert app.erase(stranger).removed == {}
    assert app.export(owner.user_id) == before


def test_the_bare_graph_refuses_another_users_thread(app, owner):
    thread, before = {"configurable": {"thread_id": owner.thread_id}}, app.export(owner.user_id)
    earlier = {"configurable": {**thread["configurable"], "checkpoint_id": owner.turn.checkpoint_id}}
    for given in ({"messages": [("user", "2")]}, None, Command(resume="yes")):
        for config in (thread, earlier):
            with pytest.raises(giftgenius.NotFoundError):
                app.graph.invoke(given, config, context={"user_id": "stranger"})
    with pytest.raises(giftgenius.NotFoundError):
        app.graph.update_state(
            {"configurable": {**thread["configurable"], "user_id": "stranger"}}, {"locale": "ja"}
        )
    assert app.export(owner.user_id) == before
    with pytest.raises(giftgenius.InvalidInputError, match="owner"):
        app.graph.update_state(thread, {"user_id": "stranger"})


def test_another_users_vault_reference_ships_nothing_and_shows_nothing(app, owner, new_shopper):
    (detail,) = app.export(owner.user_id)["contact_details"]
    stranger = new_shopper()
    stranger.say("A gift for my aunt who likes tea, up to $40", "buy the first one")
    while stranger.turn.awaiting == "variant":
        stranger.say("1")
    turn = stranger.say(detail["reference"])
    assert (turn.awaiting, turn.quote) == ("address", None)
    shown = app._transcript.read(turn.thread_id, stranger.user_id, limit=10)
    assert "Larkspindle" not in shown.model_dump_json()


def test_two_agents_on_one_database_and_one_redis_share_nothing(app, connect, owner):
    other, user, before = connect(agent_id="second"), owner.user_id, app.export(owner.user_id)
    assert (other.recipients(user), other.orders(user), other.memory.search(user, owner.hobby)) == (
        [],
        [],
        [],
    )
    with pytest.raises(giftgenius.NotFoundError):
        other.resume(owner.thread_id, user_id=user)
    assert owner.hobby not in str(other.export(user))
    assert other.erase(user).removed == {}
    assert app.export(user) == before
    assert app.erase(user).removed["short_term"]
