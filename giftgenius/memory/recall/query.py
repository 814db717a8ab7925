"""What a query asks for: a subject, and perhaps a speaker and a time."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from giftgenius.domain.ports import Embedder, Vectors
from giftgenius.domain.reading import Period
from giftgenius.language.terms import terms
from giftgenius.memory.recall.cues import has_cue, listed
from giftgenius.memory.recall.dates import periods_in

_MOST_KEYWORDS = 32
_MOST_PERIODS = 40


@dataclass(frozen=True, eq=False)
class Query:
    text: str
    keywords: list[str]
    vector: Vectors
    speakers: list[str]
    """Those it names, in the order it names them."""
    periods: list[Period]
    asks_when: bool
    people: Mapping[str, float]
    """The recipients it names and their relations, by id, each with a weight up to 1."""

    @classmethod
    def read(
        cls, text: str, speakers: Iterable[str], today: date, embedder: Embedder, people: Mapping[str, float]
    ) -> "Query":
        periods, undated = periods_in(text, today)
        said = list(dict.fromkeys(terms(undated)))
        names = {speaker: name for speaker in speakers if (name := terms(speaker)) and name[0] in said}
        aside = listed("asking").union(*names.values())
        keywords = [term for term in said if term not in aside]
        return cls(
            text=text,
            keywords=keywords[:_MOST_KEYWORDS],
            vector=embedder.embed([_without(text, names)])[0],
            speakers=sorted(names, key=lambda speaker: said.index(names[speaker][0])),
            periods=periods[:_MOST_PERIODS],
            asks_when=has_cue("asks_when", text),
            people=people,
        )


def _without(text: str, speakers: Iterable[str]) -> str:
    """People seldom say their own name, so a vector that held it would find those who address them."""
    bare = text
    for speaker in speakers:
        bare = re.sub(rf"\b{re.escape(speaker)}\b(?:['’`]s)? ?", "", bare, flags=re.IGNORECASE)
    return bare if bare.strip() else text
