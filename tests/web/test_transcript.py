from giftgenius.facade.retention import Retention

OPENING = "A gift for my sister who likes board games, up to $50"


def test_going_back_drops_later_turns_from_the_transcript(caller):
    first = caller.say(OPENING)
    caller.say("She likes tea too")
    caller.do("rewind", checkpoint_id=first["checkpoint_id"])
    exchanges = caller.read(caller.here)["exchanges"]
    assert [(each["cause"], each["said"]) for each in exchanges] == [("message", OPENING), ("rewind", None)]


def test_a_branch_of_a_branch_reads_from_the_first_word_and_leaves_the_original_alone(caller):
    first = caller.say(OPENING)
    caller.say("She likes tea too")
    caller.do("fork", checkpoint_id=first["checkpoint_id"])
    second = caller.say("What if I had $20?")
    caller.do("fork", checkpoint_id=second["checkpoint_id"])
    caller.say("What if I had $90?")
    assert caller.said() == [OPENING, None, "What if I had $20?", None, "What if I had $90?"]
    branches = caller.read(f"{caller.here}/branches")
    assert [(each["forked_at"], each["turn"]["budget"]["max"]) for each in branches] == [
        (None, 5000),
        (first["checkpoint_id"], 2000),
        (second["checkpoint_id"], 9000),
    ]


def test_a_conversation_off_the_record_can_still_be_read_back(caller):
    lines = ["Off the record, please", OPENING, "Something cheaper", "Show me more", "thanks"]
    caller.say(*lines)
    assert caller.said() == lines
    assert caller.read("/memory")["people"] == []


def test_a_long_conversation_is_read_from_its_end(caller):
    caller.say("hello", OPENING, "thanks")
    latest = caller.read(f"{caller.here}?limit=2")
    assert ([each["said"] for each in latest["exchanges"]], latest["has_earlier"]) == (
        [OPENING, "thanks"],
        True,
    )


def test_the_words_outlast_the_checkpoints_that_retention_removes(own_web, new_caller, clock):
    caller = new_caller(own_web())
    lines = [OPENING, "She likes tea too", "Something cheaper"]
    caller.say(*lines)
    clock.advance(days=60)
    Retention(caller.server.app._parts).run()
    exchanges = caller.read(caller.here)["exchanges"]
    assert [each["said"] for each in exchanges] == lines
    assert exchanges[0]["checkpoint_id"] is None
