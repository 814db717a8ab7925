"""How providers differ. What one refuses is learnt from its refusal, and not sent again by this process."""

from typing import Literal

from giftgenius.language import lexicon
from giftgenius.llm.context import Json, Prompt
from giftgenius.llm.failures import ModelError

Method = Literal["json_schema", "tools", "json_mode", "prompt"]
METHODS: tuple[Method, ...] = ("json_schema", "tools", "json_mode", "prompt")

_MOST_OUTPUT = 600
_MOST_WITH_REASONING = 4000
"""A model that wants `max_completion_tokens` spends its hidden reasoning out of them too."""


class Dialect:
    def __init__(self) -> None:
        self.method: Method = METHODS[0]
        """The way of asking for JSON that last worked."""
        self.streams = True
        """Until a stream fails where the same request, unstreamed, works."""
        self._refused: frozenset[str] = frozenset()

    def learns_from(self, error: ModelError) -> bool:
        """Whether the refusal named something that can be left out, and was not until now."""
        news = set(error.about) - self._refused - {"format"}
        if "max_tokens" in news:
            news.discard("max_completion_tokens")  # It is named as the one to use instead.
        self._refused |= news
        return bool(news)

    def body(self, prompt: Prompt, method: Method | None, *, stream: bool) -> Json:
        body: Json = {"max_tokens": _MOST_OUTPUT}
        if "max_tokens" in self._refused:
            body = {"max_completion_tokens": _MOST_WITH_REASONING}
        if prompt.task in ("read", "answer", "summary"):
            body["temperature"] = 0
        if stream:
            body["stream_options"] = {"include_usage": True}
        body |= _asking(prompt, method) if method else {"tools": prompt.tools} if prompt.tools else {}
        return {name: value for name, value in body.items() if name not in self._refused}

    def messages(self, prompt: Prompt) -> list[Json]:
        """Some refuse a tool call that comes back without their hidden reasoning. They get plain text."""
        if "tool_history" not in self._refused:
            return prompt.messages
        messages: list[Json] = []
        for message in prompt.messages:
            if calls := message.get("tool_calls"):
                heading = lexicon.load("en", "prompts")["tool_result"].format(**calls[0]["function"])
                messages[-1]["content"] += f"\n\n{heading}"
            elif message["role"] == "tool":
                messages[-1]["content"] += f"\n{message['content']}"
            else:
                messages.append(dict(message))
        return messages


def after(method: Method) -> Method:
    return METHODS[(METHODS.index(method) + 1) % len(METHODS)]


def _asking(prompt: Prompt, method: Method) -> Json:
    """The prompt's one tool gives the schema. Its task gives the shape too, as some ignore a schema."""
    function = prompt.tools[0]["function"]
    schema = {"name": function["name"], "schema": function["parameters"], "strict": True}
    forced = {"type": "function", "function": {"name": function["name"]}}
    ways: dict[Method, Json] = {
        "json_schema": {"response_format": {"type": "json_schema", "json_schema": schema}},
        "tools": {"tools": prompt.tools, "tool_choice": forced},
        "json_mode": {"response_format": {"type": "json_object"}},
        "prompt": {},
    }
    return ways[method]
