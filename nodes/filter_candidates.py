"""Checks every candidate against every limit, and shows the best ten or says what is in the way."""

from giftgenius.domain.brief import Brief, Obstacle
from giftgenius.domain.errand import Asked, Offer
from giftgenius.domain.moves import informs
from giftgenius.domain.product import Product
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps.showing import reasons

_MOST_OBSTACLES = 3


def filter_candidates(scene: Scene) -> Update:
    talk, assistant, brief = scene.talk, scene.services.assistant, scene.brief()
    products = {
        p.id: p for p in scene.tools.get_gift_details([candidate.id for candidate in talk.candidates])
    }
    kept = assistant.shortlist(brief, talk.candidates, list(products.values()))
    paged_out = not kept and bool(talk.errand.passed_ids)
    talk.step, talk.focus_id = "filtering", None
    if paged_out:
        talk.errand = talk.errand.but(passed_ids=())
        scene.ask(Asked(kind="choice"), "no_more")
        return scene.update(milestone="filtered")
    only_nudged = talk.errand.nudge and not informs(talk.reading)
    if not kept and talk.offers and only_nudged and (nudge := talk.reading.intent("cheaper", "pricier")):
        talk.errand = talk.errand.but(nudge=None)
        scene.ask(Asked(kind="choice"), "nothing_at_that_price", cheaper=nudge.act == "cheaper")
        return scene.update(milestone="filtered")
    talk.offers = [
        Offer(
            **dict(candidate), price=assistant.offered(products[candidate.id], brief.limits)[0].price.amount
        )
        for candidate in kept
    ]
    if talk.reading.intent("more_like") and brief.like_ids and all(c.basis != "similar" for c in kept):
        scene.say("nothing_similar", products=scene.tools.get_gift_details(list(brief.like_ids)))
    obstacles = [] if talk.errand.passed_ids else assistant.obstacles(brief, kept)
    # That something asked for is missing comes before the list, which would otherwise look like a mistake.
    _explain(scene, brief, obstacles if brief.wants else [])
    if kept:
        _show(scene, brief, products)
    _explain(scene, brief, [] if brief.wants else obstacles)
    if kept:
        scene.ask(Asked(kind="choice"), "ask.choice", count=len(kept))
    else:
        by_price = any(
            obstacle.breach and obstacle.breach.rule in ("ceiling", "floor") for obstacle in obstacles
        )
        scene.ask(Asked(kind="budget" if by_price else "interests"), "nothing_fits", by_price=by_price)
    return scene.update(milestone="filtered")


def _show(scene: Scene, brief: Brief, products: dict[str, Product]) -> None:
    assistant, offers = scene.services.assistant, scene.talk.offers
    lines = [
        {
            "product": (product := products[offer.id]),
            "price": scene.money(offer.price),
            "reasons": reasons(scene.voice, offer, assistant.cautions(product, brief.limits), brief),
        }
        for offer in offers
    ]
    scene.say("ideas", person=scene.recipient, prices=scene.prices, errand=scene.talk.errand, lines=lines)


def _explain(scene: Scene, brief: Brief, obstacles: list[Obstacle]) -> None:
    if absent := [obstacle.topic for obstacle in obstacles if obstacle.topic and not obstacle.breach]:
        scene.say("not_stocked", topics=absent, wanted=bool(brief.wants))
    for obstacle in [obstacle for obstacle in obstacles if obstacle.breach][:_MOST_OBSTACLES]:
        scene.say("obstacle", obstacle=obstacle, product=scene.product(obstacle.product_id), brief=brief)
