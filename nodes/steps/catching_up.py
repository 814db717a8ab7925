"""What changed while the agent slept: orders, prices, stock and the calendar."""

from giftgenius.domain.brief import Breach
from giftgenius.domain.money import Money
from giftgenius.domain.moves import without_assent
from giftgenius.domain.order import Order, Pending
from giftgenius.domain.product import Product
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import errands, ordering


def catch_up(scene: Scene) -> None:
    talk = scene.talk
    if not talk.purchase.order_id:
        _look_in_the_ledger(scene)
    if talk.errand.deadline and talk.errand.deadline < scene.today:
        if not talk.purchase.order_id:
            scene.say("deadline_passed", day=talk.errand.deadline)
        talk.errand = talk.errand.but(deadline=None)
    if talk.purchase.under_way and not talk.paused:
        check_choice(scene)
    elif talk.offers and not talk.purchase.order_id and talk.reading.intent("show_again"):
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


def _look_in_the_ledger(scene: Scene) -> None:
    talk, till = scene.talk, scene.services.till
    outcome = till.order_for(scene.user_id, talk.errand_id)
    if isinstance(outcome, Pending):
        ordering.conclude(scene, till.place(scene.user_id, outcome.quote.id))
        talk.reading = without_assent(talk.reading)
    elif isinstance(outcome, Order):
        ordering.found(scene, outcome)


def _check_list(scene: Scene) -> None:
    products = {p.id: p for p in scene.tools.get_gift_details([offer.id for offer in scene.talk.offers])}
    for offer in scene.talk.offers:
        product = products.get(offer.id)
        if product and not product.purchasable:
            scene.say("now_sold_out", product=product)
        elif product and (price := price_now(scene, product)).amount != offer.price:
            scene.say("price_changed", product=product, old=scene.money(offer.price), new=price)
