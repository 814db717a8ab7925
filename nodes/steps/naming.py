"""Names that went unread: in this message, or when they were first given as a nickname."""

import re
from itertools import chain
from typing import NamedTuple

from giftgenius.domain.people import Person, relation_to_shopper, who_could_be
from giftgenius.domain.reading import Mention, Reading
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.guessing import people_in, sounds_like_a_naming
from giftgenius.privacy.erasing.traces import mentions


class Earlier(NamedTuple):
    person: Person
    was_a_naming: bool
    """The message seems to have given them the name, and did not merely use it."""


def whom_it_names(scene: Scene) -> Reading | None:
    """News of nobody would be met with "who is it for?", though the message may say so."""
    talk, reading, current = scene.talk, scene.talk.reading, scene.recipient
    is_taken = reading.recipient or talk.subject_id or (current and current.label)
    is_of_somebody = any(not claim.about for claim in reading.facts) or reading.intent("find_gift")
    if is_taken or not is_of_somebody or not scene.profile.people:
        return None
    others = [claim.about.label for claim in reading.claims if claim.about]
    named = [each for each in people_in(scene, scene.words_told) if each.label not in others]
    is_known = len(named) == 1 and (
        who_could_be(named[0], scene.profile.people) or once_said_of(scene, named[0])
    )
    return reading.but(recipient=named[0]) if is_known else None


def once_said_of(scene: Scene, mention: Mention) -> Earlier | None:
    """Whoever was being spoken of when this name last came up."""
    if not mention.name or mention.another or not scene.profile.people:
        return None
    name = re.compile(rf"(?<![a-zァ-ヺー]){re.escape(mention.name)}(?![a-zァ-ヺー])", re.IGNORECASE)
    found = scene.services.memory.search(scene.user_id, mention.name, kinds=["message"])
    asides = () if mention.relation else scene.services.journal.asides(scene.user_id)
    said = chain(((each.text, each.recipient_id) for each in found), ((each.text, None) for each in asides))
    for text, recipient_id in said:
        if not name.search(text):
            continue
        beside = [each for each in scene.profile.people if each.name and mentions(text, each.name)]
        person = beside[0] if beside else scene.profile.person(recipient_id)
        if person and person.label and relation_to_shopper(mention) in (None, person.relation):
            return Earlier(person, len(beside) == 1 and sounds_like_a_naming(scene, text))
    return None
