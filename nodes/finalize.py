"""Settles which product and variant, and where it goes."""

from giftgenius.domain.errand import Asked, Purchase, fresh_key
from giftgenius.domain.order import Order, Pending
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Intent, Pick
from giftgenius.language.titles import named
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import variants
from giftgenius.nodes.steps.catching_up import check_choice, price_now
from giftgenius.nodes.steps.pointing import products_meant

_MOST_OPTIONS = 5
# Whoever names a product knows whether they want it again.
_OVERRULED = ("refused", "floor", "given", "deadline")


def finalize(scene: Scene) -> Update:
    talk = scene.talk
    if isinstance(scene.services.till.order_for(scene.user_id, talk.errand_id), Pending):
        talk.paused = True  # `recall` has said so. Nothing else can be chosen until the merchant answers.
        return scene.update()
    choice = _choice(scene)
    if talk.purchase.order_id and not _buys_again(scene, choice):
        return scene.update()
    newly = _choose(scene, choice) if choice or not talk.purchase.product_id else False
    if talk.paused or not talk.purchase.product_id:
        return scene.update()
    if not check_choice(scene) or not (product := scene.product(talk.purchase.product_id)):
        return scene.update()
    talk.step, talk.focus_id = "finalizing", product.id
    question = variants.settle(scene, product, answering=not newly)
    if newly or talk.reading.intent("show_again", "choose_variant"):
        _tell(scene, product, newly)
    if question:
        variants.ask(scene, product, question)
    elif not _has_address(scene):
        asked = talk.asked if talk.asked and talk.asked.kind == "address" else Asked(kind="address")
        scene.ask(asked, "ask.address", later=bool(talk.reading.intent("later")))
    return scene.update(milestone="final_choice_made" if newly else None)


def _choice(scene: Scene) -> Intent | None:
    """A number or a colour that answers "which would you like?" is no choice of product."""
    talk = scene.talk
    choice = talk.reading.intent("choose")
    if choice is None and (order := talk.reading.intent("buy_again", "checkout")) and order.pick:
        choice = order
    if (
        choice
        and talk.asked
        and talk.asked.kind == "variant"
        and not _names_another_on_the_list(scene, choice)
    ):
        return None
    if choice and talk.purchase.product_id == talk.focus_id is not None and choice.pick in (None, Pick()):
        return None
    return choice


def _names_another_on_the_list(scene: Scene, choice: Intent) -> bool:
    talk = scene.talk
    others = scene.tools.get_gift_details([o.id for o in talk.offers if o.id != talk.purchase.product_id])
    words = choice.pick.words if choice.pick else None
    return bool(words and named(words, [product.title_in(talk.locale) for product in others]))


def _buys_again(scene: Scene, choice: Intent | None) -> bool:
    talk, purchase = scene.talk, scene.talk.purchase
    order = scene.services.till.order_for(scene.user_id, talk.errand_id)
    if not talk.reading.intent("buy_again"):
        meant = products_meant(scene, choice.pick) if choice else []
        talk.focus_id = meant[0].id if len(meant) == 1 else talk.focus_id
        scene.say("already_ordered", order=order)
        talk.asked, talk.paused = None, True
        return False
    talk.closed = [*talk.closed, talk.errand.key]
    talk.errand = talk.errand.but(key=fresh_key(talk.errand.person_id, talk.closed))
    talk.focus_id = talk.focus_id or (order.product_id if isinstance(order, Order) else None)
    card = purchase.card if talk.reading.intent("card") else None
    talk.purchase = Purchase(address_ref=purchase.address_ref, gift_wrap=purchase.gift_wrap, card=card)
    return True


def _choose(scene: Scene, choice: Intent | None) -> bool:
    talk, pick = scene.talk, choice.pick if choice else None
    meant = products_meant(scene, pick) or _last_ordered(scene)
    if len(meant) > 1:
        options = meant[:_MOST_OPTIONS]
        asked = Asked(kind="choice", topic="product", options=tuple(product.id for product in options))
        scene.ask(asked, "ask.product", products=options)
    elif not meant and not talk.offers and talk.reading.intent("buy_again"):
        scene.ask(Asked(kind="interests" if scene.recipient else "recipient"), "nothing_to_repeat")
    elif not meant and not talk.offers:
        # The open question is put again or, if there is none, `collect_profile` goes on.
        scene.say("which_one", count=0, pick=pick)
        talk.paused = talk.asked is not None
    elif not meant:
        scene.ask(Asked(kind="choice"), "which_one", count=len(talk.offers), pick=pick)
    elif _allowed(scene, product := meant[0]):
        shown = next((offer.price for offer in talk.offers if offer.id == product.id), None)
        seen = price_now(scene, product).amount if shown is None else shown
        talk.purchase = talk.purchase.without_choice().but(product_id=product.id, price_seen=seen)
        talk.asked, reason = None, choice.text if choice else None
        text = scene.voice.say("episode.chosen", product=product, person=scene.recipient, reason=reason)
        scene.record(scene.episode("chosen", text, product_id=product.id, reason=reason, quote=scene.text))
        return True
    return False


def _last_ordered(scene: Scene) -> list[Product]:
    """ "Order another one", in a later conversation."""
    if not scene.talk.reading.intent("buy_again"):
        return []
    orders = scene.tools.get_past_orders(scene.talk.errand.person_id)
    return scene.tools.get_gift_details([order.product_id for order in orders[:1]])


def _allowed(scene: Scene, product: Product) -> bool:
    talk, nudge = scene.talk, scene.talk.errand.nudge
    if nudge and nudge.max is not None and product.price.amount > nudge.max:
        talk.errand = talk.errand.but(nudge=None)  # Only the budget itself can bar what is asked for by name.
    brief = scene.brief()
    breaches = [
        b for b in scene.services.assistant.breaches(product, brief.limits) if b.rule not in _OVERRULED
    ]
    if breaches:
        scene.ask(Asked(kind="choice"), "cannot_choose", product=product, breach=breaches[0], brief=brief)
    return not breaches


def _tell(scene: Scene, product: Product, newly: bool) -> None:
    purchase = scene.talk.purchase
    cautions = scene.services.assistant.cautions(product, scene.brief().limits)
    price, ceiling = scene.money(purchase.price_seen or 0), scene.budget.ceiling
    scene.say(
        "chosen",
        newly=newly,
        product=product,
        variant=product.variant(purchase.variant_id),
        price=price,
        over=ceiling if ceiling and price.amount > ceiling.amount else None,
        cautions=cautions,
    )


def _has_address(scene: Scene) -> bool:
    talk, person = scene.talk, scene.recipient
    change = talk.reading.intent("change_address")
    if change and not change.text:
        talk.purchase = talk.purchase.but(address_ref=None)
    elif not talk.purchase.address_ref and (
        talk.awaiting != "address" or talk.reading.intent("same_address")
    ):
        # Another person's address is only ever used when the shopper asks for it.
        people = [person] if person and person.address_ref else []
        people = people or (list(scene.profile.people) if talk.reading.intent("same_address") else [])
        if known := next((p for p in reversed(people) if p.address_ref), None):
            talk.purchase = talk.purchase.but(address_ref=known.address_ref)
            scene.say("address_reused", person=known)
        elif talk.reading.intent("same_address"):
            scene.say("no_address_on_file")
    return talk.purchase.address_ref is not None
