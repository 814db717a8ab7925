"""Writes the shopper's "yes" into the ledger, against the one quote that they were shown."""

from giftgenius.domain.moves import without_assent
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update


def approve(scene: Scene) -> Update:
    talk, till = scene.talk, scene.services.till
    quote = till.get_quote(scene.user_id, talk.purchase.quote_id or "")
    if quote and quote.errand_id == talk.errand_id and _answers_the_quote(scene):
        till.approve(scene.user_id, quote.id, turn_id=scene.turn.id, checkpoint_id=scene.checkpoint_id)
    talk.reading = without_assent(talk.reading)
    return scene.update()


def _answers_the_quote(scene: Scene) -> bool:
    """A new message, sent after the quote was made. A rewind or an edit of state brings up only old ones."""
    talk, turn = scene.talk, scene.turn
    new = turn.cause == "message" and bool(turn.message_ids) and turn.id != talk.answered_id
    sent_blind = turn.arrived is not None and turn.arrived < (talk.purchase.quoted_at or 0)
    return talk.move == "approve" and new and not sent_blind
