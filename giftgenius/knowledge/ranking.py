"""Which passages answer a question, if any do.

Vectors find a paraphrase, but they rate every question about shopping as close to every policy.
So a passage must also cover the question's words, and a word that no document has counts against it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from giftgenius.domain.passage import Passage
from giftgenius.domain.ports import Embedder, Vectors
from giftgenius.knowledge.ideas import COUNTRY, SUBJECT, WORDING, ideas
from giftgenius.knowledge.outline import language_of
from giftgenius.stores.knowledge import DocumentRow, PassageRow

ENOUGH = 0.45
"""The least score of an answer. `python -m benchmarks.knowledge` measures the effect of changing it."""
NEARLY_AS_GOOD = 0.1
LONGEST_QUESTION = 1_000


@dataclass(frozen=True)
class _Entry:
    passage: Passage
    language: str
    vectors: Vectors
    ideas: frozenset[str]
    headline: frozenset[str]
    context: frozenset[str]
    """From the document's title, which a passage seldom repeats."""
    opens: frozenset[str]
    """What it is the first in its document to give a figure for: as a rule, the main rule."""


class Ranking:
    def __init__(self, contents: Sequence[tuple[DocumentRow, PassageRow]], embedder: Embedder) -> None:
        self._embedder = embedder
        opened: defaultdict[str, set[str]] = defaultdict(set)
        self._entries = [_entry(document, row, opened[document.name]) for document, row in contents]
        self._spread = Counter(idea for entry in self._entries for idea in entry.ideas)

    def search(self, question: str, language: str, category: str | None) -> list[Passage]:
        question = question[:LONGEST_QUESTION]
        wanted = category and category.casefold()
        entries = [e for e in self._entries if not wanted or (e.passage.category or "").casefold() == wanted]
        asked = {idea: self._weight(idea) for idea in ideas(question)}
        if not entries or not asked:
            return []
        vector, written_in = self._embedder.embed([question])[0], language_of(question)
        scored = [(_score(e, asked, vector, foreign=e.language != written_in), e) for e in entries]
        scored.sort(key=lambda pair: -pair[0])
        answers = [pair for pair in scored if pair[0] >= ENOUGH]
        # The shopper's language wins unless another says it much better. A typo counts against only
        # that language's passages, so they need less once another shows that there is an answer.
        least = ENOUGH if answers and answers[0][1].language == language else ENOUGH - NEARLY_AS_GOOD
        own = [pair for pair in scored if pair[1].language == language and pair[0] >= least]
        if answers and own and own[0][0] >= answers[0][0] - 2 * NEARLY_AS_GOOD:
            answers = own
        close = (pair for pair in answers if pair[0] >= answers[0][0] - NEARLY_AS_GOOD)
        distinct = {entry.passage.text: (score, entry) for score, entry in reversed(list(close))}
        found = (entry.passage.but(score=round(score, 3)) for score, entry in distinct.values())
        return sorted(found, key=lambda passage: -passage.score)

    def _weight(self, idea: str) -> float:
        rarity = math.log(2 + len(self._entries) / max(self._spread[idea], 1))
        # "Worldwide" answers for a country that no document names.
        return rarity * (1.5 if idea.startswith(SUBJECT) else 0.3 if idea.startswith(COUNTRY) else 1)


def _entry(document: DocumentRow, row: PassageRow, opened: set[str]) -> _Entry:
    passage = Passage(
        title=document.title,
        heading=row.heading,
        text=row.text,
        source=document.name,
        category=document.category,
        version=document.version,
    )
    headline = frozenset(ideas(row.heading))
    opens = headline - opened if any(map(str.isdigit, row.text)) else frozenset()
    opened |= opens
    language, everything = language_of(row.heading + row.text), headline.union(ideas(row.text))
    return _Entry(
        passage, language, row.vectors, everything, headline, frozenset(ideas(document.title)), opens
    )


def _score(entry: _Entry, asked: dict[str, float], vector: Vectors, *, foreign: bool) -> float:
    subjects = {idea for idea in asked if idea.startswith(SUBJECT)}
    if subjects and subjects.isdisjoint(entry.ideas | entry.context):
        return 0
    similarities = entry.vectors @ vector
    similarity = float(similarities[0] + similarities.max()) / 2
    covered = sum(weight for idea, weight in asked.items() if idea in entry.ideas)
    covered += sum(asked[idea] for idea in (entry.context - entry.ideas) & asked.keys()) / 2
    # Across languages an unlisted word cannot match, so only the vectors can vouch for it.
    unlisted = (
        w
        for idea, w in asked.items()
        if idea not in entry.ideas and not idea.startswith((SUBJECT, WORDING, COUNTRY))
    )
    covered += sum(unlisted) * max(0, similarity - 0.3) if foreign else 0
    coverage = covered / sum(asked.values())
    on_topic = len(entry.headline & asked.keys()) / len(entry.headline | asked.keys())
    main_rule = asked.keys() <= entry.opens
    return 0.5 * similarity + 0.4 * coverage + 0.1 * (1 if main_rule else on_topic / 2)
