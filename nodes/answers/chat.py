"""Greetings, thanks and small talk."""

from giftgenius.domain.reading import Intent
from giftgenius.nodes.scene import Scene


def pleasantry(scene: Scene, intent: Intent) -> None:
    talk = scene.talk
    if intent.act == "switch_language" or not (
        talk.draft or talk.thoughts or talk.move or talk.reading.intent("later")
    ):
        scene.say(f"pleasantry.{intent.act}", idle=talk.asked is None and not talk.purchase.order_id)
