"""A second try at a message whose first reading makes no sense where the conversation stands."""

import re

from giftgenius.domain.reading import Act, Claim, Intent, Reading, Situation
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued, without
from giftgenius.nodes.steps.guessing import Background, read_both_ways

_SELF_ANSWERED = re.compile(
    r"what does (?P<who>[^?]{1,40}?) (?:\w+ly )?(?:enjoy|like|love)\? *(?:mostly |mainly )?(?P<what>[^?]+)$",
    re.IGNORECASE,
)
_ON_A_SUBJECT = re.compile(
    r"\b(?:an?|some) (\w+)(?:[- ](?:themed|related))? (?:gift|present)s?\b", re.IGNORECASE
)
_ASKING = ("っけ", "っけ？", "っけ?", "ましたか", "ましたか？")
_FOR_A_PREAMBLE: tuple[Act, ...] = ("recall", "open_question", "later", "undo")


def read_in_place(scene: Scene, words: str, situation: Situation) -> Reading:
    first = read_both_ways(scene, words, situation)
    tries = (_without_a_preamble, _self_answered, _of_the_list, _on_a_subject, _backing_out, _of_past_ideas)
    return next(filter(None, (each(scene, words, situation, first) for each in tries)), first)


def _without_a_preamble(scene: Scene, words: str, situation: Situation, first: Reading) -> Reading | None:
    """ "Did I mention that he loves jazz?" tells, and does not ask."""
    if not first.intent(*_FOR_A_PREAMBLE) or (rest := without("preamble", words)) == words:
        return None
    stated = read_both_ways(scene, rest.strip(" ?？"), situation)
    return stated if stated.facts or stated.budget or stated.intent("choose", "find_gift", "merge") else None


def _self_answered(scene: Scene, words: str, situation: Situation, first: Reading) -> Reading | None:
    """ "What does Dad enjoy? Mostly chess" """
    if not first.intent("recall") or not (answered := _SELF_ANSWERED.search(words)):
        return None
    stated = read_both_ways(scene, answered.expand(r"\g<who> likes \g<what>"), situation)
    is_known = any(claim.kind == "likes" and Background().is_a_thing(claim.value) for claim in stated.claims)
    return stated if is_known else None


def _of_the_list(scene: Scene, words: str, situation: Situation, first: Reading) -> Reading | None:
    """A question about a fact leaves the list on the screen, so "the first one" still chooses from it."""
    talk = scene.talk
    is_aside = talk.asked and talk.asked.topic == "change_fact" and not talk.purchase.under_way
    if not (is_aside and talk.offers and first == first.only()):
        return None
    again = scene.services.reader.read(words, situation.but(asked="choice"))
    return again if again.intent("choose", "more_like", "reject", "why", "details") else None


def _on_a_subject(_scene: Scene, words: str, _situation: Situation, first: Reading) -> Reading | None:
    """ "A golf gift for Dad" """
    is_bare = first.intent("find_gift") and not (first.wants or first.occasion or first.facts)
    found = _ON_A_SUBJECT.search(words) if is_bare else None
    if not (found and Background().is_a_taste(found[1])):
        return None
    subject = Claim(kind="likes", value=found[1].lower(), quote=found[0], lasting=False)
    return first.but(claims=(*first.claims, subject))


def _backing_out(_scene: Scene, words: str, situation: Situation, first: Reading) -> Reading | None:
    """やっぱりやめます does not say that there is no budget."""
    is_searching = situation.asked in ("recipient", "interests", "budget", "choice")
    return first.only("cancel") if is_searching and cued("backing_out", words) else None


def _of_past_ideas(_scene: Scene, words: str, _situation: Situation, first: Reading) -> Reading | None:
    """何をおすすめしてくれたっけ asks for no new ones."""
    if not (first.intent("find_gift") and cued("what_was_suggested", words) and words.endswith(_ASKING)):
        return None
    return first.only().but(intents=(Intent(act="recall", person=first.recipient),))
