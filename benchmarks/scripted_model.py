"""An OpenAI-compatible server on loopback that says what it is told to, for tests and benchmarks.

with ScriptedModel(delay=0.5) as model:
    model.script("opening", "What a kind thought.")
    app = giftgenius.connect(**model.settings)
"""

import json
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from giftgenius.language import lexicon

Json = dict[str, Any]
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 40}}
_USUAL: dict[str, Any] = {"read": {"facts": []}, "answer": "I don't know."}


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Fail:
    status: int
    message: str = "Something went wrong."
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Raw:
    """Sent as it is, with status 200. With `stall`, keep-alives follow until the server closes."""

    body: str = ""
    content_type: str = "application/json"
    stall: bool = False


Answer = str | Json | Call | list[Call] | Fail | Raw | Callable[[Json], Any]
"""Words, an object to extract, calls of tools, a failure, or a function from the request to one of these."""


def task_of(request: Json) -> str:
    tasks = lexicon.load("en", "prompts")["tasks"]
    return str(next(task for task, words in tasks.items() if words in request["messages"][0]["content"]))


def event(delta: Json | None = None, **more: Any) -> str:
    choices = [{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}]
    chunk = {"id": "c", "object": "chat.completion.chunk", "choices": [] if delta is None else choices}
    return f"data: {json.dumps(chunk | more)}\n\n"


class ScriptedModel:
    def __init__(self, *, delay: float = 0) -> None:
        self.delay, self.usage = delay, dict(USAGE)
        self.requests: list[Json] = []
        self.keys: list[str | None] = []
        self.refuse: Callable[[Json], Fail | Raw | None] = lambda _: None
        """Sees each request before the script does."""
        self.closing = threading.Event()
        self._scripts: dict[str, deque[Answer]] = defaultdict(deque)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.settings: Json = {"model": "scripted", "openai_base_url": self.url}

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def script(self, task: str, *answers: Answer) -> None:
        """They are given in turn, and the last from then on."""
        self._scripts[task] = deque(answers)

    def asked(self, task: str) -> list[Json]:
        return [request for request in self.requests if task_of(request) == task]

    def answer(self, request: Json) -> Any:
        self.requests.append(request)
        self.closing.wait(self.delay)
        if refusal := self.refuse(request):
            return refusal
        script = self._scripts[task_of(request)]
        answer = script.popleft() if len(script) > 1 else script[0] if script else None
        answer = _USUAL.get(task_of(request), "Happy to help.") if answer is None else answer
        answer = answer(request) if callable(answer) else answer
        if isinstance(answer, dict):
            forced = request.get("tool_choice")
            return [Call(forced["function"]["name"], answer)] if forced else json.dumps(answer)
        return [answer] if isinstance(answer, Call) else answer


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    model: ScriptedModel


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        model, request = self.server.model, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.keys.append(self.headers["Authorization"])
        answer = model.answer(request) if self.path == "/v1/chat/completions" else Fail(404, "Not Found")
        with suppress(ConnectionError):
            if isinstance(answer, Fail):
                self._send(
                    Raw(json.dumps({"error": {"message": answer.message}})), answer.status, answer.headers
                )
            else:
                self._send(answer if isinstance(answer, Raw) else _completion(request, answer, model.usage))

    def _send(self, raw: Raw, status: int = 200, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": raw.content_type, **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(raw.body.encode())
        while raw.stall and not self.server.model.closing.wait(0.05):
            self.wfile.write(b"\n")

    def log_message(self, *_: Any) -> None:
        pass


def _completion(request: Json, answer: str | list[Call], usage: Json) -> Raw:
    counted = {"usage": usage | {"total_tokens": 110}} if usage else {}
    if request.get("stream") and isinstance(answer, str):
        events = [
            event({"role": "assistant", "content": answer[i : i + 3]}) for i in range(0, len(answer), 3)
        ]
        events += [event({}), *([event(**counted)] if "stream_options" in request else [])]
        return Raw("".join([*events, "data: [DONE]\n\n"]), "text/event-stream")
    message: Json = {"role": "assistant", "content": answer}
    if isinstance(answer, list):
        functions = [{"name": call.name, "arguments": json.dumps(call.arguments)} for call in answer]
        message |= {
            "content": None,
            "tool_calls": [{"id": "x", "type": "function", "function": f} for f in functions],
        }
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return Raw(
        json.dumps(
            {"id": "c", "object": "chat.completion", "model": "scripted", "choices": [choice]} | counted
        )
    )
