"""Rewrites the texts inside a nested value, and leaves its shape and its ids as they are."""

import copy
import dataclasses
from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from langgraph.types import Interrupt, Send
from pydantic import BaseModel

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.order import Address
from giftgenius.privacy.detect.forms import read_form

MAX_DEPTH = 64
_SHORTEST_CARD = 10**12
_CODES = frozenset({"id", "sku", "gtin", "tracking_number"})


def is_id(key: object) -> bool:
    """An id keeps its value whatever it looks like: a host may know its users by email."""
    return isinstance(key, str) and (key in _CODES or key.endswith(("_id", "_ids")))


@dataclasses.dataclass(frozen=True)
class Rewriter:
    """Nothing is changed in place, and a value with nothing to rewrite comes back as the same object."""

    text: Callable[[str], str]
    address: Callable[[Address], str] | None
    """Replaces an address that is given field by field. With None, it stays."""

    def rewrite(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, str):
            return value if (new := self.text(value)) == value or isinstance(value, Enum) else new
        if value is None or isinstance(value, float):
            return value
        if isinstance(value, int):
            return self._spelled(value, str(value)) if _SHORTEST_CARD <= value < 10**19 else value
        if depth >= MAX_DEPTH:
            raise InvalidInputError(f"The input is nested more than {MAX_DEPTH} levels deep; flatten it.")
        if isinstance(value, dict | Mapping):
            return self._mapping(value, depth + 1)
        if isinstance(value, list | tuple | set | frozenset | deque):
            return self._collection(value, depth + 1)
        return self._object(value, depth + 1)

    def _mapping(self, value: Mapping[Any, Any], depth: int) -> Any:
        form, rest = read_form(value)
        if form and self.address:
            reference = self.address(form)
            return {**self._mapping(rest, depth), "address": reference} if rest else reference
        new, changed = {}, False
        for key, item in value.items():
            new_key = self.text(key) if type(key) is str and not key.isalnum() else key
            new[new_key] = new_item = item if is_id(key) else self.rewrite(item, depth)
            changed = changed or new_item is not item or new_key != key
        return new if changed else value

    def _collection(self, value: Any, depth: int) -> Any:
        items = [self.rewrite(item, depth) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value
        return value._make(items) if hasattr(value, "_make") else type(value)(items)

    def _object(self, value: Any, depth: int) -> Any:
        if isinstance(value, Address):
            return self.address(value) if self.address else value
        if isinstance(value, BaseModel):
            changes = self._changes({**vars(value), **(value.model_extra or {})}, depth)
            return value.model_copy(update=changes) if changes else value
        if isinstance(value, BaseException):
            return self._error(value)
        if isinstance(value, bytes | bytearray):
            return self._bytes(value)
        changes = self._changes({name: getattr(value, name) for name in _field_names(value)}, depth)
        if changes:
            value = copy.copy(value)
            for name, item in changes.items():
                object.__setattr__(value, name, item)  # The copy may be frozen.
        return value

    def _changes(self, fields: Mapping[str, Any], depth: int) -> dict[str, Any]:
        return {
            name: new
            for name, old in fields.items()
            if not is_id(name) and (new := self.rewrite(old, depth)) is not old
        }

    def _error(self, error: BaseException) -> BaseException:
        """An error's text may come from any attribute, so a stand-in of the same name takes its place."""
        if all(self.text(text) == text for text in (str(error), repr(error))):
            return error
        stand_in: type[Exception] = type(type(error).__name__, (Exception,), {})
        return stand_in(self.text(str(error)))

    def _bytes(self, value: bytes | bytearray) -> bytes | bytearray:
        text = value.decode(errors="surrogateescape")
        return value if (new := self.text(text)) == text else new.encode(errors="surrogateescape")

    def _spelled(self, value: int, text: str) -> int | str:
        return value if (new := self.text(text)) == text else new


def _field_names(value: Any) -> list[str]:
    if isinstance(value, Send):
        return ["arg"]
    if isinstance(value, Interrupt):
        return ["value"]
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return [field.name for field in dataclasses.fields(value)]
    return []
