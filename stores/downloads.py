"""What is fetched on first use: once a machine, by one process at a time, and whole or not at all."""

import asyncio
import re
import shutil
import textwrap
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from giftgenius.domain.errors import UnavailableError

CHANNEL = "conda-forge"
_PATIENCE_SECONDS = 8
_LONGEST_TRANSFER_SECONDS = 900
_COMPLETE = ".complete"


def prepare_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Have `fill` make the folder unless it has before. What an interrupted run left is thrown away."""
    try:
        if (folder / _COMPLETE).exists():
            return folder
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if not (folder / _COMPLETE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                # A mark rather than a rename: conda programs have their folder's path written into them.
                (folder / _COMPLETE).touch()
    except OSError as error:
        raise UnavailableError(
            f"Could not write to {folder.parent} ({error.strerror or error}); "
            "make it a writable folder with 1 GB free and try again."
        ) from error
    return folder


@contextmanager
def downloading(what: str, source: str) -> Iterator[None]:
    """Turn any failure into one sentence. The download libraries' errors share no base class."""
    try:
        _knock(source)
        yield
    except Exception as error:
        first_sentence = re.split(r"\.\s|\n", str(error).strip())[0].rstrip(".")
        cause = textwrap.shorten(first_sentence, 160, placeholder="…") or type(error).__name__
        raise UnavailableError(
            f"Could not download {what}, which the first run needs ({cause}); "
            "check the network connection and try again."
        ) from error


def install_programs(what: str, specs: Sequence[str], folder: Path, cache: Path) -> None:
    """Install conda packages, and all that they depend on, into the folder."""
    import rattler

    async def install() -> None:
        client = rattler.Client(timeout=_LONGEST_TRANSFER_SECONDS)
        gateway = rattler.Gateway(cache / "conda" / "index", client=client)
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve([CHANNEL], specs, gateway, virtual_packages=machine)
        packages = cache / "conda" / "packages"
        await rattler.install(records, folder, packages, show_progress=False, client=client)

    with downloading(what, rattler.Channel(CHANNEL).base_url):
        _run(install())


def unpack_data(what: str, archive: str, sha256: str, folder: Path) -> None:
    """Unpack one conda archive of data into the folder, without what it depends on."""
    import rattler
    from rattler.package_streaming import download_and_extract

    channel = rattler.Channel(CHANNEL).base_url

    async def unpack() -> None:
        client = rattler.Client(timeout=_LONGEST_TRANSFER_SECONDS)
        digest, _ = await download_and_extract(client, f"{channel.rstrip('/')}/noarch/{archive}", folder)
        if digest.hex() != sha256:
            raise ValueError("its checksum is wrong")

    with downloading(what, channel):
        _run(unpack())


def _knock(source: str) -> None:
    """On a network that drops packets, the download libraries would wait for minutes."""
    import httpx

    try:
        httpx.head(source, timeout=_PATIENCE_SECONDS)
    except httpx.ConnectError as error:
        # The host is there, and the library may trust certificates that httpx does not.
        if "CERTIFICATE_VERIFY_FAILED" not in str(error):
            raise


def _run(work: Coroutine[Any, Any, None]) -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # An asynchronous caller's loop cannot be entered twice.
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)
