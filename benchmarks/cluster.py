"""One scenario through every way in, a cluster losing its workers under load, and what a turn costs.

    python -m benchmarks.cluster [--shoppers 50] [--langgraph PATH]

Needs Linux, Python 3.12 and the extra `cluster`; `--langgraph` names the `langgraph` command if the
extra `studio` is in another environment. Exits with 1 if a turn is lost or an order repeated.
"""

import argparse
import csv
import json
import os
import re
import signal
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path
from statistics import median
from threading import Barrier
from typing import Any
from uuid import uuid4

import httpx
from langgraph_sdk import get_sync_client

import giftgenius
from benchmarks import costs
from benchmarks.harness import CACHE, progress, scratch_servers
from benchmarks.serving import (
    CHECKOUT,
    GIFTGENIUS,
    LANGGRAPH,
    SECRET,
    Server,
    environment_for,
    serving,
    signed_in,
)
from giftgenius.stores.database import Database

SCENARIO = (
    "A gift for a developer colleague, up to $50. He likes board games and caffeine.",
    "He hates mugs and already has piles of notebooks.",
    "the first one",
    "Jane Roe, 12 Elm Street, Springfield, IL 62704",
    "yes",
)
Say = Callable[[str], str]


def through_facade(app: giftgenius.GiftGenius, user_id: str) -> Say:
    turns: list[giftgenius.Turn] = []

    def say(text: str) -> str:
        turns.append(app.ask(text, user_id=user_id, thread_id=turns[0].thread_id if turns else None))
        return turns[-1].reply

    return say


def through_page(server: Server, user_id: str) -> Say:
    client = httpx.Client(base_url=server.url, headers=signed_in(user_id), timeout=120, trust_env=False)
    turns: list[dict[str, Any]] = []

    def say(text: str) -> str:
        path = "/api/v1/conversations" + (f"/{turns[0]['thread_id']}/messages" if turns else "")
        turns.append(client.post(path, json={"text": text}).raise_for_status().json())
        return str(turns[-1]["reply"])

    return say


def through_sdk(server: Server, user_id: str) -> Say:
    """As docs/deploying.md advises: a message has an id, and is sent again only if no run was made of it."""
    client = get_sync_client(url=server.url, api_key=None, headers=signed_in(user_id))
    thread_id = str(uuid4())

    def say(text: str) -> str:
        message = {"messages": [{"role": "user", "content": text, "id": str(uuid4())}]}
        given: Any = {"command": {"resume": text}} if text == "yes" else {"input": message}
        run = _patiently(lambda: client.runs.create(thread_id, "giftgenius", if_not_exists="create", **given))
        values = _patiently(lambda: client.runs.join(thread_id, run["run_id"]))
        if "messages" not in values:  # A run that waits for approval ends on its interrupt.
            values = _patiently(lambda: client.threads.get_state(thread_id))["values"]
        return str(values["messages"][-1]["content"])

    return say


def _patiently(call: Callable[[], Any]) -> Any:
    for _ in range(60):
        try:
            return call()
        except httpx.TransportError:
            time.sleep(1)
    return call()


def play(say: Say, before: Callable[[int], object] = lambda _: None) -> list[str]:
    """The replies, apart from the order's number."""
    replies = []
    for number, text in enumerate(SCENARIO):
        before(number)
        replies.append(re.sub(r"ord_\w+", "ord_", say(text)))
    return replies


