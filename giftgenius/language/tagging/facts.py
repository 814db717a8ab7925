"""Which facts stand where the rules and the tagger have both read a message.

The rules are good at contrast and negation in plain words, and the tagger at idiom. So the tagger fills
gaps, trims what the rules took too much of, and corrects them towards caution.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from giftgenius.domain.reading import Claim, FactKind, Reading
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.tagging.labels import Label
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Tagged, inside
from giftgenius.language.terms import key, terms

_MEANINGS: dict[Label, tuple[FactKind, bool]] = {
    "like": ("likes", False),
    "dislike": ("dislikes", False),
    "dropped": ("likes", True),
    "allergy": ("allergy", False),
    "lifted": ("allergy", True),
    "owns": ("owns", False),
}
"""The kind of fact, and whether it has ended."""
FACTS = tuple(_MEANINGS)
_KINDS = {kind for kind, _ in _MEANINGS.values()}
_JOINED = re.compile(r" and | n |&", re.IGNORECASE)
_TELLING = ("news", "find_gift", "went_well", "went_badly")


class Context(Protocol):
    """What the tagger cannot tell."""

    def holds(self, kind: FactKind, value: str) -> bool:
        """Whether that is a present fact about whoever is meant."""

    def is_a_thing(self, words: str) -> bool:
        """Whether they name a food, an object or a pastime."""

    def is_an_allergen(self, words: str) -> bool: ...

    def is_for_now(self, text: str) -> bool:
        """Whether the message says "this time"."""


@dataclass(frozen=True)
class Weighing:
    text: str
    ruled: Reading
    tagged: Tagged
    context: Context
    is_steering: bool = False
    """A list is open and nobody is named, so a wish may be for this gift only."""

    def reading(self) -> Reading:
        if self._is_contrast:
            return self.ruled
        kept = [each for old in self.ruled.claims if (each := self._corrected(old))]
        new = [claim for claim in self._sure if self._adds(claim, kept) and self._may_add(claim)]
        wants = tuple(want for want in self.ruled.wants if not self._is_no_want(want))
        return self.ruled.but(claims=tuple(dict.fromkeys([*kept, *new])), wants=wants)

    def doubts(self) -> list[Claim]:
        """What the tagger saw, but not clearly enough to have it noted unasked."""
        told = [claim for claim in self.ruled.claims if claim.kind != "gender"]
        return [
            claim
            for claim in self._seen(WORTH_ASKING)
            if not any(_meet(claim.value, old.value) and not _lifts(claim, old) for old in told)
            and (self.context.is_a_thing(claim.value) or claim in (self._certain if told else self._sure))
            and self.context.holds(claim.kind, claim.value) == claim.ended
        ]

    @cached_property
    def _sure(self) -> list[Claim]:
        return self._seen(SURE)

    @cached_property
    def _certain(self) -> list[Claim]:
        return self._seen(CERTAIN)

    @cached_property
    def _own(self) -> list[Claim]:
        """Those of the rules' claims that the tagger has an opinion on."""
        return [claim for claim in self.ruled.claims if claim.kind in _KINDS and not claim.about]

    @cached_property
    def _is_contrast(self) -> bool:
        """Whether the rules set a liking against a limit, where the tagger is apt to see only one of them."""
        plain = [c for c in self._own if c.lasting and not c.ended and self._is_plain(c.value)]
        liked = {key(claim.value) for claim in plain if claim.kind == "likes"}
        return bool(liked) and any(claim.kind != "likes" for claim in plain)

    def _is_plain(self, value: str) -> bool:
        return self.context.is_a_thing(value) or any(key(s.text) == key(value) for s in self.tagged.spans)

    def _seen(self, sureness: float) -> list[Claim]:
        spans = self.tagged.of(*FACTS) if self.tagged.purpose in _TELLING else []
        claims = (self._claim(span.label, span.text) for span in spans if span.sureness >= sureness)
        return [
            claim
            for claim in dict.fromkeys(claims)
            if not any(_meet(claim.value, other) for other in self._spoken_for())
            and (not claim.ended or self._may_end(claim))
        ]

    def _may_end(self, claim: Claim) -> bool:
        """That something unknown has ended may be a misreading of a new allergy."""
        is_risky = claim.kind == "allergy" or self.context.is_an_allergen(claim.value)
        return not is_risky or self.context.holds(claim.kind, claim.value)

    def _claim(self, label: Label, words: str) -> Claim:
        kind, ended = _MEANINGS[label]
        opens = self.text.startswith(words) and words == words.capitalize()
        value = words.lower() if opens and (" " in words or self.context.is_a_thing(words)) else words
        is_for_now = self.context.is_for_now(self.text) and not self.tagged.of("dropped")  # 今度は, of a swap
        lasting = kind not in ("likes", "dislikes") or not is_for_now
        return Claim(kind=kind, value=value, quote=self.text, ended=ended, lasting=lasting or ended)

    def _spoken_for(self) -> Iterator[str]:
        """Jobs, diets, standing rules, other people's tastes and what the rules reworded are theirs alone."""
        for claim in self.ruled.claims:
            if claim.kind not in ("gender", "note", "given") and claim not in self._own:
                yield claim.value
            if self._is_reworded(claim) and not self._is_ignored(claim):
                yield claim.quote
        yield from (agreement.quote for agreement in self.ruled.agreements)
        is_personal = self.tagged.of("who") or any(claim.kind == "gender" for claim in self.ruled.claims)
        is_news = self.tagged.surely("news") and (is_personal or not self.tagged.of("like"))
        yield from () if is_news else self.ruled.wants

    def _is_reworded(self, claim: Claim) -> bool:
        """As "gardening" is for "a keen gardener"."""
        is_a_term = claim.value.isascii() or self.context.is_a_thing(claim.value)
        return claim.kind != "gender" and is_a_term and not inside(claim.value, self.text)

    def _corrected(self, old: Claim) -> Claim | None:
        if old.kind == "given":
            return None if self._is_no_gift(old.value) else old
        if old in self._own and self._is_ignored(old):
            return None
        if old not in self._own or self._is_reworded(old):
            return old
        rivals = [new for new in self._sure if _meet(new.value, old.value)]
        if same := [new for new in rivals if _agree(new, old)]:
            if self._is_a_list(old.value, same):
                return None
            return old.but(value=self._trimmed(old.value, same), lasting=old.lasting or self._lasts(same[0]))
        if rivals:
            return None if self._gives_way(old, rivals[0]) else old
        return None if self._is_stray(old) else old

    def _is_ignored(self, old: Claim) -> bool:
        """As the beef is in "he fell off chess, no beef". The tagger must have found what does matter."""
        is_a_thing, is_reworded = self.context.is_a_thing(old.value), self._is_reworded(old)
        if old.kind == "allergy" or (is_a_thing and is_reworded):
            return False
        is_found = any(span.sureness >= SURE for span in self.tagged.of(*FACTS))
        if is_found and not (is_a_thing or is_reworded):
            return self.tagged.sureness >= CERTAIN and self.tagged.passes_over(old.value)
        is_explained = is_found or self.tagged.purpose == "chat" or not is_a_thing
        return is_explained and self.tagged.ignores(old.value)

    def _is_no_gift(self, words: str) -> bool:
        """A doctor who "gave Dad the green light on milk" gave him no lamp."""
        if any(span.sureness >= SURE for span in self.tagged.of("lifted")):
            return self.tagged.passes_over(words)
        is_chat = self.tagged.purpose == "chat" and self.tagged.sureness >= CERTAIN
        return is_chat or bool(self._sure and self._is_noise(words))

    def _is_a_list(self, value: str, same: list[Claim]) -> bool:
        """ "Coffee adn chocolate" is two things, but "fish and chips" was kept whole on purpose."""
        known = [new for new in same if new in self._certain and self.context.is_a_thing(new.value)]
        return len(known) > 1 and all(inside(new.value, value) for new in known) and not _JOINED.search(value)

    def _trimmed(self, value: str, same: list[Claim]) -> str:
        """ "Chess of all things" is chess, but "80s music" is more than music."""
        new, *others = same
        is_part = inside(new.value, value) and key(new.value) != key(value)
        rest = value.lower().replace(new.value.lower(), "").split()
        qualifies = len(rest) == 1 and _may_qualify(rest[0]) and not self._trails(rest[0], value)
        return new.value if is_part and not (others or qualifies) and self._is_clear(new) else value

    def _trails(self, word: str, value: str) -> bool:
        return value.lower().endswith(word) and self.tagged.ignores(word)

    def _lasts(self, new: Claim) -> bool:
        is_meant = (new.kind == "likes" and not self.is_steering) or (
            new in self._certain and (new.kind != "likes" or new.ended)
        )
        return new.lasting and is_meant and self.tagged.surely("news")

    def _gives_way(self, old: Claim, new: Claim) -> bool:
        if old.kind == "allergy":
            return _lifts(new, old)  # That will still need the shopper's yes.
        if not self._is_clear(new):
            return False
        if old.kind == "owns":
            return not inside(old.value, new.value) and new in self._certain
        if not old.lasting:
            return self._lasts(new)
        if old.kind == "dislikes":
            return new.kind == "owns" or not self._is_plain(old.value) or not inside(old.value, new.value)
        if old.ended and new.kind == "likes":
            return new in self._certain and not self.context.holds("likes", new.value)
        return not old.ended

    def _is_stray(self, old: Claim) -> bool:
        """Whether the rules took for a thing what is only part of a phrase, as in "a weakness for jazz"."""
        if any(_meet(old.value, span.text) for span in self.tagged.of("who") if span.sureness >= CERTAIN):
            return old.kind == "likes"
        if old.kind == "allergy":
            others = any(new.kind == "allergy" for new in self._sure)
            return (
                others and self.tagged.passes_over(old.value) and not self.context.is_an_allergen(old.value)
            )
        gifts = self.tagged.of("gift") if self.tagged.surely("went_well", "went_badly") else []
        if any(_meet(old.value, gift.text) for gift in gifts):
            return True
        missed = any(not any(_agree(new, each) for each in self._own) for new in self._sure)
        missed |= old.kind == "likes" and bool(self._certain)
        tells_nothing = self.tagged.sureness >= SURE and self.tagged.purpose not in ("news", "find_gift")
        return self._is_noise(old.value) and not old.ended and (missed or tells_nothing)

    def _is_noise(self, words: str) -> bool:
        return self.tagged.passes_over(words) and not self.context.is_a_thing(words)

    def _adds(self, new: Claim, kept: list[Claim]) -> bool:
        """Of what the rules read too, only an allergy or a hatred of a former liking is news."""
        met = [old for old in kept if old.kind not in ("gender", "note") and _meet(new.value, old.value)]
        if new.kind == "allergy" and self.context.is_an_allergen(new.value):
            return all(old.kind != "allergy" for old in met)
        if new.kind == "dislikes":
            return all(old.kind == "likes" and old.ended for old in met)
        return all((old.kind, new.kind) == ("given", "owns") for old in met)

    def _may_add(self, new: Claim) -> bool:
        """Beside a known thing, a strange word that the rules left alone is as often slang: it is asked."""
        if self.context.is_a_thing(new.value):
            return True
        is_read = any(_meet(new.value, old.value) for old in self._own)
        is_alone = not any(self.context.is_a_thing(other.value) for other in self._sure)
        return new in self._certain and (is_read or is_alone)

    def _is_clear(self, new: Claim) -> bool:
        """A thing that the word families do not know needs more than a good chance."""
        return self.context.is_a_thing(new.value) or new in self._certain

    def _is_no_want(self, want: str) -> bool:
        if any(_meet(want, span.text) for span in self.tagged.of("who") if span.sureness >= SURE):
            return not self.context.is_a_thing(want)
        return (self._is_noise(want) and self.tagged.sureness >= CERTAIN) or any(
            _meet(want, claim.value) for claim in self._sure
        )


def _may_qualify(word: str) -> bool:
    is_adverb = word.endswith("ly") or word in word_set("grammar.adverbs")
    return word.isascii() and bool(terms(word)) and not is_adverb


def _agree(new: Claim, old: Claim) -> bool:
    return (new.kind, new.ended) == (old.kind, old.ended) and _meet(new.value, old.value)


def _lifts(new: Claim, old: Claim) -> bool:
    return new.kind == old.kind == "allergy" and new.ended and not old.ended


def _meet(one: str, other: str) -> bool:
    return inside(one, other) or inside(other, one) or key(one) == key(other)
