"""The chat model, with bounded retries. Whatever goes wrong comes out as a `ModelError`."""

import json
import logging
import re
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import Self, TypeVar

from langchain_core.messages import AIMessage
from pydantic import SecretStr

from giftgenius.domain.errors import InvalidInputError
from giftgenius.llm.context import Json, Prompt
from giftgenius.llm.dialect import METHODS, Dialect, Method, after
from giftgenius.llm.endpoint import Endpoint
from giftgenius.llm.failures import PASSING, ModelError, Problem
from giftgenius.llm.tokens import as_json, count
from giftgenius.llm.usage import Account, Spend
from giftgenius.settings import Settings

T = TypeVar("T")
log = logging.getLogger("giftgenius")

_FIRST_PAUSE = 0.25
_REST_IF_HUNG = 30
_LONGEST_REST = 60
_LONGEST_ANSWER = 20_000
_URL = re.compile(r"(?i)https?://([^\s/@]+@)?([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/\S*)?")
_MUSING = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class ChatModel:
    def __init__(self, endpoint: Endpoint, retries: int) -> None:
        self.endpoint, self.dialect, self._retries = endpoint, Dialect(), retries
        self._failing = False
        """While it is, each turn tries once rather than waiting through the retries again."""
        self._resting: tuple[float, Problem] = (0, "timeout")
        """Until when it is not tried at all, and why."""

    @classmethod
    def configured(cls, settings: Settings) -> Self | None:
        name, url = (settings.model or "").strip(), (settings.openai_base_url or "").strip()
        if not name:
            return None
        if url and not _URL.fullmatch(url):
            raise InvalidInputError("OPENAI_BASE_URL should look like http://localhost:8080/v1.")
        key = settings.openai_api_key.get_secret_value().strip() if settings.openai_api_key else ""
        if not (key.isascii() and key.isprintable()):
            raise InvalidInputError("OPENAI_API_KEY holds a character that no key has; copy it again.")
        url = url.rstrip("/").removesuffix("/chat/completions")
        endpoint = Endpoint(
            name, url or None, SecretStr(key) if key else None, settings.model_timeout_seconds
        )
        return cls(endpoint, settings.model_retries)

    def warm_up(self) -> None:
        _ = self.endpoint.chat

    def extract(self, prompt: Prompt, account: Account, parse: Callable[[Json], T]) -> T:
        """`parse` raises ValueError at an object of the wrong shape."""
        method, refusals, misfires = self.dialect.method, 0, 0

        def attempt() -> T:
            nonlocal method, refusals, misfires
            try:
                parsed = parse(_object_in(self._whole(prompt, account, method)))
            except ModelError as error:
                refusals += error.problem == "refused"
                if error.problem != "refused" or refusals >= len(METHODS):
                    raise
                method = after(method)
                return attempt()
            except (ValueError, RecursionError):
                misfires += 1
                if misfires > 1:  # Some providers accept a format and then ignore it.
                    method = after(method)
                raise ModelError("garbage") from None
            self.dialect.method = method
            return parsed

        return self._persist(attempt)

    def respond(self, prompt: Prompt, account: Account) -> AIMessage:
        """Words, or calls of the prompt's tools."""

        def attempt() -> AIMessage:
            answer = self._whole(prompt, account, None)
            if not (answer.text.strip() or (prompt.tools and answer.tool_calls)):
                raise ModelError("garbage")
            return answer

        return self._persist(attempt)

    def stream(self, prompt: Prompt, account: Account) -> Generator[str, None, None]:
        """The text so far, as it grows. Once it has begun, a failure is not retried."""

        def begin(*, stream: bool) -> tuple[str, Generator[AIMessage, None, None]]:
            parts = self._exchange(prompt, account, None, stream=stream)
            if not (first := next((part.text for part in parts if part.text.strip()), None)):
                raise ModelError("garbage")
            return first, parts

        def attempt() -> tuple[str, Generator[AIMessage, None, None]]:
            if self.dialect.streams:
                try:
                    return begin(stream=True)
                except ModelError as error:
                    if error.problem not in ("garbage", "refused"):
                        raise
            begun = begin(stream=False)
            self.dialect.streams = False
            return begun

        first, parts = self._persist(attempt)
        with closing(parts):
            yield first
            yield from (part.text for part in parts)

    def _persist(self, attempt: Callable[[], T]) -> T:
        """Tries again after a passing failure, unless that would begin after two time-outs' worth of time."""
        began, retries = time.monotonic(), 0 if self._failing else self._retries
        if began < self._resting[0]:
            raise ModelError(self._resting[1])
        tried = 0
        while True:
            try:
                result = attempt()
            except ModelError as error:
                pause = _FIRST_PAUSE * 2**tried if error.wait is None else error.wait
                late = pause > self.endpoint.timeout / 2 and error.wait is not None
                late |= time.monotonic() + pause - began > 2 * self.endpoint.timeout
                if error.problem not in PASSING or tried == retries or late:
                    self._give_up(error)
                    raise
                time.sleep(pause)
                tried += 1
            else:
                self._failing = False
                return result

    def _give_up(self, error: ModelError) -> None:
        hangs = self._failing and error.problem == "timeout"
        if rest := _REST_IF_HUNG if hangs else error.problem in PASSING and error.wait:
            self._resting = time.monotonic() + min(rest, _LONGEST_REST), error.problem
        self._failing = error.problem in ("timeout", "unreachable")
        log.warning("Going on without the chat model: %s", error)

    def _whole(self, prompt: Prompt, account: Account, method: Method | None) -> AIMessage:
        return [AIMessage(""), *self._exchange(prompt, account, method, stream=False)][-1]

    def _exchange(
        self, prompt: Prompt, account: Account, method: Method | None, *, stream: bool
    ) -> Generator[AIMessage, None, None]:
        """The answer so far, each time that it grows. Whatever came is paid for, used or not."""
        account.allow(prompt.tokens)
        text, last, usage = "", None, None
        try:
            for last in self._send(prompt, method, stream):
                text, usage = text + last.text, last.usage_metadata or usage
                yield last.model_copy(update={"content": _UNPRINTABLE.sub("", _MUSING.sub("", text))})
                if len(text) > _LONGEST_ANSWER:
                    raise ModelError("garbage")
        finally:
            if usage and usage["input_tokens"] > 0:
                cached = usage.get("input_token_details", {}).get("cache_read") or 0
                account.record(prompt.task, Spend(usage["input_tokens"], usage["output_tokens"], cached))
            elif last:
                written = count(text + as_json(last.tool_calls or ""))
                account.record(prompt.task, Spend(prompt.tokens, written, estimated=True))

    def _send(self, prompt: Prompt, method: Method | None, stream: bool) -> Iterator[AIMessage]:
        while True:
            body = self.dialect.body(prompt, method, stream=stream)
            try:
                yield from self.endpoint.send(self.dialect.messages(prompt), body, stream=stream)
                return
            except ModelError as error:
                # Another thread may have learnt the same a moment ago.
                learnt = self.dialect.learns_from(error)
                if not (learnt or body != self.dialect.body(prompt, method, stream=stream)):
                    raise


def _object_in(answer: AIMessage) -> Json:
    """Models that are only asked for JSON put it in a fence, or after a sentence."""
    if answer.tool_calls:
        return answer.tool_calls[0]["args"]
    found: Json = json.JSONDecoder().raw_decode(answer.text, answer.text.index("{"))[0]
    return found
