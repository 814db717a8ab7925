"""The store API. It shows the profiles that the graph keeps, and with auth only the caller's."""

from urllib.parse import parse_qsl, urlencode

from pydantic import BaseModel, ValidationError

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.people import Person
from giftgenius.domain.shopper import Shopper
from giftgenius.privacy.scrubber import redact
from giftgenius.server.call import Call
from giftgenius.stores.profiles import user_namespace
from giftgenius.web.access.refusal import Refusal

_PREFIXES = {"search": "namespace_prefix", "namespaces": "prefix"}
_MODELS: dict[str, type[BaseModel]] = {"recipients": Person, "settings": Shopper}


def namespace(call: Call) -> list[str]:
    field = _PREFIXES.get(call.path[-1], "namespace")
    if call.method == "GET" or call.body is None:
        given = dict(parse_qsl(call.query.decode(errors="replace"))).get(field, "")
        return given.split(".") if given else []
    labels = call.fields.get(field) or []
    if not (isinstance(labels, list) and all(isinstance(label, str) for label in labels)):
        raise InvalidInputError('A namespace is a list of labels, such as ["users", "u1", "recipients"].')
    return labels


def confine(call: Call, user_id: str) -> None:
    """A search from higher up is narrowed to the caller's own namespace."""
    root, labels = list(user_namespace(user_id)), namespace(call)
    field = _PREFIXES.get(call.path[-1])
    if field and labels == root[: len(labels)]:
        call.body = call.fields | {field: root}
    elif labels[:2] != root:
        raise Refusal(403, f"Your items are under the namespace {root}, and no others are yours to use.")
    # The server must read the namespace that was checked, and no second one.
    call.query = urlencode(dict(parse_qsl(call.query.decode(errors="replace")))).encode()


def check_item(call: Call) -> None:
    """An item that the graph could not read would end every later turn of its user."""
    labels, key = namespace(call), str(call.fields.get("key"))
    if any(redact(name) != name for name in (*labels[2:], key)):
        raise InvalidInputError("A key or namespace cannot be a contact detail; put it in the item's value.")
    if labels[:1] == ["users"] and len(labels) == 3 and (model := _MODELS.get(labels[2])):
        try:
            model.model_validate(call.fields.get("value"))
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "value"
            raise InvalidInputError(f"That item would break the profile ({where}: {first['msg']}).") from None
