"""The occasion, the deadline, the destination, and the dates that come round every year."""

from collections.abc import Iterator, Sequence
from datetime import date

from babel import Locale
from dateutil.relativedelta import SU, relativedelta

from giftgenius.domain.reading import FactKind, Mention
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.dates import Day, next_on
from giftgenius.language.japanese.grammar import clause, final_ending
from giftgenius.language.japanese.lists import skip_adverbs
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.statement import Sense, Statement
from giftgenius.language.lexicon import load

_YEARLY: dict[str, FactKind] = {"birthday": "birthday", "born": "birthday", "anniversary": "anniversary"}


def occasions(message: Message) -> list[Hit]:
    found = [hit for hit in cues("occasions", "occasions").find(message) if not _is_outgrown(message, hit)]
    for hit in found:
        message.take(hit.start, hit.end)
    return found


def _is_outgrown(message: Message, hit: Hit) -> bool:
    """ゲームを卒業しました is no graduation."""
    particle = skip_adverbs(message, hit.start) - 1
    if hit.label != "graduation" or message[hit.start + 1].lemma != "する":
        return False
    return (
        message[particle].is_particle("を", "は", "から")
        and message[particle - 1].has("普通名詞")
        and not message[particle - 1].has("副詞可能")
        and not message.is_taken(particle - 1)
        and not cues("occasions", "schools").before(message, particle)
        and not cues("people", "relations").before(message, particle)
    )


def coming(message: Message, found: Sequence[Hit]) -> str | None:
    """The occasion that the gift is for, which neither last year's nor the shopper's own is."""
    for hit in found:
        time = cues("grammar", "times").before(message, hit.start - (message[hit.start - 1].text == "の"))
        bygone = time and time.label in ("once", "last_time") and message[hit.start - 1].text == "の"
        denied = cues("grammar", "corrections").at(message, hit.end) or cues("occasions", "received").at(
            message, hit.end
        )
        if hit.label not in ("born", "nothing") and not bygone and not denied:
            return hit.label
    return None


def honoured_on(occasion: str | None) -> Mention | None:
    """母の日 names its recipient."""
    implied = load("ja", "occasions")["recipients"].get(occasion)
    return Mention(**implied) if implied else None


def yearly(message: Message, days: Sequence[Day], found: Sequence[Hit]) -> Iterator[Statement]:
    for day in days:
        near = [hit for hit in found if Span(hit.start, hit.end).overlaps([message.sentence(day.span.start)])]
        hit = min(near, key=lambda hit: abs(hit.start - day.span.start), default=None)
        # In 誕生日プレゼントを3月1日までに the date is only a deadline.
        if (
            hit
            and day.month_day
            and hit.label in _YEARLY
            and not cues("dates", "due").at(message, day.span.end)
        ):
            span = Span(min(hit.start, day.span.start), max(hit.end, day.span.end))
            yield Statement(Sense(_YEARLY[hit.label]), day.month_day, span, span)


def deadline(message: Message, days: Sequence[Day], found: Sequence[Hit], today: date) -> date | None:
    for day in reversed(days):
        if day.date >= today and _is_due(message, day, found):
            return day.date
    for hit in found:
        if cues("dates", "due").at(message, hit.end) and (holiday := _holiday(hit.label, today)):
            return holiday
    return None


def destination(message: Message) -> str | None:
    countries: dict[str, str] = {
        name: code for code, name in Locale("ja").territories.items() if code.isalpha()
    }
    countries |= load("ja", "occasions")["places"]
    for index, token in enumerate(message.tokens):
        if token.text not in countries:
            continue
        end = index + 1
        while message[end].has("地名") or (message[end].text == "の" and message[end + 1].has("地名")):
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
    if cues("dates", "due").at(message, day.span.end) or message.text(*day.span).endswith(
        ("以内", "中", "内")
    ):
        return True
    if message[day.span.start - 1].text == "あと":
        return True
    if final_ending(message, Span(day.span.end, min(around.end, day.span.end + 5))).past or cues(
        "dates", "habitual"
    ).before(message, day.span.start):
        return False
    festive = any(around.start <= hit.start < around.end and hit.label != "born" for hit in found)
    alone = day.span.start == 0 and all(
        token.has("助詞", "助動詞") or token.is_break for token in message.tokens[day.span.end :]
    )
    shopping = found or cues("acts", "gift_words").first(message) or cues("dates", "due").first(message)
    visit = bool(shopping and cues("dates", "meeting").first(message, around))
    return festive or alone or visit or bool(cues("dates", "handing_over").first(message, around))


def _holiday(occasion: str, today: date) -> date | None:
    if not (rule := load("ja", "occasions")["holidays"].get(occasion)):
        return None
    if "day" in rule:
        return next_on(int(rule["month"]), int(rule["day"]), today)
    sunday = relativedelta(month=int(rule["month"]), day=1, weekday=SU(int(rule["sunday"])))
    return next(day for ahead in (0, 1) if (day := today + relativedelta(years=ahead) + sunday) >= today)
