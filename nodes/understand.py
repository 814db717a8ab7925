"""Reads the message, in the light of what was just asked and shown."""

from giftgenius.domain.reading import Act, Intent, Reading, Situation
from giftgenius.language.options import options_named
from giftgenius.language.unfolding import quoting
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import errands, keeping
from giftgenius.nodes.steps.addressing import WITH_AN_ADDRESS, with_address
from giftgenius.nodes.steps.amending import amended
from giftgenius.nodes.steps.assenting import with_assent
from giftgenius.nodes.steps.cues import cued
from giftgenius.nodes.steps.following_up import followed_up
from giftgenius.nodes.steps.pointing import as_answer, on_show
from giftgenius.nodes.steps.rereading import reread
from giftgenius.nodes.steps.retrying import read_in_place
from giftgenius.nodes.steps.strangers import without_a_stranger
from giftgenius.privacy import references

_ABOUT_VARIANTS: tuple[Act, ...] = ("open_question", "shop_question", "find_gift", "small_talk")
_WITH_A_VARIANT: tuple[Act, ...] = (
    *WITH_AN_ADDRESS,
    "choose",
    "yes",
    "no",
    "checkout",
    "find_gift",
    "small_talk",
)


def understand(scene: Scene) -> Update:
    talk = scene.talk
    talk.model_problem = None
    if not scene.turn.message_ids:
        talk.reading = talk.reading.only("show_again")
        errands.reopen_question(scene)
        return scene.update()
    typed, words, situation = references.strip(scene.text).strip(), scene.words, _situation(scene)
    reading = read_in_place(scene, words, situation) if words else talk.reading
    reading = without_a_stranger(scene, with_assent(scene, reading, words), words, situation)
    reading = amended(scene, followed_up(scene, reading, words), words)
    reading = reading if words == typed else quoting(typed, reading)
    talk.reading = _with_variant(scene, as_answer(scene, reading, words), words)
    _choose_language(scene)
    talk.reading = with_address(scene, talk.reading, typed)
    if words:
        reread(scene, typed, situation)
        keeping.anticipate(scene)
    if references.CARD in scene.text:
        scene.say("card_number_dropped")
    return scene.update()


def _situation(scene: Scene) -> Situation:
    talk = scene.talk
    return Situation(
        today=scene.today,
        currency=talk.errand.budget.currency if talk.errand.budget else scene.turn.currency,
        language=talk.locale,
        asked=talk.asked.kind if talk.asked else None,
        shown=tuple(on_show(scene)),
        names=scene.profile.names,
    )


def _choose_language(scene: Scene) -> None:
    talk, agreed = scene.talk, scene.shopper.agreed("language")
    if (switch := talk.reading.intent("switch_language")) and switch.text:
        talk.locale, talk.locale_pinned = switch.text, True
    elif not talk.locale_pinned:
        talk.locale = agreed.value if agreed and agreed.value else talk.reading.language


def _with_variant(scene: Scene, reading: Reading, words: str) -> Reading:
    """After a choice, "in blue" is about the product and not a taste for blue."""
    talk = scene.talk
    if not talk.purchase.under_way or reading.recipient or reading.budget or reading.intent("card"):
        return reading
    if any(claim.kind != "size" for claim in reading.claims):
        return reading
    product = scene.product(talk.purchase.product_id)
    chosen = product.variant(talk.purchase.variant_id) if product else None
    named = options_named(words, product.variants) if product else {}
    asks_only = all(intent.act in _ABOUT_VARIANTS for intent in reading.intents)
    if chosen and product and len(product.variants) > 1 and not named and asks_only:
        return reading.only("choose_variant") if cued("other_variant", words) else reading
    if not named or (chosen and named.items() <= chosen.options.items()):
        return reading
    if any(intent.act not in _WITH_A_VARIANT for intent in reading.intents):
        return reading
    kept = tuple(intent for intent in reading.intents if intent.act in WITH_AN_ADDRESS)
    return reading.only().but(intents=(Intent(act="choose_variant"), *kept))
