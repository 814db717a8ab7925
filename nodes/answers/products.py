"""Questions about a product: why it is on the list, why it is not, and what it is."""

from giftgenius.domain.product import Product
from giftgenius.domain.reading import Intent, Pick
from giftgenius.nodes.answers import memories
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.pointing import ask_which, products_meant, products_named


def the_one_meant(scene: Scene, intent: Intent) -> Product | None:
    meant = products_meant(scene, intent.pick)
    if not meant:
        talk = scene.talk
        if talk.awaiting == "choice" and talk.offers and not talk.move and intent.pick in (None, Pick()):
            ask_which(scene, intent, "which_one")
        else:
            scene.say("which_one", count=len(talk.offers), pick=intent.pick)
        return None
    scene.talk.focus_id = meant[0].id
    return meant[0]


def why(scene: Scene, intent: Intent) -> None:
    talk = scene.talk
    if not talk.offers and not talk.purchase.product_id:
        memories.recall(scene, intent)
        return
    if not (intent.pick or talk.focus_id) and talk.offers:
        talk.focus_id = talk.offers[0].id
    if product := the_one_meant(scene, intent):
        offer = next((offer for offer in talk.offers if offer.id == product.id), None)
        facts = [fact for fact in scene.portrait().facts if offer and fact.value in offer.topics]
        scene.say("why", product=product, offer=offer, facts=facts, brief=scene.brief(), prices=scene.prices)


def why_not(scene: Scene, intent: Intent) -> None:
    brief, shown = scene.brief(), [offer.id for offer in scene.talk.offers]
    found = products_named(scene, intent.text, []) if intent.text else products_meant(scene, intent.pick)
    if not found:
        scene.say("not_stocked", topics=[intent.text or "?"], wanted=True)
        return
    if listed := next((product for product in found if product.id in shown), None):
        scene.say("on_the_list", product=listed, place=shown.index(listed.id) + 1)
        return
    product = found[0]
    scene.talk.focus_id = product.id
    breaches = scene.services.assistant.why_not(product, brief)
    scene.say("why_not", product=product, breaches=breaches, brief=brief)


def details(scene: Scene, intent: Intent) -> None:
    if product := the_one_meant(scene, intent):
        cautions = scene.services.assistant.cautions(product, scene.brief().limits)
        scene.say("details", product=product, language=scene.talk.locale, cautions=cautions)
