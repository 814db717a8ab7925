"""A mention that only seems to bring somebody new, who would have none of the allergies of the one meant."""

from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Mention, Reading, Situation
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued
from giftgenius.nodes.steps.guessing import people_in


def without_a_stranger(scene: Scene, reading: Reading, words: str, situation: Situation) -> Reading:
    mention = reading.recipient
    if mention is None:
        return reading
    if mention.relation == "self":
        return reading.but(recipient=None) if _is_an_opinion(reading, words, situation) else reading
    if who_could_be(mention, scene.profile.people):
        return reading
    if name := _known_name(mention, words, situation) or _cut_name(mention, words, situation):
        return reading.but(recipient=Mention(label=name, name=name))
    if known := _known_instead(scene, mention, words):
        return reading.but(recipient=known, people=tuple(each for each in reading.people if each != known))
    return reading.but(recipient=None) if _is_of_a_title(mention, words, situation) else reading


def _is_an_opinion(reading: Reading, words: str, situation: Situation) -> bool:
    """In an answer, as in "$80 is too rich for me", the gift passes to the shopper only if they say so."""
    is_an_answer = situation.asked not in (None, "recipient") and not reading.intent("find_gift")
    if not is_an_answer or cued("correction", words) or cued("for_oneself", words):
        return False
    return cued("suits_me", words) or not (reading.claims or reading.wants)


def _known_name(mention: Mention, words: str, situation: Situation) -> str | None:
    """In lower case, "dev" and "nan" are also words for people."""
    label = mention.label.casefold()
    is_bare = not (mention.name or mention.of or mention.another or f"my {label}" in words.casefold())
    return next((name for name in situation.names if is_bare and name.casefold() == label), None)


def _cut_name(mention: Mention, words: str, situation: Situation) -> str | None:
    """The dictionary reads 今美咲さん as 今美 and 咲さん."""
    part = mention.name
    if not part or part.isascii() or mention.relation:
        return None
    return next((name for name in situation.names if name[1:].endswith(part) and name in words), None)


def _known_instead(scene: Scene, stranger: Mention, words: str) -> Mention | None:
    """The capital of "Address it to my mate Ken" names nobody."""
    is_only_a_capital = not stranger.relation and words.startswith(stranger.label)
    named = people_in(scene, words) if is_only_a_capital else []
    is_known = len(named) == 1 and who_could_be(named[0], scene.profile.people)
    is_asked_for = scene.talk.asked and scene.talk.asked.kind == "recipient"
    return named[0] if is_known and is_asked_for else None


def _is_of_a_title(mention: Mention, words: str, situation: Situation) -> bool:
    """Its capitals make a person of "the Alpaca Driver Headcover"."""
    quoted = [title for title in situation.shown if title and title in words]
    return any(mention.name and mention.name in title for title in quoted) and situation.asked == "choice"
