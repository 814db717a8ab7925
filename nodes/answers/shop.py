"""Questions about the shop, answered from its own documents."""

from giftgenius.domain.reading import Intent
from giftgenius.nodes.answers import memories
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.prompting import model_for
from giftgenius.privacy import references


def look_up(scene: Scene, _: Intent) -> None:
    if not _quote_documents(scene):
        scene.say("documents_silent")


def try_everything(scene: Scene, _: Intent) -> None:
    """A question of no known kind may be about the shop, or about something once said."""
    if scene.talk.move:
        return
    if model_for(scene):
        scene.talk.thoughts = [{"kind": "question"}]
    else:
        answer_by_rule(scene)


def answer_by_rule(scene: Scene) -> None:
    if not _quote_documents(scene) and not memories.quote_the_past(scene):
        scene.say("cannot_answer")


def _quote_documents(scene: Scene) -> bool:
    talk = scene.talk
    passages = scene.services.knowledge.search(references.strip(scene.text), language=talk.locale, k=1)
    for passage in passages:
        scene.say("passage", passage=passage)
    talk.sources = [passage.model_dump(mode="json", exclude={"score"}) for passage in passages]
    return bool(passages)
