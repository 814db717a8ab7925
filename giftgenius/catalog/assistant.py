"""Suggesting like a good shop assistant, over any `CatalogSource`."""

from collections.abc import Iterable, Sequence

from giftgenius.catalog import bars, phrases
from giftgenius.catalog.arranging import arrange
from giftgenius.catalog.audience import Audience
from giftgenius.catalog.finding import Finder
from giftgenius.catalog.gathering import Gathering, leads_of
from giftgenius.catalog.leads import leads, named_by
from giftgenius.catalog.meanings import Meanings
from giftgenius.catalog.obstacles import Inquiry
from giftgenius.catalog.source import CatalogSource
from giftgenius.catalog.traits import traits
from giftgenius.domain import eligibility
from giftgenius.domain.brief import Breach, Brief, Candidate, Caution, Limits, Obstacle
from giftgenius.domain.ports import Embedder
from giftgenius.domain.product import Product, Variant

_CANDIDATES = 30
_REACH = 2


class Assistant:
    def __init__(self, source: CatalogSource, embedder: Embedder) -> None:
        self._finder = Finder(source, Meanings(embedder))

    def candidates(self, brief: Brief) -> list[Candidate]:
        """Up to thirty products that answer the brief, sought within its limits."""
        return arrange(Gathering(self._finder, brief).offers(), _CANDIDATES)

    def shortlist(
        self, brief: Brief, candidates: Sequence[Candidate], products: Iterable[Product], size: int = 10
    ) -> list[Candidate]:
        """The candidates to show, given the products as they are now."""
        fresh = {product.id: product for product in products}
        offers = [(candidate, fresh[candidate.id]) for candidate in candidates if candidate.id in fresh]
        return arrange([offer for offer in offers if not self.breaches(offer[1], brief.limits)], size)

    def breaches(self, product: Product, limits: Limits, language: str = "en") -> list[Breach]:
        """Every limit that the product breaks, with its own words in `language` where it has them."""
        return self._finder.breaches(product, limits, language)

    def why_not(self, product: Product, brief: Brief) -> list[Breach]:
        """The limits that keep it off the list or, failing those, whom else it was made for."""
        broken = self.breaches(product, brief.limits, brief.language)
        return broken or Audience.of(brief).misgivings(traits(product))

    def cautions(self, product: Product, limits: Limits) -> list[Caution]:
        return bars.cautions(product, limits)

    def offered(self, product: Product, limits: Limits) -> list[Variant]:
        return eligibility.offered(product, limits)

    def obstacles(self, brief: Brief, shortlist: Sequence[Candidate]) -> list[Obstacle]:
        """For each want with nothing on the list or, when nothing was asked for, each interest."""
        covered = {topic for candidate in shortlist for topic in candidate.topics}
        followed = leads_of(brief.wants, "want") or leads_of(brief.interests, "interest")
        inquiries = [
            Inquiry(self._finder, brief, topic, [lead for lead in followed if lead.topic == topic])
            for topic in dict.fromkeys(lead.topic for lead in followed)
            if topic not in covered
        ]
        if not followed and not shortlist:
            inquiries = [Inquiry(self._finder, brief, None)]
        found = [obstacle for inquiry in inquiries if (obstacle := inquiry.obstacle())]
        # Beside a list for their other interests, a price far out of reach is no way out.
        reach = (
            _REACH * brief.limits.ceiling if shortlist and brief.limits.ceiling and not brief.wants else None
        )
        return [each for each in found if not (reach and each.price and each.price.amount > reach)]

    def find(self, words: str, language: str = "en") -> list[Product]:
        """The products that the words name or describe, best first. No limit applies."""
        said = tuple(word for reading in phrases.readings(words) for word in reading)
        if not said:
            return []
        kinds = leads(words, "want")
        groups = [[named_by(said)], *(self._finder.queries(kind, 30) for kind in kinds)]
        titled, *of_a_kind = self._finder.search(groups, None)
        described = {
            answer.product.id: answer.product
            for kind, matches in zip(kinds, of_a_kind, strict=True)
            for answer in self._finder.answers(kind, matches, language)
            if answer.clear
        }
        ids = {word.id for word in said}
        named = {m.product.id: m.product for m in titled if ids <= _title_words(m.product, language)}

        def closeness(product: Product) -> tuple[bool, bool, bool, float]:
            title = _title_words(product, language)
            exact = words.strip().casefold() in (
                product.title.casefold(),
                product.title_in(language).casefold(),
            )
            return exact, ids == title, product.id in described, (ids <= title) / max(len(title), 1)

        return sorted((described | named).values(), key=closeness, reverse=True)

    def covers(self, general: str, specific: str) -> bool:
        """Whether `specific` falls under `general`, in any languages: whisky is alcohol."""
        return phrases.covers(general, specific)


def _title_words(product: Product, language: str) -> frozenset[str]:
    if language not in product.translations:
        return traits(product).name
    return frozenset(word.id for reading in phrases.readings(product.title_in(language)) for word in reading)
