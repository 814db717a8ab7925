"""Taking the answer to a yes-or-no question, or to "which person?"."""

from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import NEW_IDEAS, asks_for_ideas, informs
from giftgenius.domain.people import who_could_be
from giftgenius.domain.reading import Intent, Mention, Reading
from giftgenius.domain.steering import by_place_or_price
from giftgenius.language.titles import named, place_in
from giftgenius.memory import identity
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued
from giftgenius.nodes.steps.guessing import sounds_like_yes
from giftgenius.nodes.steps.pointing import on_show


def take_answer(scene: Scene) -> None:
    talk, asked = scene.talk, scene.talk.asked
    if asked is None or asked.topic in (None, "product"):
        return
    if not scene.turn.message_ids:
        talk.paused = True  # Nothing was said, so the reply asks again.
    elif asked.held:
        _which_person(scene, asked, asked.held)
    elif asked.topic != "waive" and _is_unanswered(talk.reading) and sounds_like_yes(scene):
        talk.reading, talk.paused = talk.reading.only(), True
        scene.say("unheeded.confirm")
    elif talk.reading == talk.reading.only() and any(
        s.kind == "allergy" and not s.ended for s in asked.changes
    ):
        talk.paused = True  # An answer that was not understood must not lose an allergy.
    else:
        _confirm(scene, asked)


def _is_unanswered(reading: Reading) -> bool:
    return all(intent.act in ("thanks", "small_talk") for intent in reading.intents)


def _confirm(scene: Scene, asked: Asked) -> None:
    """Anything but a yes leaves things as they were."""
    talk = scene.talk
    reading = _about_the_agreement(scene) if asked.topic == "waive" else talk.reading
    agreed = bool(reading.intent("yes")) and not reading.intent("no")
    talk.asked = None
    if reading.intent("yes", "no"):
        others = tuple(intent for intent in reading.intents if intent.act not in ("yes", "no"))
        again = reading.only("show_again").intents if talk.errand.person_id or talk.errand.wants else ()
        settled = [change.value for change in asked.changes]
        news = (c for c in reading.claims if not any(scene.same_thing(c.value, each) for each in settled))
        talk.reading = reading.but(intents=(*others, *again), claims=tuple(news))
    if not agreed:
        scene.say(f"unchanged.{asked.topic}", changes=asked.changes)
        if asked.topic == "waive":
            talk.errand = talk.errand.but(wants=() if asked.options != ("max_price",) else talk.errand.wants)
    elif asked.topic == "waive":
        talk.errand = talk.errand.but(waived=(*talk.errand.waived, *asked.options))
        talk.undo_to = scene.turn.began_at_checkpoint
        scene.say("waived")
    elif asked.topic == "forget_me":
        talk.reading = reading.only("erase_me")
    elif asked.topic == "forget_person":
        if doomed := scene.profile.person(asked.options[0]):
            forget = Intent(act="forget_person", person=Mention(label=doomed.label))
            talk.reading, talk.subject_id = Reading(language=reading.language, intents=(forget,)), doomed.id
    elif person := scene.profile.person(asked.options[0]):
        confirmed = tuple(change.but(confirmed=True, source=scene.source) for change in asked.changes)
        scene.change_person(person, lambda known: known.told(confirmed))
        scene.say("noted", person=person, statements=confirmed)


def _about_the_agreement(scene: Scene) -> Reading:
    """ "Just this once" sets it aside. After words that mean nothing else, the search goes on within it."""
    reading = scene.talk.reading
    if cued("exception", scene.words):
        return reading.only("yes")
    return reading.only("no") if reading == reading.only() else reading


