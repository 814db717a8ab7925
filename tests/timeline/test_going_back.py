import pytest

import giftgenius
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE, sold


def rewind(shopper, checkpoint_id):
    return shopper.app.rewind(shopper.thread_id, checkpoint_id, user_id=shopper.user_id)


@pytest.fixture
def fork(app, new_shopper):
    def branch(shopper, checkpoint_id=None):
        twin = new_shopper(user_id=shopper.user_id)
        twin.turn = app.fork(
            shopper.thread_id, checkpoint_id or shopper.turn.checkpoint_id, user_id=twin.user_id
        )
        twin.thread_id = twin.turn.thread_id
        return twin

    return branch


@pytest.mark.parametrize("how", ["rewind", "undo that", "元に戻して"])
def test_going_back_withdraws_tastes_and_keeps_allergies_and_says_so(app, shopper, how):
    point = shopper.say(OPENING).checkpoint_id
    shopper.say("She hates teapots and is allergic to nuts")
    turn = rewind(shopper, point) if how == "rewind" else shopper.say(how)
    (sister,) = shopper.recipients()
    assert (sister.interests, sister.dislikes, sister.allergies) == (["tea"], [], ["nuts"])
    assert "nuts" in turn.reply
    assert "teapot" in [suggestion.id for suggestion in turn.suggestions]
    assert not any("hates teapots" in hit.text for hit in app.memory.search(shopper.user_id, "teapots"))


def test_withdrawing_a_taste_brings_back_the_one_that_it_replaced(shopper):
    shopper.say(OPENING, "She hates tea now", "undo that")
    assert shopper.recipients()[0].interests == ["tea"]


def test_a_rewind_leaves_what_other_conversations_learnt(shopper, new_shopper, clock):
    point = shopper.say(OPENING).checkpoint_id
    clock.advance(minutes=1)
    new_shopper(user_id=shopper.user_id).say("My sister hates candles")
    assert rewind(shopper, point).recipient.dislikes == ["candles"]


def test_an_undone_budget_is_not_used_next_time(shopper):
    assert shopper.say(OPENING, "make it $100", "undo that").budget.max == 4000
    assert shopper.start("A gift for my sister").budget.max == 4000


def test_a_rewind_to_before_any_budget_asks_for_one(shopper):
    point = shopper.say("A gift for my sister who likes tea").checkpoint_id
    shopper.say("$100")
    assert rewind(shopper, point).budget is None


def test_what_if_shows_another_budget_and_leaves_the_real_one(shopper):
    turn = shopper.say(OPENING, "what if I had $100?")
    assert "chest" in [suggestion.id for suggestion in turn.suggestions]
    assert shopper.say("undo that").budget.max == 4000
    shopper.say("what if I had $100?", "she hates candles")
    assert shopper.start("A gift for my sister").budget.max == 4000


def test_undo_goes_back_one_thing_at_a_time(shopper):
    shopper.say(OPENING, "She hates candles", "gift wrap it", CHOICE)
    assert shopper.say("undo that").selected_id is None
    assert shopper.say("undo that").recipient.dislikes == ["candles"]
    assert shopper.say("undo that").recipient.dislikes == []
    assert shopper.say("undo that").recipient is None
    assert "nothing to undo" in shopper.say("undo that").reply


@pytest.mark.parametrize("edit", ["forget that she hates socks", "rename my sister to Anna"])
def test_undo_after_an_edit_of_memory_does_not_take_back_something_else(shopper, edit):
    turn = shopper.say(OPENING, "She hates candles and socks", edit, "undo that")
    assert "candles" in turn.recipient.dislikes


def test_an_order_cannot_be_undone(app, shopper):
    order = shopper.say(*TO_QUOTE, "yes").order
    turn = shopper.say("undo that")
    assert ("can't undo an order" in turn.reply, turn.order) == (True, order)


def test_a_rewind_to_any_checkpoint_knows_of_the_order_and_places_no_other(app, shopper):
    order = shopper.say(*TO_QUOTE, "yes").order
    for checkpoint in app.history(shopper.thread_id, user_id=shopper.user_id):
        assert order.id in rewind(shopper, checkpoint.id).reply, checkpoint
    shopper.say(*TO_QUOTE, "yes")
    assert sold(app) == [2660]


