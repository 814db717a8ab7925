"""Finding a phrase that is a whole clause. "Order it" is a command; "don't order it" merely holds one."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, Words, phrases

Meaning = TypeVar("Meaning")


def spoken(message: Message) -> Words:
    """The words less "please", "just" and the like, which may stand anywhere in a command."""
    return [word for word in message.words if not message.has(word.index, "acts.fillers")]


def clauses_matching(
    message: Message, name: str, meaning_of: Callable[[Match], Meaning | None]
) -> Iterator[tuple[Match, Meaning]]:
    """Each clause that is a phrase of this name, and that `meaning_of` can make sense of."""
    words, at, may_open = spoken(message), 0, True
    while at < len(words):
        found = _at(message, name, words, at, meaning_of) if may_open else None
        if found:
            yield found
            at += len(found[0].words)
        elif may_open and (opener := phrases("acts.openers").at(words, at)):
            at += len(opener.words)
        else:
            may_open = message.is_edge(words[at].index) or not message.is_free([words[at]])
            at += 1


def _at(
    message: Message, name: str, words: Words, at: int, meaning_of: Callable[[Match], Meaning | None]
) -> tuple[Match, Meaning] | None:
    for match in phrases(name).all_at(words, at):
        end = at + len(match.words)
        while closer := phrases("acts.closers").at(words, end):
            end += len(closer.words)
        is_whole = (
            end == len(words) or message.is_edge(words[end].index) or words[end].norm in ("he", "she", "they")
        )
        if is_whole and message.is_free(match.words) and (meaning := meaning_of(match)):
            return match, meaning
    return None
