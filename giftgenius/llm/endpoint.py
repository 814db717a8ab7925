"""One request to an OpenAI-compatible server, within a time limit."""

from collections.abc import Generator
from contextvars import Context
from dataclasses import dataclass
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

from langchain_core.messages import AIMessage
from pydantic import SecretStr

from giftgenius.llm.context import Json
from giftgenius.llm.failures import ModelError, explained

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI


@dataclass(frozen=True)
class Endpoint:
    model: str
    url: str | None
    key: SecretStr | None
    timeout: float

    @cached_property
    def chat(self) -> "ChatOpenAI":
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(
            model=self.model,
            base_url=self.url,
            api_key=self.key
            or SecretStr("none"),  # The client insists on one, and a local server ignores it.
            timeout=self.timeout,
            max_retries=0,
            use_responses_api=False,
            stream_usage=False,
        )

    def send(self, messages: list[Json], body: Json, *, stream: bool) -> Generator[AIMessage, None, None]:
        """The answer, or its chunks.

        The request runs in a thread of its own for two reasons. The client's time-out is between bytes, so a
        server that sends keep-alives would never meet it. And an empty context has no callbacks, so the
        graph's `messages` and event streams never carry words that have not been checked.
        """
        if not (self.url or self.key):
            raise ModelError("no_key")
        chat, arrivals, dropped = self.chat, SimpleQueue[Any](), Event()

        def request() -> None:
            try:
                # As `extra_body`, since the client would rename `max_tokens` and raise on a cut-off answer.
                answer = chat.stream if stream else lambda *given, **more: [chat.invoke(*given, **more)]
                for part in answer(messages, extra_body=body):
                    if dropped.is_set():
                        return
                    arrivals.put(part)
                arrivals.put(None)
            except Exception as error:
                arrivals.put(explained(error))

        Thread(target=Context().run, args=(request,), name="giftgenius-model", daemon=True).start()
        deadline = monotonic() + self.timeout
        try:
            while (part := arrivals.get(timeout=max(0, deadline - monotonic()))) is not None:
                if isinstance(part, ModelError):
                    raise part
                yield part
        except Empty:
            raise ModelError("timeout") from None
        finally:
            dropped.set()
