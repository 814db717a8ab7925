"""Time and peak memory of a large import, and how searches fare meanwhile.

python -m benchmarks.importing [--products 100000] [--stand-in]
"""

import argparse
import csv
import random
import resource
import statistics
import sys
import tempfile
import time
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from benchmarks.harness import CACHE, progress, scratch_database
from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.shop import Catalog
from giftgenius.catalog.source import Query
from giftgenius.domain.ports import Vectors
from giftgenius.language.embedding.local import LocalEmbedder


class StandIn:
    """Sums a random vector for each word. It costs almost nothing, so all else is what is timed."""

    name = "stand-in"
    _table = np.random.default_rng(0).standard_normal((4096, 384), np.float32)

    def embed(self, texts: Sequence[str]) -> Vectors:
        rows = np.stack(
            [self._table[[zlib.crc32(w.encode()) % 4096 for w in t.split()]].sum(0) for t in texts]
        )
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def generate(path: Path, catalog: Catalog, count: int) -> None:
    """A Shopify export of the demo's products, recombined. One in four comes in three sizes."""
    models, chance = catalog.products(), random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        out = csv.writer(file)
        out.writerow(
            ["Handle", "Title", "Body (HTML)", "Type", "Option1 Name", "Option1 Value", "Variant Price"]
        )
        for number in range(count):
            model, *others = chance.sample(models, 3)
            body = "".join(f"<p>{each.description}</p>" for each in (model, *others))
            text = [f"{model.title} No. {number}", body, model.category, "Size"]
            for size in "M" if number % 4 else "SML":
                out.writerow([f"p{number}", *text, size, f"{chance.uniform(3, 200):.2f}"])
                text = [""] * 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument(
        "--stand-in", action="store_true", help="replace the embedding model with a cheap one"
    )
    options = parser.parse_args()
    embedder = StandIn() if options.stand_in else LocalEmbedder(CACHE, progress)
    with scratch_database() as db, tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as pool:
        index = CatalogIndex(db, embedder, lambda: datetime.now(UTC))
        catalog = Catalog(index, lambda: datetime.now(UTC), lambda _: None)
        generate(path := Path(folder) / "products.csv", catalog, options.products)
        print(f"{options.products:,} products, {path.stat().st_size / 1e6:.0f} MB, embedder {embedder.name}")
        for run in ("first import", "repeat"):
            started, waits, answered = time.perf_counter(), [], 0
            importing = pool.submit(catalog.import_file, path)
            while not wait([importing], timeout=0.25).done:
                asked = time.perf_counter()
                answered += bool(index.search([Query("a board game")], None)[0])
                waits.append((time.perf_counter() - asked) * 1000)
            report = importing.result()
            print(f"{run}: {time.perf_counter() - started:.0f} s, {report.embedded:,} embedded", end="; ")
            median, longest = statistics.median(waits or [0]), max(waits, default=0)
            print(f"{answered}/{len(waits)} searches answered, median {median:.0f} ms, max {longest:.0f} ms")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory of this process, without Postgres: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
