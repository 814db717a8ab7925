"""Runs the tools that the model asked for. State keeps the calls; their results are in short-term memory."""

from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Json, Update
from giftgenius.nodes.steps import looking_up
from giftgenius.nodes.steps.looking_up import Result


def use_tools(scene: Scene) -> Update:
    results(scene)
    scene.talk.thoughts = [*scene.talk.thoughts, {"kind": "results"}]
    return scene.update()


def results(scene: Scene) -> list[Result]:
    """One for each call so far. One that a crash left dangling, or whose result expired, is run again."""
    short_term, calls = scene.services.short_term, calls_made(scene)
    kept = short_term.get(scene.user_id, _key(scene)) or {}
    same = kept.get("turn") == scene.turn.id and kept["calls"] == calls[: len(kept["calls"])]
    found = [Result.model_validate(result) for result in kept["results"]] if same else []
    if len(found) < len(calls):
        found += [looking_up.run(scene, call) for call in calls[len(found) :]]
        stored = {"turn": scene.turn.id, "calls": calls, "results": [result.stored() for result in found]}
        short_term.put(scene.user_id, _key(scene), stored)
    return found


def calls_made(scene: Scene) -> list[Json]:
    return [call for thought in scene.talk.thoughts for call in thought.get("calls", [])]


def put_away(scene: Scene) -> None:
    scene.services.short_term.drop(scene.user_id, _key(scene))
    scene.talk.thoughts = []


def _key(scene: Scene) -> str:
    return f"tools/{scene.thread_id}"
