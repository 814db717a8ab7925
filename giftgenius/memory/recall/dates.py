"""The days that a text names: "8 May 2023", "in July", "two weeks ago", 去年の7月."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Any

from giftgenius.domain.reading import Period
from giftgenius.language import lexicon
from giftgenius.memory.recall.cues import folded

_YEARS_BACK = 10
_DAY = timedelta(days=1)


def periods_in(text: str, today: date) -> tuple[list[Period], str]:
    """The periods named, and the folded text without them. With no year given, each past one counts."""
    periods: list[Period] = []
    rest = folded(text)
    for language in lexicon.LANGUAGES:
        for pattern in _patterns(language):
            for found in pattern.finditer(rest):
                parts = {name: said for name, said in found.groupdict().items() if said}
                periods += _periods(parts, lexicon.load(language, "recall"), today)
                rest = rest.replace(found[0], " ", 1)
    return periods, rest


def _periods(parts: dict[str, str], words: dict[str, Any], today: date) -> list[Period]:
    if "named_day" in parts:
        return [_around(today, "day", int(words["days"][parts["named_day"]]))]
    shift = int(words["shifts"][parts["shift"]]) if "shift" in parts else None
    if "unit" in parts:
        back = -int(words["numbers"].get(parts["before"], parts["before"])) if shift is None else shift
        return [_around(today, words["units"][parts["unit"]], back)]
    if "year" in parts or shift is not None:
        return _in_years([int(parts.get("year") or today.year + (shift or 0))], parts, words)
    years = range(today.year, today.year - _YEARS_BACK, -1)
    return [period for period in _in_years(years, parts, words) if period.start <= today]


def _in_years(years: Iterable[int], parts: dict[str, str], words: dict[str, Any]) -> list[Period]:
    named = (number for number, names in enumerate(words["months"], 1) if parts.get("month") in names)
    month = int(parts.get("month_number") or next(named, 0))
    periods = []
    for year in years:
        with suppress(ValueError):  # 30 February
            if "day" in parts:
                periods.append(_around(date(year, month, int(parts["day"])), "day", 0))
            elif "season" in parts:
                periods.append(_months(year, int(words["seasons"][parts["season"]]), 3))
            else:
                periods.append(_months(year, month, 1) if month else _months(year, 1, 12))
    return periods


def _around(day: date, unit: str, shift: int) -> Period:
    if unit == "day":
        return Period(start=day + shift * _DAY, end=day + shift * _DAY)
    if unit == "week":
        monday = day + (7 * shift - day.weekday()) * _DAY
        return Period(start=monday, end=monday + 6 * _DAY)
    return _months(day.year, day.month + shift, 1) if unit == "month" else _months(day.year + shift, 1, 12)


def _months(year: int, month: int, count: int) -> Period:
    start, after = (date(year + (each - 1) // 12, (each - 1) % 12 + 1, 1) for each in (month, month + count))
    return Period(start=start, end=after - _DAY)


@cache
def _patterns(language: str) -> list[re.Pattern[str]]:
    words = lexicon.load(language, "recall")
    slots = {
        "year": r"(?<!\d)(?:19|20)\d\d",
        "month_number": r"(?<!\d)(?:1[0-2]|0?[1-9])",
        "day": r"[0-3]?\d",
        "before": rf"(?<!\d)\d\d?|{_any(words['numbers'])}",
        "month": _any(name for names in words["months"] for name in names),
        "season": _any(words["seasons"]),
        "unit": _any(words["units"]),
        "shift": _any(words["shifts"]),
        "named_day": _any(words["days"]),
    }
    slot = re.compile(f"<({'|'.join(slots)})>")
    return [re.compile(slot.sub(lambda m: f"(?P{m[0]}{slots[m[1]]})", each)) for each in words["dates"]]


def _any(choices: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))
