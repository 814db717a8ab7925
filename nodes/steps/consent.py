"""Whether this conversation may be remembered, and making real what a fork has learnt."""

from functools import partial

from giftgenius.domain.shopper import Profile
from giftgenius.nodes.scene import Scene


def heed(scene: Scene) -> None:
    """Runs before anything is learnt, so "off the record: he has diabetes" is never stored."""
    talk = scene.talk
    if scene.turn.cause == "adopt":
        adopt(scene)
        scene.say("adopted" if scene.on_the_record else "not_adopted")
    if talk.recording == "on" and not scene.on_the_record:
        talk.recording = "off"  # So that retention knows to delete this conversation.
    intent = talk.reading.intent("off_the_record", "stop_remembering", "start_remembering")
    if intent is None:
        return
    if intent.act != "off_the_record":
        scene.change_profile(partial(_remembering, wanted=intent.act == "start_remembering"))
    if intent.act != "start_remembering":
        talk.recording = "off"
    elif talk.recording == "off":
        # What was said off the record stays off it, in `unsaved`.
        talk.recording = "on"
    scene.say(intent.act)


def adopt(scene: Scene) -> None:
    talk = scene.talk
    if talk.recording != "fork":
        return
    talk.recording = "on"
    if scene.on_the_record:
        scene.change_profile(lambda profile: profile.under(talk.unsaved))
        talk.unsaved = Profile()
        said = scene.services.journal.messages(scene.user_id, scene.thread_id, limit=10_000)
        scene.record(*(entry.but(searchable=True) for entry in said if entry.data.get("in_fork")))


def _remembering(profile: Profile, *, wanted: bool) -> Profile:
    return profile.but(shopper=profile.shopper.but(remembering=wanted))
