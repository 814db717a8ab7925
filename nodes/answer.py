"""Answers questions and carries out commands, without losing the errand's place."""

from collections.abc import Callable

from giftgenius.domain.reading import Act, Intent
from giftgenius.nodes.answers import chat, editing, memories, orders, products, shop, wishes
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update

ANSWERS: dict[Act, Callable[[Scene, Intent], None]] = {
    "why": products.why,
    "why_not": products.why_not,
    "details": products.details,
    "shop_question": shop.look_up,
    "open_question": shop.try_everything,
    "wishlist_add": wishes.add,
    "wishlist_remove": wishes.remove,
    "wishlist_show": wishes.show,
    "watch": wishes.watch,
    "show_profile": memories.show_profile,
    "list_people": memories.list_people,
    "list_agreements": memories.list_agreements,
    "recall": memories.recall,
    "forget_fact": editing.forget_fact,
    "forget_person": editing.forget_person,
    "forget_me": editing.offer_to_erase,
    "erase_me": editing.erase,
    "rename": editing.rename,
    "merge": editing.merge,
    "went_well": orders.feedback,
    "went_badly": orders.feedback,
    "order_status": orders.status,
    "note_order": orders.note_number,
    "list_orders": orders.history,
    "cancel": orders.cancel,
    "gift_wrap": orders.gift_wrap,
    "no_gift_wrap": orders.gift_wrap,
    "card": orders.card,
    "change_address": orders.address,
    "greet": chat.pleasantry,
    "thanks": chat.pleasantry,
    "help": chat.pleasantry,
    "small_talk": chat.pleasantry,
    "switch_language": chat.pleasantry,
}


def answer(scene: Scene) -> Update:
    for intent in scene.talk.reading.intents:
        if intent.act in ANSWERS and not scene.talk.paused:
            ANSWERS[intent.act](scene, intent)
    return scene.update()
