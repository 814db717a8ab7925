"""Files what the message tells: facts about people, standing agreements, and this gift's terms."""

from collections import defaultdict
from collections.abc import Sequence

from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import is_news_only
from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import Agreement, Claim, Intent, Mention
from giftgenius.domain.shopper import Profile, Shopper
from giftgenius.domain.steering import with_terms
from giftgenius.memory.identity import newcomer
from giftgenius.memory.learning import Lesson, lesson
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps.doubting import check_for_an_allergy, check_the_unread, may_be_quoted
from giftgenius.nodes.steps.identifying import meet


def learn(scene: Scene) -> Update:
    reading = scene.talk.reading
    for agreement in reading.agreements:
        _agree(scene, agreement)
    for mention in reading.people:
        # A mere name may be an unread nickname, and a second person would not have the first one's allergies.
        if not (mention.relation or who_could_be(mention, scene.profile.people)) and reading.recipient:
            continue
        if person := _somebody(scene, mention):
            scene.say("met", person=person)
    about: dict[Mention | None, list[Claim]] = defaultdict(list)
    for claim in reading.claims:
        about[claim.about].append(claim)
    lessons = [
        _take_in(scene, person, claims)
        for who, claims in about.items()
        if (person := _somebody(scene, who, claims) if who else scene.profile.person(scene.talk.subject_id))
    ]
    if lessons:
        scene.count(
            facts_stated=len(reading.claims),
            facts_repeated=sum(s.kind != "gender" for learnt in lessons for s in learnt.repeated),
            contradictions=sum(learnt.contradictions for learnt in lessons),
        )
    subject = scene.profile.person(scene.talk.subject_id)
    if not scene.talk.paused:
        check_for_an_allergy(scene, subject)
    _take_terms(scene)
    if subject and not scene.talk.paused:
        check_the_unread(scene, subject)
    if lessons and scene.recipient and not scene.talk.asked and is_news_only(reading):
        scene.say("ideas_on_request", person=scene.recipient)
    return scene.update()


def _somebody(scene: Scene, mention: Mention, claims: Sequence[Claim] = ()) -> Person | None:
    known = who_could_be(mention, scene.profile.people)
    if len(known) > 1 and scene.recipient not in known:
        scene.say("unsure_who", mention=mention)
        return None
    if mention.relation == "self" and not known and not _has_an_allergy(scene, claims):
        return None  # The shopper becomes a recipient by shopping for themselves, not by having tastes.
    person = scene.recipient if scene.recipient in known else next(iter(known), None)
    return meet(scene, mention, person or newcomer(mention, scene.turn.id, scene.turn.at))


def _has_an_allergy(scene: Scene, claims: Sequence[Claim]) -> bool:
    """Beside somebody else, the shopper's own is only an aside."""
    own = (claim for claim in claims if not (claim.ended or may_be_quoted(claim, scene.words_told)))
    return not scene.talk.reading.recipient and any(claim.kind == "allergy" for claim in own)


def _take_in(scene: Scene, person: Person, claims: list[Claim]) -> Lesson:
    talk = scene.talk
    learnt = lesson(claims, person.statements, scene.source, scene.services.rules, scene.same_thing)
    # An allergy that is told in a fork is as real as one told anywhere else.
    urgent = [s for s in learnt.new if s.kind == "allergy" and not s.ended and talk.recording == "fork"]
    if urgent and scene.tools.get_user_profile().remembering:
        scene.change_person(person, lambda known: known.told(urgent), real=True)
    if learnt.new:
        scene.change_person(person, lambda known: known.told(learnt.new))
    if person.id == talk.errand.person_id:
        said = {s.slot for s in (*learnt.new, *learnt.repeated, *learnt.passing)}
        still = (s for s in talk.errand.passing if s.slot not in said)
        talk.errand = talk.errand.but(passing=(*still, *learnt.passing))
    if told := [s for s in (*learnt.new, *learnt.repeated) if s.kind != "gender"]:
        scene.say("noted", person=person, statements=told)
    if learnt.passing:
        scene.say("noted_for_now", statements=learnt.passing)
    if doubts := [s for s in learnt.outweighed if s.kind != "gender"]:
        scene.say("outweighed", statements=doubts)
    if learnt.doubted:
        asked = Asked(
            kind="confirm", topic="change_fact", options=(person.id,), changes=tuple(learnt.doubted)
        )
        scene.ask(asked, "ask.change_fact", person=person, changes=learnt.doubted)
    return learnt


def _agree(scene: Scene, agreement: Agreement) -> None:
    talk, shopper, price = scene.talk, scene.shopper, agreement.price
    if price and not scene.services.rates.knows(price.currency, scene.turn.currency):
        scene.say("no_rate", currency=price.currency, ours=scene.turn.currency)
        return
    if agreement.kind == "avoid" and (value := agreement.value):
        agreement = agreement.but(
            value=next((v for v in shopper.avoids if scene.same_thing(v, value)), value)
        )
    is_in_hand = agreement.kind == "gift_wrap" and talk.purchase.under_way and not talk.reading.intents
    if is_in_hand:  # It is the latest word on the gift that is being bought, too.
        wrap = Intent(act="no_gift_wrap" if agreement.revoked else "gift_wrap")
        talk.reading = talk.reading.but(intents=(wrap,))
    if agreement.revoked and shopper.agreeing(agreement) == shopper:
        if not is_in_hand:
            scene.say("no_such_agreement")
        return

    def agreed(profile: Profile) -> Profile:
        return profile.but(shopper=profile.shopper.agreeing(agreement))

    if scene.on_the_record:
        scene.change_profile(agreed)
    else:
        agreements = (*talk.unsaved.shopper.agreements, agreement)
        talk.unsaved = talk.unsaved.but(shopper=Shopper(agreements=agreements))
    if agreement.kind == "language":
        spoken = talk.reading.language
        talk.locale, talk.locale_pinned = spoken if agreement.revoked else agreement.value or spoken, False
    scene.say("revoked" if agreement.revoked else "agreed", agreement=agreement)


def _take_terms(scene: Scene) -> None:
    talk, reading, ours = scene.talk, scene.talk.reading, scene.turn.currency
    if reading.budget and not scene.services.rates.knows(reading.budget.currency, ours):
        scene.ask(Asked(kind="budget"), "no_rate", currency=reading.budget.currency, ours=ours)
        reading = reading.but(budget=None)
    if reading.deadline and reading.deadline < scene.today:
        scene.say("deadline_passed", day=reading.deadline)
        reading = reading.but(deadline=None)
    if talk.subject_id not in (None, talk.errand.person_id):
        return
    talk.errand = with_terms(talk.errand, reading, ours)
    budget, person = talk.errand.budget, scene.recipient
    stated = reading.budget or reading.intent("no_budget") or (person and not person.budget)
    # Where no budget is known, a supposed one is better than none.
    is_supposed = reading.intent("what_if") and person and person.budget
    if person and budget and stated and budget != person.budget and not is_supposed:
        scene.change_person(person, lambda known: known.but(budget=budget))
