from types import SimpleNamespace

import pytest

from giftgenius import wiring
from tests.privacy.markers import ADDRESS, Watch, made_up


@pytest.fixture(autouse=True)
def models_loaded_once(monkeypatch, embedder, parsers):
    monkeypatch.setattr(wiring, "embedder_for", lambda *_: embedder)
    monkeypatch.setattr(wiring, "Parsers", lambda *_: parsers)


@pytest.fixture
def watch(app):
    with Watch(app) as watch:
        yield watch


@pytest.fixture
def buy():
    """Takes a shopper from a list of gifts to the quote and, with `approve`, to the order."""

    def buy(shopper, address=ADDRESS, *, approve=True):
        turn = shopper.say("the first one")
        answers = {"variant": "1", "address": address}
        for _ in range(4):
            if turn.awaiting != "approval":
                turn = shopper.say(answers.get(turn.awaiting, "order it"))
        assert turn.awaiting == "approval"
        return shopper.say("yes") if approve else turn

    return buy


@pytest.fixture
def with_a_past(app, new_shopper, buy, clock):
    """A shopper with something in every layer: two people, an order, a fork, a summary and an archive."""

    def with_a_past():
        shopper, past = new_shopper(), SimpleNamespace()
        past.hobby, past.name, past.aside = made_up("ball"), made_up().title(), made_up()
        past.other_hobby = made_up("ball")
        shopper.start(f"A gift for my brother {past.name} who likes {past.hobby} and coffee, up to $60")
        past.first = shopper.turn
        shopper.say(f"He went to {past.aside} last week with all of them")
        app._services.journal.summarise(shopper.user_id, shopper.thread_id, keep=0)
        clock.advance(days=800)
        assert app._parts.forgetting.run().archived
        assert buy(shopper).order
        past.fork = app.fork(shopper.thread_id, past.first.checkpoint_id, user_id=shopper.user_id)
        shopper.start(f"A gift for my aunt who likes {past.other_hobby} and tea, up to $40")
        shopper.say("who do you remember?")
        shopper.past = past
        return shopper

    return with_a_past
