"""Installations with a catalog of a given size, stocked once and kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import giftgenius
from benchmarks.catalog_speed import ReusedVectors, grown, stock
from benchmarks.harness import CACHE, progress
from benchmarks.speed.bench import Bench
from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.language.embedding.local import LocalEmbedder

REAL_SIZE = 2465


@contextmanager
def shop(
    bench: Bench, size: int = REAL_SIZE, name: str = "shop", **settings: Any
) -> Iterator[giftgenius.GiftGenius]:
    with bench.servers(home := f"{name}-{size}") as servers:
        urls = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
        with giftgenius.connect(home=bench.kept / home, cache=CACHE, **urls, **settings) as app:
            if not app._parts.db.row("SELECT 1 FROM catalog WHERE products = %s", [size]):
                progress(f"Stocking a shop of {size:,} products")
                originals = list(read_catalog(bench.catalog))[:size]
                stock(app, grown(originals, size), ReusedVectors(LocalEmbedder(CACHE, progress), originals))
                app._parts.db.execute("VACUUM ANALYZE products")
            app._warm_up()
            yield app
