import re
from contextlib import suppress

import pytest

import giftgenius
from tests.privacy.markers import made_up


def fact(app, shopper, value):
    return next(f.id for f in app._people.facts(shopper.user_id, past=True) if f.value == value)


def replay_everything(app, user_id, thread_id):
    """From each checkpoint of the first turn, in which it was all said."""
    for checkpoint in app.history(thread_id, user_id=user_id)[-11:]:
        config = {"configurable": {"thread_id": thread_id, "checkpoint_id": checkpoint.id}}
        with suppress(giftgenius.NotFoundError):
            app.graph.invoke(None, config, context={"user_id": user_id})


@pytest.mark.parametrize("way", ["call", "conversation"])
def test_a_forgotten_fact_leaves_every_layer_and_the_rest_stays(app, watch, with_a_past, way):
    shopper = with_a_past()
    user, past = shopper.user_id, shopper.past
    history = app.history(past.first.thread_id, user_id=user)
    if way == "call":
        report = app.forget(user, fact_id=fact(app, shopper, past.hobby))
        assert (report.scope, report.leftovers) == ("fact", [])
    else:
        assert "forgotten" in shopper.say(f"forget that {past.name} likes {past.hobby}").reply
    assert watch.find(past.hobby) == []
    assert app.history(past.first.thread_id, user_id=user) == history
    assert sorted(p.interests for p in shopper.recipients()) == [["coffee"], [past.other_hobby, "tea"]]
    assert len(app.orders(user)) == 1
    assert past.aside in str(app.memory.search(user, past.aside))

    replay_everything(app, user, past.first.thread_id)
    app.rewind(past.first.thread_id, past.first.checkpoint_id, user_id=user)
    app.adopt(past.fork.thread_id, user_id=user)
    assert watch.find(past.hobby) == []
    assert shopper.say("the second one").selected_id


@pytest.mark.parametrize("way", ["call", "conversation"])
def test_a_forgotten_person_leaves_every_layer_and_the_others_stay(app, watch, with_a_past, way):
    shopper = with_a_past()
    user, past, brother = shopper.user_id, shopper.past, shopper.past.first.recipient.id
    assert app.export(user)["contact_details"]
    if way == "call":
        report = app.forget(user, recipient_id=brother)
        assert (report.scope, report.leftovers, report.orders_kept) == ("recipient", [], 1)
    else:
        assert "forgotten" in shopper.say(f"forget {past.name}").reply
    marks = (past.hobby, past.name, past.aside, brother)
    assert watch.find(*marks) == []
    assert (app.orders(user), app.export(user)["contact_details"]) == ([], [])
    assert past.other_hobby in str(app.memory.search(user, past.other_hobby))

    replay_everything(app, user, past.first.thread_id)
    assert app.rewind(past.first.thread_id, past.first.checkpoint_id, user_id=user).recipient is None
    assert app.resume(past.fork.thread_id, user_id=user).recipient is None
    assert watch.find(*marks) == []
    assert [p.interests for p in shopper.recipients()] == [[past.other_hobby, "tea"]]
    assert shopper.say("the second one").selected_id


def test_forgetting_the_person_in_hand_at_the_quote_orders_nothing(app, watch, shopper, buy):
    name = made_up().title()
    shopper.say(f"A gift for my friend {name} who likes tea, up to $40")
    buy(shopper, approve=False)
    assert shopper.say(f"forget {name}").recipient is None
    assert watch.find(name) == []
    assert shopper.say("yes").order is None


def test_a_taste_that_two_people_share_is_forgotten_for_one(app, shopper):
    shopper.start("A gift for my mother who likes gardening, up to $40")
    mothers = shopper.thread_id
    shopper.start("A gift for my father who likes gardening, up to $40", "forget that he likes gardening")
    assert shopper.turn.suggestions
    assert "interest" not in str([each.reasons for each in shopper.turn.suggestions])
    assert {p.label: p.interests for p in shopper.recipients()} == {"mother": ["gardening"], "father": []}
    said = [entry for entry in app.export(shopper.user_id)["memory"] if "gardening" in entry["text"].lower()]
    assert {entry["conversation_id"] for entry in said} == {mothers}


