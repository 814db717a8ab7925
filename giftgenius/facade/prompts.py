"""The prompt that a conversation's next message would get. No model is called and nothing is saved."""

from typing import Any, Literal, cast

from langchain_core.messages import HumanMessage
from langgraph.runtime import Runtime

from giftgenius.domain.reading import Reading
from giftgenius.facade.conversations import Conversations, at
from giftgenius.llm.context import Prompt
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import State, TurnInfo
from giftgenius.nodes.steps.prompting import prompt_for
from giftgenius.nodes.steps.rereading import prompt_to_read
from giftgenius.nodes.think import prompt_to_answer
from giftgenius.privacy import intake

_NEXT = "next"


class Prompts:
    def __init__(self, conversations: Conversations) -> None:
        self._conversations, self._services = conversations, conversations.services

    def next(
        self,
        user_id: str,
        thread_id: str | None = None,
        *,
        text: str = "",
        task: Literal["read", "answer", "opening", "card"] = "answer",
    ) -> Prompt:
        """By default in the user's latest conversation, or a new one if they have none."""
        scene = self._scene(intake.identifier(user_id, "user id"), thread_id, text)
        if task == "answer":
            return prompt_to_answer(scene, [])
        return prompt_to_read(scene) if task == "read" else prompt_for(scene, task)

    def _scene(self, user_id: str, thread_id: str | None, text: str) -> Scene:
        services = self._services
        services.open_shop()
        values: dict[str, Any] = {}
        if thread_id is not None or services.threads.of(user_id, limit=1):
            thread_id = self._conversations.owned(thread_id, user_id).thread_id
            values = self._conversations.graph.get_state(at(thread_id)).values
        said = HumanMessage(
            services.scrubber.redact(intake.message(text, services.max_message_chars)), id=_NEXT
        )
        state = values | {"user_id": user_id, "messages": [*values.get("messages", []), said], "thoughts": []}
        scene = Scene(cast(State, state), services, Runtime(), at(thread_id or _NEXT))
        talk, last = scene.talk, scene.talk.turn
        talk.reading, talk.subject_id = Reading(language=talk.locale), None
        talk.turn = TurnInfo(
            number=last.number + 1 if last else 1,
            id=_NEXT,
            at=services.clock(),
            message_ids=(_NEXT,),
            currency=services.catalog.currency(),
            time_zone=last.time_zone if last else services.time_zone,
        )
        return scene
