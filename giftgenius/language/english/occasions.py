"""What the gift is for, when it must arrive, and the dates worth remembering."""

from dataclasses import dataclass, field
from datetime import date

from giftgenius.domain.reading import Claim
from giftgenius.language.english.dates import Day, coming_day, holiday
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases


@dataclass
class Timing:
    occasion: str | None = None
    deadline: date | None = None
    claims: list[Claim] = field(default_factory=list)


def read_timing(message: Message, people: People, is_request: bool) -> Timing:
    events = [event for event in message.find("time.occasions") if not _is_aside(message, event)]
    timing, told = Timing(), []
    for day in _days(message):
        event = _event_on(message, day, events)
        is_yearly = bool(event and event.label in ("birthday", "anniversary") and day.is_calendar)
        if event and is_yearly:
            timing.claims.append(_yearly(message, people, event, day))
            if not is_request and message.norm(event.start - 1) != "for" and not _is_for(message, event):
                told.append(event)  # "Dad's birthday is March 3" is a fact, and no errand.
                continue
        if event or message.before(day.words[0].index, "time.due") or _is_answer(message, day):
            timing.deadline = timing.deadline or day.date
    for event in events:
        if message.before(event.start, "time.due_by"):
            timing.deadline = timing.deadline or holiday(event.label, message.situation.today)
    wanted = [event for event in events if event not in told and not message.before(event.start, "time.born")]
    if wanted := [event for event in wanted if event.words[0].norm != "born"]:
        timing.occasion = max(
            wanted,
            key=lambda event: (
                event.words[0].sentence == wanted[0].words[0].sentence,
                _is_for(message, event),
            ),
        ).label
    for event in events:
        if all(
            word.number is None and not word.ordinal for word in event.words
        ):  # "Turning 60" is an age too.
            message.take(event.words)
    return timing


def _is_aside(message: Message, event: Match) -> bool:
    """ "Last Christmas", "she loves Halloween" and "his 1st flat" are not what the gift is for."""
    if event.words[-1].ordinal and not is_nth_birthday(message, event):
        return True
    earlier = message.words[message.sentence(event.start)[0].index : event.start]
    if (
        message.norm(event.start - 1) == "and"
        and message.is_edge(event.end)
        and phrases("time.liking").first(earlier)
    ):
        return True
    if phrases("time.past").first(message.clause(event.start)) and not message.at(event.end, "time.gift"):
        return True
    return (
        message.has(event.end, "time.goods") or message.before(event.start, "time.not_occasion") is not None
    )


def _is_for(message: Message, event: Match) -> bool:
    return bool(message.at(event.end, "time.gift") or message.before(event.start, "time.for"))


def _days(message: Message) -> list[Day]:
    days, at = [], 0
    while at < len(message.words):
        day = coming_day(message, at)
        if day and message.is_free(day.words) and not message.before(at, "time.not_ahead"):
            days.append(day)
            message.take(day.words)
        at += len(day.words) if day else 1
    return days


def _event_on(message: Message, day: Day, events: list[Match]) -> Match | None:
    first = day.words[0]
    near = [event for event in events if event.words[0].sentence == first.sentence]
    if message.before(first.index, "time.due_by"):
        return None
    return min(near, key=lambda event: abs(event.end - first.index), default=None)


def _is_answer(message: Message, day: Day) -> bool:
    """Whether the day stands by itself: "Dad, $40, next Friday"."""
    start, end = day.words[0].index, day.words[-1].index + 1
    return message.is_edge(start - 1) and message.is_edge(end) and day.words[0].number is None


def _yearly(message: Message, people: People, event: Match, day: Day) -> Claim:
    owner = people.ending_at(event.start - 1) if message.norm(event.start - 1) == "'s" else None
    about = people.about(owner) if owner else people.myself if message.norm(event.start - 1) == "my" else None
    return Claim(
        kind="birthday" if event.label == "birthday" else "anniversary",
        value=f"{day.date:%m-%d}",
        quote=message.quote(sorted([*event.words, *day.words], key=lambda word: word.index)),
        about=about,
    )


def is_nth_birthday(message: Message, match: Match) -> bool:
    """ "Dad's 60th" is one, unless a noun follows."""
    stands_alone = message.is_edge(match.end) or message.has(
        match.end, "grammar.function", "traits.after_age"
    )
    return stands_alone and (match.words[-1].ordinal or 0) > 9
