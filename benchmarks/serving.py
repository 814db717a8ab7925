"""Starts one of the product's servers as a user would, on loopback, and ends it."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import jwt

GIFTGENIUS = (sys.executable, "-m", "giftgenius")
LANGGRAPH = (sys.executable, "-m", "langgraph_cli")
CHECKOUT = Path(__file__).resolve().parents[1]
SECRET = "a secret for benchmarks and tests only"


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]
    log: Path


def environment_for(**settings: object) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIFTGENIUS_")}
    quiet = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "ORT_DISABLE_TELEMETRY": "1"}
    return inherited | quiet | {f"GIFTGENIUS_{name.upper()}": str(value) for name, value in settings.items()}


def signed_in(user_id: str) -> dict[str, str]:
    token = jwt.encode({"sub": user_id, "exp": int(time.time()) + 3600}, SECRET)
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def serving(
    *command: str, environment: Mapping[str, str], log: Path, folder: Path | None = None
) -> Iterator[Server]:
    """`--port` is added to the command."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--port", str(port)],
            env=environment,
            cwd=folder or log.parent,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        server = Server(f"http://127.0.0.1:{port}", process, log)
        _wait_for(server)
        yield server
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _wait_for(server: Server) -> None:
    deadline = time.monotonic() + 240
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            httpx.get(f"{server.url}/health", timeout=2, trust_env=False)
            return
        time.sleep(0.2)
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()[-4000:]}")
