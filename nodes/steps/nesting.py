"""Carrying the conversation from turn to turn inside a parent graph.

LangGraph starts a subgraph afresh at each call and hands it only the keys that it shares with its
parent. So when nested, the state is also kept in the store, under the parent's thread.
"""

from langgraph.store.base import BaseStore

from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Talk
from giftgenius.stores.profiles import user_namespace


def restore(scene: Scene) -> None:
    if scene.talk.turn is None and _nested(scene):
        kept = _store(scene).get(_namespace(scene), scene.thread_id)
        scene.talk = Talk.of(kept.value) if kept else scene.talk


def keep(scene: Scene) -> None:
    if _nested(scene):
        state = scene.talk.stored(*Talk.model_fields)
        _store(scene).put(_namespace(scene), scene.thread_id, state, index=False)


def _nested(scene: Scene) -> bool:
    configurable = scene.config.get("configurable", {})
    return "|" in configurable.get("checkpoint_ns", "") and bool(configurable.get("thread_id"))


def _store(scene: Scene) -> BaseStore:
    return scene.runtime.store or scene.services.store


def _namespace(scene: Scene) -> tuple[str, ...]:
    return *user_namespace(scene.user_id), "nested"
