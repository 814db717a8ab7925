"""How long a turn and its catalog search take as the catalog grows.

python -m benchmarks.catalog_speed DATA [--sizes 2465 10000 100000]

Beyond the real catalog's size, its products are copied under made-up brand names and at other prices.
A copy is not embedded: it takes its original's vector, with a little noise.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np

import giftgenius
from benchmarks.harness import CACHE, progress, scratch_servers
from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.saving import gist
from giftgenius.domain.ports import Embedder, Vectors
from giftgenius.domain.product import Product
from giftgenius.language.embedding.local import LocalEmbedder

LIKES = "cooking fishing camping photography music gardening tea coffee travel dogs hiking sweets makeup"
MORE_LIKES = "fashion jewelry baking wine cheese running plants gadgets art kayaking golf"
WANTS = ["A scarf", "A backpack", "A watch", "A lamp", "A necklace", "A teapot", "Headphones", "Candles"]
_NOISE = 0.015


class ReusedVectors:
    def __init__(self, embedder: Embedder, originals: Sequence[Product]) -> None:
        texts = [gist(product) for product in originals]
        self.name, self._random = embedder.name, np.random.default_rng(1)
        self._vectors = dict(zip(texts, embedder.embed(texts), strict=True))

    def embed(self, texts: Sequence[str]) -> Vectors:
        rows = np.stack([self._original(text) for text in texts])
        rows += self._random.normal(0, _NOISE, rows.shape) * [[text not in self._vectors] for text in texts]
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)

    def _original(self, text: str) -> Vectors:
        return self._vectors[text if text in self._vectors else text.partition(" ")[2]]


def grown(originals: Sequence[Product], size: int) -> Iterator[Product]:
    random = Random(1)
    yield from originals[:size]
    for number, product in enumerate(islice(cycle(originals), max(size - len(originals), 0))):
        brand = "".join(random.choice("BDGKLMNRSVZ") + random.choice("aeiou") for _ in range(3)).title()
        price = product.price.but(amount=round(product.price.amount * random.uniform(0.6, 1.4)))
        variant = product.variants[0].but(id=f"copy{number}", price=price)
        yield product.but(id=variant.id, title=f"{brand} {product.title}", variants=(variant,))


def requests(seed: int) -> Iterator[str]:
    random = Random(seed)
    for number in range(60):
        first, second = random.sample(f"{LIKES} {MORE_LIKES}".split(), 2)
        gift = random.choice(WANTS) if number % 3 == 0 else "A gift"
        limit = random.choice(["", " She hates mugs.", " She is allergic to nuts."])
        budget = random.randrange(30, 150)
        yield f"{gift} for my sister, up to ${budget}. She likes {first} and {second}.{limit}"


def measure(app: giftgenius.GiftGenius, seed: int) -> str:
    """Medians, and the 95th percentile of a turn. Each catalog call is one statement to Postgres."""
    spent: Counter[str] = Counter()

    def watched(original: Callable[..., Any], key: str) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            started = time.perf_counter()
            result = original(*args, **kwargs)
            spent[key] += (time.perf_counter() - started) * 1000 if key == "search" else 1  # type: ignore[assignment]
            return result

        return call

    turns = []
    with ExitStack() as patches:
        for owner, key, names in (
            (Assistant, "search", ("candidates", "shortlist", "obstacles")),
            (CatalogIndex, "calls", ("search", "get", "currency")),
        ):
            for name in names:
                patches.enter_context(patch.object(owner, name, watched(getattr(owner, name), key)))
        for number, text in enumerate(requests(seed)):
            spent.clear()
            started = time.perf_counter()
            app.ask(text, user_id=f"{time.time_ns()}-{number}")
            turns.append(((time.perf_counter() - started) * 1000, spent["search"], spent["calls"]))
    whole, search, calls = (statistics.median(column) for column in zip(*turns, strict=True))
    slowest = statistics.quantiles([turn[0] for turn in turns], n=20)[-1]
    return f"{whole:.0f} | {slowest:.0f} | {search:.0f} | {calls:.0f}"


def stock(app: giftgenius.GiftGenius, products: Iterator[Product], vectors: ReusedVectors) -> None:
    CatalogIndex(app._parts.db, vectors, lambda: datetime.now(UTC)).save(products, replace=True)


@contextmanager
def installation() -> Iterator[giftgenius.GiftGenius]:
    with scratch_servers() as servers, TemporaryDirectory() as home:
        urls = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
        with giftgenius.connect(home=home, cache=CACHE, **urls) as app:  # type: ignore[arg-type]
            yield app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds catalogs/")
    parser.add_argument("--sizes", type=int, nargs="+", default=[2465, 10_000, 100_000])
    arguments = parser.parse_args()
    originals = list(read_catalog(arguments.data / "catalogs" / "retail-demo-store.csv"))
    vectors = ReusedVectors(LocalEmbedder(CACHE, progress), originals)
    print(
        "| Products | Requests | Turn, ms | Turn p95 | Of which search | Catalog calls |\n" + "|---" * 6 + "|"
    )
    for size in arguments.sizes:
        with installation() as app:
            stock(app, grown(originals, size), vectors)
            app.ask("A gift for my uncle, $40. He likes socks.", user_id="loading the models")
            print(f"| {size:,} | first 60 | {measure(app, 1)} |")
            print(f"| {size:,} | next 60 | {measure(app, 2)} |", flush=True)


if __name__ == "__main__":
    main()