def _which_person(scene: Scene, asked: Asked, held: Reading) -> None:
    talk, reading = scene.talk, scene.talk.reading
    if asked.topic == "person" and cued("all_of_them", scene.words):
        _all_of_them(scene, asked, held)
        return
    index, told = _index(scene, asked), held.facts
    # The answer may say more ("the golfer, and he hates socks"), but its "yes" or "2" is used up.
    held = held.but(language=reading.language, budget=reading.budget or held.budget)
    held = held.but(claims=(*held.claims, *reading.claims))
    if index is not None:
        talk.reading, talk.subject_id = held, asked.options[index]
    elif reading.recipient and not reading.intent("no") and not _about_somebody_else(reading, held):
        said = reading.recipient
        talk.reading = held.but(recipient=said.but(relation=said.relation or _relation(held)))
    elif held.recipient and _is_a_new_namesake(scene, asked, held.recipient):
        person = identity.newcomer(held.recipient, scene.turn.id, scene.turn.at)
        scene.change_person(person, lambda new: new)
        talk.reading, talk.subject_id = held, person.id
    elif held.recipient and reading.intent("no", "reject_all", "dont_know"):
        said = reading.recipient or held.recipient
        talk.reading = held.but(recipient=said.but(another=True, relation=said.relation or _relation(held)))
    elif not reading.intents and informs(reading) and not reading.recipient:
        talk.reading = held  # More to go on: perhaps it is enough this time.
    elif not informs(reading) and not reading.intent("find_gift", "start_over"):
        # With no list to steer, "what else?" would start a search and lose what is held.
        idle = ("choose", "yes", *(() if talk.offers else NEW_IDEAS))
        talk.reading = reading.but(intents=tuple(i for i in reading.intents if i.act not in idle))
        return
    else:
        talk.asked = None
        if any(claim.lasting for claim in told):
            scene.say("unfiled")
        return
    talk.asked, talk.turn = None, scene.turn.but(resumed_ids=asked.held_ids)


def _all_of_them(scene: Scene, asked: Asked, held: Reading) -> None:
    """News can be of several people. Anything else is for one, so the question stays open."""
    talk, people = scene.talk, filter(None, map(scene.profile.person, asked.options))
    told = [claim for claim in held.facts if not claim.about]
    talk.reading = talk.reading.only()
    if told and not asks_for_ideas(held):
        claims = (claim.but(about=identity.mention_of(person)) for person in people for claim in told)
        talk.reading = talk.reading.but(claims=tuple(claims))
        talk.asked, talk.turn = None, scene.turn.but(resumed_ids=asked.held_ids)


def _is_a_new_namesake(scene: Scene, asked: Asked, mention: Mention) -> bool:
    """The name alone would lead back to the people who were just ruled out."""
    reading = scene.talk.reading
    fitting = who_could_be(mention.but(another=True), scene.profile.people)
    is_told_apart = reading.recipient and (reading.recipient.relation or reading.recipient.name)
    is_none_of_them = reading.intent("no", "reject_all") and not is_told_apart
    return bool(is_none_of_them) and any(person.id in asked.options for person in fitting)


def _index(scene: Scene, asked: Asked) -> int | None:
    reading = scene.talk.reading
    if (place := _by_relation(scene, asked)) is not None:
        return place
    if asked.topic == "same_person":
        return 0 if reading.intent("yes", "same_person") and not reading.intent("no") else None
    choice = reading.intent("choose")
    if choice and choice.pick and choice.pick.position:
        return by_place_or_price(choice.pick, [0] * len(asked.options))
    if reading.intent("same_person"):
        return len(asked.options) - 1
    words = [choice.pick.words] if choice and choice.pick and choice.pick.words else []
    words += [*reading.wants, *(claim.value for claim in reading.claims if claim.kind == "likes")]
    found = {index for phrase in words for index in named(phrase, on_show(scene))}
    is_unread = not (found or reading.recipient or reading.budget or cued("unsure", scene.words))
    is_unread &= all(intent.act == "choose" for intent in reading.intents)
    is_unread &= not any(claim.value.isdecimal() for claim in reading.claims)  # "He's 2"
    if is_unread and (place := place_in(scene.words, on_show(scene))):
        return place - 1
    return found.pop() if len(found) == 1 else None


def _by_relation(scene: Scene, asked: Asked) -> int | None:
    """ "He's my brother", "the one from work" """
    reading, people = scene.talk.reading, scene.profile.people
    is_all = all(
        intent.act == "choose" and not (intent.pick and intent.pick.position) for intent in reading.intents
    )
    if not is_all or cued("denial", scene.words) or reading.facts:
        return None
    meant = who_could_be(reading.recipient, people) if reading.recipient else []
    if not meant and cued("at_work", scene.words):
        meant = [person for person in people if person.relation in ("colleague", "boss")]
    places = [asked.options.index(person.id) for person in meant if person.id in asked.options]
    return places[0] if len(places) == 1 else None


def _relation(reading: Reading) -> str | None:
    return reading.recipient.relation if reading.recipient else None


def _about_somebody_else(reading: Reading, held: Reading) -> bool:
    return held.recipient is None or _relation(reading) not in (None, _relation(held))
