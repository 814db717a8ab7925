"""The occasion, the deadline, the destination, and the dates that come round every year."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal

from babel import Locale
from dateutil.relativedelta import SU, relativedelta

from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.dates import Day, next_on
from giftgenius.language.japanese.grammar import clause, final_ending
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.lexicon import load


def occasions(message: Message) -> list[Hit]:
    found = list(cues("occasions", "occasions").find(message))
    for hit in found:
        message.take(hit.start, hit.end)
    return found


def coming(message: Message, found: Sequence[Hit]) -> Hit | None:
    """The occasion that the gift is for, which last year's is not."""
    for hit in found:
        time = cues("grammar", "times").before(message, hit.start - (message[hit.start - 1].text == "の"))
        corrected = cues("grammar", "corrections").at(message, hit.end)
        if not corrected and not (time and time.label in ("once", "last_time")):
            return hit
    return None


def deadline(message: Message, days: Sequence[Day], found: Sequence[Hit], today: date) -> date | None:
    for day in reversed(days):
        if day.date >= today and _is_due(message, day, found):
            return day.date
    for hit in found:
        if cues("dates", "due").at(message, hit.end) and (holiday := _holiday(hit.label, today)):
            return holiday
    return None


def yearly(
    message: Message, days: Sequence[Day], found: Sequence[Hit]
) -> Iterator[tuple[Literal["birthday", "anniversary"], str, Span]]:
    for day in days:
        sentence = message.sentence(day.span.start)
        near = [hit for hit in found if sentence.start <= hit.start < sentence.end]
        hit = min(near, key=lambda hit: abs(hit.start - day.span.start), default=None)
        # In 誕生日プレゼントを3月1日までに the date is only a deadline.
        if not (hit and day.month_day) or cues("dates", "due").at(message, day.span.end):
            continue
        span = Span(min(hit.start, day.span.start), max(hit.end, day.span.end))
        if hit.label == "birthday":
            yield "birthday", day.month_day, span
        elif hit.label == "anniversary":
            yield "anniversary", day.month_day, span


def destination(message: Message) -> str | None:
    countries = {name: code for code, name in Locale("ja").territories.items() if code.isalpha()}
    countries |= load("ja", "occasions")["places"]
    for index, token in enumerate(message.tokens):
        if token.text not in countries:
            continue
        end = index + 1
        while message[end].has("地名") or message[end].text == "の" and message[end + 1].has("地名"):
            end += 1
        sent = cues("occasions", "sent_to").at(message, end)
        if (sent and not final_ending(message, Span(end, sent.end)).past) or cues(
            "occasions", "address_is"
        ).before(message, index):
            message.take(index, end)
            return countries[token.text]
    return None


def _is_due(message: Message, day: Day, found: Sequence[Hit]) -> bool:
    around = clause(message, day.span.start)
    if cues("grammar", "corrections").at(message, day.span.end):
        return False
    if cues("dates", "due").at(message, day.span.end) or message[day.span.end - 1].text in ("以内", "中"):
        return True
    if final_ending(message, around).past or cues("dates", "habitual").before(message, day.span.start):
        return False
    festive = any(around.start <= hit.start < around.end for hit in found)
    alone = day.span.start == 0 and all(
        token.has("助詞", "助動詞") or token.is_break for token in message.tokens[day.span.end :]
    )
    return festive or alone or bool(cues("dates", "handing_over").first(message, around))


def _holiday(occasion: str, today: date) -> date | None:
    if not (rule := load("ja", "occasions")["holidays"].get(occasion)):
        return None
    if "day" in rule:
        return next_on(int(rule["month"]), int(rule["day"]), today)
    sunday = relativedelta(month=int(rule["month"]), day=1, weekday=SU(int(rule["sunday"])))
    return next(day for ahead in (0, 1) if (day := today + relativedelta(years=ahead) + sunday) >= today)
