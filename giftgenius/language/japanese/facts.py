"""Age, gender, job, town and size."""

from collections.abc import Iterator, Sequence

from giftgenius.domain.reading import FactKind
from giftgenius.language.japanese.amounts import whole_number
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause, ending, final_ending
from giftgenius.language.japanese.lists import list_after
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.phrases import is_nominal
from giftgenius.language.japanese.statement import Sense, Statement
from giftgenius.language.lexicon import load

_OLDEST = 120


def ages(message: Message) -> Iterator[Statement]:
    index = 0
    while index < len(message):
        value, end = _age_in_years(message, index) or _age_by_stage(message, index) or ("", index + 1)
        if value:
            message.take(index, end)
            if not cues("facts", "not_now").at(message, end):
                yield _fact(message, "age", value, Span(index, end))
        index = end


def descriptions(message: Message, found: Sequence[Person]) -> Iterator[Statement]:
    yield from _genders(message, found)
    yield from _towns(message)
    yield from _jobs(message, found)
    yield from _sizes(message)


def _fact(message: Message, kind: FactKind, value: str, span: Span, ended: bool = False) -> Statement:
    message.take(*span)
    return Statement(Sense(kind, ended=ended), value, span, span)


def _age_in_years(message: Message, start: int) -> tuple[str, int] | None:
    if (years := whole_number(message, start)) is None or years > _OLDEST or message.is_taken(start):
        return None
    if message[start - 1].text == "生後":
        return str(years // 12 if "月" in message[start + 1].text else 0), start + 2
    if message[start - 1].text == "(" and message[start + 1].text == ")":
        return str(years), start + 1
    if not (unit := cues("facts", "age_units").at(message, start + 1)):
        return (str(years), start + 1) if cues("facts", "age_is").before(message, start) else None
    if unit.label == "years":
        return str(years), unit.end
    if unit.label == "gap" or years % 10:
        return None
    low, high = map(int, unit.label.split("-"))
    return f"{years + low}-{years + high}", unit.end


def _age_by_stage(message: Message, start: int) -> tuple[str, int] | None:
    if school := cues("facts", "schools").at(message, start):
        year = whole_number(message, school.end)
        if year and year <= 6:
            age = int(school.label) + year - 1
            grade = cues("facts", "grade").at(message, school.end + 1)
            return f"{age}-{age + 1}", grade.end if grade else school.end + 1
    stage = cues("facts", "stages").at(message, start)
    return (stage.label, stage.end) if stage else None


def _genders(message: Message, found: Sequence[Person]) -> Iterator[Statement]:
    mentioned = [person.span for person in found if person.mention]
    for hit in cues("facts", "genders").find(message):
        sweetheart = Span(hit.start, hit.end).overlaps(mentioned) and message[hit.start].text.startswith("彼")
        spelt_out = message[hit.start].text == message[hit.start].normal  # あ is normalised to 彼.
        if spelt_out and not sweetheart and not ending(message, hit.end).negated:
            yield _fact(message, "gender", hit.label, Span(hit.start, hit.end))


def _compound_before(message: Message, end: int) -> Span:
    start = end
    while is_nominal(message, start - 1) or (message[start - 1].has("地名") and start > end - 4):
        start -= 1
    return Span(start, end)


def _towns(message: Message) -> Iterator[Statement]:
    for hit in cues("facts", "lives_in").find(message):
        place = _compound_before(message, hit.start)
        if any(message[index].has("固有名詞") for index in range(*place)):
            tail = ending(message, hit.end)
            ended = hit.label == "lives" and (tail.past or tail.negated)
            yield _fact(message, "town", message.text(*place), Span(place.start, hit.end), ended)


def _jobs(message: Message, found: Sequence[Person]) -> Iterator[Statement]:
    for hit in cues("facts", "job_is").find(message):
        for job in list_after(message, hit.end)[:1]:
            yield _fact(message, "job", message.text(*job), job)
    starts = {person.span.start for person in found}
    endings = tuple(load("ja", "facts")["job_endings"])
    for end in range(1, len(message) + 1):
        frame = cues("facts", "works_as").at(message, end)
        titled = message[end - 1].text.endswith(endings) and not cues("facts", "not_jobs").before(
            message, end
        )
        if not (titled or (frame and frame.label == "surely")):
            continue
        job = _compound_before(message, end)
        describes = end in starts or (message[end].text == "の" and end + 1 in starts)
        if len(message.text(*job)) > 1 and (frame or describes or (message[end].is_break and found)):
            past = final_ending(message, Span(end, clause(message, end).end)).past and not describes
            ended = past or message[job.start].text == "元" or bool(frame and frame.label == "quit")
            span = Span(job.start, frame.end if frame else end)
            yield _fact(message, "job", message.text(*job).removeprefix("元"), span, ended)


def _sizes(message: Message) -> Iterator[Statement]:
    for hit in cues("facts", "size_is").find(message):
        if cues("facts", "sizes").at(message, hit.end) or message[hit.end].has("数詞"):
            end = hit.end + 1 + (message[hit.end + 1].text.lower() in ("cm", "センチ", "号", "l"))
            yield _fact(message, "size", message.text(hit.end, end), Span(hit.start, end))
    for hit in cues("facts", "sizes").find(message):
        if cues("facts", "wears").at(message, hit.end) and not message.is_taken(hit.start):
            yield _fact(message, "size", message.text(hit.start, hit.end), Span(hit.start, hit.end + 1))
