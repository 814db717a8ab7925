"""Begins a turn: takes contact details out of the new messages, and clears the last turn's scratch."""

from itertools import takewhile
from uuid import uuid4

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.reading import Reading
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import TurnInfo, Update
from giftgenius.nodes.steps import nesting
from giftgenius.privacy import intake

MOST_UNANSWERED = 3
"""A message whose run was cut off is read again with the next, but one that always fails ages out."""

_NOT_YET_HEEDED = (None, "reply", "remember", "await_approval", "scrub", "understand", "undo", "recall")
"""Going back to a checkpoint after any other node does not say its message a second time."""


def scrub(scene: Scene) -> Update:
    if not scene.user_id:
        raise InvalidInputError('Say who is shopping: pass context={"user_id": ...} with the run.')
    services = scene.services
    services.open_shop()
    nesting.restore(scene)
    talk, cause = scene.talk, scene.context.get("cause", "message")
    heard = _unanswered(scene)
    turn_id = str(heard[-1].id) if heard else str(uuid4())
    talk.root_id = talk.root_id or scene.thread_id or turn_id
    talk.turn = TurnInfo(
        number=talk.turn.number + 1 if talk.turn else 1,
        id=turn_id,
        at=services.clock(),
        cause=cause,
        message_ids=tuple(str(message.id) for message in heard),
        began_at_checkpoint=scene.checkpoint_id,
        arrived=heard[0].response_metadata.get("arrived") if heard else None,
        currency=services.catalog.currency(),
        time_zone=scene.context.get("time_zone")
        or (talk.turn.time_zone if talk.turn else services.time_zone),
    )
    talk.reading = Reading(language=talk.locale)
    talk.subject_id, talk.paused, talk.draft, talk.sources, talk.thoughts = None, False, [], [], []
    replaced = [scrubbed for message in heard if (scrubbed := _scrubbed(scene, message)) is not message]
    return scene.update(messages=replaced) if replaced else scene.update()


def _unanswered(scene: Scene) -> list[HumanMessage]:
    talk = scene.talk
    if scene.context.get("cause", "message") != "message" and scene.after not in _NOT_YET_HEEDED:
        return []
    since = takewhile(
        lambda message: not isinstance(message, AIMessage) and message.id != talk.answered_id,
        reversed(scene.messages),
    )
    return [message for message in since if isinstance(message, HumanMessage)][:MOST_UNANSWERED][::-1]


def _scrubbed(scene: Scene, message: AnyMessage) -> AnyMessage:
    """The graph's door has done this already, unless the graph was compiled by someone else."""
    text = intake.message(message.text, scene.services.max_message_chars)
    text = scene.services.scrubber.scrub(scene.user_id, text, expect_address=scene.talk.awaiting == "address")
    return message if text == message.content else HumanMessage(text, id=message.id)
