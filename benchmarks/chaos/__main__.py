"""Prints the counts as JSON, and exits with 1 if anything was duplicated, lost or unapproved."""

import argparse
import json
import signal
import sys
from collections.abc import Sequence

from benchmarks.chaos.plan import Plan, deal
from benchmarks.chaos.running import run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--purchases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bypass-ledger", action="store_true", help="the control, which should fail")
    options = parser.parse_args()
    if options.purchases < 1:
        parser.error("--purchases must be at least 1")

    def plans(nodes: Sequence[str]) -> list[Plan]:
        dealt = deal(options.purchases, options.seed, nodes)
        for plan in dealt:
            plan.bypass_ledger = options.bypass_ledger
        return dealt

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that its servers are stopped.
    report = vars(options) | run(plans)
    print(json.dumps(report, indent=2))
    sys.exit(any(report["violations"].values()))


if __name__ == "__main__":
    main()
