"""What the speed benchmarks share: their inputs, their servers and their arithmetic."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import CACHE, progress
from giftgenius.stores.servers.private import PrivateServers

Json = dict[str, Any]


@dataclass(frozen=True)
class Bench:
    data: Path
    """The folder that holds catalogs/ and locomo/."""
    kept: Path
    """Where inputs that are slow to make are left for the next run."""
    scale: float = 1
    """Below 1, every size shrinks, to try a benchmark out."""

    @property
    def catalog(self) -> Path:
        return self.data / "catalogs" / "retail-demo-store.csv"

    @property
    def locomo(self) -> Path:
        return min((self.data / "locomo").glob("*.json"))

    def scaled(self, size: int, least: int = 2) -> int:
        return max(round(size * self.scale), least)

    @contextmanager
    def servers(self, name: str) -> Iterator[PrivateServers]:
        """Private servers with their usual settings, whose data outlasts the run."""
        servers = PrivateServers(self.kept / name, CACHE, progress)
        try:
            yield servers
        finally:
            servers.stop()


def timed(work: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    """Milliseconds, and the result."""
    started = time.perf_counter()
    result = work(*arguments, **options)
    return (time.perf_counter() - started) * 1000, result


def spread(times: Sequence[float]) -> Json:
    return {"n": len(times), "mean": round(float(np.mean(times)), 2)} | {
        f"p{n}": round(float(np.percentile(times, n)), 2) for n in (50, 95, 99)
    }


def apart(work: Callable[..., Any], *arguments: Any) -> Any:
    """In a new process, so that no cache is warm from what ran before."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()
