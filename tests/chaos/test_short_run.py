"""One short run of the benchmark, with two more shoppers whose workers bypass the ledger, as controls."""

import pytest

from benchmarks.chaos.messages import Place
from benchmarks.chaos.plan import Fault, Plan, deal
from benchmarks.chaos.running import run
from giftgenius.graph.builder import NODES

pytestmark = pytest.mark.xdist_group("chaos")

PURCHASES, KILLED, REPRICED = 16, 9001, 9002


@pytest.fixture(scope="module")
def report():
    controls = [
        Plan(KILLED, faults=[Fault("kill", Place("node", "order", "after"))], bypass_ledger=True),
        Plan(REPRICED, faults=[Fault("price_changed", Place("node", "order", "before"))], bypass_ledger=True),
    ]
    return run(lambda nodes: [*deal(PURCHASES, 1, nodes), *controls], merchant_timeout=2)


def violations(report, number):
    return next((case["violations"] for case in report["cases"] if case["purchase"] == number), {})


def test_no_order_is_duplicated_lost_or_unapproved_and_no_turn_is_lost(report):
    assert [case for case in report["cases"] if case["purchase"] not in (KILLED, REPRICED)] == []
    assert report["orders_at_the_merchant"] > PURCHASES


def test_workers_were_killed_at_every_node_and_around_the_payment_while_servers_failed(report):
    killed = {place.partition(",")[0] for place in report["faults_by_place"]["kill"]}
    assert killed >= {f"node {node.__name__}" for node in NODES} | {"call complete"}
    assert report["faults"].keys() >= {"5xx", "time_out", "connections_dropped", "double_submit", "replay"}
    assert report["requests_retried"]["worker killed"] >= report["workers_killed"] > 0


def test_without_the_ledger_a_kill_is_caught_ordering_twice(report):
    assert violations(report, KILLED).get("duplicate_orders")


def test_without_the_ledger_a_new_price_is_caught_being_paid_unapproved(report):
    assert violations(report, REPRICED).get("unapproved_orders")
