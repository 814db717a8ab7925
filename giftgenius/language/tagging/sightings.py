"""The tagger's findings as claims, and how each bears on one that the rules made."""

from typing import NamedTuple

from giftgenius.domain.reading import Claim, FactKind
from giftgenius.language.tagging import extent
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.labels import Label
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Span, Tagged, meet

_MEANINGS: dict[Label, tuple[FactKind, bool]] = {
    "like": ("likes", False),
    "dislike": ("dislikes", False),
    "dropped": ("likes", True),
    "allergy": ("allergy", False),
    "lifted": ("allergy", True),
    "owns": ("owns", False),
}
"""The kind of fact, and whether it has ended."""
KINDS = {kind for kind, _ in _MEANINGS.values()}
_TELLING = ("news", "find_gift", "went_well", "went_badly")


class Sighting(NamedTuple):
    span: Span
    claim: Claim

    @property
    def is_certain(self) -> bool:
        return self.span.sureness >= CERTAIN

    def concerns(self, old: Claim) -> bool:
        return meet(self.claim.value, old.value) or bool(extent.surplus(old.value, self.span.text))

    def agrees(self, old: Claim) -> bool:
        return (self.claim.kind, self.claim.ended) == (old.kind, old.ended)

    def lifts(self, old: Claim) -> bool:
        return self.span.label == "lifted" and old.kind == "allergy" and not old.ended

    def disputes(self, old: Claim) -> bool:
        """Whether the two readers say opposite things, and the tagger firmly enough for a question."""
        if old.kind == "allergy" and old.ended:
            return self.span.label == "allergy"  # "Silly me, I never said he is allergic to wheat"
        if old.ended or not old.lasting:
            return False
        if old.kind in ("dislikes", "owns"):
            return self.span.label in ("like", "allergy") and self.span.sureness >= SURE
        return self.lifts(old) or (old.kind == "likes" and self.span.label in ("dislike", "dropped"))


def sightings(text: str, tagged: Tagged, context: Context) -> list[Sighting]:
    is_for_now = context.is_for_now(text) and not tagged.of("dropped")  # 今度は, of a swap
    found = {}
    for span in tagged.facts(WORTH_ASKING) if tagged.purpose in _TELLING else []:
        (kind, ended), words = _MEANINGS[span.label], span.text
        is_risky = kind == "allergy" or context.is_an_allergen(words)
        if ended and is_risky and not context.holds(kind, words):
            continue  # That something unknown has ended may be a misreading of a new allergy.
        opens = text.startswith(words) and words == words.capitalize()
        value = words.lower() if opens and (" " in words or context.is_a_thing(words)) else words
        lasting = ended or kind not in ("likes", "dislikes") or not is_for_now
        claim = Claim(kind=kind, value=value, quote=text, ended=ended, lasting=lasting)
        found[claim] = Sighting(span, claim)
    return list(found.values())
