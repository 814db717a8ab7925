"""Commands that correct or forget what is remembered. They act on the real profile in every mode."""

from giftgenius.domain.errand import Asked
from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Intent
from giftgenius.domain.shopper import Profile
from giftgenius.language.terms import key
from giftgenius.nodes.answers.memories import person_meant
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import errands


def forget_fact(scene: Scene, intent: Intent) -> None:
    if not (person := person_meant(scene, intent)):
        return
    words = intent.text or ""
    named = [
        s for s in person.statements if words and (s.key == key(words) or scene.same_thing(s.value, words))
    ]
    doomed = named or [s for s in person.statements if s.kind == intent.kind and not words]
    if not doomed:
        scene.say("nothing_to_forget", person=person)
        return
    keys = {statement.key for statement in doomed}
    scene.edit_person(
        person.id, lambda known: known.but(statements=tuple(s for s in known.statements if s.key not in keys))
    )
    for value in {statement.value for statement in doomed}:
        scene.services.journal.remove(scene.user_id, recipient_id=person.id, mentioning=value)
    scene.say("fact_forgotten", person=person)


def forget_person(scene: Scene, intent: Intent) -> None:
    if not (person := person_meant(scene, intent)):
        return
    scene.talk.unsaved = scene.talk.unsaved.without_person(person.id)
    scene.change_profile(lambda profile: profile.without_person(person.id))
    scene.services.journal.remove(scene.user_id, recipient_id=person.id)
    if person.id == scene.talk.errand.person_id:
        errands.begin(scene, None)
    scene.say("person_forgotten")


def offer_to_erase(scene: Scene, _: Intent) -> None:
    scene.ask(Asked(kind="confirm", topic="forget_me"), "reminder.forget_me")


def erase(scene: Scene, _: Intent) -> None:
    raise NotImplementedError


def rename(scene: Scene, intent: Intent) -> None:
    if intent.text and (person := person_meant(scene, intent)):
        name = intent.text
        scene.edit_person(person.id, lambda known: known.but(name=name, label=name))
        scene.say("renamed", name=name)


def merge(scene: Scene, intent: Intent) -> None:
    keep = person_meant(scene, intent)
    if keep is None or intent.other is None:
        return
    others = [person for person in who_could_be(intent.other, scene.profile.people) if person.id != keep.id]
    if len(others) > 1:
        scene.say("unsure_who", mention=intent.other)
        return
    other_id, alias = others[0].id if others else None, intent.other

    def merged(profile: Profile) -> Profile:
        one, other = profile.person(keep.id), profile.person(other_id)
        if one and other:
            return profile.merged(one, other)
        return profile.with_person(one.but(aliases=(*one.aliases, alias))) if one else profile

    if other_id:
        scene.services.journal.reassign(scene.user_id, other_id, keep.id)
        scene.services.till.reassign(scene.user_id, other_id, keep.id)
    scene.talk.unsaved = merged(scene.talk.unsaved)
    scene.change_profile(merged)
    if other_id and scene.talk.errand.person_id == other_id:
        scene.talk.errand = scene.talk.errand.but(person_id=keep.id)
    scene.say("merged", person=keep, mention=alias)
