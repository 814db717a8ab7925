"""The process that is killed. It brings each conversation to its stop and holds it there, in mid-run."""

import json
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import Any

from giftgenius.facade.app import GiftGenius
from giftgenius.recoverability.cases import SCRIPT, Case
from giftgenius.wiring import connect


def main() -> None:
    """Reads [user id, case] on each line, and answers with the thread and the node that it stopped after."""
    now = datetime.now(UTC)
    app = connect(clock=lambda: now)
    for user_id, described in map(json.loads, sys.stdin):
        case = Case.model_validate(described)
        now = case.long_ago
        app.ask(case.line("long_ago"), user_id=user_id)
        app.ask(case.line("agreement"), user_id=user_id)
        now = case.stopped_at
        node = _until_stopped(partial(_play, app, user_id, case))
        print(json.dumps([app._conversations.owned(None, user_id).thread_id, node]), flush=True)


def _until_stopped(play: Callable[[Callable[[str], None]], None]) -> str:
    stopped = Future[str]()

    def stop(node: str) -> None:
        stopped.set_result(node)
        threading.Event().wait()

    def run() -> None:
        try:
            play(stop)
        except Exception as error:
            stopped.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return stopped.result()


def _play(app: GiftGenius, user_id: str, case: Case, stop: Callable[[str], None]) -> None:
    thread_id, checkpoints = None, count()
    for name in SCRIPT[: SCRIPT.index(case.stop_in)]:
        thread_id = app.ask(case.line(name), user_id=user_id, thread_id=thread_id).thread_id

    def listener(event: dict[str, Any]) -> None:
        # The first checkpoint holds only the input, and is announced before it is saved.
        if "node" in event and (seen := next(checkpoints)) == case.stop_after_checkpoints:
            stop(event["node"] if seen > 1 else "input")

    app._conversations.ask(case.line(case.stop_in), user_id, thread_id, listener=listener)
    stop("the turn")


if __name__ == "__main__":
    main()
