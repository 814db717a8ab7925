"""A saved state as a `Turn`. State holds ids, so prices, stock and the profile are today's."""

from typing import Any, cast

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langgraph.runtime import Runtime

from giftgenius.domain.order import Order
from giftgenius.facade.results import Evidence, Receipt, Recipient, Suggestion, Turn
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import State
from giftgenius.nodes.steps.pointing import on_show
from giftgenius.nodes.steps.showing import reasons


def as_turn(services: Services, values: dict[str, Any], config: RunnableConfig) -> Turn:
    scene = Scene(cast(State, values), services, Runtime(), config)
    talk, purchase, till = scene.talk, scene.talk.purchase, services.till
    budget = talk.errand.budget
    order = till.order_for(scene.user_id, talk.errand_id) if purchase.order_id else None
    quoted = purchase.quote_id and (talk.awaiting == "approval" or purchase.order_id)
    offers_options = talk.asked and (
        talk.asked.kind == "variant" or talk.asked.topic in ("person", "product")
    )
    return Turn(
        thread_id=scene.thread_id,
        checkpoint_id=config["configurable"]["checkpoint_id"],
        step=talk.step,
        awaiting=talk.awaiting,
        reply=next((str(m.text) for m in reversed(scene.messages) if isinstance(m, AIMessage)), ""),
        locale=talk.locale,
        recipient=_recipient(scene),
        budget=budget if budget and (budget.floor or budget.ceiling) else None,
        suggestions=_suggestions(scene),
        selected_id=purchase.product_id,
        options=on_show(scene) if offers_options else [],
        quote=till.get_quote(scene.user_id, purchase.quote_id or "") if quoted else None,
        order=order if isinstance(order, Order) else None,
        sources=talk.sources,
        erased=bool(talk.reading.intent("erase_me")),
    )


def _recipient(scene: Scene) -> Recipient | None:
    person = scene.recipient or scene.profile.person(scene.talk.subject_id)
    return Recipient.of(scene.portrait(person)) if person else None


def _suggestions(scene: Scene) -> list[Suggestion]:
    offers, assistant = scene.talk.offers, scene.services.assistant
    if not offers:
        return []
    brief, facts = scene.brief(), scene.portrait().facts
    # Being passed over or ordered does not strike a product from the list that it was shown on.
    limits = brief.limits.but(refused_ids=(), given_ids=())
    products = {
        product.id: product for product in scene.tools.get_gift_details([offer.id for offer in offers])
    }
    return [
        Suggestion(
            id=product.id,
            title=product.title_in(scene.talk.locale),
            price=assistant.offered(product, limits)[0].price,
            reasons=reasons(scene.voice, offer, assistant.cautions(product, brief.limits), brief),
            receipt=Receipt(
                facts=[
                    Evidence.model_validate(f, from_attributes=True) for f in facts if f.value in offer.topics
                ],
                product_words=offer.evidence,
            ),
            delivery_days=product.delivery_days,
            image_url=product.image_url,
            url=product.url,
        )
        for offer in offers
        if (product := products.get(offer.id)) and not assistant.breaches(product, limits)
    ]
