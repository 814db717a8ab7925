"""Which of the things on show the shopper means."""

from collections.abc import Iterator, Sequence

from giftgenius.domain.reading import Pick, Situation
from giftgenius.language.japanese.amounts import whole_number
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.titles import named

_LONGEST_LIST = 50
Pointers = Sequence[tuple[Span, Pick]]


def pointers(message: Message, situation: Situation) -> list[tuple[Span, Pick]]:
    """2番, 最後の, 一番安いの and それ."""
    found: list[tuple[Span, Pick]] = []
    for span, pick in _scan(message, situation):
        message.take(*span)
        # In 3番いいですね、それにします it is the third.
        found.append((span, found[0][1] if pick == Pick() and len(found) == 1 else pick))
    return found


def by_name(words: str, situation: Situation) -> Pick:
    matches = named(words, situation.shown)
    return Pick(position=matches[0] + 1) if len(matches) == 1 else Pick(words=words)


def _scan(message: Message, situation: Situation) -> Iterator[tuple[Span, Pick]]:
    index = 0
    while index < len(message):
        end, pick = _pointer_at(message, index, situation) or (index + 1, None)
        if pick:
            one = cues("picks", "one").at(message, end)
            end = one.end if one else end
            yield Span(index, end), pick
        index = end


def _ends_a_phrase(message: Message, index: int) -> bool:
    return message[index].has("助詞", "助動詞", "助動詞語幹", "stop", "pause") or message[index].text in (
        "目",
        "以外",
    )


def _pointer_at(message: Message, start: int, situation: Situation) -> tuple[int, Pick] | None:
    if message.is_taken(start):
        return None
    if (hit := cues("picks", "counted_from").at(message, start)) and (
        count := whole_number(message, hit.end)
    ):
        counter = cues("picks", "counters").at(message, hit.end + 1)
        position = count if hit.label == "top" else len(situation.shown) + 1 - count
        return (counter.end if counter else hit.end + 1, Pick(position=position)) if position > 0 else None
    if hit := cues("picks", "pointers").at(message, start):
        if hit.label == "cheapest":
            return hit.end, Pick(extreme="cheapest")
        if hit.label == "middle":
            half, odd = divmod(len(situation.shown), 2)
            return (hit.end, Pick(position=half + 1)) if odd else None
        if hit.label == "dearest":
            return hit.end, Pick(extreme="dearest")
        return hit.end, Pick() if hit.label == "it" else Pick(position=int(hit.label))
    if message[start].normal == "一番" and _ends_a_phrase(message, start + 1):  # Otherwise it is "most".
        return start + 1 + (message[start + 1].text == "目"), Pick(position=1)
    position = whole_number(message, start) or 0
    if not position or position > _LONGEST_LIST:
        return None
    if counter := cues("picks", "counters").at(message, start + 1):
        superlative = message[start].text == "一" and not _ends_a_phrase(message, counter.end)
        return None if superlative else (counter.end, Pick(position=position))
    listed = bool(situation.shown) or situation.asked in ("choice", "option", "variant")
    counts = message[start + 1].has("名詞", "接尾辞") or message[start - 1].has("名詞")
    if not listed or counts or not message[start].text.isdecimal():
        return None
    # Among the sizes 23, 24 and 25, "24" is a name.
    size = message[start].text
    return start + 1, by_name(size, situation) if size in situation.shown else Pick(position=position)