def test_an_allergy_is_forgotten_only_when_it_is_named_as_one(shopper):
    shopper.say("A gift for my sister who likes tea, up to $40. She is allergic to chocolate")
    turn = shopper.say("forget that she likes chocolate")
    assert turn.recipient.allergies == ["chocolate"]
    assert shopper.say(turn.reply.split('"')[1]).recipient.allergies == []
    shopper.start("父へのプレゼント。お茶が好きで、そばアレルギーです")
    turn = shopper.say("父がそば好きなことは忘れて")
    assert turn.recipient.allergies == ["そば"]
    assert shopper.say(turn.reply.split("「")[1].split("」")[0]).recipient.allergies == []


def test_forgetting_a_fact_does_not_revive_the_version_that_it_replaced(app, shopper, clock):
    shopper.say("My brother lives in York")
    clock.advance(days=1)
    shopper.say("He has moved to Leeds")
    app.forget(shopper.user_id, fact_id=fact(app, shopper, "Leeds"))
    assert [f for f in app._people.facts(shopper.user_id, past=True) if f.kind == "town"] == []


def test_a_fact_that_is_one_of_the_programs_own_words_breaks_no_conversation(app, shopper):
    shopper.say("A gift for my sister who likes cards and choices and tea, up to $40")
    for value in ("cards", "choices"):
        app.forget(shopper.user_id, fact_id=fact(app, shopper, value))
    assert shopper.say("the second one").selected_id


def test_an_age_is_forgotten_by_the_words_around_it(app, shopper):
    shopper.say("A gift for my niece who likes drawing, up to $40", "She is 9 years old")
    offers = [each.id for each in shopper.say("show me the list again").suggestions]
    app.forget(shopper.user_id, fact_id=fact(app, shopper, "9"))
    held = str(app.export(shopper.user_id))
    assert "9 years old" not in held
    assert "aged 9" not in held
    assert shopper.say("the first one").selected_id == offers[0]


def test_what_no_fact_was_made_of_can_be_forgotten_too(watch, shopper):
    place = made_up()
    shopper.say(
        "A gift for my sister who likes tea, up to $40", f"She went to {place} last week with all of them"
    )
    assert "forgotten" in shopper.say(f"forget about {place}").reply
    assert watch.find(place) == []


def test_a_japanese_fact_is_forgotten(app, shopper):
    shopper.say("父へのプレゼント。ゴルフとコーヒーが好きです。予算は5000円", "父がゴルフ好きなことは忘れて")
    assert shopper.recipients()[0].interests == ["コーヒー"]
    assert "ゴルフ" not in str(app.export(shopper.user_id))


def test_a_person_is_forgotten_from_before_they_were_merged_too(app, watch, shopper):
    hobby = made_up("ball")
    old = shopper.start(f"A gift for my colleague who likes {hobby} and tea, up to $40", "not the first one")
    kept = shopper.start("A gift for my neighbor who likes jazz, up to $40").recipient.id
    app._people.merge(shopper.user_id, kept, old.recipient.id)
    app.forget(shopper.user_id, recipient_id=kept)
    assert watch.find(hobby) == []
    assert old.suggestions[0].id not in str(app.export(shopper.user_id))


def test_a_forgotten_birthday_leaves_the_conversation_that_was_prepared_for_it(app, shopper):
    shopper.say("My sister likes tea. Her birthday is on March 6")
    app.wake()
    assert len(app.inbox(shopper.user_id)) == 1
    app.forget(shopper.user_id, fact_id=fact(app, shopper, "03-06"))
    held = str(app.export(shopper.user_id))
    assert re.findall(r"\b03-06(?![0-9a-f])|March 6", held) == []  # An id may hold those digits by chance.
