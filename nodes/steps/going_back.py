"""What going back to an earlier state withdraws, and what must survive it."""

from collections.abc import Callable
from datetime import datetime

from giftgenius.domain.facts import Source
from giftgenius.domain.shopper import Profile
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Talk

Later = Callable[[int, datetime], bool]
"""Whether the turn of that number and time is among those gone back on."""

_LONGEST_LOG = 10_000


def carry_over(left: Talk, to: Talk) -> None:
    """Going off the record, and allergies that only the conversation knows, are never left behind."""
    if left.recording == "off":
        to.recording = "off"
    allergic = (
        person.bare().told(s for s in person.statements if s.kind == "allergy" and not s.ended)
        for person in left.unsaved.people
    )
    to.unsaved = to.unsaved.under(Profile(people=tuple(person for person in allergic if person.statements)))


def withdraw(scene: Scene, left: Talk, later: Later) -> None:
    """`left` is the state that the conversation has just gone back from."""
    talk = scene.talk

    def withdrawn(source: Source) -> bool:
        return source.thread_id == scene.thread_id and later(source.turn, source.at)

    def earlier(profile: Profile) -> Profile:
        watches = tuple(watch for watch in profile.shopper.watches if not withdrawn(watch.source))
        people = tuple(person.without(withdrawn) for person in profile.people)
        return Profile(shopper=profile.shopper.but(watches=watches), people=people)

    _tell(scene, withdrawn)
    talk.unsaved = earlier(talk.unsaved)
    scene.change_profile(earlier)
    # A budget has no source, so it is known for this conversation's by being the one just left.
    person = scene.recipient
    if (
        person
        and person.id == left.errand.person_id
        and person.budget == left.errand.budget != talk.errand.budget
    ):
        scene.change_person(person, lambda known: known.but(budget=talk.errand.budget))
    _unsay(scene, later)


def _tell(scene: Scene, withdrawn: Callable[[Source], bool]) -> None:
    for person in scene.profile.people:
        staying = person.without(withdrawn).statements
        if gone := [s for s in person.statements if s not in staying and s.kind != "gender"]:
            scene.say("withdrawn", person=person, statements=gone)
        if kept := dict.fromkeys(s.value for s in staying if withdrawn(s.source)):
            scene.say("allergies_kept", person=person, allergies=list(kept))


def _unsay(scene: Scene, later: Later) -> None:
    """Or a search of the chat log would bring the withdrawn taste back."""
    journal = scene.services.journal
    log = journal.messages(scene.user_id, scene.thread_id, limit=_LONGEST_LOG)
    said = [entry for entry in log if later(entry.data.get("turn", 0), entry.at)]
    agreements = scene.shopper.agreements
    if kept := [a for a in agreements if any(e.speaker == "user" and a.quote in e.text for e in said)]:
        scene.say("agreements_kept", agreements=kept)
    if turn_ids := {entry.turn_id for entry in said if entry.turn_id}:
        for kind in ("message", "episode"):
            journal.remove(scene.user_id, conversation_id=scene.thread_id, turn_ids=turn_ids, kind=kind)
