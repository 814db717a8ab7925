"""The harness's side of the workers: starting them, calling them as a client would, and killing them."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Client
from pathlib import Path
from typing import Any

from benchmarks.chaos.messages import Failed, Reached, Request
from benchmarks.serving import CHECKOUT, environment_for

_KILL_TOGETHER = 6
_BUSY_AT_ONCE = 4
"""Every busy request dies with its worker and is done again, so more would only waste time."""
_BUSY_SECONDS = 1.5
_MOST_FAILURES = 25
_LONGEST_SILENCE_SECONDS = 300


class GaveUpError(Exception):
    pass


class Workers:
    def __init__(self, sockets: list[str], nodes: list[str], merchant_timeout: float) -> None:
        self.sockets, self.nodes = sockets, nodes
        self.killed: set[int] = set()
        self.retried: list[str] = []
        """Why, for each request that had to be sent again."""
        self._held: Counter[int] = Counter()
        self._killing, self._busy = threading.Condition(), threading.Semaphore(_BUSY_AT_ONCE)
        self._longest_hold = 0.7 * merchant_timeout  # What is held may be a call to the merchant.

    def call(self, request: Request, first: int, reached: Callable[[Reached], None] = lambda _: None) -> Any:
        """Sends the same request until it is acknowledged, to each worker in turn."""
        failures, socket = 0, first
        while True:
            try:
                answer = self._send(self.sockets[socket % len(self.sockets)], request, reached)
            except (EOFError, ConnectionResetError, BrokenPipeError):
                self.retried.append("worker killed")
            else:
                if not isinstance(answer, Failed):
                    return answer
                self.retried.append(answer.error)
                if (failures := failures + 1) == _MOST_FAILURES:
                    raise GaveUpError(answer.detail)
                time.sleep(0.1 * failures)
            socket += 1

    def kill(self, pid: int) -> bool:
        """Waits a moment for others to reach their places in that worker. False if it was dead already."""
        with self._killing:
            if pid in self.killed:
                return False
            self._held[pid] += 1
            if self._held[pid] < _KILL_TOGETHER:
                self._killing.wait_for(lambda: pid in self.killed, self._longest_hold)
            if pid not in self.killed:
                os.kill(pid, signal.SIGKILL)
                self.killed.add(pid)
                self._killing.notify_all()
            return True

    def _send(self, socket: str, request: Request, reached: Callable[[Reached], None]) -> Any:
        with ExitStack() as stack:
            with self._busy:
                worker = stack.enter_context(Client(socket))
                worker.send(request)
                worker.poll(_BUSY_SECONDS)
            while worker.poll(_LONGEST_SILENCE_SECONDS):
                if not isinstance(answer := worker.recv(), Reached):
                    return answer
                reached(answer)
                if answer.pid in self.killed:
                    raise EOFError
                worker.send(None)
        raise GaveUpError(f"A worker never answered {request}.")


@contextmanager
def two_workers(folder: Path, **setup: Any) -> Iterator[Workers]:
    sockets, log = [str(folder / name) for name in "ab"], folder / "workers.log"
    inherited = {name: value for name, value in environment_for().items() if not name.startswith("OPENAI_")}
    with (
        log.open("wb") as errors,
        subprocess.Popen(
            [sys.executable, "-m", "benchmarks.chaos.nursery"],
            cwd=CHECKOUT,
            env=inherited | {"OPENBLAS_NUM_THREADS": "1", "LANGSMITH_TRACING": "false"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            start_new_session=True,
        ) as nursery,
    ):
        assert nursery.stdin and nursery.stdout
        try:
            print(json.dumps(setup | {"sockets": sockets}), file=nursery.stdin, flush=True)
            if not (ready := nursery.stdout.readline()):
                raise RuntimeError(f"The workers did not start:\n{log.read_text()[-4000:]}")
            yield Workers(sockets, json.loads(ready), setup["merchant_timeout"])
        finally:
            nursery.kill()  # The workers end when its standard input closes.
