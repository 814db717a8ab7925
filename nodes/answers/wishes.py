"""Wishlists, and watching for a price or for stock."""

from giftgenius.domain.errand import Asked, Errand
from giftgenius.domain.people import Person, Wish
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Intent
from giftgenius.domain.shopper import Profile, Watch
from giftgenius.domain.steering import by_place_or_price
from giftgenius.nodes.answers.memories import person_meant
from giftgenius.nodes.answers.products import the_one_meant
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import errands
from giftgenius.nodes.steps.pointing import products_named


def add(scene: Scene, intent: Intent) -> None:
    if (person := person_meant(scene, intent)) and (product := the_one_meant(scene, intent)):
        wish = Wish(product_id=product.id, source=scene.source)
        scene.change_person(
            person, lambda known: known.but(wishlist=(*known.without_wish(product.id).wishlist, wish))
        )
        scene.say("wish_added", product=product, person=person)


def remove(scene: Scene, intent: Intent) -> None:
    if not (person := person_meant(scene, intent)):
        return
    wished = scene.tools.get_gift_details([wish.product_id for wish in person.wishlist])
    pick, words = intent.pick, (intent.pick and intent.pick.words) or intent.text
    index = by_place_or_price(pick, [product.price.amount for product in wished]) if pick else None
    if words:
        meant = [product for product in products_named(scene, words, wished) if product in wished]
    elif index is not None:
        meant = [wished[index]]
    else:
        meant = [product for product in wished if len(wished) == 1 or product.id == scene.talk.focus_id]
    if len(meant) != 1:
        if wished:
            scene.say("wish_unclear")
        show(scene, intent)
        return
    scene.edit_person(person.id, lambda known: known.without_wish(meant[0].id))
    scene.say("wish_removed", product=meant[0], person=person)


def show(scene: Scene, intent: Intent) -> None:
    if intent.person or scene.recipient:
        people = [person] if (person := person_meant(scene, intent)) else []
    else:
        people = [person for person in scene.profile.people if person.wishlist]
        if not people:
            scene.say("wishlist", person=None, products=[])
    for person in people:
        products = scene.tools.get_gift_details([wish.product_id for wish in person.wishlist])
        scene.say("wishlist", person=person, products=products)
        if products and len(people) == 1:
            _offer(scene, person, products)


def _offer(scene: Scene, person: Person, products: list[Product]) -> None:
    """With no gift in hand, "the first" means the wishlist's, and that person's limits apply to it."""
    talk = scene.talk
    only_looking = [intent.act for intent in talk.reading.intents] == ["wishlist_show"] and not talk.move
    if only_looking and talk.errand == Errand():
        errands.begin(scene, person)
        asked = Asked(kind="choice", topic="product", options=tuple(product.id for product in products))
        scene.ask(asked, "ask.wished")


def watch(scene: Scene, intent: Intent) -> None:
    rates, ours = scene.services.rates, scene.turn.currency
    if not scene.on_the_record:
        scene.say("cannot_watch")
    elif intent.price and not rates.knows(intent.price.currency, ours):
        scene.say("no_rate", currency=intent.price.currency, ours=ours)
    elif product := the_one_meant(scene, intent):
        price = rates.convert(intent.price, ours) if intent.price else None
        if price is None and product.purchasable:  # "If it gets cheaper"
            price = product.price.but(amount=product.price.amount - 1)
        wanted = Watch(
            product_id=product.id, price=price, person_id=scene.talk.errand.person_id, source=scene.source
        )

        def watching(profile: Profile) -> Profile:
            others = (watch for watch in profile.shopper.watches if watch.product_id != product.id)
            return profile.but(shopper=profile.shopper.but(watches=(*others, wanted)))

        scene.change_profile(watching)
        scene.say("watching", product=product, price=price)
