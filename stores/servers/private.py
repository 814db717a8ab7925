"""The Postgres and Redis that belong to one home."""

from pathlib import Path

from giftgenius.domain.ports import Progress
from giftgenius.stores.servers.postgres import Postgres
from giftgenius.stores.servers.valkey import Valkey


class PrivateServers:
    """Data lives in `home` and downloads in `cache`. The servers outlive the process that starts them."""

    def __init__(self, home: Path, cache: Path, progress: Progress) -> None:
        home, cache = home.absolute(), cache.absolute()
        self._postgres = Postgres(home, cache, progress)
        self._redis = Valkey(home, cache, progress)
        self._servers = (self._postgres, self._redis)

    def postgres_url(self) -> str:
        """Installs and starts Postgres unless it is running."""
        return self._postgres.start()

    def redis_url(self) -> str:
        """Installs and starts Redis unless it is running."""
        return self._redis.start()

    def running(self) -> dict[str, str]:
        """The URLs of the servers that are up, under "Postgres" and "Redis". Starts nothing."""
        return {server.name: url for server in self._servers if (url := server.url_if_running())}

    def stop(self) -> list[str]:
        """Returns the names of the servers that were up, once they are down."""
        return [server.name for server in self._servers if server.stop()]
