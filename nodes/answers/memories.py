"""Questions about what is remembered. What was never said gets "I don't know"."""

from giftgenius.domain.entry import Entry, Event
from giftgenius.domain.facts import Fact, versions
from giftgenius.domain.groups import SHARED_KINDS
from giftgenius.domain.people import Person
from giftgenius.domain.reading import Intent
from giftgenius.memory.identity import newcomer
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import Cue, cued
from giftgenius.privacy import references

_MOST_QUOTED = 3
_EPISODES: dict[Cue, tuple[Event, ...]] = {
    "what_was_suggested": ("suggested",),
    "how_it_went": ("went_well", "went_badly"),
}


def person_meant(scene: Scene, intent: Intent) -> Person | None:
    """Whom the question names, or else whoever is in hand, or else whoever was spoken of last."""
    person = _person(scene, intent)
    if person is None:
        scene.say("unknown_person", mention=intent.person)
    return person


def show_profile(scene: Scene, intent: Intent) -> None:
    if intent.person and intent.person.relation == "self" and not scene.talk.subject_id:
        list_people(scene, intent)
        list_agreements(scene, intent)
    elif person := person_meant(scene, intent):
        facts = [fact for fact in _versions(scene, person) if fact.status != "replaced"]
        links = [(link.relation, scene.profile.person(link.person_id)) for link in person.links]
        scene.say(
            "profile", person=person, facts=facts, links=links, orders=scene.tools.get_past_orders(person.id)
        )


def list_people(scene: Scene, _: Intent) -> None:
    people = [
        (person, scene.portrait(person).interests[:3]) for person in scene.profile.people if person.label
    ]
    scene.say("people", people=people)


def list_agreements(scene: Scene, _: Intent) -> None:
    scene.say("agreements", agreements=scene.shopper.agreements)


def recall(scene: Scene, intent: Intent) -> None:
    person = _person(scene, intent)
    if not intent.period and _tell_an_episode(scene, intent, person):
        return
    is_shared = intent.kind in SHARED_KINDS and _tell_what_is_shared(scene, intent, person)
    if is_shared and not (person and scene.portrait(person).values(*SHARED_KINDS)):
        return
    if intent.person and person is None and intent.person.relation != "self":
        scene.say("unknown_person", mention=intent.person)
    elif intent.kind in ("birthday", "anniversary") and not intent.person:
        _everybodys_dates(scene, intent)
    elif intent.kind and person:
        _facts_of_a_kind(scene, person, intent)
    elif not quote_the_past(scene, intent):
        scene.say("never_told")


def quote_the_past(scene: Scene, intent: Intent | None = None) -> bool:
    if cued("the_budget", scene.words) and not (intent and intent.period) and _tell_budget(scene, intent):
        return True
    named = scene.talk.subject_id if intent and intent.person else None
    if cued("why_that", scene.words) and (chosen := _last_choice(scene, named)):
        scene.say("from_memory", found=chosen)
        return True
    found = scene.services.memory.search(
        scene.user_id,
        references.strip(scene.text),
        k=_MOST_QUOTED,
        period=intent.period if intent else None,
        recipient_ids=[named] if named else None,
        sure=True,
    )
    if not found and intent and intent.period:
        found = scene.services.memory.search(scene.user_id, references.strip(scene.text), k=1, sure=True)
    if intent and intent.kind and (topic := intent.text):
        found = [memory for memory in found if scene.services.assistant.covers(topic, memory.text)]
    if found:
        # An episode tells what its own message did, with the product and the price.
        told = {(memory.conversation_id, memory.at) for memory in found if memory.kind == "episode"}
        found = [m for m in found if m.kind != "message" or (m.conversation_id, m.at) not in told]
        scene.say("from_memory", found=found)
    return bool(found)


def _tell_an_episode(scene: Scene, intent: Intent, person: Person | None) -> bool:
    """These questions share no word with their answers, so a search would not find them."""
    events = [event for cue, of_cue in _EPISODES.items() if cued(cue, scene.words) for event in of_cue]
    if not events or (intent.person and not person):
        return False
    journal, person_id = scene.services.journal, person.id if person and intent.person else None
    if found := journal.episodes(scene.user_id, recipient_id=person_id, events=events, limit=1):
        scene.say("from_memory", found=found)
    return bool(found)


def _tell_what_is_shared(scene: Scene, intent: Intent, person: Person | None) -> bool:
    """An allergy of "my parents" is part of the answer about Mum."""
    member = person or (newcomer(intent.person, scene.turn.id, scene.turn.at) if intent.person else None)
    shared = scene.shared_limits(member) if member else []
    for other, facts in shared:
        scene.say("profile", person=other, facts=facts, links=[], orders=[])
    return bool(shared)


def _last_choice(scene: Scene, person_id: str | None) -> list[Entry]:
    """ "That" has no word in common with the gift, so a search would not find it."""
    return scene.services.journal.episodes(scene.user_id, recipient_id=person_id, events=["chosen"], limit=1)


def _tell_budget(scene: Scene, intent: Intent | None) -> bool:
    person = _person(scene, intent or Intent(act="recall"))
    in_hand = scene.talk.errand.budget if person is None or person == scene.recipient else None
    if budget := in_hand or (person and person.budget):
        scene.say("budget_is", person=person, budget=budget)
    return bool(budget)


def _everybodys_dates(scene: Scene, intent: Intent) -> None:
    dated = [(p, [f for f in scene.portrait(p).facts if f.kind == intent.kind]) for p in scene.profile.people]
    for person, facts in dated:
        if facts:
            scene.say("profile", person=person, facts=facts, links=[], orders=[])
    if not any(facts for _, facts in dated):
        scene.say("never_told")


def _facts_of_a_kind(scene: Scene, person: Person, intent: Intent) -> None:
    period = intent.period
    of_kind = [fact for fact in _versions(scene, person) if fact.kind == intent.kind]
    if period and intent.kind != "given":
        facts = [fact for fact in of_kind if fact.held_during(period)]
    elif cued("formerly", scene.words):
        facts = of_kind
    else:
        facts = [fact for fact in of_kind if fact.status != "replaced"]
        facts += [fact for fact in of_kind if fact not in facts and _asked_about(scene, fact)]
    # "Does he like golf?" is also answered by his hating it.
    facts += [
        fact
        for fact in scene.portrait(person).facts
        if {fact.kind, intent.kind} == {"likes", "dislikes"} and _asked_about(scene, fact) and not period
    ]
    orders = scene.tools.get_past_orders(person.id, period) if intent.kind == "given" else []
    if (topic := intent.text) and not orders:
        # What is known of that kind still follows "I don't know": jazz may be the music that was meant.
        covers = scene.services.assistant.covers
        bearing = [fact for fact in facts if covers(topic, fact.value) or covers(fact.value, topic)]
        if not bearing and quote_the_past(scene, intent):
            return
        if not bearing:
            scene.say("never_told")
        facts = bearing or facts
    if facts or orders:
        scene.say("profile", person=person, facts=facts, links=[], orders=orders)
    else:
        scene.say("never_told")


def _asked_about(scene: Scene, fact: Fact) -> bool:
    return fact.value.casefold() in scene.text.casefold()


def _versions(scene: Scene, person: Person) -> list[Fact]:
    return [fact for fact in versions(person.statements, scene.services.rules) if fact.kind != "gender"]


def _person(scene: Scene, intent: Intent) -> Person | None:
    if intent.person or scene.talk.reading.recipient:
        return scene.profile.person(scene.talk.subject_id)
    return scene.recipient or next(reversed(scene.profile.people), None)
