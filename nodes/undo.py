"""Goes back a step, or finishes a rewind. Orders and allergies stay."""

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.constants import CONFIG_KEY_CHECKPOINTER

from giftgenius.domain.reading import Act
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Talk, Update
from giftgenius.nodes.steps import errands
from giftgenius.nodes.steps.going_back import carry_over, withdraw

_RESTORED = ("step", "errand", "closed", "offers", "focus_id", "purchase", "asked", "undo_to")
_FOR_GOOD: tuple[Act, ...] = ("rename", "merge", "wishlist_remove")
_OPENING_CHECKPOINTS = 8
"""More than a run has saved by the time that it gets here."""


def undo(scene: Scene) -> Update:
    if scene.turn.cause == "rewind":
        _finish_rewind(scene)
    elif scene.turn.cause != "message":
        scene.talk.reading = scene.talk.reading.only("show_again")
    elif earlier := _a_step_back(scene):
        _go_back(scene, earlier)
    else:
        scene.talk.reading, scene.talk.paused = scene.talk.reading.only(), True
    return scene.update()


def _a_step_back(scene: Scene) -> Talk | None:
    talk = scene.talk
    last, earlier = _state_at(scene, scene.turn.began_at_checkpoint), _state_at(scene, talk.undo_to)
    if last and last.reading.intent(*_FOR_GOOD) and not (last.asked and last.asked.held):
        scene.say("cannot_undo_edit")
    elif talk.purchase.order_id and not (earlier and earlier.purchase.order_id):
        scene.say("cannot_undo_order", order_id=talk.purchase.order_id)
    elif earlier is None:
        scene.say("nothing_to_undo")
    else:
        return earlier
    return None


def _go_back(scene: Scene, earlier: Talk) -> None:
    talk, left = scene.talk, scene.talk.model_copy()
    for name in _RESTORED:
        setattr(talk, name, getattr(earlier, name))
    errands.reopen_question(scene)
    # "Undo that, he hates socks": what else the message tells is heeded afterwards.
    others = tuple(intent for intent in talk.reading.intents if intent.act not in ("undo", "yes", "no"))
    talk.reading = talk.reading.but(intents=(*talk.reading.only("show_again").intents, *others))
    scene.say("undone")
    since, now = earlier.turn.number if earlier.turn else 0, scene.turn.number
    # With an upper bound, a replay of this turn leaves alone whatever has been learnt since.
    withdraw(scene, left, lambda turn, _: since < turn < now)


def _finish_rewind(scene: Scene) -> None:
    """The facade has started this run from the older checkpoint."""
    if scene.talk.reading.intent("undo"):
        scene.talk.reading = scene.talk.reading.only("show_again")
    scene.say("rewound")
    if left := _left_by_rewind(scene):
        carry_over(left, to=scene.talk)
        point = _state_at(scene, scene.turn.began_at_checkpoint)
        since, then = scene.turn.number - 1, point.turn.at if point and point.turn else scene.turn.at
        # Branches number their turns alike, so only the time tells that another one came later.
        withdraw(scene, left, lambda turn, at: turn > since or at > then)


def _left_by_rewind(scene: Scene) -> Talk | None:
    """Where the thread stood before this run. None in a replay, which is not the thread's latest run."""
    saver, expected, began = _saver(scene), scene.checkpoint_id, False
    place = {"thread_id": scene.thread_id, "checkpoint_ns": ""}
    for saved in list(saver.list({"configurable": place}, limit=_OPENING_CHECKPOINTS)) if saver else ():
        if began:
            return Talk.of(saved.checkpoint["channel_values"])
        if saved.checkpoint["id"] != expected or saved.parent_config is None:
            break
        expected = saved.parent_config["configurable"]["checkpoint_id"]
        began = saved.metadata.get("source") == "input"
    return None


def _state_at(scene: Scene, checkpoint_id: str | None) -> Talk | None:
    if not checkpoint_id or not (saver := _saver(scene)):
        return None
    place = {"thread_id": scene.thread_id, "checkpoint_ns": "", "checkpoint_id": checkpoint_id}
    checkpoint = saver.get({"configurable": place})
    return Talk.of(checkpoint["channel_values"]) if checkpoint else None


def _saver(scene: Scene) -> BaseCheckpointSaver[str] | None:
    saver = scene.config.get("configurable", {}).get(CONFIG_KEY_CHECKPOINTER)
    return saver if isinstance(saver, BaseCheckpointSaver) else None