def test_going_back_to_a_yes_does_not_say_it_again(app, shopper, fork, monkeypatch):
    shopper.say(*TO_QUOTE)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(app._services.till, "approve", lambda *_, **__: 1 / 0)
        shopper.say("yes")
    for checkpoint in app.history(shopper.thread_id, user_id=shopper.user_id, limit=3):
        assert fork(shopper, checkpoint.id).turn.awaiting == "approval"
        assert rewind(shopper, checkpoint.id).awaiting == "approval"
    assert sold(app) == []


def test_a_gift_is_known_as_ordered_however_the_conversation_came_to_its_recipient(app, shopper):
    shopper.say("I need a gift, up to $40", "my sister, she likes tea", CHOICE, ADDRESS, "yes")
    first = app.history(shopper.thread_id, user_id=shopper.user_id)[-1].id
    rewind(shopper, first)
    assert "already ordered" in shopper.say(OPENING).reply
    rewind(shopper, first)
    shopper.say("I need a gift, up to $40", "my dad, he likes chess", "1", ADDRESS, "yes")
    assert len(sold(app)) == 2


def test_a_fork_keeps_its_tastes_until_adopted_but_an_allergy_counts_at_once(app, shopper, fork):
    shopper.say(OPENING)
    twin = fork(shopper)
    assert twin.say("She hates teapots and is allergic to nuts. Make it $100").recipient.dislikes == [
        "teapots"
    ]
    assert [(r.dislikes, r.allergies) for r in shopper.recipients()] == [([], ["nuts"])]
    assert shopper.resume().budget.max == 4000
    for _ in range(2):
        app.adopt(twin.thread_id, user_id=twin.user_id)
    assert [(r.dislikes, r.allergies) for r in shopper.recipients()] == [(["teapots"], ["nuts"])]


def test_a_fork_that_orders_is_adopted_and_its_parent_knows(app, shopper, fork):
    shopper.say(*TO_QUOTE)
    order = fork(shopper).say("She hates candles", "yes").order
    assert shopper.recipients()[0].dislikes == ["candles"]
    assert order.id in shopper.say("yes").reply
    assert sold(app) == [2660]


def test_trying_something_in_a_fork_leaves_the_quote_of_its_parent(shopper, fork):
    quote = shopper.say(*TO_QUOTE).quote
    fork(shopper).say("what if I had $100?")
    assert shopper.say("yes").order.quote_id == quote.id


def test_a_fork_after_purchase_does_not_order_again(app, shopper, fork):
    quoted = shopper.say(*TO_QUOTE).checkpoint_id
    order = shopper.say("yes").order
    twin = fork(fork(shopper, quoted))
    assert twin.turn.order == order
    twin.say("yes", "I'll take the Oolong Tea", "yes")
    assert sold(app) == [2660]


@pytest.mark.parametrize("how", ["rewind", "fork"])
def test_going_back_keeps_a_conversation_off_the_record_and_its_allergies_known(app, shopper, fork, how):
    point = shopper.say(OPENING).checkpoint_id
    shopper.say("This is off the record", "She is allergic to nuts")
    branch = shopper if how == "rewind" else fork(shopper, point)
    turn = rewind(shopper, point) if how == "rewind" else branch.turn
    assert turn.recipient.allergies == ["nuts"]
    branch.say("She hates candles")
    with pytest.raises(giftgenius.InvalidInputError):
        app.adopt(branch.thread_id, user_id=shopper.user_id)
    assert [(r.dislikes, r.allergies) for r in shopper.recipients()] == [([], [])]


def test_another_users_thread_and_a_wrong_checkpoint_are_not_found(app, shopper):
    point = shopper.say(OPENING).checkpoint_id
    for go in (app.rewind, app.fork):
        with pytest.raises(giftgenius.NotFoundError, match="no such conversation"):
            go(shopper.thread_id, point, user_id="mallory")
        for wrong in ("nowhere", "final_choice_made"):
            with pytest.raises(giftgenius.NotFoundError, match="no such checkpoint"):
                go(shopper.thread_id, wrong, user_id=shopper.user_id)
