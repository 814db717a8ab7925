"""Sets up the servers, the merchant and the workers, sends the shoppers in, and counts."""

import secrets
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.chaos.havoc import FIRST_PRICE, Havoc
from benchmarks.chaos.messages import Request, Terms
from benchmarks.chaos.plan import Plan
from benchmarks.chaos.proxy import Proxy
from benchmarks.chaos.shopper import Shopper
from benchmarks.chaos.verdict import VIOLATIONS, Record, Sale, judge
from benchmarks.chaos.workers import Workers, two_workers
from benchmarks.harness import CACHE, progress
from benchmarks.scripted_model import Call, ScriptedModel
from benchmarks.serving import GIFTGENIUS, environment_for, serving
from giftgenius.stores.servers.private import PrivateServers

Json = dict[str, Any]

_SHOPPERS_AT_ONCE = 28


def run(deal: Callable[[Sequence[str]], list[Plan]], *, merchant_timeout: float = 10) -> Json:
    """`deal` is given the names of the graph's nodes."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="giftgenius-")))
        servers = PrivateServers(home, CACHE, lambda _: None)
        stack.callback(servers.stop)
        settings = {
            "home": str(home),
            "cache": str(CACHE),
            "database_url": servers.postgres_url(),
            "redis_url": servers.redis_url(),
            "merchant_token": secrets.token_hex(),
            "pool_size": 6,
        }
        model, proxy = stack.enter_context(ScriptedModel()), stack.enter_context(Proxy())
        model.script("answer", _look_up_once)
        shop = {"proxy": proxy.url, "cents": FIRST_PRICE, "merchant_timeout": merchant_timeout}
        workers = stack.enter_context(two_workers(home, settings=settings, model=model.settings, **shop))
        merchant = stack.enter_context(
            serving(*GIFTGENIUS, "merchant", environment=environment_for(**settings), log=home / "shop.log")
        )
        havoc, plans, began = Havoc(servers, workers), deal(workers.nodes), time.monotonic()
        stack.callback(havoc.calm)
        records = []
        with proxy.before(merchant.url, havoc, plans), ThreadPoolExecutor(_SHOPPERS_AT_ONCE) as pool:
            for record in pool.map(lambda plan: Shopper(plan, workers, havoc).shop(), plans):
                records.append(record)
                if len(records) % 50 == 0:
                    progress(f"{len(records)} of {len(plans)} shoppers, {len(workers.killed)} kills")
        return _report(plans, records, workers, havoc) | {"seconds": round(time.monotonic() - began)}


def _look_up_once(request: Json) -> str | Call:
    return "I don't know." if request["messages"][-1]["role"] == "tool" else Call("get_past_orders")


def _report(plans: list[Plan], records: list[Record], workers: Workers, havoc: Havoc) -> Json:
    sales = defaultdict[int, list[Sale]](list)
    for id, session, quote, total in havoc.sql(
        "SELECT id, session_id, reference, total FROM merchant.orders"
    ):
        sales[havoc.sessions[session]].append(Sale(id, Terms(quote, total)))
    totals, cases = Counter(dict.fromkeys(VIOLATIONS, 0)), []
    for plan, record in zip(plans, records, strict=True):
        listed = workers.call(Request("orders", {"user_id": record.user_id}), plan.number)
        totals.update(found := judge(record, sales[plan.number], listed))
        if any(found.values()) or record.gave_up:
            cases.append(_case(plan, record, found))
    return {
        "purchases": sum(plan.buys for plan in plans),
        "shoppers_who_never_approve": sum(not plan.buys for plan in plans),
        "orders_at_the_merchant": sum(map(len, sales.values())),
        "acknowledged_turns": sum(len(record.story) for record in records),
        "violations": dict(totals) | {"gave_up": sum(bool(record.gave_up) for record in records)},
        "workers_killed": len(workers.killed),
        "requests_retried": dict(Counter(workers.retried).most_common()),
        "faults": {kind: sum(places.values()) for kind, places in sorted(havoc.fired.items())},
        "faults_by_place": {
            kind: dict(sorted(places.items())) for kind, places in sorted(havoc.fired.items())
        },
        "cases": cases,
    }


def _case(plan: Plan, record: Record, found: dict[str, int]) -> Json:
    return {
        "purchase": plan.number,
        "violations": {name: count for name, count in found.items() if count},
        "gave_up": record.gave_up,
        "route": plan.route,
        "planned": [*(f"{fault.kind} at {fault.place}" for fault in plan.faults), *plan.twists],
        "story": [f"{said} -> [{seen.turn_id}] {seen.reply[:160]}" for said, seen in record.story],
        "turns": [f"{acknowledged} in {saved}" for acknowledged, saved, _ in record.stretches],
    }
