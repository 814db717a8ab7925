"""Waits for the shopper's answer to a quote.

LangGraph runs an interrupted node again from its start, so this one has no side effects. Whatever
answers it becomes a message, and takes the same road as one that was typed.
"""

from typing import Any
from uuid import uuid4

from langchain_core.messages import BaseMessage, HumanMessage
from langgraph.types import interrupt

from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update

_VERDICT_KEYS = ("approved", "approve", "confirmed", "confirm", "decision", "action", "type")
_WORD_KEYS = ("text", "content", "message", "answer", "response", "args", "messages", "decisions")
# What LangChain's own approval clients send.
_VERDICTS = {"approve": True, "accept": True, "yes": True, "reject": False, "ignore": False, "no": False}


def await_approval(scene: Scene) -> Update:
    quote_id = scene.talk.purchase.quote_id
    quote = scene.services.till.get_quote(scene.user_id, quote_id or "")
    answer = interrupt(
        {
            "awaiting": "approval",
            "reply": scene.messages[-1].text if scene.messages else "",
            "quote": quote.model_dump(mode="json", include={"id", "title", "total", "arrival"})
            if quote
            else None,
        }
    )
    # An answer to another quote is as good as one that was sent before this one was made.
    for_another = isinstance(answer, dict) and answer.get("quote_id", quote_id) != quote_id
    arrived = 0.0 if for_another else scene.context.get("arrived")
    message = HumanMessage(_as_words(scene, answer), id=str(uuid4()), response_metadata={"arrived": arrived})
    return {"messages": [message]}


def _as_words(scene: Scene, answer: Any) -> str:
    """Empty for what is no answer, which is then asked for again."""
    match answer:
        case bool():
            return scene.voice.say("word.yes" if answer else "word.no")
        case str():
            return answer
        case BaseMessage():
            return str(answer.text)
        case [only]:
            return _as_words(scene, only)
        case dict():
            verdicts = {_verdict(answer[key]) for key in _VERDICT_KEYS if key in answer} - {None}
            words = [said for key in _WORD_KEYS if (said := _as_words(scene, answer.get(key)))]
            # Words that come with a yes may be its "but", so they alone are read.
            return _as_words(
                scene, False if False in verdicts else words[0] if words else bool(verdicts) or None
            )
    return ""


def _verdict(value: object) -> bool | None:
    return value if isinstance(value, bool) else _VERDICTS.get(str(value).casefold())
