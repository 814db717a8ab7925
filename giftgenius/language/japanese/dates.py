"""Days ahead (deadlines), days of the year (birthdays) and periods gone by."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from giftgenius.domain.reading import Period
from giftgenius.language.japanese.amounts import whole_number
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span

_UNITS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_LEAP_YEAR = 2000


@dataclass(frozen=True)
class Day:
    span: Span
    date: date
    month_day: str | None = None
    """"MM-DD", when the day was named by the calendar rather than counted from today."""


def days(message: Message, today: date) -> list[Day]:
    found: list[Day] = []
    index = 0
    while index < len(message):
        day = None
        with suppress(ValueError, OverflowError):  # 2月30日 is no day.
            day = _calendar_day(message, index, today) or _counted_day(message, index, today)
            day = day or _relative_day(message, index, today)
        if day:
            found.append(day)
            message.take(*day.span)
        index = day.span.end if day else index + 1
    return found


def next_on(month: int, day: int, today: date) -> date:
    """The next time that day of the year comes. 29 February falls on the 28th in other years."""
    leap_day = date(_LEAP_YEAR, month, day)
    years = (leap_day + relativedelta(year=today.year + ahead) for ahead in (0, 1))
    return next(candidate for candidate in years if candidate >= today)


def period(message: Message, today: date) -> Period | None:
    """The stretch of the past that a question is about: 去年の7月, 先週, 3か月前."""
    with suppress(ValueError, OverflowError):
        named = next(_past_units(message, today), None)
        months = (_counted(message, index, "月") for index in range(len(message)))
        if month := next(filter(None, months), None):
            first = date(named[1].year if named and named[0] == "year" else today.year, month, 1)
            return _whole("month", first if named or first <= today else first - _UNITS["year"])
        if named:
            return _whole(*named)
    return None


def _past_units(message: Message, today: date) -> Iterator[tuple[str, date]]:
    for index in range(len(message)):
        count, unit = whole_number(message, index), cues("dates", "units").at(message, index + 1)
        if count and unit and message[unit.end].text == "前":
            yield unit.label, today - _UNITS[unit.label] * count
        elif count and unit and unit.label == "year" and count > 1900:
            yield "year", date(count, 1, 1)
        elif hit := cues("dates", "relative").at(message, index):
            name, offset = hit.label.split()
            if int(offset) <= 0:
                yield name, today + _UNITS[name] * int(offset)


def _whole(unit: str, day: date) -> Period:
    start = {
        "day": day,
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }[unit]
    return Period(start=start, end=start + _UNITS[unit] - timedelta(days=1))


def _counted(message: Message, index: int, counter: str) -> int | None:
    return whole_number(message, index) if message[index + 1].text == counter else None


def _calendar_day(message: Message, start: int, today: date) -> Day | None:
    """2027年3月3日, 3月3日, 3/3 or 3月末."""
    year = _counted(message, start, "年") or _counted(message, start, "/") or _counted(message, start, "-")
    year = year if year and year > 1900 else None
    index = start + (2 if year else 0)
    month = _counted(message, index, "月") or _counted(message, index, "/")
    if not (month := month or (_counted(message, index, "-") if year else None)):
        return None
    index += 2 + (message[index + 2].text == "の")
    if part := cues("dates", "month_parts").at(message, index):
        last = next_on(month, 1, today.replace(day=1)) + relativedelta(day=int(part.label))
        return Day(Span(start, part.end), last if last >= today else last + _UNITS["year"])
    if not (day := whole_number(message, index)):
        return None
    when = date(year, month, day) if year else next_on(month, day, today)
    return Day(Span(start, index + 1 + (message[index + 1].text == "日")), when, f"{month:02}-{day:02}")


def _counted_day(message: Message, start: int, today: date) -> Day | None:
    """3日後, 2週間以内, あと10日, or the 20日 of 20日までに."""
    count, unit = whole_number(message, start), cues("dates", "units").at(message, start + 1)
    if not count or not unit:
        return None
    ahead = cues("dates", "ahead").at(message, unit.end)
    if ahead or message[start - 1].normal in ("後", "あと"):
        return Day(Span(start, ahead.end if ahead else unit.end), today + _UNITS[unit.label] * count)
    if (
        message[start + 1].text == "日"
        and message[start - 1].text != "月"
        and message[unit.end].is_particle("まで", "に", "が")
        and count <= 31
    ):
        month = today if count >= today.day else today + _UNITS["month"]
        return Day(Span(start, unit.end), month + relativedelta(day=count))
    return None


def _relative_day(message: Message, start: int, today: date) -> Day | None:
    """明日, 金曜, 来週の金曜日, 今週中, 来月の10日 or 月末."""
    hit = cues("dates", "relative").at(message, start)
    if not hit:
        weekday = cues("dates", "weekdays").at(message, start)
        if not weekday:
            return None
        ahead = (int(weekday.label) - today.weekday() - 1) % 7 + 1
        return Day(Span(start, weekday.end), today + timedelta(days=ahead))
    unit, offset = hit.label.split()
    moment = today + _UNITS[unit] * int(offset)
    whole, index = _whole(unit, moment), hit.end + (message[hit.end].text == "の")
    if unit == "week" and (weekday := cues("dates", "weekdays").at(message, index)):
        return Day(Span(start, weekday.end), whole.start + timedelta(days=int(weekday.label)))
    if unit == "month" and (day := _counted(message, index, "日")):
        return Day(Span(start, index + 2), moment.replace(day=day), f"{moment.month:02}-{day:02}")
    if unit == "month" and (part := cues("dates", "month_parts").at(message, index)):
        return Day(Span(start, part.end), moment + relativedelta(day=int(part.label)))
    if cues("dates", "whole_spans").at(message, start):
        return Day(Span(start, hit.end), whole.end)
    if within := cues("dates", "by_the_end").at(message, hit.end):
        return Day(Span(start, hit.end if within.label == "until" else within.end), whole.end)
    if unit == "week":
        return Day(Span(start, hit.end), moment if int(offset) else whole.end)
    return Day(Span(start, hit.end), moment) if unit == "day" else None
