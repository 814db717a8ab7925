"""Commands that correct or forget what is remembered. They act on the real profile in every mode."""

from operator import attrgetter

from giftgenius.domain.errand import Asked
from giftgenius.domain.facts import Statement
from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import Intent
from giftgenius.language.terms import key
from giftgenius.memory.recall.cues import has_cue
from giftgenius.nodes.answers.memories import person_meant
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Talk
from giftgenius.nodes.steps import errands, identifying
from giftgenius.privacy.erasing.states import cleaned_state
from giftgenius.privacy.erasing.traces import Traces, mentions, with_versions


def forget_fact(scene: Scene, intent: Intent) -> None:
    if not (person := person_meant(scene, intent)):
        return
    if not intent.person and not scene.talk.reading.recipient and not _named(scene, person, intent):
        holders = [other for other in scene.profile.people if intent.text and _named(scene, other, intent)]
        person = holders[0] if len(holders) == 1 else person
    doomed = with_versions(_named(scene, person, intent), person, scene.services.rules)
    allergies = scene.portrait(person).values("allergy")
    kept = [value for value in allergies if intent.text and scene.same_thing(value, intent.text)]
    if kept and not doomed:
        scene.say("allergy_not_forgotten", person=person, allergy=kept[0])
        return
    if not doomed and not _was_said(scene, person, intent.text):
        scene.say("nothing_to_forget", person=person)
        return
    _forget(scene, Traces.of_facts(person, doomed, scene.profile, intent.text or ""))
    scene.say("fact_forgotten", person=person)


def forget_person(scene: Scene, intent: Intent) -> None:
    words, in_hand = intent.person.label if intent.person else None, scene.recipient
    if not scene.talk.subject_id and in_hand and _was_said(scene, in_hand, words):
        # "Forget about Paris" names nobody, but it does name something.
        forget_fact(scene, Intent(act="forget_fact", text=words))
        return
    if not (person := person_meant(scene, intent)):
        return
    if intent.person is None:
        _ask_whom_to_forget(scene, person)
        return
    traces = Traces.of_person(person, scene.profile)
    if person.id == scene.talk.errand.person_id:
        errands.begin(scene, None)
    _forget(scene, traces)
    scene.talk.subject_id = None
    scene.say("person_forgotten")


def _ask_whom_to_forget(scene: Scene, in_hand: Person) -> None:
    """Forgetting cannot be undone, and the "him" of "forget him" may be anybody."""
    spoken_of = (each for each in scene.profile.people if each.label and mentions(scene.text, each.label))
    person = next(spoken_of, in_hand)
    asked = Asked(kind="confirm", topic="forget_person", options=(person.id,))
    scene.ask(asked, "ask.forget_person", person=person)


def offer_to_erase(scene: Scene, _: Intent) -> None:
    scene.ask(Asked(kind="confirm", topic="forget_me"), "reminder.forget_me")


def erase(scene: Scene, _: Intent) -> None:
    """The door does it as the run ends, when this turn's own checkpoints are there to go too."""
    errands.drop_choice(scene)
    scene.services.eraser.cover(scene.runtime.store)
    scene.services.eraser.request(scene.user_id, None)
    kept = ("user_id", "root_id", "locale", "turn", "reading")
    scene.talk = Talk(**{name: getattr(scene.talk, name) for name in kept}, recording="off", paused=True)
    scene.say("erased")
    if scene.tools.get_past_orders():
        scene.say("orders_kept")


def _named(scene: Scene, person: Person, intent: Intent) -> list[Statement]:
    """An allergy goes only when it is spoken of as one: she may love what she cannot eat."""
    passing = scene.talk.errand.passing if person.id == scene.talk.errand.person_id else ()
    told, words = [*person.statements, *passing], intent.text
    if not words:
        return [s for s in told if s.kind == intent.kind]
    as_allergy = intent.kind == "allergy" or has_cue("safety", scene.words)
    named = [
        s
        for s in told
        if (s.kind == "allergy") == as_allergy
        and (
            s.key == key(words)
            or scene.same_thing(s.value, words)
            or (as_allergy and mentions(words, s.value))
        )
    ]
    return [s for s in named if s.kind == intent.kind] or named


def _was_said(scene: Scene, person: Person, words: str | None) -> bool:
    """The chat log also holds what no fact was made of."""
    entries = scene.services.journal.all(scene.user_id) if words else ()
    return any(
        e.recipient_id == person.id and e.searchable and mentions(e.text, words or "") for e in entries
    )


def _forget(scene: Scene, traces: Traces) -> None:
    """What the rest of this turn reads changes now. The door clears every other layer as the run ends."""
    talk, traces = scene.talk, traces.but(turn_ids=traces.turn_ids | {scene.turn.id})
    scene.services.eraser.cover(scene.runtime.store)
    scene.services.eraser.request(scene.user_id, traces)
    scene.change_profile(traces.profile)
    talk.undo_to = None  # Or "undo that" would take back the turn before this one.
    state = cleaned_state(traces, talk.stored("turn", "unsaved", "errand", "offers"))
    talk.unsaved, talk.errand, talk.offers = attrgetter("unsaved", "errand", "offers")(Talk.of(state))


def rename(scene: Scene, intent: Intent) -> None:
    if intent.text and (person := person_meant(scene, intent)):
        name = intent.text
        scene.edit_person(person.id, lambda known: known.renamed(name))
        scene.say("renamed", name=name)


def merge(scene: Scene, intent: Intent) -> None:
    known = who_could_be(intent.other, scene.profile.people) if intent.other else []
    if intent.person and not scene.talk.subject_id and len(known) == 1:  # The new name came first.
        intent, scene.talk.subject_id = intent.but(person=intent.other, other=intent.person), known[0].id
    keep = person_meant(scene, intent)
    if keep is None or intent.other is None:
        return
    others = [person for person in who_could_be(intent.other, scene.profile.people) if person.id != keep.id]
    if len(others) > 1:
        scene.say("unsure_who", mention=intent.other)
        return
    alias = intent.other
    if others:
        identifying.make_one(scene, keep, others[0])
    else:
        scene.edit_person(keep.id, lambda known: known.but(aliases=(*known.aliases, alias)))
    scene.say("merged", person=keep, mention=alias)
