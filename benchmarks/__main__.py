"""Runs the benchmarks, keeps each one's latest result, and writes docs/benchmarks.md from them.

python -m benchmarks --data PATH           all but the long ones, on a machine that is doing nothing else
python -m benchmarks --data PATH --only turn --only chaos
python -m benchmarks --only page           runs nothing, and writes the page
"""

import argparse
import json
import subprocess
import sys
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

from benchmarks.harness import CACHE, progress
from benchmarks.page.writing import RESULTS, write_page
from benchmarks.speed.bench import Bench, Json, apart
from benchmarks.speed.machine import machine

SPEED = ("turn", "long_talk", "big_catalog", "concurrency", "startup", "peers", "vectors", "memory_use")
COMMANDS = {
    "locomo": "benchmarks.locomo {locomo} --fit",
    "compression": "benchmarks.compression",
    "recall_sure": "benchmarks.recall_sure",
    "gift_years": "benchmarks.gift_years",
    "chaos": "benchmarks.chaos",
    "recoverability": "giftgenius recoverability --cases 200 --json",
}
_LONG = ("memory_use", "gift_years", "chaos", "recoverability")


def measure(name: str, bench: Bench) -> Json:
    if name in SPEED:
        figures = apart(import_module(f"benchmarks.speed.{name}").run, bench)
        return {"measured": datetime.now(UTC).date().isoformat(), "machine": machine(), **figures}
    words = [str(bench.locomo) if word == "{locomo}" else word for word in COMMANDS[name].split()]
    # One that finds faults exits with 1, and its figures are published all the same.
    done = subprocess.run([sys.executable, "-m", *words], stdout=subprocess.PIPE, check=False)
    if not done.stdout:
        sys.exit(f"The benchmark {name} failed, and its last result is kept.")
    return json.loads(done.stdout)


def main() -> None:
    names = [*SPEED, *COMMANDS]
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--data", type=Path, help="the folder that holds catalogs/ and locomo/")
    parser.add_argument(
        "--only",
        action="append",
        choices=[*names, "all", "page"],
        metavar="NAME",
        help=f"{', '.join(names)}, all or page",
    )
    parser.add_argument("--keep", type=Path, default=CACHE / "benchmarks", help="where slow inputs are kept")
    parser.add_argument("--scale", type=float, default=1, help="below 1, a small trial that is only printed")
    options = parser.parse_args()
    asked = options.only or [name for name in names if name not in _LONG]
    chosen = [name for name in names if name in asked or "all" in asked]
    bench = Bench((options.data or Path()).absolute(), options.keep.absolute(), options.scale)
    if not 0 < bench.scale <= 1:
        parser.error("--scale should be above 0 and at most 1")
    if {*SPEED, "locomo"} & {*chosen} and not (
        bench.catalog.exists() and any(bench.data.glob("locomo/*.json"))
    ):
        parser.error("--data should name a folder with catalogs/retail-demo-store.csv and locomo/*.json")
    for name in chosen:
        progress(f"Benchmark: {name}")
        result = json.dumps(measure(name, bench), indent=1, ensure_ascii=False)
        if bench.scale == 1:
            (RESULTS / f"{name}.json").write_text(result + "\n", encoding="utf-8")
        else:
            print(result)
    if bench.scale == 1:
        progress(f"Wrote {write_page()}")


if __name__ == "__main__":
    main()
