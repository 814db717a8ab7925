"""Which facts stand where the rules and the tagger have both read a message.

The rules are good at contrast and negation in plain words, and the tagger at idiom. So the tagger fills
gaps, trims what the rules took too much of, and corrects them towards caution. The rest is asked.
"""

from functools import cached_property

from giftgenius.domain.moves import asks_for_ideas
from giftgenius.domain.reading import Claim, Reading
from giftgenius.language.tagging import extent
from giftgenius.language.tagging.evidence import Evidence
from giftgenius.language.tagging.sightings import Sighting
from giftgenius.language.tagging.tagger import inside, meet
from giftgenius.language.terms import key


class Weighing(Evidence):
    def reading(self) -> Reading:
        kept = [each for old in self.ruled.claims if (each := self._corrected(old))]
        new = [self._as_firm(each) for each in self.sure if self._adds(each, kept) and self._may_add(each)]
        wants = tuple(want for want in self.ruled.wants if not self._is_no_want(want))
        return self.ruled.but(claims=tuple(dict.fromkeys([*kept, *new])), wants=wants)

    @cached_property
    def _is_contrast(self) -> bool:
        """Whether the rules set a liking against a limit, where the tagger is apt to see only one of them."""
        plain = [c for c in self.own if c.lasting and not c.ended and self._is_plain(c.value)]
        liked = {key(claim.value) for claim in plain if claim.kind == "likes"}
        limits = {key(claim.value) for claim in plain if claim.kind != "likes"}
        return bool(limits and liked - limits)

    def _is_plain(self, value: str) -> bool:
        return self.context.is_a_thing(value) or any(key(s.text) == key(value) for s in self.tagged.facts(0))

    def _corrected(self, old: Claim) -> Claim | None:
        if old.kind == "given":
            return None if self.strays.is_no_gift(old.value) else old
        if old not in self.own:
            is_lifted = any(new.span.label == "lifted" and new.concerns(old) for new in self.sure)
            return None if old.kind == "allergy" and old.ended and is_lifted else old
        rivals = [] if self.is_reworded(old) else [new for new in self.sure if new.concerns(old)]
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
            new.agrees(old) and inside(f"{old.value} and {new.span.text}", self.text) for new in self.sure
        ):
            return old  # A word that the tagger has never met: "she likes kintsugi and tea".
        if self.strays.is_stray(old, is_reworded=self.is_reworded(old)):
            return None
        return old.but(lasting=False) if self.strays.is_a_doubtful_limit(old) else old

    def _as_firm(self, new: Sighting) -> Claim:
        """The tagger has no ear for a hedge, so a guess that it corrects remains one."""
        firmness = (old.confidence for old in self.own if new.concerns(old))
        return new.claim.but(confidence=min(firmness, default=new.claim.confidence))

    def _words(self, old: Claim, rivals: list[Sighting]) -> str:
        new, *others = rivals
        is_too_much = extent.is_too_much(old.value, new.span, self.tagged, self.context)
        is_a_noun = extent.is_a_false_verb(old.value, self.text, self.context) and self.context.is_a_thing(
            new.claim.value
        )
        is_misplaced = is_too_much or is_a_noun or extent.is_too_little(old.value, new.span)
        return new.claim.value if is_misplaced and not others and self.is_clear(new) else old.value

    def _lasts(self, new: Sighting) -> bool:
        is_free = not self.is_steering
        is_meant = {"like": is_free, "dropped": is_free or new.is_certain}.get(new.span.label, new.is_certain)
        return new.claim.lasting and is_meant and self.tagged.surely("news")

    def _gives_way(self, old: Claim, new: Sighting) -> bool:
        if old.kind == "allergy":
            return new.lifts(old)  # That will still need the shopper's yes.
        if not self.is_clear(new) or (self._is_contrast and key(old.value) == key(new.claim.value)):
            return False
        if old.kind == "owns":
            is_no_belonging = new.claim.kind == "allergy" or self.context.is_a_pastime(old.value)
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
        is_read = any(new.concerns(old) for old in self.own)
        is_meant = new.is_certain and (is_read or self.is_asked_for or len(self.sure) > 1)
        is_doubtful = not (is_meant or any(meet(new.claim.value, want) for want in self.ruled.wants))
        is_doubtful |= any(claim.kind == "allergy" and new.concerns(claim) for claim in self.own)
        if new.span.label == "like" and is_doubtful and self.context.is_an_allergen(new.claim.value):
            return False  # It may have been named as a danger.
        if is_read or new.span.label == "allergy" or self.ruled.intents or asks_for_ideas(self.ruled):
            return self.is_clear(new)
        known = [other for other in self.sure if self.context.is_a_thing(other.claim.value)]
        return (new.is_certain or (self.is_asked_for and new in known)) and (new in known or not known)

    def _is_no_want(self, want: str) -> bool:
        return self.strays.is_no_want(want) or any(meet(want, new.claim.value) for new in self.sure)
