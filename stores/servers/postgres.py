"""A private Postgres with pgvector."""

import shutil
import sys
import tempfile
from pathlib import Path

from giftgenius.stores.servers.account import Account, seen_from_inside
from giftgenius.stores.servers.address import HOST, Address
from giftgenius.stores.servers.server import Server

_MAJOR = 18  # A data format: another major version cannot open existing homes.
_ROLE = _DATABASE = "giftgenius"
_CTYPE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_SETTINGS = {
    "listen_addresses": HOST,
    "unix_socket_directories": "",
    "max_connections": "200",
    # Containers give /dev/shm 64 MB, which a parallel index build outgrows.
    "dynamic_shared_memory_type": "mmap",
    "jit": "off",
    # Failed statements and the rows that they quote would put shoppers' words in the log.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}


class Postgres(Server):
    name = "Postgres"
    release = f"postgres-{_MAJOR}"
    packages = (f"postgresql {_MAJOR}.*", "pgvector >=0.8.1")
    pid_file = "postmaster.pid"

    def _url(self, address: Address) -> str:
        return f"postgresql://{_ROLE}:{address.password}@{HOST}:{address.port}/{_DATABASE}"

    def _command(self, programs: Path, address: Address) -> tuple[list[str], str]:
        settings = [f"--{name}={value}" for name, value in _SETTINGS.items()]
        data = seen_from_inside(self._data)
        return [str(programs / "postgres"), "-D", data, "-p", str(address.port), *settings], ""

    def _is_ready(self) -> bool:
        """Postgres listens before it accepts clients, and gives its state in the pid file's last line."""
        try:
            state = (self._data / self.pid_file).read_bytes().split()[-1:]
        except FileNotFoundError:
            return False
        return state == [b"ready"] and super()._is_ready()

    def _create_data(self, programs: Path, address: Address) -> None:
        for abandoned in self._folder.glob("draft-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # A name of its own, as an initdb whose parent was killed may still be writing to the last one.
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=self._folder))
        data = seen_from_inside(draft)
        initdb = [str(programs / "initdb"), "-D", data, "-U", _ROLE, "--auth=reject", "-E", "UTF8"]
        # The built-in provider sorts the same on every system, so a moved home keeps valid indexes.
        locale = ["--locale-provider=builtin", "--builtin-locale=C.UTF-8", f"--lc-ctype={_CTYPE}"]
        self._set_up([*initdb, *locale], draft)
        self._set_up(
            [str(programs / "postgres"), "--single", "-D", data, "--exit_on_error=on", "postgres"],
            draft,
            # Stretching slows each connection and adds nothing to a random 192-bit password.
            "SET scram_iterations = 1\n"
            f"ALTER ROLE {_ROLE} PASSWORD '{address.password}'\n"
            f"CREATE DATABASE {_DATABASE}\n",
        )
        (draft / "pg_hba.conf").write_text(f"host all all {HOST}/32 scram-sha-256\n")
        draft.rename(self._data)

    def _set_up(self, command: list[str], draft: Path, stdin: str = "") -> None:
        account = Account.for_setting_up()
        account.own(draft)
        with self._log.open("ab") as log:
            if account.spawn(command, draft, log, stdin=stdin).wait() != 0:
                raise self._failure("start")
