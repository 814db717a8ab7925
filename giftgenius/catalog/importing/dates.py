"""The moments at which sales start and end."""

import re
import unicodedata
from datetime import datetime, timedelta, tzinfo

from giftgenius.catalog.importing.rows import BadRowError, shown

_YEAR_LAST = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-]\d{2,4}\b")
_EXCEL_DAY_ZERO = "1899-12-30"


class Dates:
    """Reads one file's dates. It sees them all first, since the others settle what 01/02/2026 means."""

    def __init__(self, now: datetime, zone: tzinfo | None) -> None:
        self._now, self._zone = now, zone or now.tzinfo
        self._day_first: set[bool] = set()

    def observe(self, cell: str) -> None:
        if (parts := _YEAR_LAST.match(cell)) and max(int(parts[1]), int(parts[2])) > 12:
            self._day_first.add(int(parts[1]) > 12)

    def start(self, cell: str) -> datetime | None:
        return self._read(cell, "00:00:00") if cell else None

    def end(self, cell: str) -> datetime | None:
        """A day without a time lasts to its end."""
        return self._read(cell, "23:59:59") if cell else None

    def _read(self, cell: str, default_time: str) -> datetime:
        orders = (self._day_first or {True, False}) if _YEAR_LAST.match(cell) else {False}
        readings = {self._parse(cell, default_time, day_first) for day_first in orders}
        # Which of two past days is meant makes no difference to any price from now on.
        if len(readings) > 1 and max(readings) > self._now:
            raise BadRowError(f"the date {shown(cell)} could be day or month first; write it as 2026-12-31")
        return min(readings)

    def _parse(self, cell: str, default_time: str, day_first: bool) -> datetime:
        from dateutil.parser import parse

        text = re.sub("[年月]", "-", unicodedata.normalize("NFKC", cell[:60])).replace("日", " ")
        default = datetime.fromisoformat(f"{self._now.year}-01-01T{default_time}").replace(tzinfo=self._zone)
        try:
            if serial := re.fullmatch(r"(\d{5})(\.\d+)?", text):
                day = datetime.fromisoformat(_EXCEL_DAY_ZERO) + timedelta(seconds=round(float(text) * 86_400))
                text = str(day if serial[2] else day.date())
            if len(text) < 6:
                raise ValueError(text)
            moment = parse(text, default=default, dayfirst=day_first)
            return moment.astimezone(self._zone)
        except (ValueError, OverflowError):
            raise BadRowError(f"the date {shown(cell)} cannot be read; write it as 2026-12-31") from None
