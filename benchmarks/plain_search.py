"""The two baselines for suggestions."""

import statistics
from collections import Counter
from collections.abc import Callable
from math import log

from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.source import Query
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.eligibility import offered
from giftgenius.domain.product import Product
from giftgenius.language.terms import terms

Search = Callable[[Brief], list[Product]]


def vector_search(index: CatalogIndex) -> Search:
    """The same vectors. Both baselines are given the budget and stock as filters."""

    def search(brief: Brief) -> list[Product]:
        limits = Limits(ceiling=brief.limits.ceiling, floor=brief.limits.floor)
        (matches,) = index.search([Query(", ".join(brief.wants or brief.interests), size=10)], limits)
        return [match.product for match in matches]

    return search


def keyword_search(products: list[Product]) -> Search:
    """BM25 over stemmed title, category, tags and description."""
    texts = [Counter(terms(" ".join([p.title, p.category, *p.tags, p.description]))) for p in products]
    spread = Counter(term for text in texts for term in text)
    usual = statistics.mean(text.total() for text in texts)

    def score(text: Counter[str], query: list[str]) -> float:
        damping = 1.2 * (0.25 + 0.75 * text.total() / usual)
        rarity = {term: log(1 + (len(texts) - spread[term] + 0.5) / (spread[term] + 0.5)) for term in query}
        return sum(rarity[term] * text[term] / (text[term] + damping) for term in query)

    def search(brief: Brief) -> list[Product]:
        query = terms(" ".join(brief.wants or brief.interests))
        scored = [(score(text, query), p) for text, p in zip(texts, products, strict=True)]
        ranked = sorted(scored, key=lambda pair: -pair[0])
        return [product for points, product in ranked if points and offered(product, brief.limits)][:10]

    return search
