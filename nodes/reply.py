"""Puts the turn's paragraphs together as one message."""

from collections.abc import Iterator

from langchain_core.messages import AIMessage

from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps.cues import cued
from giftgenius.nodes.steps.guessing import sounds_like_yes
from giftgenius.nodes.steps.pointing import describe
from giftgenius.nodes.steps.writing import phrased

_UNDOABLE: tuple[Act, ...] = (
    "gift_wrap", "no_gift_wrap", "card", "change_address", "wishlist_add", "watch", "went_well", "went_badly",
)  # fmt: skip


def reply(scene: Scene) -> Update:
    talk, turn = scene.talk, scene.turn
    just_asked = talk.asked is not None and talk.asked.put_in_turn == turn.number
    if talk.reading.intent("later"):
        scene.say("saved_for_later")
    elif not talk.draft:
        _unheeded(scene)
    elif talk.asked and not just_asked and _needs_reminding(scene, talk.asked):
        _remind(scene, talk.asked, detour=talk.move != "purchase")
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


def _unheeded(scene: Scene) -> None:
    """The message changed nothing and asked nothing, so the reply shows a way on."""
    talk, asked = scene.talk, scene.talk.asked
    bare = talk.reading.intent("yes", "no")
    if asked is None:
        scene.say("not_understood" if talk.purchase.order_id else "welcome")
    elif asked.kind == "choice" and bare:
        scene.say(f"unheeded.choice_{bare.act}")
    else:
        if cued("musing", scene.words):
            scene.say("pleasantry.musing")
        elif asked.kind == "approval" and scene.turn.message_ids and not bare and sounds_like_yes(scene):
            scene.say("unheeded.confirm")
        elif scene.turn.message_ids and (not bare or asked.kind == "approval"):
            scene.say(f"unheeded.{asked.kind}" if asked.kind in ("address", "approval") else "not_understood")
        _remind(scene, asked, detour=False)


def _needs_reminding(scene: Scene, asked: Asked) -> bool:
    """That the list is open is said once in a run of detours. What a "yes" would do is said every time."""
    if asked.kind != "choice" or not scene.turn.message_ids:
        return True
    return asked.put_in_turn == scene.turn.number - 1 and not cued("farewell", scene.words)


def _remind(scene: Scene, asked: Asked, *, detour: bool) -> None:
    """After a detour, so that the shopper knows what their next "yes" would answer."""
    quote_id = scene.talk.purchase.quote_id if asked.kind == "approval" else None
    people = [person for each in asked.options if (person := scene.profile.person(each))]
    scene.say(
        f"reminder.{asked.topic or asked.kind}",
        asked=asked,
        detour=detour,
        person=people[0] if people else scene.recipient,
        options=[describe(scene, person) for person in people],
        quote=scene.services.till.get_quote(scene.user_id, quote_id) if quote_id else None,
    )
