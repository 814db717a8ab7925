"""The two places where a conversation wakes up: embedded, and behind a server."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

import httpx
import jwt

from giftgenius.domain.errors import UnavailableError
from giftgenius.facade.results import Turn


class Runtime(Protocol):
    """The facade is one."""

    def ask(self, text: str, *, user_id: str, thread_id: str | None = None) -> Turn: ...

    def resume(self, thread_id: str, *, user_id: str) -> Turn: ...


@dataclass(frozen=True)
class Served:
    client: httpx.Client
    secret: str

    def ask(self, text: str, *, user_id: str, thread_id: str | None = None) -> Turn:
        return self._post(f"/{thread_id}/messages" if thread_id else "", user_id, {"text": text})

    def resume(self, thread_id: str, *, user_id: str) -> Turn:
        return self._post(f"/{thread_id}/resume", user_id, None)

    def _post(self, path: str, user_id: str, body: dict[str, str] | None) -> Turn:
        token = jwt.encode({"sub": user_id, "exp": 2**32}, self.secret)
        headers = {"Authorization": f"Bearer {token}"}
        response = self.client.post(f"/api/v1/conversations{path}", json=body, headers=headers)
        if response.is_error:
            raise UnavailableError(f"The server answered {response.status_code}: {response.text}")
        return Turn.model_validate_json(response.content)


@contextmanager
def served(environment: Mapping[str, str]) -> Iterator[Served]:
    command = [sys.executable, "-m", "giftgenius", "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline().split() if server.stdout else []
            if not (url := next((word for word in said if word.startswith("http://")), None)):
                raise UnavailableError("The server did not start; `giftgenius doctor` may say why.")
            with httpx.Client(base_url=url, timeout=600, trust_env=False) as client:
                yield Served(client, environment["GIFTGENIUS_JWT_SECRET"])
        finally:
            server.kill()
