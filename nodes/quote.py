"""Gets the merchant's terms for the choice."""

from giftgenius.domain.order import Basket, Order, Quote
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import errands, ordering


def quote(scene: Scene) -> Update:
    basket = _basket(scene)
    if basket is None:
        scene.say("choice_sold_out", product=None)
        errands.back_to_ideas(scene)
        return scene.update()
    terms = scene.services.till.quote(scene.user_id, basket)
    if isinstance(terms, Quote):
        ordering.present(scene, terms)
    elif isinstance(terms, Order):
        ordering.found(scene, terms)
    else:
        ordering.conclude(scene, terms)
    return scene.update()


def _basket(scene: Scene) -> Basket | None:
    talk, purchase = scene.talk, scene.talk.purchase
    product = scene.product(purchase.product_id)
    variant = product.variant(purchase.variant_id) if product else None
    if product is None or variant is None or purchase.address_ref is None:
        return None
    always_wrap = scene.shopper.agreed("gift_wrap") is not None
    return Basket(
        errand_id=talk.errand_id,
        thread_id=scene.thread_id,
        recipient_id=talk.errand.person_id,
        product_id=product.id,
        variant_id=variant.id,
        title=scene.voice.say("item", product=product, variant=variant),
        currency=variant.price.currency,
        address_ref=purchase.address_ref,
        gift_wrap=always_wrap if purchase.gift_wrap is None else purchase.gift_wrap,
        card=purchase.card,
    )
