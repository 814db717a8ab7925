"""Why a model did not answer. A provider's own words are dropped, as they may quote the key or the prompt."""

import re
from email.utils import mktime_tz, parsedate_tz
from time import time
from typing import Literal

from giftgenius.domain.errors import UnavailableError
from giftgenius.language.voice import voice

Problem = Literal[
    "timeout", "unreachable", "rate_limited", "garbage",
    "no_key", "wrong_key", "no_credit", "unknown_model", "too_long", "refused",
    "turn_cap", "conversation_cap", "user_cap",
]  # fmt: skip

PASSING: tuple[Problem, ...] = ("timeout", "unreachable", "rate_limited", "garbage")
"""Another try may go better."""

# Providers agree on neither status nor code: a bad key may be a 400, and an overflow a 500.
_SIGNS: dict[Problem, str] = {
    "too_long": r"context.(length|size|window)|(prompt|input) is too long|input token count|too many input",
    "wrong_key": r"api.key.{0,20}(not valid|invalid|expired)|(invalid|incorrect|valid).api.key",
    "no_credit": r"insufficient.(quota|balance|credit)|credit.balance",
    "unknown_model": r"model.{1,80}not.(found|exist)|(invalid|unknown|valid).model",
}
_BY_STATUS: dict[int, Problem] = {
    401: "wrong_key", 402: "no_credit", 403: "wrong_key", 404: "unknown_model",
    408: "timeout", 413: "too_long", 429: "rate_limited",
}  # fmt: skip
_FEATURES = {
    "max_tokens": r"max_tokens",
    "max_completion_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "stream_options": r"stream_options|include_usage",
    "tool_history": r"thought.signature|reasoning.(content|details)",
    "format": r"response.format|json.(schema|object)|tool|function.call|grammar",
}


class ModelError(UnavailableError):
    def __init__(self, problem: Problem, *, wait: float | None = None, about: tuple[str, ...] = ()) -> None:
        super().__init__(voice("en").say(f"model_problem.{problem}"))
        self.problem, self.wait = problem, wait
        self.about = about
        """The features of the request that the refusal names."""


def explained(error: Exception) -> ModelError:
    import openai

    if isinstance(error, openai.APIConnectionError):
        return ModelError("timeout" if isinstance(error, openai.APITimeoutError) else "unreachable")
    if not isinstance(error, openai.APIError):
        return ModelError("garbage")  # A page of HTML, no choices, half a stream: each raises its own kind.
    words = f"{error.message} {error.body}"[:4000].lower()
    response = error.response if isinstance(error, openai.APIStatusError) else None
    status = response.status_code if response is not None else 500
    named = next((problem for problem, sign in _SIGNS.items() if re.search(sign, words)), None)
    about = tuple(feature for feature, sign in _FEATURES.items() if re.search(sign, words))
    if named is None and about and status not in (401, 402, 403, 408, 429):
        return ModelError("refused", about=about)
    problem = named or _BY_STATUS.get(status, "unreachable" if status >= 500 else "refused")
    return ModelError(problem, wait=_seconds(response.headers.get("retry-after", "")) if response else None)


def _seconds(retry_after: str) -> float | None:
    """It is a number of seconds or a date."""
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after):
        return float(retry_after)
    moment = parsedate_tz(retry_after)
    return max(0, mktime_tz(moment) - time()) if moment else None
