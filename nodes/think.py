"""One step of the model on an open question: it asks for tools, or gives an answer, which is then checked."""

from giftgenius.domain.passage import Passage
from giftgenius.domain.product import Product
from giftgenius.language import lexicon
from giftgenius.llm import prose
from giftgenius.llm.checking import Grounds
from giftgenius.llm.context import Prompt, Step
from giftgenius.nodes import use_tools
from giftgenius.nodes.answers import shop
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import looking_up, prompting, writing
from giftgenius.nodes.steps.catching_up import price_now
from giftgenius.nodes.steps.looking_up import Result

MOST_STEPS = 4
_MOST_CALLS_A_STEP = 3
_RECORDS = ("get_user_profile", "get_recipient_profiles", "get_past_orders", "search_memory")


def think(scene: Scene) -> Update:
    talk, model = scene.talk, prompting.model_for(scene)
    steps = sum(thought["kind"] in ("calls", "withheld") for thought in talk.thoughts)
    thought, answered = None, False
    if model and steps < MOST_STEPS:
        results = use_tools.results(scene)
        with prompting.consulting(scene) as account:
            prompt = prompt_to_answer(scene, results)
            response = model.respond(prompt, account)
            if calls := response.tool_calls[:_MOST_CALLS_A_STEP]:
                thought = {
                    "kind": "calls",
                    "calls": [looking_up.admitted(c["name"], c["args"]) for c in calls],
                }
            elif not (fault := _answer(scene, response.text, results, prompt)):
                answered = True
            elif not any(earlier["kind"] == "withheld" for earlier in talk.thoughts):
                thought = {"kind": "withheld", "fault": fault[:60]}
    if thought:
        talk.thoughts = [*talk.thoughts, thought]
        return scene.update()
    if not answered:
        shop.answer_by_rule(scene)
    use_tools.put_away(scene)
    return scene.update()


def prompt_to_answer(scene: Scene, results: list[Result]) -> Prompt:
    steps = [
        # Some providers take only ids of nine letters and digits.
        Step(id=f"call{number:05}", name=call["tool"], arguments=call["arguments"], rows=result.rows)
        for number, (call, result) in enumerate(zip(use_tools.calls_made(scene), results, strict=True))
    ]
    note = lexicon.load("en", "prompts")["unsupported"]
    notes = [note.format(fault=thought["fault"]) for thought in scene.talk.thoughts if "fault" in thought]
    return prompting.prompt_for(scene, "answer", tools=looking_up.offered(), steps=steps, notes=notes)


def _answer(scene: Scene, text: str, results: list[Result], prompt: Prompt) -> str | None:
    """Says it, with the catalog's own line for each product and the document's own words. Else its fault."""
    talk, assistant, limits = scene.talk, scene.services.assistant, scene.brief().limits
    ids = [*(offer.id for offer in talk.offers), *(id for result in results for id in result.product_ids)]
    products = {
        product.title_in(talk.locale): product
        for product in scene.tools.get_gift_details(list(dict.fromkeys(ids)))
        if not assistant.breaches(product, limits)
    }
    grounds = _grounds(scene, results, prompt, products)
    words, fault = prose.checked_whole(text, grounds)
    if fault:
        return fault
    talk.draft = [*talk.draft, words]
    named = [products[title] for title in dict.fromkeys(grounds.titles_in(words))]
    lines = [
        {"product": p, "price": price_now(scene, p), "cautions": assistant.cautions(p, limits)} for p in named
    ]
    scene.say("products_named", lines=lines)
    talk.focus_id = named[0].id if len(named) == 1 else talk.focus_id
    talk.sources = [result.passages[0] for result in results if result.passages][-1:]
    for source in talk.sources:
        scene.say("passage", passage=Passage(**source))
    return None


def _grounds(scene: Scene, results: list[Result], prompt: Prompt, products: dict[str, Product]) -> Grounds:
    pairs = list(zip(use_tools.calls_made(scene), results, strict=True))

    def rows(*tools: str) -> list[str]:
        return [row for call, result in pairs if call["tool"] in tools for row in result.rows]

    held = ("agreements", "allergies", "facts", "summary", "recalled", "present")
    records = [piece.text for piece in prompt.pieces if piece.section in held]
    places = " ".join(str(place) for place in range(1, len(scene.talk.offers) + 1))
    return Grounds(
        scene.services.parsers,
        scene.talk.locale,
        records=[*records, *rows(*_RECORDS), scene.voice.who(scene.recipient), scene.services.persona.name],
        documents=[*rows("search_documents", "get_past_orders"), scene.services.persona.rules],
        hearsay=[scene.text, places, *rows("get_gift_details", "search_catalog")],
        prices={title: [scene.voice.money(price_now(scene, product))] for title, product in products.items()},
        avoided=writing.avoided(scene),
    )
