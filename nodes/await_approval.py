"""Waits for the shopper's answer to a quote.

LangGraph runs an interrupted node again from its start, so this one has no side effects. Whatever
answers it becomes a message, and takes the same road as one that was typed.
"""

from typing import Any

from langchain_core.messages import HumanMessage
from langgraph.types import interrupt

from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update


def await_approval(scene: Scene) -> Update:
    quote = scene.services.till.get_quote(scene.user_id, scene.talk.purchase.quote_id or "")
    answer = interrupt(
        {
            "awaiting": "approval",
            "reply": scene.messages[-1].text,
            "quote": quote.model_dump(mode="json", include={"id", "title", "total", "arrival"})
            if quote
            else None,
        }
    )
    return {"messages": [HumanMessage(_as_words(scene, answer))]}


def _as_words(scene: Scene, answer: Any) -> str:
    if isinstance(answer, dict):
        answer = next(
            (answer[key] for key in ("approved", "approve", "text", "content") if key in answer), ""
        )
    if isinstance(answer, bool):
        return scene.voice.say("word.yes" if answer else "word.no")
    return answer if isinstance(answer, str) else ""
