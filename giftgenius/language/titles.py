"""Finding which of the things on show the shopper named."""

from collections.abc import Sequence

from giftgenius.language.terms import terms, words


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
