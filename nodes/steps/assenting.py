"""The yes or no to a question about a person, among other words."""

from giftgenius.domain.errand import Asked
from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Act, Claim, Intent, Reading
from giftgenius.language.assent import answer_in, may_agree
from giftgenius.language.tagging.answers import OF_THINGS
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.guessing import Background

_CHATTER: tuple[Act, ...] = (
    "yes", "no", "open_question", "show_again", "recall", "details", "later", "thanks", "greet", "small_talk",
    "dont_know", "why", "went_well",
)  # fmt: skip


def with_assent(scene: Scene, reading: Reading, words: str) -> Reading:
    """An erasure, a waiver and an order are not asked about here: each needs a yes and nothing else."""
    asked = scene.talk.asked
    if not asked or asked.topic not in ("change_fact", "same_person") or reading == reading.only("no"):
        return reading
    is_a_taste = asked.changes and all(change.kind != "allergy" for change in asked.changes)
    is_agreed = is_a_taste and reading == reading.only() and may_agree(words)  # そうじゃそうじゃ
    answer: Act | None = answer_in(words) or ("yes" if is_agreed else None)
    if not answer or (answer == "yes" and any(_denies(claim, asked, scene) for claim in reading.facts)):
        return reading
    named = reading.recipient
    is_somebody = named and (
        named.relation not in (None, "self") or who_could_be(named, scene.profile.people)
    )
    return reading.but(
        intents=(Intent(act=answer), *filter(_is_business, reading.intents)),
        claims=tuple(filter(_is_substantial, reading.claims)),
        recipient=named if is_somebody else None,
        wants=tuple(filter(Background().is_a_thing, reading.wants)),
    )


def _denies(claim: Claim, asked: Asked, scene: Scene) -> bool:
    """ "Yes, he is allergic to milk" does not agree that he no longer is."""
    alike = (each for each in asked.changes if scene.same_thing(each.value, claim.value))
    return any((each.kind, each.ended) != (claim.kind, claim.ended) and not claim.ended for each in alike)


def _is_business(intent: Intent) -> bool:
    is_vague = intent.act == "choose" and not (intent.pick and intent.pick.position)
    return intent.act not in _CHATTER and not is_vague


def _is_substantial(claim: Claim) -> bool:
    return claim.kind not in OF_THINGS or Background().is_a_thing(claim.value)
