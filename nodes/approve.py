"""Writes the shopper's "yes" into the ledger, against the one quote that they were shown."""

from giftgenius.domain.moves import without_assent
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update


def approve(scene: Scene) -> Update:
    talk, turn, purchase = scene.talk, scene.turn, scene.talk.purchase
    sent_blind = turn.arrived is not None and turn.arrived < (purchase.quoted_at or 0)
    if purchase.quote_id and talk.move == "approve" and turn.message_ids and not sent_blind:
        scene.services.till.approve(
            scene.user_id, purchase.quote_id, turn_id=turn.id, checkpoint_id=scene.checkpoint_id
        )
    talk.reading = without_assent(talk.reading)
    return scene.update()
