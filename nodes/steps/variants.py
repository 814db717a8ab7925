"""Size and colour, asked for only when there is a choice."""

from giftgenius.domain.errand import Asked
from giftgenius.domain.product import Product, Variant
from giftgenius.domain.steering import by_place_or_price
from giftgenius.language.options import having, options_named
from giftgenius.nodes.scene import Scene

_MOST_LISTED = 12


def settle(scene: Scene, product: Product, *, answering: bool) -> list[Variant]:
    """Fixes the variant if it can. Returns those that the shopper must still choose among."""
    talk, asked = scene.talk, scene.talk.asked
    chosen = product.variant(talk.purchase.variant_id)
    if chosen and not talk.reading.intent("choose_variant"):
        return []
    offered = scene.services.assistant.offered(product, scene.brief().limits.but(floor=None))
    left = [v for v in product.variants if v in offered] or [v for v in product.variants if v.for_sale]
    on_show = (
        [v for v in left if v.id in asked.options] if answering and asked and asked.kind == "variant" else []
    )
    said = options_named(scene.text, product.variants)
    choice = talk.reading.intent("choose")
    if said:
        left = _with_options(scene, left, said, near=on_show or ([chosen] if chosen else []))
    elif on_show:
        index = (
            by_place_or_price(choice.pick, [v.price.amount for v in on_show])
            if choice and choice.pick
            else None
        )
        if index is None and choice and choice.pick and choice.pick.words:
            scene.say("variant_unavailable", options=[choice.pick.words])
        left = on_show if index is None else [on_show[index]]
    settled = left[0] if len(left) == 1 and (not said or having(left, said)) else None
    talk.purchase = talk.purchase.but(
        variant_id=settled.id if settled else None,
        price_seen=min(variant.price.amount for variant in left),
    )
    return [] if settled else left


def ask(scene: Scene, product: Product, variants: list[Variant]) -> None:
    choices: dict[str, list[str]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            choices[name] = list(dict.fromkeys([*choices.get(name, []), value]))
    scene.ask(
        Asked(kind="variant", options=tuple(variant.id for variant in variants)),
        "ask.variant",
        product=product,
        variants=variants if len(variants) <= _MOST_LISTED or not choices else [],
        choices={name: values for name, values in choices.items() if len(values) > 1},
    )


def _with_options(
    scene: Scene, variants: list[Variant], said: dict[str, str], *, near: list[Variant]
) -> list[Variant]:
    """ "In blue" keeps the size that was settled before, if it comes in blue."""
    matching = having(variants, said)
    if not matching:
        scene.say("variant_unavailable", options=list(said.values()))
        return variants

    def others(variant: Variant) -> dict[str, str]:
        return {name: value for name, value in variant.options.items() if name not in said}

    return [variant for variant in matching if others(variant) in map(others, near)] or matching
