import json
from importlib.metadata import version

import pytest
from click.testing import CliRunner

import giftgenius
from giftgenius.cli.main import main
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE

MILESTONES = ["profile_collected", "candidates_generated", "filtered", "final_choice_made"]


def test_history_marks_the_milestones_with_run_user_time_and_version(app, shopper, clock):
    began = clock.now
    shopper.say(OPENING)
    clock.advance(hours=1)
    shopper.say(CHOICE)
    history = app.history(shopper.thread_id, user_id=shopper.user_id)
    marked = [checkpoint for checkpoint in reversed(history) if checkpoint.milestone]
    assert history[0].id == shopper.turn.checkpoint_id
    assert [checkpoint.milestone for checkpoint in marked] == MILESTONES
    assert [checkpoint.created_at for checkpoint in marked] == [began, began, began, clock.now]
    assert {(c.user_id, c.agent_version) for c in history} == {(shopper.user_id, version("giftgenius"))}
    page = app.history(shopper.thread_id, user_id=shopper.user_id, limit=3, before=history[1].id)
    assert page == history[2:5]


def test_checkpoints_are_found_by_user_and_by_run(app, shopper):
    threads = [shopper.start(OPENING).thread_id, shopper.start("My dad likes chess. Up to $50").thread_id]
    marked = app.checkpoints(shopper.user_id, milestones=True)
    assert [checkpoint.thread_id for checkpoint in marked] == [threads[1]] * 3 + [threads[0]] * 3
    of_run = app.checkpoints(shopper.user_id, run_id=marked[-1].run_id)
    assert of_run == app.history(threads[0], user_id=shopper.user_id)
    assert app.checkpoints("mallory", run_id=marked[-1].run_id) == []


def test_a_run_of_the_bare_graph_is_found_too(app, shopper):
    for text in (OPENING, CHOICE):
        thread = {"configurable": {"thread_id": shopper.user_id}}
        app.graph.invoke({"messages": [("user", text)]}, thread, context={"user_id": shopper.user_id})
    latest, *_, first = app.checkpoints(shopper.user_id, milestones=True)
    assert app.checkpoints(shopper.user_id, run_id=latest.run_id, milestones=True) == [latest]
    assert first.run_id not in (None, latest.run_id)


def test_a_diff_shows_what_changed_and_nothing_else(app, shopper):
    def diff(*ends):
        changes = app.diff(shopper.thread_id, *ends, user_id=shopper.user_id).changes
        return {change.field: (change.before, change.after) for change in changes}

    first = shopper.say(OPENING).checkpoint_id
    second = shopper.say("She hates teapots").checkpoint_id
    assert diff(first, first) == {}
    changes = diff(first, second)
    assert changes.keys() == {"recipient.dislikes", "suggestion_ids"}
    assert changes["recipient.dislikes"] == (None, ["teapots"])
    fork = app.fork(shopper.thread_id, second, user_id=shopper.user_id)
    richer = app.ask("what if I had $100?", user_id=shopper.user_id, thread_id=fork.thread_id)
    assert [budget["max"] for budget in diff(second, richer.checkpoint_id)["budget"]] == [4000, 10000]


def test_a_diff_does_not_reach_another_users_checkpoint(app, shopper, new_shopper):
    theirs, ours = new_shopper().say(OPENING), shopper.say(OPENING)
    with pytest.raises(giftgenius.NotFoundError):
        app.diff(ours.thread_id, ours.checkpoint_id, theirs.checkpoint_id, user_id=shopper.user_id)


def test_an_audit_tells_everything_that_led_to_an_order_through_rewinds_and_forks(app, shopper, restock):
    point = shopper.say(OPENING).checkpoint_id
    shopper.say("She hates candles")
    app.rewind(shopper.thread_id, point, user_id=shopper.user_id)
    shopper.say(CHOICE)
    shopper.thread_id = app.fork(
        shopper.thread_id, shopper.turn.checkpoint_id, user_id=shopper.user_id
    ).thread_id
    shopper.say(ADDRESS)
    restock(sencha={"price": "25.00"})
    order = shopper.say("yes", "yes please").order
    audit = app.audit(order.id, user_id=shopper.user_id)
    said = [moment.said for moment in audit.conversation if moment.reply and moment.said]
    assert (said[:2], said[-1], len(said)) == ([OPENING, CHOICE], "yes", 4)
    assert {moment.checkpoint.milestone for moment in audit.conversation} == {*MILESTONES, None}
    approval = audit.conversation[-1]
    assert (approval.said, approval.checkpoint.id) == ("yes please", audit.approvals[-1].checkpoint_id)
    assert [quote.total.amount for quote in audit.quotes] == [2660, 3200]
    assert {exchange.call for exchange in audit.exchanges} >= {"create", "complete"}
    assert "Elm Street" not in audit.model_dump_json()
    with pytest.raises(giftgenius.NotFoundError):
        app.audit(order.id, user_id="mallory")


def test_the_commands_go_through_a_conversations_checkpoints(app, shopper, monkeypatch):
    monkeypatch.setattr("giftgenius.cli.checkpoints.opened", lambda: app)

    def run(*arguments, code=0):
        for_people, as_json = (
            CliRunner().invoke(main, [*arguments, "--user", shopper.user_id, *flag])
            for flag in ([], ["--json"])
        )
        assert (for_people.exit_code, as_json.exit_code) == (code, code), for_people.output
        return json.loads(as_json.stdout)

    assert "no order" in run("audit", code=1)["error"]
    thread = shopper.say(*TO_QUOTE, "yes").thread_id
    assert [checkpoint["milestone"] for checkpoint in run("history", "--milestones")] == MILESTONES[::-1]
    changes = run("diff", thread, "filtered", "final_choice_made")["changes"]
    assert {"field": "selected_id", "before": None, "after": "sencha"} in changes
    assert run("audit")["order"]["id"] == shopper.turn.order.id
    fork = run("fork", thread, "filtered")["thread_id"]
    assert run("adopt", fork)["thread_id"] == fork != thread
    assert run("rewind", thread, "filtered")["order"]["id"] == shopper.turn.order.id
    assert "no such checkpoint" in run("rewind", thread, "yesterday", code=1)["error"]
