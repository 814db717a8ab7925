"""What changed while the agent slept: orders, prices, stock and the calendar."""

from giftgenius.domain.brief import Breach
from giftgenius.domain.errand import Asked, fresh_key
from giftgenius.domain.money import Money
from giftgenius.domain.moves import without_assent
from giftgenius.domain.order import Order, Pending
from giftgenius.domain.product import Product
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import WINDOW
from giftgenius.nodes.steps import errands, ordering


def catch_up(scene: Scene) -> None:
    talk = scene.talk
    _say_why_awake(scene)
    if not talk.purchase.order_id:
        _look_in_the_ledger(scene)
    if scene.turn.cause in ("rewind", "fork") or scene.after == "undo":
        _tell_of_other_orders(scene)
    if talk.errand.deadline and talk.errand.deadline < scene.today:
        if not talk.purchase.order_id:
            scene.say("deadline_passed", day=talk.errand.deadline)
        talk.errand = talk.errand.but(deadline=None)
    if talk.purchase.under_way and not talk.paused:
        check_choice(scene)
    elif talk.offers and not talk.purchase.product_id and talk.reading.intent("show_again"):
        _check_list(scene)


def check_choice(scene: Scene) -> bool:
    """Whether the choice still stands. A new price is told; a broken limit sends the shopper back."""
    talk, purchase = scene.talk, scene.talk.purchase
    product = scene.product(purchase.product_id)
    variant = product.variant(purchase.variant_id) if product else None
    if (
        product is None
        or not product.purchasable
        or (purchase.variant_id and not (variant and variant.for_sale))
    ):
        scene.say("choice_sold_out", product=product)
    elif breach := _harm(scene, product):
        scene.say("choice_withdrawn", product=product, breach=breach, brief=scene.brief())
    else:
        price = variant.price if variant else price_now(scene, product)
        if purchase.price_seen is not None and price.amount != purchase.price_seen:
            scene.say("price_changed", product=product, old=scene.money(purchase.price_seen), new=price)
        talk.purchase = purchase.but(price_seen=price.amount)
        return True
    errands.back_to_ideas(scene)
    return False


def price_now(scene: Scene, product: Product) -> Money:
    """That of its cheapest variant within the budget, or else its lowest."""
    offered = scene.services.assistant.offered(product, scene.brief().limits)
    return offered[0].price if offered else product.price


def _harm(scene: Scene, product: Product) -> Breach | None:
    """Price and lateness are the shopper's to weigh once they have chosen, and the quote names both."""
    breaches = scene.services.assistant.breaches(product, scene.brief().limits)
    return next(
        (b for b in breaches if b.rule in ("allergy", "diet", "dislike", "owns", "age", "region")), None
    )


def _say_why_awake(scene: Scene) -> None:
    talk, errand = scene.talk, scene.talk.errand
    # Prepared by `wake`, and the shopper has yet to say a word in it.
    prepared = len(scene.messages) < WINDOW and all(message.type == "ai" for message in scene.messages)
    if scene.turn.cause == "fork":
        scene.say("forked")
    elif prepared and (product := scene.product(talk.focus_id)) and product.purchasable:
        scene.say("woke_for_product", product=product)
        scene.ask(Asked(kind="choice"), "ask.choice", count=1)
    elif prepared and scene.recipient and errand.occasion and errand.deadline:
        scene.say("woke_for_occasion", person=scene.recipient, occasion=errand.occasion, day=errand.deadline)
    elif talk.reading.intent("what_if") and talk.reading.budget and errand.budget:
        scene.say("supposing", budget=errand.budget)


def _look_in_the_ledger(scene: Scene) -> None:
    talk, till = scene.talk, scene.services.till
    _name_errand_as_the_ledger_does(scene)
    outcome = till.order_for(scene.user_id, talk.errand_id)
    if isinstance(outcome, Order):
        if talk.errand.person_id or not outcome.recipient_id:  # Or this gift may yet be for somebody else.
            ordering.found(scene, outcome)
    elif isinstance(outcome, Pending):
        calls_off = scene.turn.cause == "message" and talk.reading.intent("cancel")
        settled = (
            till.cancel(scene.user_id, talk.errand_id)
            if calls_off
            else till.place(scene.user_id, outcome.quote.id)
        )
        if settled:
            ordering.conclude(scene, settled)
            talk.reading = without_assent(talk.reading)


def _unclosed_orders(scene: Scene) -> dict[str, Order]:
    """Of this conversation's family, by errand key: those that this branch did not see through."""
    talk, family = scene.talk, f"{scene.talk.root_id}/"
    orders = (order for order in scene.tools.get_past_orders() if order.errand_id.startswith(family))
    return {
        key: order for order in orders if (key := order.errand_id.removeprefix(family)) not in talk.closed
    }


def _name_errand_as_the_ledger_does(scene: Scene) -> None:
    """A gift that began before its recipient was named has another key than one that began with the name."""
    talk, person_id = scene.talk, scene.talk.errand.person_id
    if person_id is None:
        return
    orders = _unclosed_orders(scene)
    same_key = orders.get(talk.errand.key)
    if same_key and same_key.recipient_id in (None, person_id):
        return
    if key := next((key for key, order in orders.items() if order.recipient_id == person_id), None):
        talk.errand = talk.errand.but(key=key)
    elif same_key:
        talk.errand = talk.errand.but(key=fresh_key(person_id, [*talk.closed, *orders]))


def _tell_of_other_orders(scene: Scene) -> None:
    for order in _unclosed_orders(scene).values():
        if order.id != scene.talk.purchase.order_id:
            scene.say("order_stands", order=order)


def _check_list(scene: Scene) -> None:
    products = {p.id: p for p in scene.tools.get_gift_details([offer.id for offer in scene.talk.offers])}
    for offer in scene.talk.offers:
        if not (product := products.get(offer.id)):
            scene.say("no_longer_sold")
        elif not product.purchasable:
            scene.say("now_sold_out", product=product)
        elif offer.price not in (variant.price.amount for variant in product.variants if variant.for_sale):
            scene.say(
                "price_changed", product=product, old=scene.money(offer.price), new=price_now(scene, product)
            )
