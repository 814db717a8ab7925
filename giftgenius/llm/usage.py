"""Tokens and cost for each turn, conversation and user, and the caps on them."""

from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from typing import Literal, NamedTuple, Protocol

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.facts import Source
from giftgenius.domain.ports import Clock
from giftgenius.domain.value import Value
from giftgenius.llm.failures import ModelError, Problem
from giftgenius.settings import Settings
from giftgenius.stores.database import Database
from giftgenius.stores.usage import UsageTable

USER_CAP_DAYS = 30
_CAPS: dict[Literal["user", "conversation", "turn"], Problem] = {
    "user": "user_cap",
    "conversation": "conversation_cap",
    "turn": "turn_cap",
}


class Spend(NamedTuple):
    input_tokens: int
    output_tokens: int = 0
    cached_tokens: int = 0
    estimated: bool = False


class Account(Protocol):
    def allow(self, tokens: int) -> None:
        """Raises ModelError if a prompt of this size would pass a cap."""

    def record(self, task: str, spend: Spend) -> None: ...


class Tally:
    """An account with no caps that is kept nowhere, for checks and benchmarks."""

    tokens = 0

    def allow(self, tokens: int) -> None:
        return None

    def record(self, task: str, spend: Spend) -> None:
        self.tokens += spend.input_tokens + spend.output_tokens


class Usage(Value):
    user_id: str | None = None
    thread_id: str | None = None
    turn: int | None = None
    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False
    cost: Decimal | None = None
    """In the currency of the configured prices, or None if there were none."""


class UsageReport(Value):
    total: Usage = Usage()
    rows: tuple[Usage, ...] = ()


class Meter:
    def __init__(self, db: Database, clock: Clock, settings: Settings) -> None:
        if (settings.cost_caps or settings.model_prices) and {
            "input",
            "output",
        } - settings.model_prices.keys():
            raise InvalidInputError(
                'Costs need prices per million tokens: GIFTGENIUS_MODEL_PRICES={"input": 0.4, "output": 1.6}.'
            )
        self.table, self.clock, self.settings = UsageTable(db), clock, settings

    def report(self, user_id: str | None = None, thread_id: str | None = None) -> UsageReport:
        """By turn for a conversation, by conversation for a user, and otherwise by user."""
        rows = [Usage(**row) for row in self.table.totals(user_id, thread_id)]
        return UsageReport(total=rows[0], rows=tuple(rows[1:])) if rows else UsageReport()

    def cost(self, spend: Spend) -> Decimal | None:
        if not (prices := self.settings.model_prices):
            return None
        cached = min(spend.cached_tokens, spend.input_tokens)
        reading = (spend.input_tokens - cached) * prices["input"] + cached * prices.get(
            "cached", prices["input"]
        )
        return (reading + spend.output_tokens * prices["output"]) / 1_000_000


@dataclass
class TurnAccount(Tally):
    meter: Meter
    user_id: str
    source: Source

    def allow(self, tokens: int) -> None:
        meter, source, settings = self.meter, self.source, self.meter.settings
        if not (settings.token_caps or settings.cost_caps):
            return
        since = meter.clock() - timedelta(days=USER_CAP_DAYS)
        spent = meter.table.spent(self.user_id, source.thread_id, source.turn_id, since)
        more = {"tokens": tokens, "cost": meter.cost(Spend(tokens)) or 0}
        for scope, problem in _CAPS.items():
            caps = {"tokens": settings.token_caps.get(scope), "cost": settings.cost_caps.get(scope)}
            if any(cap is not None and spent[scope][unit] + more[unit] > cap for unit, cap in caps.items()):
                raise ModelError(problem)

    def record(self, task: str, spend: Spend) -> None:
        """At once, not with the checkpoint: a call that is repeated after a crash is paid for twice."""
        super().record(task, spend)
        meter = self.meter
        call = {"user_id": self.user_id, "at": meter.clock(), "model": meter.settings.model, "task": task}
        meter.table.add(dict(self.source) | spend._asdict() | call | {"cost": meter.cost(spend)})
