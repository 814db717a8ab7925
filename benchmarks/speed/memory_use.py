"""The resident memory of `giftgenius serve` over 10,000 turns. Reads Linux's /proc."""

import re
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import httpx

from benchmarks.harness import CACHE, progress
from benchmarks.serving import GIFTGENIUS, environment_for, serving
from benchmarks.speed.bench import Bench, Json
from benchmarks.speed.shoppers import Said, crowd
from benchmarks.speed.shops import shop

_SAMPLES = 100


def run(bench: Bench) -> Json:
    count, samples = bench.scaled(10_000, _SAMPLES), []
    with shop(bench, name="served") as app:
        parts = app._parts
        urls = {"database_url": parts.db.url, "redis_url": parts.redis_url}
        # One client sends all day's turns in minutes, so its allowance is raised. It is still counted.
        settings = environment_for(home=parts.settings.home, cache=CACHE, requests_per_minute=10**6, **urls)
        with (
            serving(*GIFTGENIUS, "serve", environment=settings, log=bench.kept / "serve.log") as server,
            httpx.Client(base_url=f"{server.url}/api/v1", timeout=600, trust_env=False) as client,
        ):

            def send(said: Said, user_id: str, thread_id: str | None) -> Any:
                path = f"/conversations/{thread_id}/messages" if thread_id else "/conversations"
                answer = client.post(path, json={"text": said.text}, headers={"X-GiftGenius-User": user_id})
                return SimpleNamespace(**answer.raise_for_status().json())

            for done, _ in enumerate(islice(crowd(4, send), count), 1):
                if done % (count // _SAMPLES) == 0:
                    samples.append((done, _megabytes(server.process.pid, "VmRSS")))
                    progress(f"{done:,} turns: {samples[-1][1]} MB")
            return {"turns": count, "mb": samples, "peak_mb": _megabytes(server.process.pid, "VmHWM")}


def _megabytes(pid: int, field: str) -> int:
    [kibibytes] = re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return round(int(kibibytes) * 1024 / 1e6)
