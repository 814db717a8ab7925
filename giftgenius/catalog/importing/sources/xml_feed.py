"""RSS and Atom feeds, an item at a time. Entities are refused, so nothing expands and nothing is fetched."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn, TextIO
from xml.parsers import expat

from giftgenius.catalog.importing.rows import Renaming, Table
from giftgenius.catalog.importing.sources.records import MAX_DEPTH, Record, table_of
from giftgenius.domain.errors import InvalidInputError

_ITEMS = ("item", "entry")


def read(text: TextIO, rename: Renaming) -> Table:
    return table_of(_Items().of(text), rename)


@dataclass
class _Element:
    line: int
    href: str
    text: list[str] = field(default_factory=list)
    children: dict[str, list[Any]] = field(default_factory=dict)

    def fields(self) -> dict[str, Any]:
        return {name: values[0] if len(values) == 1 else values for name, values in self.children.items()}


class _Items:
    def __init__(self) -> None:
        self._open: list[_Element] = []
        self._finished: list[Record] = []
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_entity

    def of(self, text: TextIO) -> Iterator[Record]:
        chunk = text.read(1 << 16).lstrip()
        try:
            while chunk:
                self._parser.Parse(chunk)
                yield from self._finished
                self._finished.clear()
                chunk = text.read(1 << 16)
            self._parser.Parse("", True)
        except expat.ExpatError as error:
            raise InvalidInputError(f"The file is not valid XML ({error}); export it again.") from None
        yield from self._finished

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= MAX_DEPTH:
            raise InvalidInputError(f"The XML is nested over the limit of {MAX_DEPTH} levels; flatten it.")
        if self._open or name in _ITEMS:
            self._open.append(_Element(self._parser.CurrentLineNumber, attributes.get("href", "")))

    def _text(self, text: str) -> None:
        if self._open:
            self._open[-1].text.append(text)

    def _end(self, name: str) -> None:
        if not self._open:
            return
        element = self._open.pop()
        if not self._open:
            self._finished.append((element.line, element.fields()))
            return
        parent, text = self._open[-1], "".join(element.text).strip()
        prefix, _, local = name.rpartition(":")
        if not prefix and len(self._open) > 1 and local in _MARKUP:
            parent.text.append(f" {text} ")
            return
        value = text or element.fields() or element.href
        if local not in _SINGLE or local not in parent.children:
            parent.children.setdefault(local, []).append(value)
        elif prefix:  # g:title outranks the feed's own title.
            parent.children[local] = [value]

    def _refuse_entity(self, *_: object) -> NoReturn:
        raise InvalidInputError("The XML declares entities, which are never expanded; remove its DOCTYPE.")


_SINGLE = ("id", "title", "description", "link", "price", "product_type")
_MARKUP = ("p", "div", "span", "b", "i", "em", "strong", "ul", "ol", "li", "br", "a")
