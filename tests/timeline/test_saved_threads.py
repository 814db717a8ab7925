import pytest
from langgraph.types import Command

import giftgenius
from giftgenius.nodes import state
from tests.timeline import saved_threads
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, sold

RELEASES = sorted(saved_threads.FOLDER.glob("*.json.gz"))
ENDINGS = {
    "details": ["She likes tea, up to $40", CHOICE, ADDRESS, "yes"],
    "choice": [CHOICE, ADDRESS, "yes"],
    "variant": ["blue", ADDRESS, "yes"],
    "address": [ADDRESS, "yes"],
    "ordered": ["yes"],
}


def test_threads_of_a_release_are_kept():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_threads_saved_by_every_release_go_on_to_one_order(connect, release):
    app = connect(master_key=saved_threads.KEY)
    saved_threads.load(app._parts.db, release)
    for waits_for, lines in ENDINGS.items():
        turn = app.resume(user_id=waits_for)
        assert (turn.awaiting or "ordered", turn.recipient.recipient_type) == (waits_for, "sister")
        for line in lines:
            app.ask(line, user_id=waits_for, thread_id=turn.thread_id)
        assert len(app.orders(waits_for)) == 1, waits_for
    interrupted = {"configurable": {"thread_id": app.checkpoints("approval", limit=1)[0].thread_id}}
    app.graph.invoke(Command(resume=True), interrupted)
    assert len(sold(app)) == len(saved_threads.STORIES)
    assert app.recipients("choice")[0].allergies == ["nuts"]


def next_release(monkeypatch, upgrades):
    monkeypatch.setattr(state, "UPGRADES", upgrades)
    monkeypatch.setattr("giftgenius.nodes.scene.VERSION", state.VERSION + 1)
    monkeypatch.setattr(state, "VERSION", state.VERSION + 1)


def test_an_older_thread_resumes_through_its_upgrade_once(shopper, monkeypatch):
    def doubled(old):
        budget = old["errand"]["budget"]
        return old | {"errand": old["errand"] | {"budget": budget | {"max": budget["max"] * 2}}}

    shopper.say(OPENING)
    next_release(monkeypatch, {state.VERSION: doubled})
    assert [shopper.resume().budget.max for _ in range(2)] == [8000, 8000]


def test_a_thread_that_cannot_be_upgraded_is_refused_and_loses_nothing(app, shopper, monkeypatch):
    point = shopper.say(OPENING, CHOICE).checkpoint_id
    with monkeypatch.context() as patch:
        next_release(patch, {})
        for attempt in (shopper.resume, lambda: app.fork(shopper.thread_id, point, user_id=shopper.user_id)):
            with pytest.raises(giftgenius.UnavailableError, match="saved in format"):
                attempt()
    assert shopper.say(ADDRESS).quote.product_id == "sencha"


def test_a_thread_from_a_newer_release_is_refused(app, shopper, monkeypatch):
    with monkeypatch.context() as patch:
        shopper.say(OPENING)
        next_release(patch, {state.VERSION: lambda old: old})
        shopper.resume()
    with pytest.raises(giftgenius.UnavailableError, match="saved in format"):
        shopper.say(CHOICE)
