"""Whom the message is about, and whether the gift is now for them."""

from giftgenius.domain.errand import Asked, Errand, Topic
from giftgenius.domain.moves import asks_for_ideas
from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import Mention, Reading
from giftgenius.memory import identity
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import errands
from giftgenius.nodes.steps.cues import cued
from giftgenius.nodes.steps.doubting import may_be_quoted
from giftgenius.nodes.steps.naming import once_said_of, whom_it_names
from giftgenius.nodes.steps.pointing import describe


def identify(scene: Scene) -> None:
    talk = scene.talk
    reading = talk.reading = whom_it_names(scene) or talk.reading
    asked_about = next((intent.person for intent in reading.intents if intent.person), None)
    person = scene.profile.person(talk.subject_id) or _meant(scene, reading.recipient or asked_about)
    if talk.paused:
        return
    if asked_about and not reading.recipient:
        talk.subject_id = person.id if person else None  # A question neither adds people nor switches gifts.
        return
    told = (claim for claim in reading.claims if not may_be_quoted(claim, scene.words_told))
    is_for_somebody = any(not claim.about or claim.about.relation == "self" for claim in told)
    if person is None and (reading.recipient or (is_for_somebody and not scene.recipient)):
        person = identity.newcomer(reading.recipient, scene.turn.id, scene.turn.at)
    person = person or scene.recipient
    if person and reading.recipient:
        person = meet(scene, reading.recipient, person)
    talk.subject_id = person.id if person else None
    if person and person.id != talk.errand.person_id:
        if _turns_to(scene, reading):
            _shop_for(scene, person)
    elif talk.purchase.order_id and not talk.purchase.inherited and _wants_another(reading):
        errands.begin(scene, person)


def meet(scene: Scene, mention: Mention, person: Person) -> Person:
    """Files what the mention itself tells: a name, a relation, an edge to somebody else."""
    if scene.on_the_record and (twin := identity.met_apart(mention, person, scene.profile.people)):
        make_one(scene, person, twin)
        person = person.absorb(twin)
    edge = identity.link_for(mention, scene.profile, scene.turn.id, scene.turn.at)
    if edge and not scene.profile.person(edge[1].id):
        scene.change_person(edge[1], lambda other: other)

    def introduced(known: Person) -> Person:
        links = tuple(dict.fromkeys([*known.links, edge[0]])) if edge else known.links
        return identity.known_as(known, mention).but(links=links)

    if introduced(person) != scene.profile.person(person.id):
        scene.change_person(person, introduced)
    return introduced(person)


def make_one(scene: Scene, keep: Person, other: Person) -> None:
    talk = scene.talk
    talk.unsaved = talk.unsaved.merged(talk.unsaved.person(keep.id), talk.unsaved.person(other.id))
    scene.tools.loaded = scene.services.merge_people(scene.user_id, keep.id, other.id, scene.runtime.store)
    if talk.errand.person_id == other.id:
        talk.errand = talk.errand.but(person_id=keep.id)


def _meant(scene: Scene, mention: Mention | None) -> Person | None:
    reading, people, current = scene.talk.reading, scene.profile.people, scene.recipient
    again = reading.intent("same_person")
    if mention is None and current is None and (holder := _only_one_with_the_allergy(scene)):
        return holder
    if mention is None:
        return _last_shopped_for(scene, list(people)) if again and not (current and current.label) else None
    fitting = identity.narrowed(who_could_be(mention, people), reading, scene.services.rules)
    if current and (current in fitting or (not fitting and _gives_a_name(scene, mention, current))):
        return current
    if again and fitting:
        return _last_shopped_for(scene, fitting) or fitting[-1]
    if len(fitting) > 1:
        _ask(scene, "person", fitting)
    elif fitting and identity.may_be_another(fitting[0], mention, reading.claims, scene.services.rules):
        _ask(scene, "same_person", fitting)
    elif not fitting and reading.recipient:
        return _instead_of_a_stranger(scene, mention)
    return fitting[0] if fitting else None


def _instead_of_a_stranger(scene: Scene, mention: Mention) -> Person | None:
    """Taking somebody known for a stranger would lose their allergies. A mere chance is asked about."""
    if perhaps := _perhaps_known(scene, mention):
        _ask(scene, "same_person", [perhaps])
    elif (earlier := once_said_of(scene, mention)) and earlier.was_a_naming:
        scene.say("merged", person=earlier.person, mention=mention)
        return earlier.person
    elif earlier:
        _ask(scene, "same_person", [earlier.person])
    return None


