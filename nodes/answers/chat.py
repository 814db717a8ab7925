"""Greetings, thanks and small talk."""

from giftgenius.domain.reading import Intent
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import Cue, cued

_SHADES: tuple[Cue, ...] = ("farewell", "musing")


def pleasantry(scene: Scene, intent: Intent) -> None:
    talk = scene.talk
    if intent.act == "switch_language" or not (
        talk.draft or talk.thoughts or talk.move or talk.reading.intent("later")
    ):
        kind: str = intent.act
        if intent.act in ("small_talk", "thanks"):
            kind = next((cue for cue in _SHADES if cued(cue, scene.words)), kind)
        scene.say(f"pleasantry.{kind}", idle=talk.asked is None and not talk.purchase.order_id)
