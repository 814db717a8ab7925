from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from langgraph.types import Command

from giftgenius.facade.retention import Retention
from tests.timeline.shop import ADDRESS, CHOICE, OPENING, TO_QUOTE, sold

pytestmark = pytest.mark.usefixtures("nobody_else")


def history(shopper):
    return shopper.app.history(shopper.thread_id, user_id=shopper.user_id)


def stored(app):
    tables = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
    return [app._parts.db.row(f"SELECT count(*) FROM {table}")["count"] for table in tables]


def test_a_finished_thread_shrinks_to_its_milestones_and_still_opens(app, shopper, clock):
    shopper.say(OPENING, "She hates candles", CHOICE, ADDRESS)
    before, rows = history(shopper), stored(app)
    clock.advance(days=29)
    assert Retention(app._parts).run().threads_thinned == 0
    clock.advance(days=1)
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: Retention(app._parts).run(), range(2)))
    after = history(shopper)
    assert sorted(run.checkpoints_removed for run in runs) == [0, len(before) - len(after)]
    assert [c.id for c in after] == [before[0].id, *(c.id for c in before if c.milestone)]
    assert [c.parent_id for c in after] == [*(c.id for c in after[1:]), None]
    assert stored(app)[1] < rows[1]

    thread = {"configurable": {"thread_id": shopper.thread_id}}
    assert "expired" in app.graph.invoke(Command(resume=True), thread)["messages"][-1].text
    assert app.rewind(shopper.thread_id, after[-1].id, user_id=shopper.user_id).suggestions
    assert shopper.say(CHOICE, ADDRESS, "yes").order
    assert sold(app) == [2660]


def test_the_audit_of_an_order_stays_whole_even_through_a_fork(app, shopper, new_shopper, clock):
    direct = new_shopper()
    direct.say(*TO_QUOTE, "yes")
    point = shopper.say(OPENING, CHOICE).checkpoint_id
    shopper.say("She hates candles")
    shopper.thread_id = app.fork(shopper.thread_id, point, user_id=shopper.user_id).thread_id
    shopper.say(ADDRESS, "yes")

    def audits():
        whole = [app.audit(one.turn.order.id, user_id=one.user_id) for one in (direct, shopper)]
        parents = {"conversation": {"__all__": {"checkpoint": {"parent_id"}}}}
        return [audit.model_dump(exclude=parents) for audit in whole]

    before = audits()
    clock.advance(days=1)
    assert Retention(app._parts).run().threads_thinned == 2
    clock.advance(days=30)
    assert Retention(app._parts).run().threads_thinned == 1
    assert audits() == before
    assert [audit["conversation"][0]["said"] for audit in before] == [OPENING, OPENING]


def test_thinning_that_is_cut_off_leaves_the_thread_whole(app, shopper, clock):
    shopper.say(OPENING)
    before = stored(app)
    clock.advance(days=30)
    app._parts.db.execute("ALTER TABLE threads ADD CONSTRAINT cut_off CHECK (thinned IS NULL)")
    with pytest.raises(psycopg.errors.CheckViolation):
        Retention(app._parts).run()
    app._parts.db.execute("ALTER TABLE threads DROP CONSTRAINT cut_off")
    assert stored(app) == before
    assert Retention(app._parts).run().threads_thinned == 1


def test_a_conversation_off_the_record_is_deleted_whole_and_its_order_stays(app, new_shopper, clock):
    done, deciding = new_shopper(), new_shopper()
    order = done.say("This is off the record", *TO_QUOTE, "yes").order
    deciding.say("This is off the record", *TO_QUOTE)
    clock.advance(days=1)
    assert Retention(app._parts).run().threads_deleted == 1
    assert history(deciding)
    clock.advance(days=29)
    assert Retention(app._parts).run().threads_deleted == 1
    assert stored(app) == [0, 0, 0]
    assert app.audit(order.id, user_id=done.user_id).approvals
