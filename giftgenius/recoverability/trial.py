"""Each case is played by twins. One wakes embedded and without the model, the other behind a server."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import redis

from giftgenius.domain.errors import UnavailableError
from giftgenius.domain.ports import Progress
from giftgenius.domain.value import Value
from giftgenius.facade.app import GiftGenius
from giftgenius.recoverability import shop
from giftgenius.recoverability.cases import Case, generate
from giftgenius.recoverability.checks import CHECKS, Visit, come_back
from giftgenius.recoverability.runtimes import Runtime, served
from giftgenius.settings import Settings
from giftgenius.stores.servers.private import PrivateServers
from giftgenius.wiring import connect

_HELD_AT_ONCE = 60
"""Each conversation that is held in mid-run keeps a connection."""
_KEPT_SETTINGS = ("MODEL", "EMBEDDING", "CACHE", "AGENT_NAME", "AGENT_TONE", "AGENT_RULES", "PROMPT")


class Verdict(Value):
    case: Case
    stopped_after: str
    failed: list[str]
    replies: dict[str, list[str]]
    """What each twin heard on waking."""


class Report(Value):
    cases: int
    model: str | None
    stops: int
    """How many different places, by turn and node, a conversation was stopped at."""
    passed: dict[str, int]
    failures: list[Verdict]


def run(count: int, seed: int, other_model: str | None, progress: Progress) -> Report:
    """In an installation of its own, which is thrown away."""
    settings, cases = Settings.read(), generate(count, seed, datetime.now(UTC))
    twins = [(f"{twin}-{case.number}", case) for case in cases for twin in ("embedded", "served")]
    with _installation(settings, progress) as (app, environment):
        shop.stock(app, catalog := Path(environment["GIFTGENIUS_HOME"]) / "shop.jsonl", changed=False)
        stopped: dict[str, tuple[str, str]] = {}
        for start in range(0, len(twins), _HELD_AT_ONCE):
            progress(f"Stopping conversations: {start} of {len(twins)}")
            stopped |= _stop_dead(twins[start : start + _HELD_AT_ONCE], environment)
        with redis.from_url(environment["GIFTGENIUS_REDIS_URL"]) as cache:
            cache.flushall()
        shop.stock(app, catalog, changed=True)
        swapped = {"GIFTGENIUS_MODEL": other_model} if other_model else {}
        with served(environment | swapped) as server, ThreadPoolExecutor(2) as pool:

            def wake(twin: tuple[str, Case]) -> Visit:
                user_id, case = twin
                runtime: Runtime = app if user_id.startswith("embedded") else server
                return come_back(runtime, case, user_id, stopped[user_id][0])

            progress("Waking them")
            visits = dict(zip((user_id for user_id, _ in twins), pool.map(wake, twins), strict=True))
        words_must_match = not (settings.model or other_model)
        judged = [_judged(app, case, visits, stopped, words_must_match) for case in cases]
    return Report(
        cases=count,
        model=settings.model,
        stops=len({(each.case.stop_in, each.stopped_after) for each in judged}),
        passed={name: sum(name not in each.failed for each in judged) for name in (*CHECKS, "runtimes")},
        failures=[each for each in judged if each.failed],
    )


@contextmanager
def _installation(settings: Settings, progress: Progress) -> Iterator[tuple[GiftGenius, dict[str, str]]]:
    """Of the caller's settings only the models' carry over: never their merchant, archive or webhooks."""
    kept = tuple(f"GIFTGENIUS_{name}" for name in _KEPT_SETTINGS)
    inherited = {k: v for k, v in os.environ.items() if k.startswith(kept) or not k.startswith("GIFTGENIUS_")}
    with tempfile.TemporaryDirectory(prefix="giftgenius-") as home:
        servers = PrivateServers(Path(home), settings.cache, progress)
        try:
            own = {"home": home, "database_url": servers.postgres_url(), "redis_url": servers.redis_url()}
            own["jwt_secret"] = secrets.token_urlsafe(32)
            defaults: dict[str, Any] = {
                name: field.get_default(call_default_factory=True)
                for name, field in Settings.model_fields.items()
                if not name.startswith(("embedding", "cache"))
            }
            with connect(progress=progress, **{**defaults, **own}) as app:
                yield app, inherited | {f"GIFTGENIUS_{name.upper()}": value for name, value in own.items()}
        finally:
            servers.stop()


def _stop_dead(
    twins: Sequence[tuple[str, Case]], environment: Mapping[str, str]
) -> dict[str, tuple[str, str]]:
    """Each user's thread, and the node after which it was killed."""
    command, pipe = [sys.executable, "-m", "giftgenius.recoverability.doomed"], subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True) as doomed:
        assert doomed.stdin and doomed.stdout
        try:
            stopped = {}
            for user_id, case in twins:
                print(json.dumps([user_id, case.stored()]), file=doomed.stdin, flush=True)
                if not (answer := doomed.stdout.readline()):
                    raise UnavailableError(
                        f"Case {case.number} failed before it could be stopped; see above."
                    )
                stopped[user_id] = tuple(json.loads(answer))
            return stopped
        finally:
            doomed.kill()


def _judged(
    app: GiftGenius,
    case: Case,
    visits: Mapping[str, Visit],
    stopped: Mapping[str, tuple[str, str]],
    words: bool,
) -> Verdict:
    one, other = users = f"embedded-{case.number}", f"served-{case.number}"
    failed = [
        name for name, check in CHECKS.items() if not all(check(visits[u], app.orders(u)) for u in users)
    ]
    if visits[one].behaviour(with_words=words) != visits[other].behaviour(with_words=words):
        failed.append("runtimes")
    replies = {user: [turn.reply for turn in visits[user].turns] for user in users}
    return Verdict(case=case, stopped_after=stopped[one][1], failed=failed, replies=replies)
