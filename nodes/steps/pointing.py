"""Working out what "the second", "the chess set" or "it" points at."""

from giftgenius.domain.errand import Asked
from giftgenius.domain.people import Person
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Intent, Pick, Reading
from giftgenius.domain.steering import by_place_or_price
from giftgenius.language.titles import named, place_in
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued


def on_show(scene: Scene) -> list[str]:
    """The numbered things that the shopper is looking at."""
    talk, asked = scene.talk, scene.talk.asked
    if asked and asked.kind == "variant" and (product := scene.product(talk.purchase.product_id)):
        return [variant.label if (variant := product.variant(id)) else "" for id in asked.options]
    if asked and asked.topic == "person":
        return [
            describe(scene, person) if (person := scene.profile.person(id)) else "" for id in asked.options
        ]
    return [product.title_in(talk.locale) if product else "" for product in _listed(scene)]


def describe(scene: Scene, person: Person) -> str:
    return scene.voice.say("person_option", person=person, interests=scene.portrait(person).interests[:3])


def products_meant(scene: Scene, pick: Pick | None) -> list[Product]:
    """One product, several if the words fit several, or none."""
    talk, listed = scene.talk, _listed(scene)
    present = [product for product in listed if product]
    if pick and pick.extreme:
        index = by_place_or_price(pick, [product.price.amount for product in present])
        return [] if index is None else [present[index]]
    if pick and pick.position:
        index = by_place_or_price(pick, [0] * len(listed))
        return [product] if index is not None and (product := listed[index]) else []
    if pick and pick.words:
        return products_named(scene, pick.words, present)
    if product := scene.product(talk.focus_id or talk.purchase.product_id):
        return [product]
    return present if len(present) == 1 else []


def ask_which(scene: Scene, intent: Intent, key: str) -> None:
    """Holds on to the request, so that the "2" that answers is not taken for a choice."""
    held = scene.talk.reading.only().but(intents=(intent,))
    scene.ask(Asked(kind="choice", held=held), key, count=len(scene.talk.offers), pick=intent.pick)


def as_answer(scene: Scene, reading: Reading, words: str) -> Reading:
    """What a short answer means when the list is open."""
    talk, asked = scene.talk, scene.talk.asked
    if not asked or asked.kind != "choice" or asked.topic:
        return reading
    talk.asked = asked.but(held=None)
    acts = [intent.act for intent in reading.intents]
    if asked.held and acts == ["choose"] and not cued("taking", words):
        return reading.but(intents=(asked.held.intents[0].but(pick=reading.intents[0].pick),))
    is_vague = acts == ["choose"] and reading.intents[0].pick in (None, Pick()) and not cued("unsure", words)
    if is_vague and (place := place_in(words, on_show(scene))):  # "2 is a vibe, gimme that one"
        return reading.but(intents=(reading.intents[0].but(pick=Pick(position=place)),))
    if reading == reading.only("yes") and len(talk.offers) == 1:
        return reading.but(intents=(Intent(act="choose", pick=Pick(position=1)),))
    return reading


def products_named(scene: Scene, words: str, shown: list[Product]) -> list[Product]:
    """Among those shown or, failing that, in the whole catalog."""
    for language in dict.fromkeys([scene.talk.locale, scene.talk.reading.language, "en"]):
        if indexes := named(words, [product.title_in(language) for product in shown]):
            return [shown[index] for index in indexes]
    found = scene.services.assistant.find(words, scene.talk.locale)
    indexes = named(words, [product.title_in(scene.talk.locale) for product in found])
    shown_ids = {product.id for product in shown}
    return [p for p in found if p.id in shown_ids] or [found[index] for index in indexes] or found


def _listed(scene: Scene) -> list[Product | None]:
    """A product that the shop has dropped keeps its place, so that the numbers stay as they were shown."""
    talk, asked = scene.talk, scene.talk.asked
    ids = list(asked.options) if asked and asked.topic == "product" else [offer.id for offer in talk.offers]
    found = {product.id: product for product in scene.tools.get_gift_details(ids)}
    return [found.get(id) for id in ids]
