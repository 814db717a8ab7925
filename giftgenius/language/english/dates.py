"""Days and stretches of time, relative to the shopper's today."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from dateutil import parser
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from giftgenius.domain.reading import Period
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.vocabulary import entry

_NAMES = parser.parserinfo()
_DAYS = {"today": 0, "tomorrow": 1, "day after tomorrow": 2, "fortnight": 14}


@dataclass(frozen=True)
class Day:
    date: date
    words: Words
    is_calendar: bool
    """It names a month and a day, so it can be a birthday."""


def coming_day(message: Message, at: int) -> Day | None:
    """The day, today or later, that the words from `at` name."""
    match = message.at(at, "time.days")
    if match and match.label == "day of month" and not message.before(at, "time.before_day"):
        return None  # "The first time" is no date.
    if match and match.label == "numeric":
        match = _numeric(message, at)
    try:
        day = _resolved(message, match) if match else None
    except (ValueError, OverflowError):  # "February 30"
        return None
    return Day(day, match.words, match.label in ("calendar", "numeric")) if match and day else None


def holiday(name: str, today: date) -> date | None:
    """The next time that a fixed holiday comes round."""
    if not (rule := entry("time.holidays").get(name)):
        return None
    return next(day for year in (today.year, today.year + 1) if (day := _in_year(rule, year)) >= today)


def _in_year(rule: str, year: int) -> date:
    if rule == "easter":
        return easter(year)
    month, number, *name = rule.split()
    if name:
        return date(year, int(month), 1) + relativedelta(
            weekday=weekday(_NAMES.weekday(name[0]) or 0, int(number))
        )
    return date(year, int(month), int(number))


def _numeric(message: Message, at: int) -> Match | None:
    """ "12/20" or "2026-12-20": figures and marks with no space between."""
    end = at + 1
    while message.norm(end) in ("/", "-") and message.norm(end + 1).isdecimal():
        end += 2
    words = message.words[at:end]
    is_date = len(words) == 5 or (len(words) == 3 and words[1].norm == "/")
    return Match("numeric", words, {}) if is_date and " " not in message.quote(words) else None


def _resolved(message: Message, match: Match) -> date | None:
    today, norms = message.situation.today, [word.norm for word in match.words]
    if match.label in _DAYS:
        return today + timedelta(days=_DAYS[match.label])
    if match.label in ("calendar", "numeric", "day of month"):
        return _calendar(message, match)
    if match.label == "count":
        return today + _length(match.words)
    if match.label == "end of month":
        return today + relativedelta(months="next" in norms, day=31)
    if match.label == "next":
        return today + _length(match.words)
    named = next((number for norm in norms if (number := _NAMES.weekday(norm)) is not None), None)
    day = today + relativedelta(weekday={"weekend": 5, "end of week": 4}.get(match.label, named))
    if match.label == "weekday" and day == today and "this" not in norms:
        day += timedelta(weeks=1)
    is_this_week = day.isocalendar().week == today.isocalendar().week
    return day + timedelta(weeks=1) if "next" in norms and is_this_week else day


def _calendar(message: Message, match: Match) -> date:
    today = message.situation.today
    parts = [str(word.ordinal or word.number or word.norm) for word in match.words if word.norm != "the"]
    if match.label == "day of month":
        day = today + relativedelta(day=int(parts[0]))
        return day if day >= today else today + relativedelta(months=1, day=int(parts[0]))
    is_day_first = message.situation.currency not in ("USD", "JPY") and len(parts[0]) < 4
    text = "".join(parts) if match.label == "numeric" else " ".join(parts)
    leap_year = datetime.combine(date(2000, 1, 1), datetime.min.time())
    said = parser.parse(text, default=leap_year, dayfirst=is_day_first).date()
    if said >= today:
        return said
    days = (
        date(year, 1, 1) + relativedelta(month=said.month, day=said.day)
        for year in range(today.year, today.year + 9)
    )
    return next(day for day in days if day >= today and day.day == said.day)


def _length(words: Words) -> relativedelta:
    """ "Three weeks", "a couple of days", "month"."""
    counts = [word.number or entry("time.counts").get(word.norm) for word in words]
    count = int(next((count for count in reversed(counts) if count), 1))
    unit = next(unit for word in words if (unit := word.norm.removesuffix("s")) in entry("time.units"))
    days, months = map(int, entry("time.units")[unit].split())
    return relativedelta(days=days * count, months=months * count)


def past_period(words: Words, today: date) -> Period | None:
    """The stretch of time that a question looks back on: "in July", "last year", "two weeks ago"."""
    match = phrases("time.periods").first(words)
    try:
        return _period(match, today) if match else None
    except (ValueError, OverflowError):  # "9999 years ago"
        return None


def _period(match: Match, today: date) -> Period | None:
    norms = [word.norm for word in match.words]
    year = next((int(word.number) for word in match.words if word.number and word.number > 1900), None)
    year = today.year - 1 if norms[-2:] == ["last", "year"] else year
    if match.label == "month":
        month = next(month for norm in norms if (month := _NAMES.month(norm)))
        is_ahead = month > today.month or (month == today.month and norms[0] == "last")
        return _whole("month", date(year or today.year - is_ahead, month, 1))
    if match.label == "year":
        return _whole("year", date(year, 1, 1)) if year else None
    if match.label == "past":
        return Period(start=today - _length(match.words), end=today)
    if match.label == "holiday":
        christmas = date(today.year - ((today.month, today.day) <= (12, 25)), 12, 25)
        return Period(start=christmas.replace(month=11, day=1), end=christmas.replace(day=31))
    if match.label in ("today", "yesterday"):
        return _whole("day", today - timedelta(days=match.label == "yesterday"))
    unit = next(unit for norm in norms if (unit := norm.removesuffix("s")) in entry("time.units"))
    return _whole(unit, today if match.label == "this" else today - _length(match.words))


def _whole(unit: str, day: date) -> Period:
    """The day, week, month or year that holds `day`."""
    if unit == "year":
        return Period(start=day.replace(month=1, day=1), end=day.replace(month=12, day=31))
    if unit == "month":
        return Period(start=day.replace(day=1), end=day + relativedelta(day=31))
    monday = day - timedelta(days=day.weekday())
    return (
        Period(start=day, end=day) if unit == "day" else Period(start=monday, end=monday + timedelta(days=6))
    )
