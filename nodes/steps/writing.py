"""What the model writes besides answers: the talk around a reply, a card's words and summaries."""

from collections.abc import Iterator
from contextlib import closing

from giftgenius.llm import cues, prose
from giftgenius.llm.checking import Grounds
from giftgenius.llm.context import Materials, Task, compile_prompt
from giftgenius.llm.merging import AVOIDED
from giftgenius.memory.journal import Rewrite
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.prompting import consulting, label_of, model_for, prompt_for

_LONGEST_CARD = 200
_OPEN_QUESTIONS = ("recipient", "interests", "budget")


def phrased(scene: Scene) -> Iterator[str]:
    """The reply in pieces, as they become ready. Lists, prices, quotes and warnings are never the model's."""
    draft, asked = scene.talk.draft, scene.talk.asked
    task, place = _part_for_the_model(scene)
    if task is None:
        yield "\n\n".join(draft)
        return
    if place:
        yield "\n\n".join([*draft[:place], ""])
    idle = task == "chat" and cues.is_question(draft[place])
    asks = f"asks_{asked.kind}" if task == "question" and asked else "asks_recipient" if idle else None
    written = []
    for sentence in _sentences(scene, task, draft[place], asks):
        written.append(sentence)
        yield sentence
    stands_in = any(map(cues.is_question, written)) if asks else bool(written) and task == "chat"
    if rest := draft[place + stands_in :]:
        yield "\n\n".join(["", *rest] if written else rest)


def card_words(scene: Scene) -> str:
    words = ""
    if model := model_for(scene):
        with consulting(scene) as account:
            text = model.respond(prompt_for(scene, "card"), account).text.strip().strip('"“”「」')
            words, _ = prose.checked_whole(text, _about_the_person(scene, scene.text))
    usable = 0 < len(words) <= _LONGEST_CARD
    return words if usable else scene.voice.say("card_words", occasion=scene.talk.errand.occasion)


def summariser(scene: Scene) -> Rewrite | None:
    if not (model := model_for(scene)):
        return None

    def rewrite(points: str) -> str:
        with consulting(scene) as account:
            prompt = compile_prompt(Materials(persona=scene.services.persona, task="summary", message=points))
            grounds = Grounds(scene.services.parsers, scene.talk.locale, [points], avoided=avoided(scene))
            return prose.checked_summary(model.respond(prompt, account).text, points, grounds)
        return points

    return rewrite


def avoided(scene: Scene) -> tuple[str, ...]:
    return (*scene.portrait().values(*(k for k in AVOIDED if k != "diet")), *scene.shopper.avoids)


def _part_for_the_model(scene: Scene) -> tuple[Task | None, int]:
    """What it may write, and at which paragraph."""
    talk, asked, say = scene.talk, scene.talk.asked, scene.voice.say
    if not model_for(scene) or talk.purchase.under_way or (asked and asked.topic):
        return None, 0
    if asked and asked.put_in_turn == scene.turn.number:
        if asked.kind == "choice" and talk.candidates and talk.offers:
            return "opening", 0
        if asked.kind in _OPEN_QUESTIONS and talk.draft[-1] == say(
            f"ask.{asked.kind}", person=scene.recipient
        ):
            return "question", len(talk.draft) - 1
    chat = [
        say(f"pleasantry.{act}", idle=idle)
        for act in ("greet", "thanks", "small_talk")
        for idle in (True, False)
    ]
    return "chat" if talk.draft[0] in (*chat, say("welcome")) else None, 0


def _sentences(scene: Scene, task: Task, paragraph: str, asks: str | None) -> Iterator[str]:
    if not (model := model_for(scene)):
        return
    draft = [text.partition("\n")[0] for text in scene.talk.draft] if task == "opening" else [paragraph]
    grounds = _about_the_person(scene, *([] if task == "opening" else [paragraph]))
    with (
        consulting(scene) as account,
        closing(model.stream(prompt_for(scene, task, draft=draft), account)) as text,
    ):
        yield from prose.checked_stream(text, grounds, asks)


def _about_the_person(scene: Scene, *hearsay: str) -> Grounds:
    person, portrait = scene.recipient, scene.portrait()
    who = [label_of(person), scene.voice.who(person)] if person else []
    occasion = scene.talk.errand.occasion or ""
    named = [occasion, scene.voice.say("card_words", occasion=occasion), scene.services.persona.name]
    records = [*who, *named, *portrait.interests, *portrait.values("job")]
    return Grounds(
        scene.services.parsers, scene.talk.locale, records, hearsay=hearsay, avoided=avoided(scene)
    )
