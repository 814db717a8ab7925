"""A second reading of one short sentence about somebody, where the rules made nothing or only half of it.

The word families find the things in it, and its likeness to example sentences tells what is said of them.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import permutations
from typing import NamedTuple

from giftgenius.catalog.scanning import scan
from giftgenius.catalog.vocabulary import is_a
from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Claim, FactKind, Intent, Mention, Reading
from giftgenius.language import lexicon
from giftgenius.language.likeness import Kind, Likeness
from giftgenius.nodes.scene import Scene
from giftgenius.privacy import references

SURE, WORTH_ASKING = 0.4, 0.15
"""Margins. `python -m benchmarks.likeness` shows how often each is right."""
_LONGEST, _MOST_THINGS = 140, 3
_FACTS: dict[Kind, list[tuple[FactKind, bool]]] = {
    "likes": [("likes", False)],
    "dislikes": [("dislikes", False)],
    "dropped": [("likes", True)],
    "swapped": [("likes", True), ("likes", False)],
    "allergy": [("allergy", False)],
    "allergy_ended": [("allergy", True)],
    "owns": [("owns", False)],
}
"""For each thing in turn, the kind of fact and whether it has ended."""


class Guess(NamedTuple):
    margin: float = 0
    claims: tuple[Claim, ...] = ()
    intents: tuple[Intent, ...] = ()

    @property
    def is_safe_to_note(self) -> bool:
        """A new liking or a lifted allergy could put a wrong gift on the list, and so is asked about."""
        if self.intents == (Intent(act="find_gift"),):
            return self.margin >= WORTH_ASKING  # Ideas that nobody asked for change nothing.
        risky = [("likes", False), ("allergy", True)]
        return self.margin >= SURE and all((claim.kind, claim.ended) not in risky for claim in self.claims)


def add_what_is_sure(scene: Scene) -> None:
    reading, found = scene.talk.reading, guess_in(scene)
    if found.is_safe_to_note and (found.claims or found.intents):
        kept = (c for c in reading.claims if not any(_names(c, new.value) for new in found.claims))
        scene.talk.reading = reading.but(claims=(*kept, *found.claims), intents=found.intents)


def guess_in(scene: Scene) -> Guess:
    reading, asked, likeness = scene.talk.reading, scene.talk.asked, scene.services.likeness
    if not likeness or (asked and asked.kind not in ("interests", "budget", "choice")):
        return Guess()
    if reading.recipient:
        people = who_could_be(reading.recipient, scene.profile.people)
    elif scene.recipient and (reading.language == "ja" or any(c.kind == "gender" for c in reading.claims)):
        people = [scene.recipient]
    else:
        return Guess()
    portraits = [scene.portrait(person) for person in people]
    liked, allergies = ([v for p in portraits for v in p.values(kind)] for kind in ("likes", "allergy"))
    return guess(likeness, references.strip(scene.text), reading, liked, allergies)


def guess(
    likeness: Likeness, text: str, reading: Reading, liked: Collection[str], allergies: Collection[str]
) -> Guess:
    """Only an interest or an allergy that is known can end, which also tells the sides of a swap apart."""
    is_news = reading == reading.only().but(recipient=reading.recipient, claims=reading.claims)
    if len(text) > _LONGEST or not is_news:
        return Guess()
    told = [claim for claim in reading.claims if claim.kind != "gender"]
    sentence = _impersonal(unicodedata.normalize("NFKC", text).strip(), reading)
    things = _things(sentence, [*liked, *allergies])
    if len(things) > _MOST_THINGS or not all(any(_names(c, thing) for thing in things) for c in told):
        return Guess()
    swaps = [(old, new) for old, new in permutations(things, 2) if _among(old, liked) > _among(new, liked)]
    singles = [*zip(things)] if not told or len(things) == 1 else []
    choices: list[tuple[str, ...]] = [*swaps, *singles] or ([] if told else [()])
    verdicts = likeness.judge([_masked(sentence, choice) for choice in choices]) if choices else []
    found = [Guess()]
    for choice, (kind, margin) in zip(choices, verdicts, strict=True):
        if kind in ("find_gift", "went_well", "went_badly") and not told:
            found.append(Guess(margin, intents=(Intent.model_validate({"act": kind}),)))
        elif kind in _FACTS and len(_FACTS[kind]) == len(choice) and (margin >= SURE or not told):
            claims = list(_claims(kind, choice, text))
            if all(_among(c.value, liked if c.kind == "likes" else allergies) for c in claims if c.ended):
                found.append(Guess(margin, tuple(c for c in claims if _adds_to(told, c))))
    return max(found, key=lambda each: (len(each.claims) > 1 and each.margin >= SURE, each.margin))


def _claims(kind: Kind, things: tuple[str, ...], text: str) -> Iterator[Claim]:
    for (fact, ended), thing in zip(_FACTS[kind], things, strict=True):
        yield Claim(kind=fact, value=thing, quote=text, ended=ended)


def _adds_to(told: list[Claim], guessed: Claim) -> bool:
    """A guess may correct the rules towards caution, but never overrules a limit that they read."""
    ruled = [claim for claim in told if _names(claim, guessed.value)]
    if guessed.kind == "allergy":
        return not any((c.kind, c.ended) == ("allergy", guessed.ended) for c in ruled)
    if any(c.kind == "allergy" or (c.kind == "dislikes" and c.lasting) for c in ruled):
        return False
    if guessed.ended:
        return not ruled or any(not c.ended or c.value != guessed.value for c in ruled)
    is_garbled = all(c.kind != guessed.kind and c.value != guessed.value for c in ruled)
    return is_garbled or (guessed.kind == "dislikes" and all(c.ended or not c.lasting for c in ruled))


def _names(claim: Claim, thing: str) -> bool:
    return claim.kind != "gender" and _pattern(thing).search(claim.value) is not None


def _impersonal(sentence: str, reading: Reading) -> str:
    mention = reading.recipient or Mention(label="")
    words = [re.sub(r"\\[ -]", "[ -]", re.escape(each)) for each in (mention.label, mention.name) if each]
    if not words:
        return sentence
    any_word = "|".join(words)
    pattern = rf"(?<![a-z])(?:my |our |うちの)?(?:{any_word})(?:,? (?:{any_word}))?(?![a-z])"
    return re.sub(
        pattern, lexicon.load(reading.language, "examples")["person"], sentence, flags=re.IGNORECASE
    )


def _things(sentence: str, known: Collection[str]) -> list[str]:
    """Neighbouring words are one thing, as "rice crackers" is."""
    runs = [""]
    for word in scan(sentence):
        if any(is_a(word.id.lstrip("-"), sort) for sort in ("food", "things", "subjects")):
            runs[-1] += " " * (bool(runs[-1]) and word.text.isascii()) + word.text
        else:
            runs.append("")
    named = [found[0] for each in (*known, *runs) if each and (found := _pattern(each).search(sentence))]
    whole = [one for one in named if not any(one in other != one for other in named)]
    return list(
        dict.fromkeys(one.lower() if sentence.startswith(one) and one.istitle() else one for one in whole)
    )


def _masked(sentence: str, things: tuple[str, ...]) -> str:
    for thing, mask in zip(things, "XY", strict=False):
        sentence = _pattern(thing, lead="(?:an? )?").sub(mask, sentence)
    return sentence


def _pattern(thing: str, lead: str = "") -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){lead}{re.escape(thing)}(?![a-z])", re.IGNORECASE)


def _among(thing: str, known: Collection[str]) -> bool:
    """In either language: ゴルフ is among what somebody who likes golf likes."""
    concepts = [word.id for word in scan(thing)]
    return any(concepts == [word.id for word in scan(each)] for each in known)
