"""Places the order. Running it twice, or without an approval, is harmless: the ledger decides."""

from giftgenius.domain.order import Refusal
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import ordering


def order(scene: Scene) -> Update:
    talk = scene.talk
    outcome = (
        scene.services.till.place(scene.user_id, talk.purchase.quote_id or "")
        if scene.turn.cause == "message"
        else Refusal(reason="not_approved")
    )
    if isinstance(outcome, Refusal) and outcome.reason == "not_approved" and talk.purchase.under_way:
        scene.say("requote.superseded")
        talk.reading, talk.paused = talk.reading.only("show_again"), False
    else:
        ordering.conclude(scene, outcome)
    return scene.update()
