"""Fifty first turns at once in one process, each of which waits half a second on a chat model."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from uuid import uuid4

from benchmarks.costs import _cpu_ms, _stat
from benchmarks.scripted_model import ScriptedModel
from benchmarks.speed.bench import Bench, Json, timed
from benchmarks.speed.shoppers import errand
from benchmarks.speed.shops import shop

WAIT_SECONDS = 0.5
_ROUNDS = 3


def run(bench: Bench) -> Json:
    random, count = Random(5), bench.scaled(50)
    with ScriptedModel() as model, shop(bench, **model.settings) as app, ThreadPoolExecutor(count) as pool:
        with app._parts.db.connection() as connection:
            postmaster = int(_stat(connection.info.backend_pid)[1])

        def ask(text: str) -> None:
            app.ask(text, user_id=str(uuid4()))

        def requests() -> list[str]:
            return [next(errand(random)).text for _ in range(count)]

        def together() -> float:
            return timed(lambda texts: list(pool.map(ask, texts)), requests())[0] / 1000

        first = together()  # It opens the connections.
        model.requests.clear()
        own, postgres = time.process_time(), _cpu_ms(postmaster)
        for text in requests():
            ask(text)
        own, postgres = time.process_time() - own, (_cpu_ms(postmaster) - postgres) / 1000
        calls = len(model.requests) / count
        model.delay = WAIT_SECONDS / calls
        rounds = [round(together(), 2) for _ in range(_ROUNDS)]
    return {
        "turns": count,
        "model_calls_a_turn": calls,
        "wait_s": WAIT_SECONDS,
        "own_cpu_s": round(own, 2),
        "postgres_cpu_s": round(postgres, 2),
        "cold_round_s": round(first, 2),
        "rounds_s": rounds,
        "wall_s": statistics.median(rounds),
    }
