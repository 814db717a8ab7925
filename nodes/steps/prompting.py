"""Gathers what the context compiler may put into a prompt, and keeps the turn going when the model fails."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import FactKind
from giftgenius.language import lexicon
from giftgenius.language.voice import voice
from giftgenius.llm.context import Materials, Prompt, Task, compile_prompt
from giftgenius.llm.failures import ModelError
from giftgenius.llm.model import ChatModel
from giftgenius.llm.usage import TurnAccount
from giftgenius.memory.recent import RecentMessages
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.catching_up import price_now
from giftgenius.privacy import references

_MOST_RECALLED = 3
_LONGEST_RECENT = 240
_FACTS_A_LINE = 8
_LANGUAGES = {"en": "English", "ja": "Japanese"}


def model_for(scene: Scene) -> ChatModel | None:
    """None once it has failed in this turn. An erased user must not gain a row of usage."""
    talk = scene.talk
    idle = talk.model_problem or not scene.turn.message_ids or talk.reading.intent("erase_me")
    return None if idle else scene.services.model


@contextmanager
def consulting(scene: Scene) -> Iterator[TurnAccount]:
    """A failure of the model ends the block, and the reply says so."""
    account = TurnAccount(scene.services.meter, scene.user_id, scene.source)
    try:
        yield account
    except ModelError as error:
        scene.talk.model_problem = error.problem
    finally:
        scene.talk.tokens += account.tokens


def prompt_for(scene: Scene, task: Task, *, notes: Sequence[str] = (), **more: Any) -> Prompt:
    services, people = scene.services, by_relevance(scene)
    summary = services.journal.summary(scene.user_id, scene.thread_id)
    materials = Materials(
        persona=services.persona,
        task=task,
        agreements=tuple(agreements(scene)),
        allergies=tuple(line for person in people for line in facts_of(scene, person, allergies=True)),
        facts=tuple(line for person in people for line in facts_of(scene, person)),
        summary=tuple(summary.splitlines()),
        recent=(recent := tuple(_recent(scene))),
        recalled=tuple(line for line in recalled(scene, scene.text) if not _repeats(line, recent, summary)),
        present=(*_present(scene), *notes),
        shown=tuple(_shown(scene)),
        message=scene.text,
        **more,
    )
    return compile_prompt(materials)


def by_relevance(scene: Scene) -> list[Person]:
    talk, people = scene.talk, scene.profile.people
    named = who_could_be(talk.reading.recipient, people) if talk.reading.recipient else []
    in_hand = {talk.subject_id, talk.errand.person_id, *(person.id for person in named)}
    return sorted(people, key=lambda person: person.id in in_hand)[::-1]


def agreements(scene: Scene) -> list[str]:
    return [voice("en").say("agreement", agreement=each) for each in scene.shopper.agreements]


def facts_of(scene: Scene, person: Person, *, allergies: bool = False) -> list[str]:
    """Their allergies, or else the rest: limits first, then the important and the recent."""
    limits: tuple[FactKind, ...] = ("diet", "dislikes", "owns")
    facts = [fact for fact in scene.portrait(person).facts if (fact.kind == "allergy") == allergies]
    facts.sort(key=lambda fact: (fact.kind in limits, fact.importance, fact.learnt_at), reverse=True)
    lines = (facts[i : i + _FACTS_A_LINE] for i in range(0, len(facts), _FACTS_A_LINE))
    return [f"{label_of(person)}: {voice('en').say('facts', facts=line)}" for line in lines]


def label_of(person: Person) -> str:
    names = dict.fromkeys(name.casefold() for name in (person.label, person.name, person.relation) if name)
    return "/".join(names) or "recipient"


def recalled(scene: Scene, query: str) -> list[str]:
    found = scene.services.memory.search(scene.user_id, references.strip(query), k=_MOST_RECALLED, sure=True)
    return [f"{memory.at.date()}: {_clipped(memory.text)}" for memory in found]


def terms_of_the_gift(scene: Scene) -> str:
    errand, person = scene.talk.errand, scene.recipient
    budget = voice("en").say("range", budget=scene.prices)
    terms = {
        "for": person and label_of(person),
        "occasion": errand.occasion,
        "budget": budget,
        "needed by": errand.deadline,
        "asked for": ", ".join(errand.wants),
        "chosen": product.title_in(scene.talk.locale)
        if (product := scene.product(scene.talk.purchase.product_id))
        else None,
    }
    return "; ".join(f"{name} {value}" for name, value in terms.items() if value)


def _recent(scene: Scene) -> Iterator[tuple[str, str]]:
    if scene.on_the_record:
        log = RecentMessages(scene.services.short_term, scene.services.journal)
        logged = log.after(scene.user_id, scene.thread_id, scene.turn.number - 1)
        messages = [(entry.speaker == "user", entry.text) for entry in logged]
    else:
        messages = [(m.type == "human", str(m.text)) for m in scene.messages if m.type in ("human", "ai")]
    for (by_shopper, said), (by_shopper_again, answer) in pairwise(messages):
        if by_shopper and not by_shopper_again:
            # A reply may quote a document that has the shop's own phone number.
            yield _clipped(said), _clipped(scene.services.scrubber.redact(answer))


def _repeats(line: str, recent: tuple[tuple[str, str], ...], summary: str) -> bool:
    text = line.partition(": ")[2]
    return text in summary or any(text == said for said, _ in recent)


def _present(scene: Scene) -> Iterator[str]:
    words, talk = lexicon.load("en", "prompts")["present"], scene.talk
    yield words["today"].format(today=scene.today)
    yield words["language"].format(language=_LANGUAGES.get(talk.locale, talk.locale))
    if terms := terms_of_the_gift(scene):
        yield words["gift"].format(terms=_clipped(terms))
    if talk.asked:
        yield words["waiting"].format(question=talk.asked.kind)


def _shown(scene: Scene) -> list[str]:
    """The list at today's prices, with what has changed since it was shown."""
    words, offers, money = lexicon.load("en", "prompts")["present"], scene.talk.offers, scene.voice.money
    products = {p.id: p for p in scene.tools.get_gift_details([offer.id for offer in offers])}
    lines = []
    for place, offer in enumerate(offers, 1):
        product, shown_at = products.get(offer.id), money(scene.money(offer.price))
        title = f"{place}. {product.title_in(scene.talk.locale) if product else ''} (id {offer.id})"
        if product is None or not product.purchasable:
            lines.append(words["gone"].format(title=title))
        elif offer.price in (variant.price.amount for variant in product.variants if variant.for_sale):
            lines.append(f"{title} {shown_at}")
        else:
            now = money(price_now(scene, product))
            lines.append(words["price_changed"].format(title=title, old=shown_at, new=now))
    return lines


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_RECENT else f"{text[:_LONGEST_RECENT]}…"
