"""Which of a shopper's messages a search may find later."""

from giftgenius.domain.moves import informs
from giftgenius.domain.reading import Act
from giftgenius.memory.recall import indexing
from giftgenius.nodes.scene import Scene
from giftgenius.privacy import references

_BARE_ANSWER = 4
"""Characters. "Tom" or "$40" means nothing away from its question."""
_QUESTIONS: tuple[Act, ...] = (
    "recall", "open_question", "shop_question", "why", "why_not", "show_profile", "list_people",
    "list_orders", "order_status", "forget_fact", "forget_person",
)  # fmt: skip
_IDLE: tuple[Act, ...] = (
    "greet", "thanks", "help", "yes", "no", "later", "show_again", "undo", "small_talk", "choose", "checkout",
)  # fmt: skip


def worth_recalling(scene: Scene) -> bool:
    """A question holds no answer, and would otherwise be its own best match the next time it is asked."""
    reading, words = scene.talk.reading, references.strip(scene.text)
    idle = reading.intents and all(intent.act in _IDLE for intent in reading.intents) and len(words) < 30
    return len(words) > _BARE_ANSWER and (informs(reading) or not (reading.intent(*_QUESTIONS) or idle))


def anticipate(scene: Scene) -> None:
    """Embedding the message is the dearest part of `remember`, and need not wait for the reply."""
    if scene.talk.recording == "on" and worth_recalling(scene):
        indexing.anticipate(scene.text, scene.services.journal.embedder)
