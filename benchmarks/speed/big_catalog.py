"""The same turns at 10,000 products and at 100,000."""

from itertools import islice

from benchmarks import catalog_speed
from benchmarks.speed.bench import Bench, Json, apart, spread
from benchmarks.speed.shops import shop
from benchmarks.speed.turn import WARM_UP, profile, turns

_SIZES = (10_000, 100_000)


def prepare(bench: Bench) -> None:
    for size in _SIZES:
        with shop(bench, bench.scaled(size)):
            pass


def run(bench: Bench) -> Json:
    prepare(bench)
    small, large = (apart(_measure, bench, bench.scaled(size)) for size in _SIZES)
    return {"small": small, "large": large}


def _measure(bench: Bench, size: int) -> Json:
    with shop(bench, size) as app:
        stream = turns(app, seed=3)
        times = [elapsed for *_, elapsed in islice(stream, WARM_UP, WARM_UP + bench.scaled(250))]
        return {
            "products": size,
            "ms": spread(times),
            "profile": profile(stream, bench.scaled(60)),
            "first_requests": catalog_speed.measure(app, seed=1),
        }
