"""Rebuilds what the agent needs to know: whom this is about, and what changed while it slept."""

from giftgenius.domain.moves import informs
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import catching_up, confirming, consent, doubting, errands, identifying


def recall(scene: Scene) -> Update:
    talk = scene.talk
    scene.tools.get_recipient_profiles()  # Every step below is then served by this one read.
    consent.heed(scene)
    if talk.reading.intent("start_over"):
        errands.begin(scene, None)
        scene.say("starting_over")
    if talk.errand.person_id and not scene.recipient:
        errands.begin(scene, None)  # They have been forgotten since.
    confirming.take_answer(scene)
    if not talk.paused:
        identifying.identify(scene)
    if not talk.paused:
        catching_up.catch_up(scene)
    if not (talk.paused or informs(talk.reading)):  # No node would look at it again.
        doubting.check_for_an_allergy(scene, scene.recipient)
    if not talk.paused and scene.recipient and talk.reading == talk.reading.only():
        doubting.check_for_a_guess(scene, scene.recipient)
    return scene.update()
