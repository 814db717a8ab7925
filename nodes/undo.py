"""Goes back: withdraws what was learnt after a point, except allergies."""

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER

from giftgenius.domain.facts import Source
from giftgenius.domain.shopper import Profile
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Talk, Update

_RESTORED = ("step", "errand", "closed", "offers", "focus_id", "purchase", "asked", "undo_to")


def undo(scene: Scene) -> Update:
    talk = scene.talk
    if scene.turn.cause == "rewind":  # The facade has already started this run from the older checkpoint.
        _withdraw(scene, after=scene.turn.number - 1)
        return scene.update()
    earlier = _state_at(scene, talk.undo_to)
    if earlier is None:
        scene.say("nothing_to_undo")
        talk.paused = True
        return scene.update()
    for name in _RESTORED:
        setattr(talk, name, getattr(earlier, name))
    talk.reading = talk.reading.only("show_again")
    scene.say("undone")
    _withdraw(scene, after=earlier.turn.number if earlier.turn else 0)
    return scene.update()


def _state_at(scene: Scene, checkpoint_id: str | None) -> Talk | None:
    saver = scene.config.get("configurable", {}).get(CONFIG_KEY_CHECKPOINTER)
    if checkpoint_id is None or not isinstance(saver, BaseCheckpointSaver):
        return None
    place = {"thread_id": scene.thread_id, "checkpoint_ns": "", "checkpoint_id": checkpoint_id}
    checkpoint = saver.get({"configurable": place})
    return Talk.of(checkpoint["channel_values"]) if checkpoint else None


def _withdraw(scene: Scene, *, after: int) -> None:
    def withdrawn(source: Source) -> bool:
        return source.thread_id == scene.thread_id and source.turn > after

    def earlier(profile: Profile) -> Profile:
        return profile.but(people=tuple(person.without(withdrawn) for person in profile.people))

    for person in scene.profile.people:
        if kept := [s.value for s in person.without(withdrawn).statements if withdrawn(s.source)]:
            scene.say("allergies_kept", person=person, allergies=kept)
    scene.talk.unsaved = earlier(scene.talk.unsaved)
    scene.change_profile(earlier)
    journal = scene.services.journal
    said = journal.messages(scene.user_id, scene.thread_id, limit=10_000)
    if turn_ids := {entry.turn_id for entry in said if entry.turn_id and entry.data.get("turn", 0) > after}:
        for kind in ("message", "episode"):
            journal.remove(scene.user_id, conversation_id=scene.thread_id, turn_ids=turn_ids, kind=kind)
