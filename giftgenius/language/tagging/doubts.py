"""What the tagger saw, but not clearly enough to have it noted unasked."""

from giftgenius.domain.reading import Claim
from giftgenius.language.tagging.evidence import Evidence
from giftgenius.language.tagging.sightings import Sighting
from giftgenius.language.tagging.tagger import SURE

_LIKELIER_THAN_NOT = 0.5


def doubts(evidence: Evidence) -> list[Claim]:
    """A strange word is not asked about with a known thing, or one no would have to answer for both."""
    told, context = evidence.ruled.facts, evidence.context
    doubted = [
        new
        for new in (_likelier(evidence, each) for each in evidence.seen)
        if all(new.disputes(old) for old in told if new.concerns(old))
        and (new in evidence.sure or evidence.is_clear(new) or (not told and evidence.tagged.surely("news")))
        and context.holds(new.claim.kind, new.claim.value) == new.claim.ended
    ]
    known = [new for new in doubted if new.span.label == "allergy" or context.is_a_thing(new.claim.value)]
    return [new.claim for new in known or doubted]


def _likelier(evidence: Evidence, new: Sighting) -> Sighting:
    """What is known of the person settles which way to put a question that the tagger leaves open."""
    words, label = new.claim.value, new.span.label
    if label not in ("dislike", "dropped") or any(new.concerns(old) for old in evidence.own):
        return new
    is_held, is_unsure = evidence.context.holds("likes", words), new.span.sureness < SURE
    if is_held and new.span.sureness < _LIKELIER_THAN_NOT:  # Whoever hates it has also gone off it.
        return new._replace(claim=new.claim.but(kind="likes", ended=True))
    is_new = not (is_held or new.is_certain) and label == "dropped" and evidence.context.is_a_thing(words)
    alike = (span.text for span in evidence.tagged.of(label))
    if is_new or (is_unsure and not is_held and any(map(evidence.context.is_a_pastime, alike))):
        return Sighting(new.span._replace(label="like"), new.claim.but(kind="likes", ended=False))
    return new