def _only_one_with_the_allergy(scene: Scene) -> Person | None:
    """ "She has outgrown her egg allergy". The question that must follow names her."""
    told = scene.talk.reading.facts
    if not told or not all(claim.kind == "allergy" and claim.ended and not claim.about for claim in told):
        return None
    holders = [
        person
        for person in scene.profile.people
        if any(scene.same_thing(held, told[0].value) for held in scene.portrait(person).values("allergy"))
    ]
    return holders[0] if len(holders) == 1 else None


def _perhaps_known(scene: Scene, mention: Mention) -> Person | None:
    people, current = scene.profile.people, scene.recipient
    return (
        identity.namesake(mention, people)
        or identity.unnamed_with_allergy(mention, people)
        or identity.partner_by_another_word(mention, people)
        or (current if current and _may_name(scene, mention, current) else None)
    )


def _gives_a_name(scene: Scene, mention: Mention, current: Person) -> bool:
    """ "My friend Ken" in the middle of a gift for a friend who had no name yet."""
    nameless = bool(mention.name) and not current.name and not mention.another and not mention.of
    return nameless and mention.relation == current.relation and not scene.talk.reading.intent("find_gift")


def _may_name(scene: Scene, mention: Mention, current: Person) -> bool:
    """ "Leo has a dairy allergy" in the middle of a gift for a nephew who had no name yet."""
    reading = scene.talk.reading
    only_a_name = bool(mention.name) and not mention.relation and not mention.another
    nameless = bool(current.label) and not current.name and current.relation != "self"
    tells = bool(reading.claims) and not reading.intent("find_gift")
    return only_a_name and nameless and tells and not scene.talk.purchase.order_id


def _last_shopped_for(scene: Scene, people: list[Person]) -> Person | None:
    shopped = [person for person in people if person.last_shopped_at and person != scene.recipient]
    if not shopped and not scene.talk.reading.recipient:
        scene.say("no_last_person")
    return max(reversed(shopped), key=lambda person: person.last_shopped_at or scene.turn.at, default=None)


def _ask(scene: Scene, topic: Topic, people: list[Person]) -> None:
    ids = tuple(person.id for person in people)
    asked = Asked(
        kind="option" if topic == "person" else "confirm",
        topic=topic,
        options=ids,
        held=scene.talk.reading,
        held_ids=scene.told_ids,
    )
    scene.ask(asked, f"ask.{topic}", options=[describe(scene, person) for person in people])


def _turns_to(scene: Scene, reading: Reading) -> bool:
    """ "My sister is vegan", said in passing, is filed without dropping the gift in hand."""
    current = scene.recipient
    if current is None or not current.label or asks_for_ideas(reading):
        return True
    return not reading.claims or any(claim.kind == "likes" and not claim.about for claim in reading.claims)


def _wants_another(reading: Reading) -> bool:
    return bool(reading.intent("find_gift", "same_person") or reading.wants)


def _shop_for(scene: Scene, person: Person) -> None:
    talk, current = scene.talk, scene.recipient
    known = scene.portrait(person).facts
    if talk.purchase.order_id or (current and current.label) or talk.errand == Errand():
        meant_all_along = not talk.purchase.order_id and cued("correction", scene.words)
        before = talk.errand
        errands.begin(scene, person)
        if meant_all_along:
            terms = ("budget", "occasion", "deadline", "wants")
            talk.errand = talk.errand.but(**{term: getattr(before, term) for term in terms})
    elif current:
        _put_a_name_to(scene, current, person)
    talk.errand = talk.errand.but(person_id=person.id)
    scene.change_person(person, lambda met: met.but(last_shopped_at=scene.turn.at))
    if shown := [fact for fact in known if fact.kind != "gender"]:
        scene.say("remembered", person=person, facts=sorted(shown, key=lambda fact: -fact.importance)[:12])
        scene.count(recalled=len(shown))
    for other, facts in scene.shared_limits(person):
        scene.say("remembered", person=other, facts=facts)


def _put_a_name_to(scene: Scene, unnamed: Person, person: Person) -> None:
    """What was said of "him" before the shopper said who he is."""
    scene.change_person(person, lambda known: known.absorb(unnamed))
    scene.talk.unsaved = scene.talk.unsaved.without_person(unnamed.id)
    if scene.on_the_record:
        scene.change_profile(lambda profile: profile.without_person(unnamed.id))
        scene.services.journal.reassign(scene.user_id, unnamed.id, person.id)
