"""Running leads against a catalog, and keeping only what the products' own words bear out."""

from collections.abc import Sequence
from dataclasses import dataclass

from giftgenius.catalog import bars
from giftgenius.catalog.citing import Citation, cite
from giftgenius.catalog.glossing import glosses
from giftgenius.catalog.grading import CLEAR, Fit
from giftgenius.catalog.leads import Lead
from giftgenius.catalog.meanings import Meanings
from giftgenius.catalog.phrases import readings
from giftgenius.catalog.saving import gist
from giftgenius.catalog.source import CatalogSource, Match, Query
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import is_known, listed
from giftgenius.domain.brief import Breach, Limits, Rule
from giftgenius.domain.product import Product
from giftgenius.language.terms import key

_NEAR = 0.3
# The weaker the words, the nearer to the topic the product as a whole must be.
_NEAR_ENOUGH = {"is": 0.15, "on": 0.3, "tag": 0.4, "has": 0.48, "says": 0.48}
_NEAR_ENOUGH_BY_NAME = 0.35
_GLOSSED = 10
_MOST_EMBEDDED = 60


@dataclass(frozen=True)
class Answer:
    product: Product
    grade: float
    score: float
    evidence: Citation

    @property
    def clear(self) -> bool:
        return self.grade >= CLEAR


@dataclass(frozen=True)
class Finder:
    source: CatalogSource
    meanings: Meanings

    def search(self, groups: Sequence[Sequence[Query]], limits: Limits | None) -> list[list[Match]]:
        """All the queries in one call. For each group, its distinct products on display."""
        queries = [query for group in groups for query in group]
        results = iter(self.source.search(queries, limits) if queries else ())
        found = [{match.product.id: match for _ in group for match in next(results)} for group in groups]
        return [[match for match in matches.values() if match.product.on_display] for matches in found]

    def queries(self, lead: Lead, size: int, without: frozenset[str] = frozenset()) -> list[Query]:
        by_meaning = [Query(lead.search_text, size=_GLOSSED, without=without)] * lead.has_unlisted_words
        return [*lead.queries(size, without), *by_meaning]

    def answers(self, lead: Lead, matches: Sequence[Match], language: str) -> list[Answer]:
        """The matches that answer the lead, best first."""
        fits = {m.product.id: fit for m in matches if (fit := lead.fit(traits(m.product)))}
        fitting = sorted(
            (m for m in matches if m.product.id in fits), key=lambda m: -fits[m.product.id].grade
        )
        if not any(map(lead.is_direct, fits.values())):
            fitting = []
        answers, asked = [], key(lead.words[-1].text)
        for product, similarity in self.measured(lead.search_text, fitting):
            grade, marks, support = fits[product.id]
            if similarity >= _least_similarity(lead, fits[product.id], traits(product).kind):
                # "Running shoes" are sneakers, and those that say so come first.
                verbatim = key(traits(product).marks[marks[-1]]) == asked
                score = 0.6 * grade + 0.04 * min(support, 3) + 0.6 * similarity + 0.08 * verbatim
                answers.append(Answer(product, grade, score, cite(product, marks, language)))
        if lead.has_unlisted_words and not any(answer.clear for answer in answers):
            glossed = self._glossed(lead, matches)
            answers = glossed + [a for a in answers if all(a.product.id != g.product.id for g in glossed)]
        return sorted(answers, key=lambda answer: (not answer.clear, -answer.score))

    def measured(self, text: str, matches: Sequence[Match]) -> list[tuple[Product, float]]:
        """With a similarity for each, worked out here for the first few if the source gave none."""
        unknown = [match.product for match in matches if match.similarity is None][:_MOST_EMBEDDED]
        worked_out = {}
        if unknown:
            vectors = self.meanings.of([text, *map(gist, unknown)])
            worked_out = dict(zip((p.id for p in unknown), (vectors[1:] @ vectors[0]).tolist(), strict=True))
        return [(m.product, m.similarity or worked_out.get(m.product.id, 0.0)) for m in matches]

    def breaches(self, product: Product, limits: Limits, language: str = "en") -> list[Breach]:
        found = bars.breaches(product, limits, language)
        stated: dict[Rule, tuple[str, ...]] = {
            "allergy": limits.allergies,
            "dislike": limits.dislikes,
            "owns": limits.owns,
        }
        for rule, phrases in stated.items():
            for phrase in phrases:
                if _is_foreign(phrase, product) and all((b.rule, b.subject) != (rule, phrase) for b in found):
                    words = glosses(self.meanings, phrase, [product]).values()
                    found += [Breach(rule=rule, subject=phrase, evidence=each) for each in words]
        return found

    def _glossed(self, lead: Lead, matches: Sequence[Match]) -> list[Answer]:
        nearest = sorted(self.measured(lead.search_text, matches), key=lambda pair: -pair[1])[:_GLOSSED]
        nearest = [(product, similarity) for product, similarity in nearest if similarity >= _NEAR]
        words = glosses(self.meanings, lead.search_text, [product for product, _ in nearest])
        return [
            Answer(product, CLEAR, 0.6 * (CLEAR + near), Citation(words[product.id], "name"))
            for product, near in nearest
            if product.id in words
        ]


def _least_similarity(lead: Lead, fit: Fit, kind: str) -> float:
    role, _, concept = fit.marks[-1].partition(":")
    if fit.grade >= CLEAR:  # A controller suits a gamer, unless it is for a synthesizer.
        return _NEAR if role == "is" and kind in listed("ambiguous") and kind != lead.words[-1].id else -1.0
    return _NEAR_ENOUGH[role] if is_known(concept) else _NEAR_ENOUGH_BY_NAME


def _is_foreign(phrase: str, product: Product) -> bool:
    """The phrase has a word that no list translates, in a script that the product is not written in."""
    unlisted = [word for reading in readings(phrase) for word in reading if not is_known(word.id.lstrip("-"))]
    titles = [product.title, *(translation.title for translation in product.translations.values())]
    return any(all(_is_latin(word.text) != _is_latin(title) for title in titles) for word in unlisted)


def _is_latin(text: str) -> bool:
    return max(text, default="") < "\u3040"
