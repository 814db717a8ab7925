"""A yes or a no that is said in so many words, whatever chatter stands around it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from giftgenius.language.lexicon import LANGUAGES, load

_CLAUSE_END = re.compile(r"[,.;:!?、。！？…]|\bbut\b")
_LONGEST = 300
"""Characters. A longer message is about more than the question."""


def answer_in(text: str) -> Literal["yes", "no"] | None:
    """The last word counts: "I had to think, but yes" is a yes, and "yes, I think" is no answer."""
    plain = _plain(text)
    if len(plain) > _LONGEST or _pattern("condition").search(plain):
        return None
    if any(map(_is_only_a_tail, _after("no", plain))):
        return "no"
    is_undoubted = not _pattern("doubt").search(plain)
    return "yes" if any(is_undoubted or _is_only_a_tail(rest) for rest in _after("yes", plain)) else None


def may_agree(text: str) -> bool:
    """Whether it has a word such as "right" or "sure", which could be a yes, and nothing against it."""
    plain = _plain(text)
    is_qualified = _pattern("condition").search(plain) or _pattern("doubt").search(plain)
    return bool(_pattern("agreeing").search(plain)) and not is_qualified


def _after(word: str, plain: str) -> Iterator[str]:
    """The rest of the message, at each place where the word is said and not merely spoken of."""
    for found in _pattern(word).finditer(plain):
        if not _pattern("denial").search(_CLAUSE_END.split(plain[: found.start()])[-1]):
            yield _pattern(word).sub("", plain[found.end() :])


def _is_only_a_tail(rest: str) -> bool:
    return not any(map(str.isalnum, _pattern("tail").sub("", rest)))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'").strip()


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(load(language, "assent")[name] for language in LANGUAGES))
