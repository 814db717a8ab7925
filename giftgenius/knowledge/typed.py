"""Plain text and PDF as an outline. Without markup, a heading is known by its shape."""

import logging
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from giftgenius.catalog.importing.text import clean
from giftgenius.domain.errors import InvalidInputError
from giftgenius.knowledge.outline import QUESTION, Block, Outline, language_of, width

MAX_PAGES = 300
_ASKS = re.compile(r"[QＱ]\d*\s*[.:：．)）]\s*")
_ANSWERS = re.compile(r"[AＡ]\d*\s*[.:：．)）]\s*")
_MARKED = re.compile(r"(?:#{1,6} |[■◆▼]\s*)(.+)|【(.+)】|(第\d+条\s*[（(].+[）)])")
_ITEM = re.compile(r"[-*•・※]|\d+[.)] |[^:：.]{1,30}(?:: |：)")
_RULE = re.compile(r"[-=_*─━]{3,}|(?:Page )?\d+(?: (?:of|/) \d+)")
_ENDS = (".", "。", "!", "！", "?", "？", ")", "）")


def from_text(source: str) -> Outline:
    lines = [" ".join(clean(line).split()) for line in source.splitlines()]
    lines = ["" if _RULE.fullmatch(line) else line for line in lines]
    blocks: list[Block] = []
    paragraph: list[str] = []
    has_marks = any(map(_MARKED.fullmatch, lines))
    for number, line in enumerate([*lines, ""]):
        following = next(filter(None, lines[number + 1 : number + 4]), "")
        starts_afresh = not paragraph or paragraph[-1].endswith(_ENDS)
        heading = _heading(line, following) if starts_afresh and not (has_marks and blocks) else ""
        if marked := _MARKED.fullmatch(line):
            heading = next(filter(None, marked.groups()))
        if heading or not line:
            blocks += [
                b if b.level else Block(joined(b.text.split("\n"))) for b in questions_apart(paragraph)
            ]
            paragraph = []
        if heading:
            blocks.append(Block(heading, 2 if blocks or marked else 1))
        elif line:
            paragraph.append(line)
    return Outline(blocks)


def from_pdf(path: Path) -> Outline:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.ERROR)  # It warns of every flaw that it repairs.
    try:
        reader = PdfReader(path)
        if reader.is_encrypted and not reader.decrypt(""):
            raise InvalidInputError("it is encrypted; save a copy without the password")
        if len(reader.pages) > MAX_PAGES:
            raise InvalidInputError(f"it is over the limit of {MAX_PAGES} pages; split it")
        text = "\n".join(page.extract_text().strip() for page in reader.pages)
    except InvalidInputError:
        raise
    except Exception as error:  # A damaged PDF raises errors of many kinds.
        raise InvalidInputError("it is not a readable PDF; export it again") from error
    if not text.strip():
        raise InvalidInputError("it has no text and is probably a scan; run OCR on it first")
    return from_text(text)


def questions_apart(lines: list[str]) -> Iterator[Block]:
    """A paragraph's lines, with each question of a FAQ made a heading."""
    asks = [
        bool(_ASKS.match(line))
        or (
            line.endswith(("?", "？"))
            and (n == 0 or lines[n - 1].endswith(_ENDS))
            and not _ANSWERS.match(line)
        )
        for n, line in enumerate(lines)
    ]
    for is_question, group in groupby(zip(asks, lines, strict=True), key=lambda pair: pair[0]):
        texts = [line for _, line in group]
        mark = _ASKS if is_question else _ANSWERS
        if opening := mark.match(texts[0]):
            texts[0] = texts[0][opening.end() :]
        yield Block(" ".join(texts), QUESTION) if is_question else Block("\n".join(texts))


def joined(lines: list[str]) -> str:
    """Undoes line wrapping, and keeps each item of a list on its line."""
    parts = lines[:1]
    for line in lines[1:]:
        parts += ["\n" if _ITEM.match(line) else "" if language_of(parts[-1]) == "ja" else " ", line]
    return "".join(parts)


def _heading(line: str, following: str) -> str:
    """A short line that ends no sentence, and that the next line does not continue."""
    unnumbered = re.sub(r"^\d+[.)] ", "", line)
    if not (line and following) or width(line) > 50 or line.endswith((*_ENDS, ",", "、")):
        return ""
    if _ITEM.match(unnumbered) or _ASKS.match(line) or _ANSWERS.match(line) or following[0].islower():
        return ""
    wrapped = language_of(line) == "ja" and width(line) > 30
    return "" if wrapped or len(line.split()) > 7 else line.rstrip(":：")
