import pytest

import giftgenius
from giftgenius.facade.retention import Retention
from tests.privacy.markers import made_up

CHECKPOINTS = {"table checkpoints", "table checkpoint_blobs", "table checkpoint_writes"}


@pytest.mark.parametrize("request_", ["This is off the record", "stop remembering"])
def test_an_unrecorded_conversation_still_buys_a_gift_within_what_was_said(
    app, watch, shopper, buy, request_
):
    name, hobby = made_up().title(), made_up("ball")
    shopper.say(request_, f"A gift for my brother {name} who likes {hobby} and chocolate, up to $40")
    with_nuts = {each.id for each in shopper.turn.suggestions}
    turn = shopper.say("He is allergic to nuts", "never go above $30")
    assert turn.recipient.allergies == ["nuts"]
    assert turn.suggestions
    assert with_nuts - {each.id for each in turn.suggestions}
    for product in app._services.catalog.get([each.id for each in turn.suggestions]):
        assert product.price.amount <= 3000
        assert "nut" not in str(product.allergens)
    assert buy(shopper).order
    assert shopper.recipients() == []
    assert app._people.agreements(shopper.user_id) == []
    assert {*watch.find(name, hobby)} <= CHECKPOINTS


def test_off_the_record_ends_with_its_conversation_and_remembering_off_lasts(shopper):
    shopper.start("Off the record: my brother likes golf")
    shopper.start("My sister likes tea")
    shopper.start("stop remembering")
    shopper.start("My aunt likes jazz")
    assert [person.label for person in shopper.recipients()] == ["sister"]
    assert shopper.start("A gift for my sister, up to $40").recipient.interests == ["tea"]
    shopper.start("start remembering", "My uncle likes chess")
    assert {person.label for person in shopper.recipients()} == {"sister", "uncle"}


def test_what_was_said_off_the_record_stays_off_it_in_a_fork_and_after_remembering_resumes(
    app, watch, shopper
):
    hobby = made_up("ball")
    turn = shopper.say(f"Off the record: a gift for my brother who likes {hobby} and tea, up to $40")
    fork = app.fork(turn.thread_id, turn.checkpoint_id, user_id=shopper.user_id)
    with pytest.raises(giftgenius.InvalidInputError, match="off the record"):
        app.adopt(fork.thread_id, user_id=shopper.user_id)
    shopper.say("start remembering", "what do you know about my brother?", "He likes coffee")
    assert {*watch.find(hobby)} <= CHECKPOINTS


def test_an_unrecorded_conversation_is_deleted_after_a_day(app, watch, shopper, clock):
    hobby = made_up("ball")
    shopper.say(f"Off the record: a gift for my brother who likes {hobby} and tea, up to $40")
    clock.advance(hours=25)
    Retention(app._parts).run()
    assert watch.find(hobby) == []
