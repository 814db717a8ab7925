"""What the benchmark deals out, and what it counts as a violation."""

import pytest

from benchmarks.chaos.messages import Place, Seen, Terms
from benchmarks.chaos.plan import CALLS, SIDES, deal
from benchmarks.chaos.verdict import Record, Sale, Stretch, judge

TERMS = Terms("quote", 2660)
SALE = Sale("order", TERMS)
NODES = ("scrub", "approve", "order")


def found(sales=(SALE,), listed=("order",), told="order", stretches=(), buys=True):
    story = [("yes", Seen("thread", "turn", "Ordered.", None, None, told))]
    record = Record(1, "ann", buys, {TERMS} if buys else set(), story, list(stretches))
    return {name for name, count in judge(record, sales, listed).items() if count}


def test_one_approved_order_that_everyone_knows_of_is_no_violation():
    assert found() == set()
    assert found(sales=[], listed=[], told=None, buys=False) == set()


@pytest.mark.parametrize(
    "outcome",
    [{"sales": []}, {"listed": []}, {"told": None}, {"sales": [], "listed": [], "told": None}],
)
def test_an_order_is_lost_unless_merchant_agent_and_shopper_all_have_it(outcome):
    assert found(**outcome) == {"lost_orders"}


@pytest.mark.parametrize("terms", [Terms("quote", 2661), Terms("another quote", 2660)])
def test_an_order_is_unapproved_unless_the_shopper_said_yes_to_its_quote_and_total(terms):
    assert found(sales=[Sale("order", terms)]) == {"unapproved_orders"}


@pytest.mark.parametrize(
    ("saved", "logged", "violations"),
    [
        ("abc", "abc", set()),
        ("acb", "abc", set()),
        ("ab", "abc", {"lost_turns"}),
        ("abc", "ab", {"lost_turns"}),
        ("abcc", "abc", {"misapplied_turns"}),
        ("bac", "abc", {"misapplied_turns"}),
    ],
)
def test_each_acknowledged_turn_is_saved_once_and_in_order(saved, logged, violations):
    assert found(stretches=[Stretch([{"a"}, {"b", "c"}], list(saved), set(logged))]) == violations


def test_a_seed_always_deals_the_same_faults_with_a_kill_on_each_side_of_every_node_and_call():
    plans = deal(5, 7, NODES)
    kills = {fault.place for plan in plans for fault in plan.faults if fault.kind == "kill"}
    named = [*(("node", node) for node in NODES), *(("call", call) for call in CALLS)]
    assert kills >= {Place(kind, name, side) for kind, name in named for side in SIDES}
    assert plans == deal(5, 7, NODES) != deal(5, 8, NODES)
