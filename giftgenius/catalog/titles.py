"""How a title mentions each thing: as what the product is, as something in it, or in passing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from giftgenius.catalog.scanning import Word
from giftgenius.catalog.vocabulary import is_a, lineage, listed

Role = Literal["is", "has", "on", "tag", "says"]
Mention = tuple[Role, Word]


_APPLIANCE = re.compile(r"[a-z]{3,}(er|or)s?", re.IGNORECASE)


@dataclass
class _Phrase:
    link: str
    """The cue that opens it."""
    words: list[Word] = field(default_factory=list)
    motif: bool = False


def is_set(words: Sequence[Word]) -> bool:
    return any({"set", "hamper"} & lineage(word.id) for word in words)


def in_title(words: Sequence[Word], edible: bool | None) -> list[Mention]:
    """The last noun of a phrase is the product, and words before it only describe it: a "gin glass".

    `edible` is what the rest of the record says, if anything.
    """
    phrases = _phrases(words)
    heads = [_head(phrase, edible) for phrase in phrases]
    names_a_thing = any(
        h and not _only_food(h) for p, h in zip(phrases, heads, strict=True) if p.link != "with"
    )
    mentions: list[Mention] = []
    for phrase, head in zip(phrases, heads, strict=True):
        # "Desk Lamp, Walnut" is no food, and "Chocolates (Tin)" is no tin.
        stray = head and phrase.link not in ("and", "with") and _only_food(head) != bool(edible)
        if stray and (names_a_thing if not edible else phrase is not phrases[0]):
            head = None
        if head and not edible and _describes_more(head, phrase):
            head = None
        for word in phrase.words:
            if phrase.link == "for" and is_a(word.id, "things"):
                mentions.append(("says", word))
            else:
                mentions.append(
                    ("on" if word is not head else "has" if phrase.link == "with" else "is", word)
                )
    return mentions


def _phrases(words: Sequence[Word]) -> list[_Phrase]:
    phrases = [_Phrase("")]
    for place, word in enumerate(words):
        last = phrases[-1]
        if word.id:
            last.words.append(word)
        elif word.cue == "motif":
            last.motif = last.link == "with"
        elif word.cue == "included":  # マグカップ付き: the "with" comes after.
            phrases[-1:] = [
                _Phrase(last.link, last.words[:-1]),
                _Phrase("with", last.words[-1:]),
                _Phrase(""),
            ]
        elif word.cue == "for after":
            phrases[-1:] = [_Phrase("for", last.words), _Phrase("")]
        elif link := _link(word, last, words[place + 1 :]):
            phrases.append(_Phrase(link))
    return [phrase for phrase in phrases if phrase.words]


def _link(word: Word, last: _Phrase, rest: Sequence[Word]) -> str | None:
    """How the next phrase joins the last, or None when the last goes on."""
    if word.cue == "and":
        shared_noun = len(rest) > 1 and is_a(rest[0].id, "food") and only_a_thing(rest[1])
        return None if shared_noun else last.link if last.link in ("with", "for", "in") else "and"
    if word.cue == "of":
        named = [each for each in last.words if is_a(each.id, "things")]
        return "in" if named and named[-1].id not in listed("containers") else None
    if word.cue in ("in", "for"):
        return word.cue if any(is_a(w.id, "things") or is_a(w.id, "food") for w in last.words) else None
    if word.text == "「":
        return "in"
    return {"with": "with", "includes": "with", "stop": "pause", "pause": "pause"}.get(word.cue)


def _head(phrase: _Phrase, edible: bool | None) -> Word | None:
    if phrase.link in ("for", "in") or phrase.motif:
        return None
    foods = [word for word in phrase.words if is_a(word.id, "food")]
    if edible is None:  # Orange is mostly a colour, and a "Painted Metal Pear" is no fruit.
        crafted = any(lineage(w.id) & listed("inedible") and w not in foods for w in phrase.words)
        foods = [word for word in foods if not crafted and "colour" not in lineage(word.id)]
    things = [word for word in phrase.words if is_a(word.id, "things")]
    # Glass is a material if anything else can be the product.
    things = [word for word in things if not is_a(word.id, "qualities")] or things
    things = _up_to_the_decisive(things)
    if foods and things and things[-1].id in listed("containers") and edible is not False:
        wrapped = phrase.words.index(things[-1]) < phrase.words.index(foods[-1]) and len(phrase.words) == 2
        return foods[-1] if edible or wrapped else things[-1]
    if edible and phrase.link not in ("and", "with"):
        return next(reversed(foods), None)
    if edible is False and phrase.link not in ("and", "with"):
        return next(reversed(things), None)
    return next(reversed(things or foods), None)


def _up_to_the_decisive(things: list[Word]) -> list[Word]:
    """A "Birthday Card Teddy" is a card with a teddy on it. A "Birthday Card Box" is a box."""
    for place, word in enumerate(things[:-1]):
        if lineage(word.id) & listed("decisive") and lineage(things[-1].id) & listed("pictured"):
            return things[: place + 1]
    return things


def ends_in_its_noun(mentions: Sequence[Mention]) -> bool:
    """With other words after the noun, as in "Guitar Hero", it is less sure to be the product."""
    telling = [role for role, word in mentions if not is_a(word.id, "qualities") and not word.text.isdigit()]
    return telling[-1:] in (["is"], ["has"])


def _describes_more(head: Word, phrase: _Phrase) -> bool:
    """An unlisted noun after it is the real product: a "Popcorn Popper", a "Sticker Printer"."""
    rest = phrase.words[phrase.words.index(head) + 1 :]
    return any(word.id[0] == "~" and _APPLIANCE.fullmatch(word.text) for word in rest)


def _only_food(word: Word) -> bool:
    return is_a(word.id, "food") and not is_a(word.id, "things")


def only_a_thing(word: Word) -> bool:
    return is_a(word.id, "things") and not is_a(word.id, "qualities")
