"""The tools that the chat model may call. They only read, and only this shopper's data."""

from collections.abc import Callable
from typing import Any

from giftgenius.domain.product import Product
from giftgenius.domain.value import Value
from giftgenius.llm.context import Json
from giftgenius.llm.extraction import tool
from giftgenius.llm.tokens import as_json
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps import prompting
from giftgenius.nodes.steps.catching_up import price_now

_MOST_ROWS = 40
_MOST_FOUND = 5
_MOST_DETAILED = 3
_LONGEST_DESCRIPTION = 400


class Result(Value):
    rows: tuple[str, ...] = ()
    product_ids: tuple[str, ...] = ()
    passages: tuple[Json, ...] = ()


def get_user_profile(scene: Scene, _: Json) -> Result:
    return Result(rows=tuple(prompting.agreements(scene)))


def get_recipient_profiles(scene: Scene, _: Json) -> Result:
    rows: list[str] = []
    for person in prompting.by_relevance(scene):
        facts = [*prompting.facts_of(scene, person, allergies=True), *prompting.facts_of(scene, person)]
        rows += facts or [prompting.label_of(person)]
    return Result(rows=tuple(rows))


def get_past_orders(scene: Scene, _: Json) -> Result:
    rows = []
    for order in scene.tools.get_past_orders():
        person = scene.profile.person(order.recipient_id)
        row = {"order": order.id, "title": order.title, "for": person and prompting.label_of(person)}
        row |= {"total": scene.voice.money(order.total), "status": order.status}
        rows.append(as_json(row | {"date": f"{order.placed_at:%d %B %Y}"}))
    return Result(rows=tuple(rows))


def get_gift_details(scene: Scene, arguments: Json) -> Result:
    return _products(scene, scene.tools.get_gift_details(arguments["ids"][:_MOST_DETAILED]), in_full=True)


def search_catalog(scene: Scene, arguments: Json) -> Result:
    """The model supplies the words. The limits are the gift's own."""
    found = scene.tools.search_catalog(scene.brief().but(wants=(arguments["query"],), like_ids=()))
    return _products(scene, scene.tools.get_gift_details([c.id for c in found[:_MOST_FOUND]]), in_full=False)


def search_documents(scene: Scene, arguments: Json) -> Result:
    passages = scene.services.knowledge.search(arguments["query"], language=scene.talk.locale, k=2)
    return Result(
        rows=tuple(as_json({"title": p.title, "heading": p.heading, "text": p.text}) for p in passages),
        passages=tuple(passage.model_dump(mode="json", exclude={"score"}) for passage in passages),
    )


def search_memory(scene: Scene, arguments: Json) -> Result:
    return Result(rows=tuple(prompting.recalled(scene, arguments["query"])))


_QUERY: Json = {"query": {"type": "string"}}
_TOOLS: dict[Callable[[Scene, Json], Result], Json] = {
    get_user_profile: {},
    get_recipient_profiles: {},
    get_past_orders: {},
    get_gift_details: {"ids": {"type": "array", "items": {"type": "string"}}},
    search_catalog: _QUERY,
    search_documents: _QUERY,
    search_memory: _QUERY,
}
_BY_NAME = {function.__name__: function for function in _TOOLS}


def offered() -> tuple[Json, ...]:
    return tuple(tool(function.__name__, **parameters) for function, parameters in _TOOLS.items())


def admitted(name: str, arguments: Json) -> Json:
    """A call as it is saved: only the arguments that its tool declares, so never a user id."""
    declared = _TOOLS[_BY_NAME[name]] if name in _BY_NAME else {}
    kept: Json = {}
    if "query" in declared:
        kept["query"] = _text(arguments.get("query"))
    if "ids" in declared:
        ids = arguments.get("ids")
        kept["ids"] = [_text(each) for each in (ids if isinstance(ids, list) else [ids])[:_MOST_DETAILED]]
    return {"tool": name if name in _BY_NAME else "unknown", "arguments": kept}


def run(scene: Scene, call: Json) -> Result:
    if call["tool"] not in _BY_NAME or call["arguments"].get("query") == "":
        return Result(rows=("No such tool, or no query.",))
    result = _BY_NAME[call["tool"]](scene, call["arguments"])
    return result.but(rows=tuple(map(scene.services.scrubber.redact, result.rows[:_MOST_ROWS])))


def _text(value: Any) -> str:
    given = str(value) if isinstance(value, str | int) else ""
    return "".join(c for c in given[:200] if c.isprintable()).strip()


def _products(scene: Scene, products: list[Product], *, in_full: bool) -> Result:
    limits, language, rows = scene.brief().limits, scene.talk.locale, []
    for product in products:
        row: Json = {"id": product.id, "title": product.title_in(language)}
        if breaches := scene.services.assistant.breaches(product, limits):
            rows.append(as_json({"id": product.id, "ruled out by": breaches[0].rule}))
            continue
        row["price"] = scene.voice.money(price_now(scene, product))
        row["description"] = product.description_in(language)[: _LONGEST_DESCRIPTION // (1 if in_full else 3)]
        if in_full:
            row["options"] = [variant.label for variant in product.variants if variant.options][:8]
            row["delivery days"] = product.delivery_days
        rows.append(as_json(row))
    return Result(rows=tuple(rows), product_ids=tuple(product.id for product in products))
