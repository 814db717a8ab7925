"""HTML and Markdown as an outline."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import yaml

from giftgenius.catalog.importing.text import clean
from giftgenius.domain.errors import InvalidInputError
from giftgenius.knowledge.outline import QUESTION, Block, Outline
from giftgenius.knowledge.typed import joined, questions_apart

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

MAX_TAGS = 50_000
MAX_DEPTH = 200
_UNREAD = "script, style, nav, noscript, template, svg, iframe, select, body > footer"
_INLINE = {"a", "abbr", "b", "code", "del", "em", "font", "i", "mark", "s", "small", "span", "strong", "sub"}
_INLINE |= {"sup", "time", "u", "img", "wbr", "ins", "q", "cite"}
_HEADINGS = {f"h{n}": n for n in range(1, 7)} | {"summary": QUESTION, "dt": QUESTION}
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w+:.{0,5000}?)\n---[ \t]*\n", re.S)


def from_markdown(source: str) -> Outline:
    from markdown_it import MarkdownIt

    source = re.sub("[\u00a0\u3000]", " ", source)  # After "#", only a plain space makes a heading.
    about: dict[str, str] = {}
    if front := _FRONT_MATTER.match(source):
        source = source[front.end() :]
        try:
            stated = yaml.load(front[1], yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            raise InvalidInputError("its front matter is not valid YAML") from None
        if isinstance(stated, dict):
            about = {name: clean(value) for name, value in stated.items() if isinstance(value, str)}
    return Outline(
        from_html(MarkdownIt("commonmark", {"breaks": True}).enable("table").render(source)).blocks, about
    )


def from_html(source: str) -> Outline:
    from selectolax.lexbor import LexborHTMLParser

    if source.count("<") > MAX_TAGS:
        raise InvalidInputError(f"it is over the limit of {MAX_TAGS:,} tags")
    page = LexborHTMLParser(source)
    for unread in reversed(page.css(_UNREAD)):  # Inner ones first, as they go with their parents.
        unread.decompose()
    title, root = page.css_first("h1") or page.css_first("title"), page.css_first("main") or page.body
    blocks = [block for block in _blocks(root, 0) if block.text] if root else []
    return Outline(blocks, {"title": _line(title)} if title else {})


def _blocks(parent: "LexborNode", depth: int) -> Iterator[Block]:
    if depth > MAX_DEPTH:
        raise InvalidInputError(f"it is nested over the limit of {MAX_DEPTH} levels")
    run: list[LexborNode] = []
    for node in parent.iter(include_text=True):
        tag = node.tag or ""
        if tag in _INLINE or tag in ("-text", "br"):
            run.append(node)
        elif not tag.startswith(("-", "_", "!")):
            yield from _paragraph(run)
            run = []
            yield from _element(node, tag, depth)
    yield from _paragraph(run)


def _element(node: "LexborNode", tag: str, depth: int) -> Iterator[Block]:
    if tag in _HEADINGS:
        yield Block(_line(node), _HEADINGS[tag])
    elif tag == "table" and not node.css_first("table table, h1, h2, h3, h4"):
        yield Block("\n".join(_table(node)))
    elif tag in ("ul", "ol") and not node.css_first("h2, h3, h4, h5, summary, dt"):
        yield Block("\n".join(f"- {text}" for item in node.iter() if (text := _line(item))))
    else:
        yield from _blocks(node, depth + 1)


def _paragraph(run: list["LexborNode"]) -> Iterator[Block]:
    lines: list[list[LexborNode]] = [[]]
    for node in run:
        if node.tag == "br":
            lines.append([])
        else:
            lines[-1].append(node)
    texts = [" ".join(clean("".join(node.text() for node in line)).split()) for line in lines]
    filled = [node for node in lines[0] if clean(node.text())]
    if len(filled) == 1 and filled[0].tag in ("b", "strong") and not texts[0].endswith((".", "。", "!")):
        yield Block(texts.pop(0), QUESTION)
    for block in questions_apart([text for text in texts if text]):
        yield block if block.level else Block(joined(block.text.split("\n")))


def _table(table: "LexborNode") -> Iterator[str]:
    """A line a row, in which each cell follows its column's name, so that a row makes sense alone."""
    if caption := table.css_first("caption"):
        yield _line(caption)
    rows = [cells for row in table.css("tr") if (cells := [c for c in row.iter() if c.tag in ("th", "td")])]
    headed = len(rows) > 1 and all(cell.tag == "th" for cell in rows[0])
    names = [_line(cell) for cell in rows.pop(0)] if headed else []
    for row in rows:
        texts = [_line(cell) for cell in row]
        if len(texts) == len(names):
            yield "; ".join(
                f"{n}: {cell}" if n else cell for n, cell in zip(names, texts, strict=True) if cell
            )
        else:
            yield (": " if len(texts) == 2 else "; ").join(filter(None, texts))


def _line(node: "LexborNode") -> str:
    for gap in node.css("br, p, li, div"):
        gap.insert_before(" ")
    return " ".join(clean(node.text()).split())
