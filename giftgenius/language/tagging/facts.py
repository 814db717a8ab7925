"""Which facts stand where the rules and the tagger have both read a message.

The rules are good at contrast and negation in plain words, and the tagger at idiom. So the tagger fills
gaps, trims what the rules took too much of, and corrects them towards caution. The rest is asked.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from giftgenius.domain.moves import asks_for_ideas
from giftgenius.domain.reading import Claim, Reading
from giftgenius.language.tagging import extent
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.sightings import KINDS, Sighting, sightings
from giftgenius.language.tagging.strays import Strays
from giftgenius.language.tagging.tagger import SURE, Tagged, inside, meet
from giftgenius.language.terms import key


@dataclass(frozen=True)
class Weighing:
    text: str
    ruled: Reading
    tagged: Tagged
    context: Context
    is_steering: bool = False
    """A list is open and nobody is named, so a wish may be for this gift only."""
    is_asked_for: bool = False
    """The shopper was asked what they like."""

    def reading(self) -> Reading:
        kept = [each for old in self.ruled.claims if (each := self._corrected(old))]
        new = [self._as_firm(each) for each in self._sure if self._adds(each, kept) and self._may_add(each)]
        wants = tuple(want for want in self.ruled.wants if not self._is_no_want(want))
        return self.ruled.but(claims=tuple(dict.fromkeys([*kept, *new])), wants=wants)

    def doubts(self) -> list[Claim]:
        """What the tagger saw, but not clearly enough to have it noted unasked."""
        told = [claim for claim in self.ruled.claims if claim.kind != "gender"]
        return [
            new.claim
            for new in map(self._likelier, self._seen)
            if all(new.disputes(old) for old in told if new.concerns(old))
            and (new in self._sure or self._is_clear(new) or (not told and self.tagged.surely("news")))
            and self.context.holds(new.claim.kind, new.claim.value) == new.claim.ended
        ]

    def _likelier(self, new: Sighting) -> Sighting:
        """What is known of the person settles which way to put a question that the tagger leaves open."""
        words, label = new.claim.value, new.span.label
        if label not in ("dislike", "dropped") or any(new.concerns(old) for old in self._own):
            return new
        is_held, is_unsure = self.context.holds("likes", words), new.span.sureness < SURE
        if is_held and is_unsure:  # Whoever hates it has also gone off it.
            return new._replace(claim=new.claim.but(kind="likes", ended=True))
        is_new = not (is_held or new.is_certain) and label == "dropped" and self.context.is_a_thing(words)
        alike = (span.text for span in self.tagged.of(label))
        if is_new or (is_unsure and not is_held and any(map(self.context.is_a_pastime, alike))):
            return Sighting(new.span._replace(label="like"), new.claim.but(kind="likes", ended=False))
        return new

    @cached_property
    def _seen(self) -> list[Sighting]:
        taken = list(self._spoken_for())
        return [
            new
            for new in sightings(self.text, self.tagged, self.context)
            if new.span.label == "lifted" or not any(meet(new.span.text, other) for other in taken)
        ]

    @cached_property
    def _sure(self) -> list[Sighting]:
        return [each for each in self._seen if each.span.sureness >= SURE]

    @cached_property
    def _strays(self) -> Strays:
        return Strays(self.tagged, self.context)

    @cached_property
    def _own(self) -> list[Claim]:
        """Those of the rules' claims that the tagger has an opinion on."""
        return [claim for claim in self.ruled.claims if claim.kind in KINDS and not claim.about]

    @cached_property
    def _is_contrast(self) -> bool:
        """Whether the rules set a liking against a limit, where the tagger is apt to see only one of them."""
        plain = [c for c in self._own if c.lasting and not c.ended and self._is_plain(c.value)]
        liked = {key(claim.value) for claim in plain if claim.kind == "likes"}
        limits = {key(claim.value) for claim in plain if claim.kind != "likes"}
        return bool(limits and liked - limits)

    def _is_plain(self, value: str) -> bool:
        return self.context.is_a_thing(value) or any(key(s.text) == key(value) for s in self.tagged.facts(0))

    def _is_clear(self, new: Sighting) -> bool:
        """A thing that the word families do not know needs more than a good chance."""
        return new.is_certain or self.context.is_a_thing(new.claim.value)

    def _spoken_for(self) -> Iterator[str]:
        """Jobs, diets, standing rules, other people's tastes and what the rules reworded are theirs alone."""
        for claim in self.ruled.claims:
            if claim.kind not in ("gender", "note", "given") and claim not in self._own:
                yield claim.value
            if self._is_reworded(claim) and not self._strays.is_stray(claim, is_reworded=True):
                yield claim.quote
        yield from (agreement.quote for agreement in self.ruled.agreements)
        is_personal = self.tagged.of("who") or any(claim.kind == "gender" for claim in self.ruled.claims)
        is_news = self.tagged.surely("news") and (
            is_personal or self.is_asked_for or not self.tagged.of("like")
        )
        yield from () if is_news else self.ruled.wants

    def _is_reworded(self, claim: Claim) -> bool:
        """As "gardening" is for "a keen gardener". "Reckoning soccer" only has a word too many."""
        is_a_term = claim.value.isascii() or self.context.is_a_thing(claim.value)
        is_padded = any(extent.surplus(claim.value, span.text) for span in self.tagged.facts(SURE))
        is_literal = (
            is_padded
            or inside(claim.value, self.text)
            or extent.is_a_false_verb(claim.value, self.text, self.context)
        )
        return claim.kind != "gender" and is_a_term and not is_literal

    def _corrected(self, old: Claim) -> Claim | None:
        if old.kind == "given":
            return None if self._strays.is_no_gift(old.value) else old
        if old not in self._own:
            is_lifted = any(new.span.label == "lifted" and new.concerns(old) for new in self._sure)
            return None if old.kind == "allergy" and old.ended and is_lifted else old
        rivals = [] if self._is_reworded(old) else [new for new in self._sure if new.concerns(old)]
        if same := [new for new in rivals if new.agrees(old)]:
            if extent.is_a_list(old.value, [new.span for new in same], self.context):
                return None
            return old.but(value=self._words(old, same), lasting=old.lasting or self._lasts(same[0]))
        if rivals:
            return None if self._gives_way(old, rivals[0]) else old.but(value=self._words(old, rivals))
        if extent.is_a_false_verb(old.value, self.text, self.context) and not self.tagged.half_sees(
            old.value
        ):
            return None
        if self._is_contrast and old.kind != "likes" and self.context.is_a_thing(old.value):
            return old
        if any(
            new.agrees(old) and inside(f"{old.value} and {new.span.text}", self.text) for new in self._sure
        ):
            return old  # A word that the tagger has never met: "she likes kintsugi and tea".
        return None if self._strays.is_stray(old, is_reworded=self._is_reworded(old)) else old

    def _as_firm(self, new: Sighting) -> Claim:
        """The tagger has no ear for a hedge, so a guess that it corrects remains one."""
        firmness = (old.confidence for old in self._own if new.concerns(old))
        return new.claim.but(confidence=min(firmness, default=new.claim.confidence))

    def _words(self, old: Claim, rivals: list[Sighting]) -> str:
        new, *others = rivals
        is_too_much = extent.is_too_much(old.value, new.span, self.tagged, self.context)
        is_a_noun = extent.is_a_false_verb(old.value, self.text, self.context) and self.context.is_a_thing(
            new.claim.value
        )
        is_misplaced = is_too_much or is_a_noun or extent.is_too_little(old.value, new.span)
        return new.claim.value if is_misplaced and not others and self._is_clear(new) else old.value

    def _lasts(self, new: Sighting) -> bool:
        is_free = not self.is_steering
        is_meant = {"like": is_free, "dropped": is_free or new.is_certain}.get(new.span.label, new.is_certain)
        return new.claim.lasting and is_meant and self.tagged.surely("news")

    def _gives_way(self, old: Claim, new: Sighting) -> bool:
        if old.kind == "allergy":
            return new.lifts(old)  # That will still need the shopper's yes.
        if not self._is_clear(new) or (self._is_contrast and key(old.value) == key(new.claim.value)):
            return False
        if old.kind == "owns":
            is_no_belonging = new.span.label == "allergy" or self.context.is_a_pastime(old.value)
            is_another = is_no_belonging or not inside(old.value, new.claim.value)
            return is_another and new.is_certain
        if not old.lasting:
            return self._lasts(new)
        if old.ended:
            is_new = new.is_certain and not self.context.holds(new.claim.kind, new.claim.value)
            is_reversed = (old.kind, False) == (new.claim.kind, new.claim.ended)
            return new.span.label == "lifted" or (is_reversed and is_new)
        if old.kind == "dislikes":
            is_hedged = new.span.label == "dropped" and old.confidence < 1
            is_an_allergy = new.span.label == "allergy" and self.context.is_an_allergen(new.claim.value)
            return is_hedged or is_an_allergy or new.span.label in ("owns", "lifted")
        return True

    def _adds(self, new: Sighting, kept: list[Claim]) -> bool:
        """Of what the rules read too, only an allergy or a hatred of a former liking is news."""
        met = [old for old in kept if old.kind not in ("gender", "note") and new.concerns(old)]
        if new.span.label == "allergy" and self.context.is_an_allergen(new.claim.value):
            return all(old.kind != "allergy" for old in met)
        if new.span.label == "dislike":
            return all(old.kind == "likes" and old.ended for old in met)
        return all((old.kind, new.claim.kind) == ("given", "owns") for old in met)

    def _may_add(self, new: Sighting) -> bool:
        """News can be asked about. Beside a known thing, a strange word in it is as often slang."""
        is_read = any(new.concerns(old) for old in self._own)
        is_doubtful = not (new.is_certain or any(meet(new.claim.value, want) for want in self.ruled.wants))
        if new.span.label == "like" and is_doubtful and self.context.is_an_allergen(new.claim.value):
            return False  # It may have been named as a danger.
        if is_read or new.span.label == "allergy" or self.ruled.intents or asks_for_ideas(self.ruled):
            return self._is_clear(new)
        known = [other for other in self._sure if self.context.is_a_thing(other.claim.value)]
        return new.is_certain and (new in known or not known)

    def _is_no_want(self, want: str) -> bool:
        return self._strays.is_no_want(want) or any(meet(want, new.claim.value) for new in self._sure)
