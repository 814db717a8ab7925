"""Finding which of the things on show the shopper named."""

import re
import unicodedata
from collections.abc import Sequence

from giftgenius.language.terms import terms, words

_UNIT = r"[人個つ本枚](?!目)|[分秒時日年円歳回]| ?(?:of th(?:em|ese|ose)|sec|min|moment|hour|day|year)"
_UNCOUNTED = re.compile(rf"(?<![$£€¥\d])(?<!\d[.,])\d++(?!{_UNIT}|[.,]\d)")
"""2人目 is a place in the list, but 2人 and "2 of them" are amounts."""


def place_in(text: str, titles: Sequence[str]) -> int | None:
    """The one entry that the text holds in full or else numbers, counted from 1."""
    plain = _plain(text)
    held = {place: title for place, title in enumerate(map(_plain, titles), 1) if title and title in plain}
    whole = {at for at, title in held.items() if not any(title in it and title != it for it in held.values())}
    numbers = _UNCOUNTED.findall(re.sub(r"第(\d+)[個位]", r"\1番", plain))
    places = whole or {int(digits) for digits in numbers if len(digits) < 4}
    return places.pop() if len(places) == 1 and 0 < max(places) <= len(titles) else None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def named(phrase: str, titles: Sequence[str]) -> list[int]:
    """The indexes of the titles that `phrase` names best: none, one, or several when it is ambiguous."""
    for split in (terms, words):  # A size such as "S" is all stop words.
        said = set(split(phrase))
        owned = [set(split(title)) for title in titles]
        if whole := [i for i, title in enumerate(owned) if title and title == said]:
            return whole
        shared = [len(said & title) for title in owned]
        best = max(shared, default=0)
        if best * 2 > len(said) > 0:
            return [i for i, count in enumerate(shared) if count == best]
    return []
