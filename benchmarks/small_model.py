"""Whether the agent survives a real but very bad model, over the real protocol.

python -m benchmarks.small_model PATH/TO/llama-server
"""

import argparse
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

import giftgenius
from benchmarks import smollm
from benchmarks.harness import progress, scratch_servers
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.results import Turn
from giftgenius.language.voice import voice
from giftgenius.llm.tokens import count

KEY = "for-this-run-only"
CONVERSATIONS = (
    (
        "Hello",
        "A gift for my sister. She loves tea and gardening, and is allergic to nuts",
        "Up to $40, and no mugs please",
        "Which of these is best for a beginner?",
        "I'll take the first one",
        "Write a card for her",
    ),
    ("父の誕生日に。コーヒーが好きで、甘いものは苦手です。予算は5000円",),
)


@contextmanager
def llama_server(program: Path, model: Path, context: int) -> Iterator[str]:
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    options = (
        f"--host 127.0.0.1 --port {port} -c {context} -np 1 -t 1 --jinja --seed 1 --api-key {KEY}".split()
    )
    quiet = subprocess.DEVNULL
    with subprocess.Popen([program, "-m", model, *options], stdout=quiet, stderr=quiet) as server:
        try:
            while not _is_up(f"http://127.0.0.1:{port}/health"):
                if server.poll() is not None:
                    raise SystemExit("llama-server stopped before it was ready.")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _is_up(url: str) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(url).is_success
    return False


def talk(app: GiftGenius, user_id: str) -> Iterator[Turn]:
    for messages in CONVERSATIONS:
        thread_id = None
        for message in messages:
            turn = app.ask(message, user_id=user_id, thread_id=thread_id)
            thread_id = turn.thread_id
            yield turn


def outcome(turn: Turn) -> object:
    person = turn.recipient and turn.recipient.model_dump(exclude={"id", "last_used_at"})
    return person, turn.budget, [(s.id, s.price) for s in turn.suggestions], turn.selected_id, turn.awaiting


def problem(turn: Turn) -> str | None:
    return next(
        (name for name, said in voice(turn.locale).texts["model_problem"].items() if said in turn.reply), None
    )


def compare(keyless: GiftGenius, app: GiftGenius) -> None:
    same = total = 0
    for without, turn in zip(talk(keyless, "keyless"), talk(app, "with"), strict=True):
        same, total = same + (outcome(turn) == outcome(without)), total + 1
        own = [line for line in turn.reply.splitlines() if line not in without.reply]
        print(f"turn {total}: problem {problem(turn)}; lines that the keyless reply lacks: {own}", flush=True)
    used = app._services.meter.report("with").total
    print(f"same recipient, budget, suggestions and choice as without a model: {same} of {total} turns")
    print(
        f"{used.calls} calls; {used.input_tokens} in ({used.cached_tokens} cached), {used.output_tokens} out"
    )
    print(f"JSON by {app._services.model and app._services.model.dialect.method}")


def check_estimates(app: GiftGenius, url: str) -> None:
    for thread in app._services.threads.of("with")[::-1]:
        text = "\n".join(m["content"] for m in app._prompts.next("with", thread.thread_id).messages)
        auth = {"Authorization": f"Bearer {KEY}"}
        real = httpx.post(f"{url.removesuffix('/v1')}/tokenize", json={"content": text}, headers=auth).json()
        print(f"a prompt about {thread.title}: estimated {count(text)} tokens, really {len(real['tokens'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("llama_server", type=Path)
    program = parser.parse_args().llama_server
    with tempfile.TemporaryDirectory() as folder, scratch_servers() as servers:
        smollm.convert(model := Path(folder) / "smollm.gguf")
        place = {"database_url": servers.postgres_url(), "redis_url": servers.redis_url(), "home": folder}

        def connect(url: str | None, key: str = KEY) -> GiftGenius:
            settings = {"model": url and smollm.NAME, "openai_base_url": url, "openai_api_key": key}
            return giftgenius.connect(**place, **settings, model_timeout_seconds=120, progress=progress)

        with llama_server(program, model, 4096) as url, connect(None) as keyless, connect(url) as app:
            compare(keyless, app)
            check_estimates(app, url)
        with llama_server(program, model, 256) as url:
            for name, key in [("a wrong key", "wrong"), ("a context of 256 tokens", KEY)]:
                with connect(url, key) as app:
                    print(f"{name} is reported as: {problem(app.ask(CONVERSATIONS[0][1], user_id=name))}")


if __name__ == "__main__":
    main()
