"""Puts the turn's paragraphs together as one message."""

from collections.abc import Iterator

from langchain_core.messages import AIMessage

from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps.pointing import on_show
from giftgenius.nodes.steps.writing import phrased

_UNDOABLE: tuple[Act, ...] = (
    "gift_wrap", "no_gift_wrap", "card", "change_address", "wishlist_add", "watch", "went_well", "went_badly",
)  # fmt: skip


def reply(scene: Scene) -> Update:
    talk, turn = scene.talk, scene.turn
    just_asked = talk.asked is not None and talk.asked.put_in_turn == turn.number
    if not talk.draft and not talk.reading.intent("later"):
        scene.say("not_understood" if talk.asked or talk.purchase.order_id else "welcome")
    if talk.reading.intent("later"):
        scene.say("saved_for_later")
    elif talk.asked and not just_asked:
        _remind(scene, talk.asked)
    did = just_asked or informs(talk.reading) or talk.reading.intent(*_UNDOABLE)
    if turn.message_ids and did and not talk.reading.intent("show_again"):
        talk.undo_to = turn.began_at_checkpoint
    message = AIMessage(_spoken(scene), id=f"{turn.id}/reply")
    talk.awaiting = talk.asked.awaiting if talk.asked else None
    talk.answered_id, talk.draft, talk.candidates, talk.thoughts = turn.id, [], [], []
    return scene.update(messages=[message])


def _spoken(scene: Scene) -> str:
    """With a model, the pieces are streamed, and add up to the message."""
    text = ""
    for piece in _pieces(scene):
        if scene.services.model:
            scene.runtime.stream_writer({"token": piece})
        text += piece
    return text


def _pieces(scene: Scene) -> Iterator[str]:
    yield from phrased(scene)
    if problem := scene.talk.model_problem:
        yield "\n\n" + scene.voice.say("without_model", problem=problem)


def _remind(scene: Scene, asked: Asked) -> None:
    """After a detour, so that the shopper knows what their next "yes" would answer."""
    quote_id = scene.talk.purchase.quote_id if asked.kind == "approval" else None
    scene.say(
        f"reminder.{asked.topic or asked.kind}",
        asked=asked,
        person=scene.recipient,
        options=on_show(scene) if asked.topic == "person" else [],
        quote=scene.services.till.get_quote(scene.user_id, quote_id) if quote_id else None,
    )
