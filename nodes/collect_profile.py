"""Asks for what is really lacking, one question at a time and never twice."""

from giftgenius.domain.errand import Asked, Offer
from giftgenius.domain.moves import asks_for_ideas, informs
from giftgenius.domain.reading import Intent, Question
from giftgenius.domain.steering import with_reactions
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import errands
from giftgenius.nodes.steps.pointing import ask_which, products_meant

_HOBBIES_FROM_AGE = 3


def collect_profile(scene: Scene) -> Update:
    talk = scene.talk
    if unclear := _unclear_rejection(scene):
        ask_which(scene, unclear, "ask.which_to_drop")
        return scene.update()
    _take_reactions(scene)
    _take_shrug(scene)
    if talk.purchase.under_way and talk.reading.intent("no", "cancel"):
        scene.say("choice_dropped")
    errands.drop_choice(scene)
    is_only_news = _only_came_with_news(scene)
    if _reuse_budget(scene) or talk.reading.budget:
        _state_the_rate(scene)
    talk.step = "collecting_profile"
    question = None if _asks_to_waive(scene) else _lacking(scene)
    if question and is_only_news:
        scene.say("ideas_on_request", person=scene.recipient)
        talk.paused = True
    elif question:
        talk.errand = talk.errand.but(asked=(*talk.errand.asked, question))
        scene.ask(Asked(kind=question), f"ask.{question}", person=scene.recipient)
        scene.count(questions=1, questions_repeated=int(_answered_before(scene, question)))
    if talk.paused:
        return scene.update()
    talk.step = "generating_candidates"
    return scene.update(milestone="profile_collected")


def _unclear_rejection(scene: Scene) -> Intent | None:
    talk, reading = scene.talk, scene.talk.reading
    alone = len(reading.intents) == 1 and not informs(reading) and not talk.purchase.under_way
    rejection = reading.intent("reject") if alone and talk.offers else None
    return rejection if rejection and not products_meant(scene, rejection.pick) else None


def _take_reactions(scene: Scene) -> None:
    talk = scene.talk
    pointing = [i for i in talk.reading.intents if i.act in ("reject", "more_like", "cheaper", "pricier")]
    meant = [
        product
        for intent in pointing
        if intent.act in ("reject", "more_like") or intent.pick or talk.purchase.product_id
        for product in products_meant(scene, intent.pick)
    ]
    offers = [Offer(id=product.id, price=product.price.amount) for product in meant]
    before = talk.errand
    talk.errand = with_reactions(before, talk.reading, talk.offers, offers, scene.turn.currency)
    if refused := [id for id in talk.errand.refused_ids if id not in before.refused_ids]:
        products = scene.tools.get_gift_details(refused)
        text = scene.voice.say("episode.refused", products=products, person=scene.recipient)
        scene.record(scene.episode("refused", text, product_ids=refused))


def _take_shrug(scene: Scene) -> None:
    """ "No idea" is an answer too, and is remembered so that it is not asked for again."""
    talk, person = scene.talk, scene.recipient
    if not talk.reading.intent("dont_know", "no", "yes") or talk.purchase.under_way:
        return
    question = talk.asked.kind if talk.asked else None
    if question == "budget" and talk.step == "filtering" and talk.reading.intent("dont_know", "yes"):
        question = "interests"  # Nothing fitted, and "surprise me" was offered as a way out.
    out_of_the_blue = question is None and talk.reading.intent("dont_know")
    if question != "budget" and (talk.step == "filtering" or out_of_the_blue):
        talk.errand = talk.errand.but(anything=True, wants=(), like_ids=(), passed_ids=())
    if question is None and not asks_for_ideas(talk.reading):
        return
    shrugged: Question = question if question in ("recipient", "budget") else "interests"
    talk.errand = talk.errand.but(asked=(*talk.errand.asked, shrugged))
    if person and question and shrugged not in person.asked:
        scene.change_person(person, lambda known: known.but(asked=(*known.asked, shrugged)))


def _reuse_budget(scene: Scene) -> bool:
    talk, person = scene.talk, scene.recipient
    if talk.errand.budget or not person or not person.budget:
        return False
    talk.errand = talk.errand.but(budget=person.budget)
    if person.budget.ceiling or person.budget.floor:
        scene.say("budget_as_before", budget=person.budget)
    return True


def _state_the_rate(scene: Scene) -> None:
    budget, ours, rates = scene.talk.errand.budget, scene.turn.currency, scene.services.rates
    if budget and budget.currency != ours and (budget.ceiling or budget.floor):
        # Stated from the dearer currency, as people quote it: 150 yen to the dollar.
        one, other = sorted([ours, budget.currency], key=lambda code: rates.per_dollar[code])
        scene.say(
            "converted",
            budget=budget,
            converted=rates.convert_budget(budget, ours),
            one=one,
            other=other,
            rate=rates.rate(one, other),
        )


def _asks_to_waive(scene: Scene) -> bool:
    """A request that goes against a standing agreement gets a question. Until then the agreement holds."""
    talk, shopper, rates = scene.talk, scene.shopper, scene.services.rates
    reading, limit = talk.reading, shopper.agreed("max_price")
    wanted = [*reading.wants, *(c.value for c in reading.claims if c.kind == "likes" and not c.ended)]
    broken = [
        agreement
        for agreement in shopper.agreements
        if agreement.kind == "avoid"
        and agreement.value not in talk.errand.waived
        and any(scene.services.assistant.covers(agreement.value or "", thing) for thing in wanted)
    ]
    most = reading.budget and (reading.budget.ceiling or reading.budget.floor)
    if limit and limit.price and "max_price" not in talk.errand.waived:
        above = most and rates.convert(most, limit.price.currency).amount > limit.price.amount
        broken += [limit] if above or reading.intent("no_budget") else []
    if broken:
        options = tuple(agreement.value or agreement.kind for agreement in broken)
        scene.ask(Asked(kind="confirm", topic="waive", options=options), "ask.waive", agreements=broken)
    return bool(broken)


def _lacking(scene: Scene) -> Question | None:
    talk, person, errand = scene.talk, scene.recipient, scene.talk.errand
    if errand.wants or errand.like_ids or talk.offers:
        return None
    portrait = scene.portrait()
    for_a_baby = errand.occasion == "new baby" or (portrait.ages and portrait.ages[1] < _HOBBIES_FROM_AGE)
    has_leads = bool(portrait.interests or errand.anything or for_a_baby)
    # "He likes chess", out of the blue, may be about somebody known.
    unplaced = not asks_for_ideas(talk.reading) and any(other.label for other in scene.profile.people)
    lacks: dict[Question, bool] = {
        "recipient": not (person and person.label) and (not (has_leads or portrait.facts) or unplaced),
        "interests": not has_leads,
        "budget": errand.budget is None,
    }
    settled = {*errand.asked, *(person.asked if person else ())}
    return next((question for question, lacked in lacks.items() if lacked and question not in settled), None)


def _only_came_with_news(scene: Scene) -> bool:
    """What was left unanswered when they were first spoken of can wait until a gift is wanted."""
    talk, person, reading = scene.talk, scene.recipient, scene.talk.reading
    is_known = person and any(thread != scene.thread_id for thread in person.threads)
    is_begun = talk.errand.asked or talk.errand.occasion or talk.errand.deadline or talk.errand.budget
    return bool(
        is_known and (reading.claims or reading.intent("merge")) and not (is_begun or asks_for_ideas(reading))
    )


def _answered_before(scene: Scene, question: Question) -> bool:
    person = scene.recipient
    return question == "interests" and bool(person and any(s.kind == "likes" for s in person.statements))
