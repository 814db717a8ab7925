"""Where a thing's words begin and end, when the rules and the tagger took different ones."""

import re
from typing import NamedTuple

from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.tagger import CERTAIN, SURE, Span, Tagged, inside
from giftgenius.language.terms import key, terms

_JOINED = re.compile(r" and | n |&", re.IGNORECASE)
_QUALIFYING = re.compile(r"\d|[のな]$")
"""The 80s of "80s music", and the 大ぶりの of 大ぶりのピアス."""
_AN_IDIOM = re.compile(r"\b(with|against|about|towards)$|^もの$")
"""The thing is only the object of "beef with socks"."""
_HEAD = re.compile("stuff|things|(?!always)[a-z]{3,}(?:ion|ment|ony|ery|ure|ics|ays)")
"""A noun that the thing only qualifies, as in "furniture restoration"."""


class Surplus(NamedTuple):
    before: str
    after: str


def surplus(value: str, words: str) -> Surplus | None:
    """What the rules took around these words, which they may have reworded: "noodling sia" for noodles."""
    if key(value) == key(words):
        return None
    if inside(words, value):
        before, _, after = value.lower().partition(words.lower())
        return Surplus(before.strip(), after.strip())
    first, *others = value.split()
    return Surplus("", " ".join(others)) if others and key(first) == key(words) else None


def is_too_much(value: str, span: Span, tagged: Tagged, context: Context) -> bool:
    """What follows a thing is seldom part of it, whereas what comes first often is."""
    extra = surplus(value, span.text)
    if not extra or _HEAD.fullmatch(extra.after):
        return False
    if any(set(terms(extra.before)) & set(terms(who.text)) for who in tagged.of("who")):
        return True  # The rules took the whole clause.
    if _AN_IDIOM.search(extra.before) and span.sureness >= CERTAIN:
        return True
    if any(inside(other.text, extra.after) for other in tagged.facts(SURE) if other.label != span.label):
        return True  # "Fishing now instead of yoga"
    if any(context.is_a_thing(words.replace(span.text.lower(), "")) for words in extra):
        return False
    if _QUALIFYING.search(extra.before) or tagged.half_sees(extra.before):
        return False
    return span.sureness >= CERTAIN or not tagged.half_sees(extra.after)


def is_too_little(value: str, span: Span) -> bool:
    """The rules stop at the hyphen of "five-a-side"."""
    return span.sureness >= CERTAIN and f"-{value.lower()}" in span.text.lower()


def is_a_list(value: str, spans: list[Span], context: Context) -> bool:
    """ "Coffee adn chocolate" is two things, but "fish and chips" was kept whole on purpose."""
    known = [span for span in spans if span.sureness >= CERTAIN and context.is_a_thing(span.text)]
    return len(known) > 1 and all(inside(span.text, value) for span in known) and not _JOINED.search(value)


def is_a_false_verb(value: str, text: str, context: Context) -> bool:
    """The rules make a pastime of whatever looks like a verb: "noodling", of noodles."""
    is_made = re.fullmatch("[a-z]+ing", value) and not inside(value, text)
    return bool(is_made) and not (value in word_set("pastimes.verbs") or context.is_a_pastime(value))
