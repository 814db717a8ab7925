"""`giftgenius --help`, and one `giftgenius ask` with the servers up, from a new process to its end."""

import subprocess
from random import Random
from uuid import uuid4

from benchmarks.harness import CACHE
from benchmarks.serving import GIFTGENIUS, environment_for
from benchmarks.speed.bench import Bench, Json, spread, timed
from benchmarks.speed.shoppers import errand
from benchmarks.speed.shops import shop


def run(bench: Bench) -> Json:
    random = Random(6)
    with shop(bench) as app:
        environment = environment_for(home=app._parts.settings.home, cache=CACHE)
        # As after `pip install`, the source is compiled once and not at every start.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(bench.kept / "bytecode")}

        def command(*arguments: str) -> float:
            whole = [*GIFTGENIUS, *arguments]
            return timed(subprocess.run, whole, env=environment, check=True, capture_output=True)[0]

        helps = [command("--help") for _ in range(bench.scaled(11))]
        texts = [next(errand(random)).text for _ in range(bench.scaled(6))]
        asks = [command("ask", text, "--user", str(uuid4())) for text in texts]
    # The first of each may have compiled the source.
    return {"help_ms": spread(helps[1:]), "ask_ms": spread(asks[1:])}
