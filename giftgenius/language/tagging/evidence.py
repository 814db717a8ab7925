"""One message as the rules and the tagger have each read it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from giftgenius.domain.reading import Claim, Reading
from giftgenius.language.tagging import extent
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.sightings import KINDS, Sighting, sightings
from giftgenius.language.tagging.strays import Strays
from giftgenius.language.tagging.tagger import CERTAIN, SURE, Tagged, inside, meet
from giftgenius.language.terms import terms


@dataclass(frozen=True)
class Evidence:
    text: str
    ruled: Reading
    tagged: Tagged
    context: Context
    is_steering: bool = False
    """A list is open and nobody is named, so a wish may be for this gift only."""
    is_asked_for: bool = False
    """The shopper was asked what they like."""

    @cached_property
    def seen(self) -> list[Sighting]:
        taken = list(self._spoken_for())
        return [
            new
            for new in sightings(self.text, self.tagged, self.context)
            if new.span.label == "lifted" or not any(meet(new.span.text, other) for other in taken)
        ]

    @cached_property
    def sure(self) -> list[Sighting]:
        return [each for each in self.seen if each.span.sureness >= SURE]

    @cached_property
    def strays(self) -> Strays:
        return Strays(self.tagged, self.context)

    @cached_property
    def own(self) -> list[Claim]:
        """Those of the rules' claims that the tagger has an opinion on."""
        return [claim for claim in self.ruled.claims if claim.kind in KINDS and not claim.about]

    def is_clear(self, new: Sighting) -> bool:
        """A thing that the word families do not know needs more than a good chance."""
        return new.is_certain or self.context.is_a_thing(new.claim.value)

    def is_reworded(self, claim: Claim) -> bool:
        """As "gardening" is for "a keen gardener". "Reckoning soccer" only has a word too many."""
        is_a_term = claim.value.isascii() or self.context.is_a_thing(claim.value)
        is_padded = any(extent.surplus(claim.value, span.text) for span in self.tagged.facts(SURE))
        is_literal = (
            is_padded
            or inside(claim.value, self.text)
            or extent.is_a_false_verb(claim.value, self.text, self.context)
        )
        return claim.kind != "gender" and is_a_term and not is_literal

    def _spoken_for(self) -> Iterator[str]:
        """Jobs, diets, standing rules, other people's tastes and what the rules reworded are theirs alone."""
        for claim in self.ruled.claims:
            if claim.kind not in ("gender", "note", "given") and claim not in self.own:
                yield claim.value
            if self.is_reworded(claim) and not self.strays.is_stray(claim, is_reworded=True):
                yield claim.quote
        yield from (agreement.quote for agreement in self.ruled.agreements)
        is_personal = self.tagged.of("who") or any(claim.kind == "gender" for claim in self.ruled.claims)
        is_told = is_personal or self.is_asked_for or self._is_an_afterthought()
        is_news = self.tagged.surely("news") and (is_told or not self.tagged.of("like"))
        yield from () if is_news else self.ruled.wants

    def _is_an_afterthought(self) -> bool:
        """ "Ditto gardening, loves it" is no wish for a product, as a bare "gardening" may be."""
        liked = [span.text for span in self.tagged.of("like") if span.sureness >= CERTAIN]
        is_bare = len(terms(self.text)) <= len(terms(" ".join(liked)))
        are_tastes = bool(liked) and all(map(self.context.is_a_taste, liked))
        return are_tastes and not (is_bare or self.is_steering or self.context.is_a_wish(self.text))
