"""Past orders and how they went down, and the extras of the next one."""

from giftgenius.domain.entry import Entry, Event
from giftgenius.domain.order import Order, Pending
from giftgenius.domain.people import Outcome
from giftgenius.domain.reading import Intent
from giftgenius.language.titles import named
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import errands, writing
from giftgenius.nodes.steps.cues import cued


def status(scene: Scene, intent: Intent) -> None:
    orders = _orders(scene, intent)
    noted = scene.services.journal.episodes(scene.user_id, events=["order_number"], limit=1)
    number = intent.text or _latest_number(orders, noted, intent)
    order = next((order for order in orders if number and order.id.casefold() == number.casefold()), None)
    if order:
        scene.say("order_status", order=scene.services.till.status(scene.user_id, order.id))
    elif number:
        scene.say("order_not_ours", number=number)
    elif not isinstance(scene.services.till.order_for(scene.user_id, scene.talk.errand_id), Pending):
        scene.say("orders", orders=[], people={})
    if intent.text:
        _note(scene, intent.text)


def note_number(scene: Scene, intent: Intent) -> None:
    if intent.text:
        _note(scene, intent.text)
        scene.say("order_noted", number=intent.text)


def history(scene: Scene, intent: Intent) -> None:
    scene.say("orders", orders=_orders(scene, intent), people={p.id: p for p in scene.profile.people})


def feedback(scene: Scene, intent: Intent) -> None:
    orders = _orders(scene, intent)
    orders = [order for order in orders if order.recipient_id == scene.talk.subject_id] or orders
    if intent.text:
        orders = [orders[index] for index in named(intent.text, [order.title for order in orders])] or orders
    person = scene.profile.person(orders[0].recipient_id if orders else scene.talk.subject_id)
    went_well = intent.act == "went_well"
    order = orders[0] if orders and scene.talk.subject_id in (None, orders[0].recipient_id) else None
    gift = order.title if order else intent.text
    if person and order:
        outcome = Outcome(product_id=order.product_id, went_well=went_well, source=scene.source)
        if all(told.source.turn_id != scene.turn.id for told in person.outcomes):  # Or this is a replay.
            scene.change_person(person, lambda known: known.but(outcomes=(*known.outcomes, outcome)))
    if person and gift:
        text = scene.voice.say("episode.feedback", person=person, gift=gift, went_well=went_well)
        event: Event = "went_well" if went_well else "went_badly"
        scene.record(scene.episode(event, text, person_id=person.id, product_id=order and order.product_id))
    scene.say("feedback", gift=gift, went_well=went_well)


def cancel(scene: Scene, _: Intent) -> None:
    """Between a choice and an order, cancelling is going back to the list, which `collect_profile` does."""
    talk = scene.talk
    is_searching = (talk.offers or talk.asked) and not talk.purchase.product_id
    if is_searching and not cued("an_order", scene.words):
        errands.begin(scene, None)
        scene.say("search_dropped")
        talk.paused = True
    elif not talk.purchase.under_way:
        orders = scene.tools.get_past_orders()
        scene.say("cannot_cancel", order=orders[0] if orders else None)


def gift_wrap(scene: Scene, intent: Intent) -> None:
    if not _too_late(scene):
        scene.talk.purchase = scene.talk.purchase.but(gift_wrap=intent.act == "gift_wrap")
        scene.say(intent.act)


def card(scene: Scene, intent: Intent) -> None:
    if not _too_late(scene):
        words = intent.text or writing.card_words(scene)
        scene.talk.purchase = scene.talk.purchase.but(card=words)
        scene.say("card", words=words)


def address(scene: Scene, intent: Intent) -> None:
    talk = scene.talk
    if intent.text and not _too_late(scene):
        country = scene.services.vault.address(scene.user_id, intent.text).country
        talk.purchase, talk.errand = (
            talk.purchase.but(address_ref=intent.text),
            talk.errand.but(destination=country),
        )
        if not talk.purchase.under_way:
            scene.say("address_kept")
        elif talk.purchase.quote_id:
            scene.say("address_changed")


def _too_late(scene: Scene) -> bool:
    talk = scene.talk
    sent = talk.purchase.order_id or scene.services.till.order_for(scene.user_id, talk.errand_id)
    late = bool(sent) and not talk.reading.intent("buy_again")
    if late:
        scene.say("order_is_final")
    return late


def _orders(scene: Scene, intent: Intent) -> list[Order]:
    if intent.person and not scene.talk.subject_id:
        return []
    return scene.tools.get_past_orders(scene.talk.subject_id if intent.person else None, intent.period)


def _latest_number(orders: list[Order], noted: list[Entry], intent: Intent) -> str | None:
    """ "That order" is whichever came up last: one placed here, or a number that the shopper gave."""
    if noted and not intent.person and not (orders and orders[0].placed_at > noted[0].at):
        return str(noted[0].data["order_number"])
    return orders[0].id if orders else None


def _note(scene: Scene, number: str) -> None:
    text = scene.voice.say("episode.order_number", number=number)
    scene.record(scene.episode("order_number", text, order_number=number))
