"""A server's loopback port and password, kept in the home so that its URL outlasts a restart."""

import json
import os
import secrets
import socket
from dataclasses import asdict, dataclass
from pathlib import Path

from giftgenius.domain.errors import UnavailableError

HOST = "127.0.0.1"
# Below the ports that systems lend to outgoing connections, which could take ours while we are stopped.
_PORTS = range(20000, 32000)


@dataclass(frozen=True)
class Address:
    port: int
    password: str

    @classmethod
    def make_up(cls) -> "Address":
        return cls(secrets.choice(_PORTS), secrets.token_hex(24))

    @classmethod
    def read(cls, path: Path) -> "Address":
        try:
            return cls(**json.loads(path.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError) as error:
            raise UnavailableError(
                f"{path}, which holds a server's password, is missing or damaged; "
                f"restore it, or move {path.parent} away to start empty."
            ) from error

    def claim(self, path: Path) -> "Address":
        """Save this address, with another port if something else has taken its own."""
        address = self
        while address.is_listening():
            address = Address(secrets.choice(_PORTS), self.password)
        address._write(path)
        return address

    def is_listening(self) -> bool:
        with socket.socket() as probe:
            probe.settimeout(1)
            return probe.connect_ex((HOST, self.port)) == 0

    def _write(self, path: Path) -> None:
        draft = path.with_suffix(".new")
        with draft.open("w") as file:
            draft.chmod(0o600)
            json.dump(asdict(self), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