def crowd(
    db: Database,
    server: Server,
    expected: list[str],
    shoppers: int,
    kill_at: int | None,
    restart: bool = False,
) -> dict[str, Any]:
    """All play the scenario at once. At turn `kill_at` they set off together, and a busy worker is killed."""
    users, together = [f"shopper-{uuid4().hex[:8]}" for _ in range(shoppers)], Barrier(shoppers + 1)
    workers = set(costs.children(server.process.pid))
    sold_before, began = _sold(db), time.monotonic()

    def shop(user_id: str) -> list[str]:
        return play(through_sdk(server, user_id), lambda number: number == kill_at and together.wait(600))

    with ThreadPoolExecutor(shoppers) as pool:
        playing = pool.map(shop, users)
        if restart:
            server.process.send_signal(signal.SIGHUP)
        if kill_at is not None:
            together.wait(600)
            _kill_a_worker(db, server, users, finished=shoppers * kill_at + shoppers // 5)
        replies = list(playing)
    seconds, sold = time.monotonic() - began, _sold(db)
    (counted,) = db.rows(
        """SELECT count(*) FILTER (WHERE execution_params ? '_retry_count') AS taken_over,
                  array_agg(extract(epoch FROM updated_at - created_at)::float) AS seconds
           FROM runs WHERE user_id = ANY(%s)""",
        [users],
    )
    heard = db.rows(
        "SELECT FROM journal WHERE user_id = ANY(%s) AND kind = 'message' AND speaker = 'user'", [users]
    )
    return {
        "killed_during": None if kill_at is None else SCENARIO[kill_at],
        "workers_replaced": len(workers - set(costs.children(server.process.pid))),
        "turns_sent": shoppers * len(SCENARIO),
        "turns_in_chat_log": len(heard),
        "replies_as_expected": sum(a == b for each in replies for a, b in zip(each, expected, strict=True)),
        "runs_taken_over": counted["taken_over"],
        "orders_at_merchant": sold["orders"] - sold_before["orders"],
        "distinct_orders": sold["purchases"] - sold_before["purchases"],
        "seconds": round(seconds, 1),
        "median_run_seconds": round(median(counted["seconds"]), 1),
        "slowest_run_seconds": round(max(counted["seconds"]), 1),
    }


def _sold(db: Database) -> dict[str, int]:
    return db.rows("SELECT count(*) AS orders, count(DISTINCT reference) AS purchases FROM merchant.orders")[
        0
    ]


def _kill_a_worker(db: Database, server: Server, users: list[str], *, finished: int) -> None:
    """Once that many runs have ended, the worker with the most under way."""
    ended = "SELECT FROM runs WHERE user_id = ANY(%s) AND status NOT IN ('pending', 'running')"
    busiest = "SELECT claimed_by FROM runs WHERE status = 'running' GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"
    deadline = time.monotonic() + 120
    while len(db.rows(ended, [users])) < finished or not (row := db.row(busiest)):
        if time.monotonic() > deadline:
            raise TimeoutError("No worker was caught in the middle of a run.")
        time.sleep(0.01)
    (pid,) = (pid for pid in costs.children(server.process.pid) if f"-{pid}-worker" in row["claimed_by"])
    os.kill(pid, signal.SIGKILL)


def is_sound(outcome: dict[str, Any], shoppers: int) -> bool:
    turns = {outcome[name] for name in ("turns_sent", "turns_in_chat_log", "replies_as_expected")}
    orders = {outcome["orders_at_merchant"], outcome["distinct_orders"], shoppers}
    return len(turns) == len(orders) == 1 and bool(outcome["runs_taken_over"] or not outcome["killed_during"])


def stock_up(app: giftgenius.GiftGenius, folder: Path) -> None:
    """The demo shop, with enough of everything in stock for the whole crowd."""
    with (files("giftgenius.demo") / "products.csv").open(encoding="utf-8") as demo:
        rows = [row | {"stock": row["stock"] and int(row["stock"]) * 1000} for row in csv.DictReader(demo)]
    with (folder / "products.csv").open("w", encoding="utf-8", newline="") as stocked:
        writer = csv.DictWriter(stocked, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    app.catalog.import_file(folder / "products.csv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoppers", type=int, default=50)
    parser.add_argument("--langgraph", help="The `langgraph` command, if it is in another environment.")
    arguments = parser.parse_args()
    warnings.filterwarnings("ignore", "Request failed, attempting reconnect")
    with ExitStack() as running:
        servers = running.enter_context(scratch_servers())
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="giftgenius-")))
        settings: dict[str, Any] = {"home": folder, "cache": CACHE, "jwt_secret": SECRET}
        settings |= {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}

        def start(*command: str, within: Path = folder) -> Any:
            progress(f"Starting {' '.join(command[-3:])}")
            log = folder / f"{uuid4().hex}.log"
            return serving(*command, environment=environment_for(**settings), log=log, folder=within)

        with giftgenius.connect(**settings) as app:
            stock_up(app, folder)
        settings["merchant_url"] = running.enter_context(start(*GIFTGENIUS, "merchant")).url
        app = running.enter_context(giftgenius.connect(**settings))
        expected, db = play(through_facade(app, "facade")), app._parts.db
        dev = [arguments.langgraph] if arguments.langgraph else LANGGRAPH
        with start(*GIFTGENIUS, "serve") as page:
            played = {"page": play(through_page(page, "page"))}
        with start(*dev, "dev", "--no-browser", "--no-reload", within=CHECKOUT) as studio:
            played["dev"] = play(through_sdk(studio, "dev"))
        cluster = running.enter_context(start(*GIFTGENIUS, "cluster", "--workers", "2"))
        played["cluster"] = play(through_sdk(cluster, "cluster"))

        def left_with(user_id: str) -> object:
            people = [person.model_dump(exclude={"id", "last_used_at"}) for person in app.recipients(user_id)]
            return people, [(order.status, order.total) for order in app.orders(user_id)]

        same = {
            way: (said, left_with(way)) == (expected, left_with("facade")) for way, said in played.items()
        }
        print(json.dumps({"same_as_facade": same}), flush=True)
        with costs.measured(db, settings["redis_url"], cluster, arguments.shoppers, len(SCENARIO)) as cost:
            outcomes = [crowd(db, cluster, expected, arguments.shoppers, None)]
        print(json.dumps(outcomes[0]), json.dumps(cost), sep="\n", flush=True)
        for upset in ((1, False), (len(SCENARIO) - 1, False), (None, True)):
            outcomes.append(crowd(db, cluster, expected, arguments.shoppers, *upset))
            print(json.dumps(outcomes[-1]), flush=True)
    sys.exit(not (all(same.values()) and all(is_sound(each, arguments.shoppers) for each in outcomes)))


if __name__ == "__main__":
    main()
