"""A document as headings and paragraphs, and its division into passages short enough to quote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

LONGEST = 600
"""The width of a passage. A Japanese character counts as two."""
LONGEST_HEADING = 200
QUESTION = 7
"""The level of a FAQ's question, which is below that of any heading."""
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")
_SENTENCE_END = re.compile(r"(?<=[。！？])(?![」）])\s*|(?<=[.!?])(?<!\b[A-Z]\.)\s+(?=[A-Z\"“(])|\n")


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0
    """From 1 for a heading; 0 for a paragraph, a list or a table."""


@dataclass
class Outline:
    blocks: list[Block]
    about: dict[str, str] = field(default_factory=dict)
    """What the file says of itself: its title, category and version."""

    def title(self) -> str:
        """The first heading is the title, unless it is only the first of several equals."""
        headings = [block for block in self.blocks if block.level]
        if not headings or headings[0].level == QUESTION or self.about.get("title"):
            return self.about.get("title", "")
        alone = all(other.level > headings[0].level for other in headings[1:])
        return headings[0].text if alone or headings[0].level == 1 or headings[0] == self.blocks[0] else ""

    def passages(self) -> list[tuple[str, str]]:
        """Each with the headings above it: "Returns > Gifts". The title stands only where there is none."""
        title = self.title()
        found: list[tuple[str, str]] = []
        trail: list[Block] = []
        section: list[str] = []
        for block in [*self.blocks, Block("", 1)]:
            if not block.level or width(block.text) > LONGEST_HEADING:
                section.append(block.text)
                continue
            if trail and not section and block.level <= trail[-1].level:
                section = [trail.pop().text]  # It heads nothing, so it was a statement.
            asked = [above for above in trail if above.level == QUESTION]  # A question stands alone.
            path = " > ".join(above.text for above in asked or trail if above.text != title)
            heading = path or (trail[-1].text if trail else "")
            # Without a heading to say otherwise, each paragraph may be about something else.
            found += [(heading, text) for text in _packed(section, LONGEST if path else 0)]
            trail = [*(above for above in trail if above.level < block.level), block]
            section = []
        return found


def language_of(text: str) -> str:
    return "ja" if len(_JAPANESE.findall(text)) * 10 > len(text) else "en"


def width(text: str) -> int:
    return len(text) + len(_JAPANESE.findall(text))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def _packed(paragraphs: list[str], room: int) -> Iterator[str]:
    """Paragraphs are joined while there is room. A lead-in or a footnote is never left alone."""
    passage = ""
    for piece in (piece for paragraph in paragraphs for piece in _pieces(paragraph)):
        leads_in = width(passage) < 100 and not passage.endswith((".", "。", "!", "！"))
        annotates = width(piece) < 100 and piece.startswith(("*", "※", "- "))
        if passage and width(passage) + width(piece) > room and not (leads_in or annotates):
            yield passage
            passage = ""
        passage = f"{passage}\n{piece}".strip()
        if width(passage) > LONGEST + 100:
            yield passage
            passage = ""
    if passage:
        yield passage


def _pieces(paragraph: str) -> Iterator[str]:
    """Cuts a long paragraph after a sentence or a table's row if it can, and else after a word."""
    start = 0
    while width(window := paragraph[start : start + LONGEST + 1]) > LONGEST:
        window = window[: LONGEST * len(window) // width(window)]
        ends = [end.end() for end in _SENTENCE_END.finditer(window)]
        cut = max(ends, default=0) or window.rfind(" ") + 1 or len(window)
        yield window[:cut].strip()
        start += cut
    yield window.strip()
