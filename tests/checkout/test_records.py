import json

import pytest

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.order import Pending

PERSONAL = {"errand_id": "errand-marker", "thread_id": "thread-marker", "recipient_id": "recipient-marker"}


def test_an_audit_tells_what_led_to_the_order(world):
    first = world.approved(card="Dear Marker")
    world.sell("kite", "25.00")
    second = world.till.place("ann", first.id).quote
    world.till.approve("ann", second.id, turn_id="turn 2", checkpoint_id="c2")
    world.till.quote("ann", world.basket(errand_id="unrelated"))
    audit = world.till.audit("ann", world.till.place("ann", second.id).id)
    assert [quote.total.amount for quote in audit.quotes] == [2660, 3200]
    assert [(a.quote_id, a.checkpoint_id) for a in audit.approvals] == [(first.id, "c1"), (second.id, "c2")]
    assert [f"{exchange.call}: {exchange.outcome}" for exchange in audit.exchanges] == [
        "create: ready_for_payment",
        "retrieve: not_ready_for_payment",
        "cancel: canceled",
        "create: ready_for_payment",
        "retrieve: ready_for_payment",
        "complete: sending",
        "complete: completed",
    ]
    assert "Marker" not in audit.model_dump_json()


def test_no_table_ever_holds_an_address_or_a_token(world):
    world.buy(card="Found me")
    stored = world.everything_stored()
    assert "Found me" in stored
    assert [word for word in ("Quilla", "Zebulon", "Springfield", "quilla@", "tok_") if word in stored] == []
    assert "Zebulon" not in repr(world.reveal("ann", "home"))


def test_erasure_keeps_the_order_and_nothing_of_the_person(world):
    world.buy("user-marker", card="card-marker", **PERSONAL)
    world.approved("user-marker", card="card-marker")
    bobs = world.buy("bob")
    assert world.till.cut_loose("user-marker") == 1
    assert "marker" not in world.everything_stored()
    assert (world.till.export("user-marker"), world.till.orders("bob")) == ([], [bobs])
    assert len(world.db.rows("SELECT 1 FROM ledger")) == len(world.sold()) == 2


def test_forgetting_a_recipient_leaves_other_gifts_alone(world):
    world.buy(card="card-marker", **PERSONAL)
    kept = world.buy()
    world.till.cut_loose("ann", "recipient-marker")
    assert "marker" not in world.everything_stored()
    assert world.till.orders("ann") == [kept]


def test_nothing_is_bought_for_a_user_who_was_erased(world):
    world.line.cut("complete")
    assert isinstance(world.buy(), Pending)
    world.till.cut_loose("ann")
    world.line.faults.clear()
    assert (world.till.settle_all(), world.sold()) == (1, [])


def test_a_restored_export_knows_its_orders(world):
    world.approved(gift_wrap=True)
    order = world.buy()
    data, audit = json.loads(json.dumps(world.till.export("ann"))), world.till.audit("ann", order.id)
    world.till.restore("bob", data)
    assert world.till.export("bob") == []
    world.till.cut_loose("ann")
    for _ in range(2):
        world.till.restore("ann", data)
    assert (world.till.export("ann"), world.till.audit("ann", order.id)) == (data, audit)
    assert world.till.quote("ann", world.basket()) == order


@pytest.mark.parametrize("damage", [{"quote": 3}, {"progress": None}])
def test_a_damaged_export_is_refused(world, damage):
    world.buy()
    with pytest.raises(InvalidInputError):
        world.till.restore("bob", [world.till.export("ann")[0] | damage])
