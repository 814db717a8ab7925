"""Days that come round every year, and the events that a shopper is told of."""

from calendar import isleap
from collections.abc import Iterator
from datetime import date, datetime
from typing import Literal

from giftgenius.domain.facts import Fact, Rules, current
from giftgenius.domain.people import Person
from giftgenius.domain.value import Value

Yearly = Literal["birthday", "anniversary"]
AlertKind = Literal[Yearly, "unfinished", "price", "stock"]
YEARLY: tuple[Yearly, ...] = ("birthday", "anniversary")


class Alert(Value):
    """It holds only ids, so forgetting a person or a date leaves no words of theirs behind."""

    id: str
    user_id: str
    kind: AlertKind
    thread_id: str
    recipient_id: str | None = None
    product_id: str | None = None
    locale: str
    created_at: datetime
    read_at: datetime | None = None


def next_time(month_and_day: str, today: date) -> date | None:
    """Today or later. 29 February is kept on the 28th in other years, so that no gift is late."""
    try:
        day = date.fromisoformat(f"2000-{month_and_day}")
    except ValueError:
        return None

    def in_year(year: int) -> date:
        leap_day = (day.month, day.day) == (2, 29)
        return date(year, day.month, 28 if leap_day and not isleap(year) else day.day)

    return in_year(today.year) if in_year(today.year) >= today else in_year(today.year + 1)


def coming(person: Person, rules: Rules, today: date) -> Iterator[tuple[Yearly, date, Fact]]:
    for fact in current(person.statements, rules):
        for kind in YEARLY:
            if fact.kind == kind and (day := next_time(fact.value, today)):
                yield kind, day, fact
