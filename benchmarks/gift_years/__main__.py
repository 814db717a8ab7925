"""Five simulated years of shopping, scored against the generator's truth, beside two plain memories.

python -m benchmarks.gift_years [--half dev] [--shoppers N] [--no-baselines] [--transcript FILE]

benchmarks/data/gift_years/README.md says what is generated, and how it is counted.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

from benchmarks.gift_years.baselines import last_messages, nearest_messages
from benchmarks.gift_years.generator import story
from benchmarks.gift_years.living import Clock, Run
from benchmarks.gift_years.world import HALVES, write_catalog
from benchmarks.harness import progress, scratch_app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--half", choices=HALVES, default="heldout")
    parser.add_argument("--shoppers", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-baselines", action="store_true")
    parser.add_argument("--transcript", type=Path, default=Path(os.devnull), help="faults begin with '!'")
    args = parser.parse_args()
    clock = Clock()
    with (
        args.transcript.open("w", encoding="utf-8") as log,
        tempfile.TemporaryDirectory() as folder,
        scratch_app(clock=clock, model=None) as app,
    ):
        write_catalog(Path(folder, "shop.csv"))
        app.catalog.import_file(Path(folder, "shop.csv"), currency="USD")
        plain = {
            "last_20_messages": last_messages,
            "vectors": nearest_messages(app._services.journal.embedder),
        }
        run = Run(app, clock, {} if args.no_baselines else plain, log)
        for number in range(args.shoppers):
            run.live(story(args.seed, number, args.half))
            progress(f"{number + 1} of {args.shoppers} shoppers, {run.turns} turns")
    print(
        json.dumps(
            {"half": args.half, "seed": args.seed, "shoppers": args.shoppers, **run.figures()}, indent=2
        )
    )


if __name__ == "__main__":
    main()
