"""A private Redis, in its BSD-licensed build, Valkey. It writes nothing to disk."""

from pathlib import Path

from giftgenius.stores.servers.address import HOST, Address
from giftgenius.stores.servers.server import Server


class Valkey(Server):
    name = "Redis"
    release = "valkey-9"
    packages = ("valkey-server 9.*",)
    pid_file = "redis.pid"

    def _url(self, address: Address) -> str:
        return f"redis://default:{address.password}@{HOST}:{address.port}/0"

    def _create_data(self, programs: Path, address: Address) -> None:
        self._data.mkdir()

    def _command(self, programs: Path, address: Address) -> tuple[list[str], str]:
        settings = {
            "bind": HOST,
            "port": address.port,
            "requirepass": address.password,
            "pidfile": self.pid_file,
            "save": '""',
            "appendonly": "no",
            "maxmemory": "256mb",
            "maxmemory-policy": "volatile-lru",
        }
        config = "".join(f"{name} {value}\n" for name, value in settings.items())
        return [str(programs / "valkey-server"), "-"], config
