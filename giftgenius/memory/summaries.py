"""Compression without a model. Points are kept word for word or not at all, so nothing drifts."""

from collections import Counter
from collections.abc import Iterable, Iterator

from giftgenius.domain.entry import IMPORTANT, LASTING_EVENTS, Entry
from giftgenius.domain.value import Value
from giftgenius.language.terms import terms
from giftgenius.memory.recall.cues import Cue, has_cue, listed, relations
from giftgenius.memory.recall.indexing import sentences

_LONGEST_SENTENCE = 300
_TELLING: tuple[Cue, ...] = ("reason", "stance", "someone", "figure")
_EVENT_WEIGHT = {"suggested": 0.2, "refused": 0.6, "chosen": 0.8} | dict.fromkeys(LASTING_EVENTS, 0.9)


class Point(Value):
    key: str
    """A newer point with the same key supersedes this one."""
    text: str
    importance: float
    turn_id: str | None = None


class Summary(Value):
    points: tuple[Point, ...] = ()
    """Oldest first."""

    @property
    def text(self) -> str:
        return "\n".join(point.text for point in self.points)


def compress(summary: Summary, entries: Iterable[Entry], *, max_chars: int = 1500) -> Summary:
    """Folds entries in, then drops whole points, the least important and oldest first, until it fits.

    Of equally important points, one that has no word of its own goes first.
    Important points, allergies among them, stay even if they alone pass `max_chars`.
    An entry supersedes an earlier one that had the same `data["key"]`.
    """
    points = list(summary.points)
    for entry in entries:
        if entry.searchable and entry.kind != "summary":
            points = _folded(points, entry)
    excess = sum(len(point.text) + 1 for point in points) - 1 - max_chars
    dropped = set()
    for point in _expendable_first(points) if excess > 0 else ():
        if excess > 0 and point.importance < IMPORTANT:
            dropped.add(point)
            excess -= len(point.text) + 1
    return Summary(points=tuple(point for point in points if point not in dropped))


def _expendable_first(points: list[Point]) -> list[Point]:
    words = {point: {term for term in terms(point.text) if term.isalpha()} for point in points}
    uses = Counter(word for each in words.values() for word in each)
    return sorted(points, key=lambda point: (point.importance, any(uses[w] == 1 for w in words[point])))


def _folded(points: list[Point], entry: Entry) -> list[Point]:
    key = str(entry.data.get("key") or entry.id)
    points = [point for point in points if point.key != key]
    for text, importance in _telling(entry) if entry.kind == "message" else [_stated(entry)]:
        same = [point for point in points if point.text.casefold() == text.casefold()]
        importance = max([importance, *(point.importance for point in same)])
        points = [point for point in points if point not in same]
        points.append(Point(key=key, text=text, importance=importance, turn_id=entry.turn_id))
    return points


def _stated(entry: Entry) -> tuple[str, float]:
    details = (entry.data.get(name) for name in ("reason", "condition"))
    unsaid = [detail for detail in details if isinstance(detail, str) and detail not in entry.text]
    text = f"{entry.text} ({'; '.join(unsaid)})" if unsaid else entry.text
    if entry.importance >= IMPORTANT or (entry.event != "suggested" and has_cue("safety", text)):
        return text, IMPORTANT
    if entry.event == "suggested":
        return text, _EVENT_WEIGHT["suggested"]
    return text, max(entry.importance, _EVENT_WEIGHT.get(entry.event or "", 0.6))


def _telling(entry: Entry) -> Iterator[tuple[str, float]]:
    """A message's sentences that say something. They rank below facts, which say it more briefly."""
    for sentence in sentences(entry.text):
        if entry.importance >= IMPORTANT or has_cue("safety", sentence):
            yield sentence, IMPORTANT if len(sentence) <= _LONGEST_SENTENCE else 0.5
            continue
        content = set(terms(sentence)) - listed("small_talk")
        signs = sum(has_cue(cue, sentence) for cue in _TELLING) + bool(content & relations().keys())
        # Two words will do, since Japanese leaves out the subject: 切手を集めています.
        if content and (signs or (len(content) > 1 and not sentence.endswith(("?", "？")))):
            yield sentence, 0.25 + 0.05 * signs if len(sentence) <= _LONGEST_SENTENCE else 0.1
