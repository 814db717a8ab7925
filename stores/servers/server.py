"""The life of one private server: installed, started, found again by other processes, and stopped."""

import fcntl
import os
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar

from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.ports import Progress
from giftgenius.stores.downloads import install_programs, prepare_once
from giftgenius.stores.servers.account import Account
from giftgenius.stores.servers.address import Address

_START_SECONDS = 120  # Postgres may have a crash to recover from.
_STOP_SECONDS = 60


class Server(ABC):
    """A server is alive while it holds the lock on its `alive` file, which it inherits at its start.

    The kernel frees that lock when the server's last process ends. So unlike a pid file, it cannot be
    left behind by a kill or a reboot, or be copied with a home.
    """

    name: ClassVar[str]
    release: ClassVar[str]
    packages: ClassVar[tuple[str, ...]]
    pid_file: ClassVar[str]

    def __init__(self, home: Path, cache: Path, progress: Progress) -> None:
        self._folder = home / self.name.lower()
        self._data = self._folder / "data"
        self._log = self._folder / "server.log"
        self._address = self._folder / "address.json"
        self._alive = self._folder / "alive"
        self._cache = cache
        self._progress = progress

    @abstractmethod
    def _url(self, address: Address) -> str: ...

    @abstractmethod
    def _create_data(self, programs: Path, address: Address) -> None:
        """Make the data folder, whole or not at all."""

    @abstractmethod
    def _command(self, programs: Path, address: Address) -> tuple[list[str], str]:
        """The arguments and the standard input. Every user can see arguments, so secrets go in the input."""

    def _is_ready(self) -> bool:
        return (self._data / self.pid_file).exists() and Address.read(self._address).is_listening()

    def url_if_running(self) -> str | None:
        with self._explaining():
            return self._url(Address.read(self._address)) if self._is_alive() and self._is_ready() else None

    def start(self) -> str:
        if url := self.url_if_running():
            return url
        with self._explaining(), self._in_turn():
            # Alive but not ready: on its way up or down, or its workers have yet to notice a kill.
            self._wait("start", _START_SECONDS, lambda: not self._is_alive() or self._is_ready())
            if not self._is_alive():
                self._launch(self._install())
            return self._url(Address.read(self._address))

    def stop(self) -> bool:
        with self._explaining():
            if not self._is_alive():
                return False
            with self._in_turn():
                self._wait("stop", _STOP_SECONDS, lambda: not self._is_alive() or self._interrupt())
                self._wait("stop", _STOP_SECONDS, lambda: not self._is_alive())
            return True

    def _install(self) -> Path:
        account = Account.for_serving()

        def fill(folder: Path) -> None:
            self._progress(f"Installing {self.name} (first run only)")
            install_programs(self.name, self.packages, folder, self._cache)
            account.let_run(folder)

        return prepare_once(account.programs_folder(self._cache) / self.release, fill) / "bin"

    def _launch(self, programs: Path) -> None:
        self._progress(f"Starting {self.name}")
        if self._log.exists():
            self._log.replace(self._log.with_suffix(".previous.log"))
        address = Address.read(self._address) if self._data.exists() else Address.make_up()
        address = address.claim(self._address)
        if not self._data.exists():
            self._create_data(programs, address)
        (self._data / self.pid_file).unlink(missing_ok=True)
        account = Account.for_serving()
        account.own(self._data)
        command, stdin = self._command(programs, address)
        with self._alive.open("a") as alive, self._log.open("ab") as log:
            fcntl.flock(alive, fcntl.LOCK_EX)
            process = account.spawn(command, self._data, log, stdin=stdin, inherit=(alive.fileno(),))
        threading.Thread(target=process.wait, daemon=True).start()  # Leaves no zombie in a long-lived parent.
        self._wait("start", _START_SECONDS, lambda: not self._is_alive() or self._is_ready())
        if not self._is_alive():
            raise self._failure("start")

    def _interrupt(self) -> bool:
        """Ask for a quick, clean shutdown. False if the server has not written its pid yet."""
        try:
            pid = int((self._data / self.pid_file).read_bytes().partition(b"\n")[0])
        except (FileNotFoundError, ValueError):
            return False
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGINT)
            os.kill(pid, signal.SIGCONT)  # A suspended server would never see the first.
        return True

    def _is_alive(self) -> bool:
        try:
            with self._alive.open() as alive:
                fcntl.flock(alive, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except FileNotFoundError:
            return False
        except BlockingIOError:
            return True
        return False

    def _wait(self, action: str, seconds: float, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                raise self._failure(action)
            time.sleep(0.02)

    def _failure(self, action: str) -> UnavailableError:
        return UnavailableError(f"The private {self.name} server did not {action}; see {self._log} for why.")

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """One thread of one process at a time starts or stops the server."""
        self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        if self._folder.stat().st_uid != os.geteuid():  # One `sudo` would take the data from its owner.
            raise PermissionError(f"{self._folder} belongs to another user")
        self._folder.chmod(0o700)
        with (self._folder / "turn").open("a") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            yield

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UnavailableError(
                f"Could not run the private {self.name} server ({error}); set GIFTGENIUS_HOME and "
                "GIFTGENIUS_CACHE to folders of your own, or give the URL of a server that you run."
            ) from error
