"""How well memory serves shoppers, from counts taken at each turn."""

from typing import TypedDict, Unpack

from pydantic import computed_field

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.value import Value
from giftgenius.stores.database import Database
from giftgenius.stores.metrics import MetricsTable


class Counters(TypedDict, total=False):
    facts_stated: int
    facts_repeated: int
    contradictions: int
    recalled: int
    recalled_used: int
    questions: int
    questions_repeated: int


class MemoryReport(Value):
    """A rate is None while there is nothing to divide by."""

    turns: int = 0
    facts_stated: int = 0
    facts_repeated: int = 0
    """Stated facts that memory already held."""
    contradictions: int = 0
    """Stated facts that conflicted with a known one."""
    recalled: int = 0
    recalled_used: int = 0
    """Recalled memories that shaped a reply."""
    questions: int = 0
    questions_repeated: int = 0
    """The agent's questions that the shopper had answered before."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rates(self) -> dict[str, float | None]:
        shares = {
            "facts_repeated": (self.facts_repeated, self.facts_stated),
            "contradictions": (self.contradictions, self.facts_stated),
            "recalled_used": (self.recalled_used, self.recalled),
            "questions_repeated": (self.questions_repeated, self.questions),
        }
        return {name: part / whole if whole else None for name, (part, whole) in shares.items()}


class Metrics:
    def __init__(self, db: Database) -> None:
        self._table = MetricsTable(db)

    def count(self, user_id: str, turn_id: str, **counters: Unpack[Counters]) -> None:
        """Sets these counters for the turn and leaves its others, so a replayed turn counts once."""
        numbers = {name: value for name, value in counters.items() if type(value) is int and value >= 0}
        if wrong := counters.keys() - (numbers.keys() & Counters.__optional_keys__):
            raise InvalidInputError(f"{min(wrong)} should be a known counter with a whole number from 0 up.")
        self._table.set(user_id, turn_id, numbers)

    def report(self, user_id: str | None = None) -> MemoryReport:
        """For one user, or for all."""
        return MemoryReport(**self._table.totals(user_id))
