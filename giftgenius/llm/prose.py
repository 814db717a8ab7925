"""Taking what can be used of a model's prose."""

import re
from collections.abc import Iterable, Iterator

from giftgenius.language.terms import terms
from giftgenius.llm import cues
from giftgenius.llm.checking import Grounds

_MOST_PHRASED = 3
_MOST_SENTENCES = 8
_KEPT_SHARE = 0.6
_STOP = re.compile(r"[.!?。！？]\W*$")


def tidy(text: str) -> str:
    return re.sub(r"\*+|^\s*(?:[-•]|[0-9]{1,2}\.) ", "", text, flags=re.MULTILINE)


def checked_stream(growing: Iterable[str], grounds: Grounds, asks: str | None) -> Iterator[str]:
    """Each sentence once it is whole and has passed. The first that fails ends it.

    A question needs the cue `asks`, since the shopper's answer is read as one to the agent's own question.
    """
    for number, sentence in enumerate(_as_finished(growing), 1):
        wrong_question = cues.is_question(sentence) and not (asks and cues.has(asks, sentence))
        stray = not _STOP.search(sentence) or cues.has("as_the_shopper", sentence)
        if number > _MOST_PHRASED or wrong_question or stray or grounds.fault(sentence):
            return
        yield _spaced(sentence, grounds, first=number == 1)


def checked_whole(text: str, grounds: Grounds) -> tuple[str, str | None]:
    """The text without its questions, or its first fault: to drop a sentence could reverse the sense."""
    statements = [sentence for sentence in cues.sentences(tidy(text)) if not cues.is_question(sentence)]
    if not 0 < len(statements) <= _MOST_SENTENCES:
        return "", "its length"
    if fault := next(filter(None, map(grounds.fault, statements)), None):
        return "", fault
    return "".join(_spaced(s, grounds, first=i == 0) for i, s in enumerate(statements)), None


def checked_summary(text: str, points: str, grounds: Grounds) -> str:
    """The prose, then word for word each point that it lost. The points alone, if that is no shorter."""
    prose = [s for s in cues.sentences(tidy(text)) if not grounds.fault(s)]
    lost = [point for point in points.splitlines() if not any(_tells(sentence, point) for sentence in prose)]
    faithful = [s.strip() for s in prose if any(_tells(s, point) for point in points.splitlines())]
    summary = "\n".join([*faithful, *lost])
    return summary if len(summary) < len(points) else points


def _tells(sentence: str, point: str) -> bool:
    wanted, said = set(terms(point)), set(terms(sentence))
    figures = {term for term in wanted if any(c.isdigit() for c in term)}
    same_way = cues.is_negative(sentence) == cues.is_negative(point)
    return same_way and figures <= said and len(wanted & said) >= _KEPT_SHARE * len(wanted)


def _as_finished(growing: Iterable[str]) -> Iterator[str]:
    given, text = 0, ""
    for text in map(tidy, growing):
        whole = [sentence for sentence in cues.finished(text) if sentence.strip()]
        yield from whole[given:]
        given = len(whole)
    # What ends without a stop was cut off.
    yield from [sentence for sentence in cues.finished(f"{text} ") if sentence.strip()][given:]


def _spaced(sentence: str, grounds: Grounds, *, first: bool) -> str:
    return ("" if first or grounds.language == "ja" else " ") + sentence.strip()
