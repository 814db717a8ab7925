"""Loads the product once, then keeps a forked worker on each socket, replacing any that is killed."""

import gc
import json
import os
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection, Listener
from typing import Any, NoReturn

from psycopg.conninfo import make_conninfo

from benchmarks.chaos import messages, patches
from benchmarks.chaos.desk import Desk
from benchmarks.chaos.messages import ANSWERING, Failed, Place, Reached, Request
from giftgenius.graph import builder
from giftgenius.wiring import connect


def main() -> None:
    """Reads its set-up from the first line, and answers with the graph's nodes once it is ready."""
    setup = json.loads(sys.stdin.readline())
    patches.apply(setup["merchant_timeout"])
    _warm_up(setup)
    gc.freeze()
    listeners = [Listener(path, backlog=128) for path in setup["sockets"]]
    print(json.dumps([node.__name__ for node in builder.NODES]), flush=True)
    workers = {_fork(listener, setup): listener for listener in listeners}
    while True:
        pid, status = os.wait()
        if not os.WIFSIGNALED(status):
            return
        listener = workers.pop(pid)
        workers[_fork(listener, setup)] = listener


def _warm_up(setup: dict[str, Any]) -> None:
    """It stops short of an order, so that every order at the merchant is a shopper's."""
    with connect(**setup["settings"], **setup["model"]) as app:
        desk, thread_id = Desk(app), None
        desk.stock(setup["cents"])
        for text in (messages.OPENING, messages.OPEN_QUESTION, messages.CHOICE, messages.address(1), "no"):
            thread_id = desk.ask("warm-up", thread_id, text, text).thread_id


def _fork(listener: Listener, setup: dict[str, Any]) -> int:
    if not (pid := os.fork()):
        os.setsid()  # As a server's workers are: each on its own.
        Worker(setup).serve(listener)
    return pid


class Worker:
    def __init__(self, setup: dict[str, Any]) -> None:
        self._setup, self._opening = setup, threading.Lock()
        self._desks: dict[bool, Desk] = {}

    def serve(self, listener: Listener) -> NoReturn:
        threading.Thread(target=_end_with_the_harness).start()
        while True:
            threading.Thread(target=self._attend, args=(listener.accept(),)).start()

    def _attend(self, shopper: Connection) -> None:
        with shopper, suppress(EOFError, ConnectionError):
            request: Request = shopper.recv()

            def passing(place: Place) -> None:
                if place in request.stops:
                    shopper.send(Reached(place, os.getpid()))
                    shopper.recv()

            patches.passing.set(passing)
            patches.bypassing.set(request.bypass_ledger)
            try:
                answer = getattr(self._desk(request.with_model), request.action)(**request.arguments)
                passing(ANSWERING)
            except Exception as error:
                answer = Failed(type(error).__name__, traceback.format_exc())
            shopper.send(answer)

    def _desk(self, with_model: bool) -> Desk:
        with self._opening:
            if with_model not in self._desks:
                # The pid tells the harness whose connections to drop, and who is calling the merchant.
                settings, pid = self._setup["settings"], os.getpid()
                own = {
                    "database_url": make_conninfo(settings["database_url"], application_name=f"worker {pid}"),
                    "merchant_url": f"{self._setup['proxy']}/{pid}",
                }
                model = self._setup["model"] if with_model else {}
                self._desks[with_model] = Desk(connect(**settings | own | model))
            return self._desks[with_model]


def _end_with_the_harness() -> None:
    """The harness holds the other end of standard input, so this works even if it is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
