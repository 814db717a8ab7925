"""How a description mentions each thing: as what the product is, as something in it, or in passing."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from giftgenius.catalog.scanning import Word
from giftgenius.catalog.titles import Mention, only_a_thing
from giftgenius.catalog.vocabulary import is_a, listed


def in_description(words: Sequence[Word], *, of_a_set: bool) -> Iterator[Mention]:
    """A thing is in the product only if the text says so, or if the product is a set."""
    for sentence in _sentences(words):
        holding = of_a_set
        aside = pointed = 0  # For how many more words each of these holds.
        for place, word in enumerate(sentence):
            if word.cue == "for":
                aside = 3 if holding else len(sentence)
            elif word.cue == "your":
                aside = max(aside, 3)
            elif word.cue in ("includes", "this") or (word.cue in ("with", "and") and holding):
                aside, pointed = 0, 4 if word.cue == "this" else 0
                holding = holding or word.cue == "includes"
            elif word.id:
                following = sentence[place + 1 : place + 3]
                passing = aside > 0 or _is_aside(following)
                describes = bool(following) and is_a(following[0].id, "things")
                included = any(later.cue == "included" for later in sentence[place + 1 : place + 5])
                held = not only_a_thing(word) or ((holding or included or pointed > 0) and not describes)
                yield "has" if held and not passing else "says", word
            aside, pointed = aside - 1, 0 if word.cue in ("with", "in", "for") else pointed - 1


def packed(words: Sequence[Word]) -> Iterator[Word]:
    """What it outright says is inside: "comes with almond biscotti"."""
    for sentence in _sentences(words):
        if any(word.cue in ("includes", "included") for word in sentence):
            yield from (word for role, word in in_description(sentence, of_a_set=False) if role == "has")


def introduced(words: Sequence[Word]) -> Word | None:
    """What the first sentence calls the product: "Catan is a board game of trade", 軽いマグカップです."""
    sentence = next(_sentences(words))
    named = [place for place, word in enumerate(sentence) if word.id]
    if named and not sentence[named[-1]].text.isascii():
        noun, *rest = sentence[named[-1] :]
        return noun if _is_a_kind(noun) and not any(word.cue for word in rest) else None
    for place, word in enumerate(sentence):
        before, opener = sentence[place - 1].text.lower() if place else "is", word.text.lower()
        if opener in listed("pointers") or (opener in listed("articles") and before == "is"):
            return _noun(
                list(takewhile(lambda w: w.id or w.cue in ("filler", "pause"), sentence[place + 1 :]))
            )
    return None


def _noun(run: Sequence[Word]) -> Word | None:
    """Not in "this sharpens pencils", "a book lover's dream" or "a lamp oil"."""
    for place, word in enumerate(run):
        following = run[place + 1] if place + 1 < len(run) else None
        if _is_verb(word):
            return None
        if _is_a_kind(word) and (not following or _is_verb(following) or following.text.endswith("ed")):
            return word
    return None


def _is_verb(word: Word) -> bool:
    text = word.text.lower()
    return not _is_a_kind(word) and text.isalpha() and text[-1] == "s" and text[-2:] not in ("ss", "us")


def _is_a_kind(word: Word) -> bool:
    return is_a(word.id, "things") or is_a(word.id, "food")


def _is_aside(following: Sequence[Word]) -> bool:
    """Japanese puts its "for" after the noun."""
    return bool(following) and following[0].cue == "for after"


def _sentences(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    start = 0
    for place, word in enumerate([*words, Word("", "", "stop")]):
        if word.cue == "stop":
            yield words[start:place]
            start = place + 1
