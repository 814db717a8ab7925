"""What a model is asked to find in a message. It points at words; code works out amounts."""

from contextlib import suppress
from typing import Any, Literal, get_args

from pydantic import ValidationError

from giftgenius.domain.value import Value
from giftgenius.language import lexicon
from giftgenius.llm.context import Json

Kind = Literal["likes", "dislikes", "owns", "given", "allergy", "diet", "age", "job"]
Wish = Literal[
    "find_gift", "show_more", "cheaper", "why", "details", "shop_question", "open_question", "help"
]
"""The only acts that a model may supply. None chooses, approves, forgets or loosens anything."""

_MOST_ITEMS = 12
_TEXT: Json = {"type": "string"}
_TEXT_OR_NULL: Json = {"type": ["string", "null"]}


class Who(Value):
    words: str
    relation: str | None = None


class Found(Value):
    kind: Kind
    value: str
    quote: str
    lasting: bool = True


class Extraction(Value):
    recipient: Who | None = None
    facts: tuple[Found, ...] = ()
    wants: tuple[str, ...] = ()
    budget: str | None = None
    occasion: str | None = None
    intent: Wish | None = None


def parse(given: Json) -> Extraction:
    """Keeps each part that is well formed, so that one bad fact does not cost the others."""
    if not given.keys() & Extraction.model_fields.keys():
        raise ValueError("not an extraction")
    kept: Json = {}
    for name in Extraction.model_fields.keys() & given.keys():
        value = given[name]
        if name in ("facts", "wants") and isinstance(value, list):
            value = [item for item in value[:_MOST_ITEMS] if _fits(name, [item])]
        if _fits(name, value):
            kept[name] = value
    return Extraction(**kept)


def _fits(name: str, value: Any) -> bool:
    with suppress(ValidationError):
        return bool(Extraction(**{name: value}))
    return False


def tool(name: str, **properties: Json) -> Json:
    description = lexicon.load("en", "prompts")["tools"][name]
    function = {"name": name, "description": description, "parameters": _object(**properties)}
    return {"type": "function", "function": function}


def record_message() -> Json:
    fact = _object(kind=_one_of(*get_args(Kind)), value=_TEXT, quote=_TEXT, lasting={"type": "boolean"})
    return tool(
        "record_message",
        recipient={"anyOf": [_object(words=_TEXT, relation=_TEXT_OR_NULL), {"type": "null"}]},
        facts={"type": "array", "items": fact},
        wants={"type": "array", "items": _TEXT},
        budget=_TEXT_OR_NULL,
        occasion=_TEXT_OR_NULL,
        intent=_one_of("none", *get_args(Wish)),
    )


def _one_of(*values: str) -> Json:
    return {"type": "string", "enum": list(values)}


def _object(**properties: Json) -> Json:
    """Strict mode wants every property required, and no others allowed."""
    closed = {"required": list(properties), "additionalProperties": False} if properties else {}
    return {"type": "object", "properties": properties, **closed}
