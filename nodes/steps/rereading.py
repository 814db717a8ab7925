"""Has the chat model read the message too, for what the rules missed."""

from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Situation
from giftgenius.llm import extraction
from giftgenius.llm.context import Prompt
from giftgenius.llm.merging import AVOIDED, Standing, worth_asking
from giftgenius.llm.reader import ModelReader
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.prompting import consulting, model_for, prompt_for


def reread(scene: Scene, words: str, situation: Situation) -> None:
    talk, services, model = scene.talk, scene.services, model_for(scene)
    if model and worth_asking(words, talk.reading):
        reader, prompt = (
            ModelReader(services.reader, services.parsers, model, services.persona),
            prompt_to_read(scene),
        )
        with consulting(scene) as account:
            talk.reading = reader.improve(words, talk.reading, situation, _standing(scene), prompt, account)


def prompt_to_read(scene: Scene) -> Prompt:
    return prompt_for(scene, "read", tools=(extraction.record_message(),))


def _standing(scene: Scene) -> Standing:
    """Whom the message is about is not settled yet, so the limits of everyone it could be count."""
    current, mention, profile = scene.recipient, scene.talk.reading.recipient, scene.profile
    people = [*([current] if current else []), *(who_could_be(mention, profile.people) if mention else [])]
    avoided = [thing for person in people for thing in scene.portrait(person).values(*AVOIDED)]
    return Standing(
        has_recipient=bool(current and current.label),
        budgets=tuple(filter(None, [scene.talk.errand.budget, scene.prices, *(p.budget for p in people)])),
        avoided=(*avoided, *profile.shopper.avoids),
    )
