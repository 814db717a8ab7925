"""What every benchmark needs: servers of its own, and a database to throw away."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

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
