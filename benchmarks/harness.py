"""What every benchmark needs: servers of its own, and a database to throw away."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

import giftgenius
from giftgenius.stores.database import Database
from giftgenius.stores.migrate import migrate
from giftgenius.stores.servers.private import PrivateServers

CACHE = Path(os.environ.get("GIFTGENIUS_CACHE") or user_cache_path("giftgenius"))


def progress(line: str) -> None:
    print(line, file=sys.stderr)


@contextmanager
def scratch_servers() -> Iterator[PrivateServers]:
    with tempfile.TemporaryDirectory(prefix="giftgenius-") as home:
        servers = PrivateServers(Path(home), CACHE, progress)
        try:
            yield servers
        finally:
            servers.stop()


@contextmanager
def scratch_database() -> Iterator[Database]:
    with scratch_servers() as servers, closing(Database(servers.postgres_url())) as db:
        migrate(db)
        yield db


@contextmanager
def scratch_app(**settings: Any) -> Iterator[giftgenius.GiftGenius]:
    with scratch_servers() as servers, tempfile.TemporaryDirectory(prefix="giftgenius-") as home:
        urls = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
        with giftgenius.connect(home=home, **urls, **settings) as app:
            yield app
