"""Telling the shopper what the till answered, and moving the purchase on accordingly."""

import time

from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import without_assent
from giftgenius.domain.order import Order, Pending, Quote, Refusal, Requote
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import consent, errands


def conclude(scene: Scene, outcome: Order | Requote | Refusal | Pending) -> None:
    match outcome:
        case Order() if _is_ours(scene, outcome):
            _placed(scene, outcome)
        case Order():
            _inherit(scene, outcome)
        case Requote():
            scene.say(f"requote.{outcome.reason}")
            present(scene, outcome.quote)
        case Pending():
            scene.say("order_pending", quote=outcome.quote)
            scene.talk.asked = None
        case Refusal():
            refused(scene, outcome)


def present(scene: Scene, quote: Quote) -> None:
    talk, ceiling, deadline = scene.talk, scene.budget.ceiling, scene.talk.errand.deadline
    if quote.id != talk.purchase.quote_id:
        talk.purchase = talk.purchase.but(quote_id=quote.id, quoted_at=time.time())
    if scene.recipient and not scene.recipient.address_ref:
        _keep_address(scene)  # It is not asked for again, but only an order replaces a known one.
    over = (
        ceiling
        if ceiling and quote.total.currency == ceiling.currency and quote.total.amount > ceiling.amount
        else None
    )
    late = deadline if deadline and quote.arrival and quote.arrival > deadline else None
    scene.ask(Asked(kind="approval"), "quote", quote=quote, over=over, late=late)


def found(scene: Scene, order: Order) -> None:
    """The ledger knows of an order that this state does not: orders never rewind."""
    if scene.talk.asked is None and _is_ours(scene, order):
        _placed(scene, order)  # Its outcome was unknown, and a webhook or `maintain` has settled it since.
    else:
        _inherit(scene, order)


def refused(scene: Scene, refusal: Refusal) -> None:
    talk = scene.talk
    product = scene.product(talk.purchase.product_id)
    scene.say(f"refusal.{refusal.reason}", product=product, url=refusal.url or (product and product.url))
    match refusal.reason:
        case "sold_out" | "not_deliverable":
            barred = (*talk.errand.refused_ids, *filter(None, [talk.purchase.product_id]))
            talk.errand = talk.errand.but(refused_ids=barred)
            errands.back_to_ideas(scene)
        case "declined":
            errands.back_to_ideas(scene)
        case "bad_address":
            so_far = tuple(filter(None, [talk.purchase.address_ref]))
            talk.purchase = talk.purchase.but(address_ref=None, quote_id=None)
            talk.asked = Asked(kind="address", options=so_far, put_in_turn=scene.turn.number)
            talk.paused = True
        case "card_too_long":
            talk.purchase = talk.purchase.but(card=None, quote_id=None)
            talk.asked, talk.paused = None, True
        case _:
            talk.asked, talk.paused = None, True


def _hold(scene: Scene, order: Order, *, inherited: bool) -> None:
    talk = scene.talk
    talk.purchase = talk.purchase.but(
        order_id=order.id,
        inherited=inherited,
        product_id=order.product_id,
        variant_id=order.variant_id,
        quote_id=order.quote_id,
    )
    talk.step, talk.asked, talk.focus_id = "finalizing", None, order.product_id


def _is_ours(scene: Scene, order: Order) -> bool:
    return scene.talk.purchase.quote_id == order.quote_id and scene.turn.cause not in ("rewind", "fork")


def _inherit(scene: Scene, order: Order) -> None:
    _hold(scene, order, inherited=True)
    scene.say("already_ordered", order=order)
    if scene.turn.cause == "message":  # The run that placed it may have been cut off before it could.
        _remember(scene, order)


def _placed(scene: Scene, order: Order) -> None:
    talk = scene.talk
    consent.adopt(scene)
    _hold(scene, order, inherited=False)
    talk.reading = without_assent(talk.reading)
    scene.say("ordered", order=order)
    _remember(scene, order)
    _keep_address(scene)


def _keep_address(scene: Scene) -> None:
    if scene.recipient:
        address_ref = scene.talk.purchase.address_ref
        scene.change_person(scene.recipient, lambda person: person.but(address_ref=address_ref))


def _remember(scene: Scene, order: Order) -> None:
    """Named and dated after the order, so that however often it is reported it is remembered once."""
    text = scene.voice.say("episode.ordered", order=order, person=scene.recipient)
    occasion = scene.talk.errand.occasion
    episode = scene.episode(
        "ordered", text, product_id=order.product_id, order_number=order.id, occasion=occasion
    )
    scene.record(
        episode.but(id=f"order/{order.id}", at=order.placed_at, conversation_id=order.thread_id, turn_id=None)
    )
