"""Precision@10 of suggestions on two outside catalogs, beside plain vector and plain keyword search.

python -m benchmarks.suggestions DATA [--misses]
"""

import argparse
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from math import log
from pathlib import Path
from typing import Any

import yaml

from benchmarks.harness import CACHE, progress, scratch_database
from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.source import Query
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.eligibility import offered
from giftgenius.domain.money import Money
from giftgenius.domain.ports import Embedder
from giftgenius.domain.product import Product
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.terms import terms

LABELS = Path(__file__).parent / "data" / "suggestions"
Search = Callable[[Brief], list[Product]]


@dataclass(frozen=True)
class Case:
    part: str
    brief: Brief
    fitting: set[str]

    @property
    def words(self) -> str:
        return ", ".join(self.brief.wants or self.brief.interests)


def cases(name: str, products: list[Product]) -> Iterator[Case]:
    for part, entries in yaml.safe_load((LABELS / f"{name}.yaml").read_bytes()).items():
        for entry in entries:
            brief = _brief(entry, products[0].price.currency)
            fitting = {p.id for p in products if offered(p, brief.limits) and _fits(p, entry)}
            yield Case(part, brief, fitting)


def _brief(entry: dict[str, Any], currency: str) -> Brief:
    prices = {key: Money.of(entry[key], currency).amount for key in ("ceiling", "floor") if key in entry}
    return Brief.model_validate({**entry, "limits": {**entry, **prices}})


def _fits(product: Product, entry: dict[str, Any]) -> bool:
    text = " #".join(filter(None, [product.title, product.category, *product.tags])).lower()
    return bool(re.search(entry["fits"], text)) and not re.search(entry.get("unless", "$^"), text)


def assistant_search(index: CatalogIndex, embedder: Embedder) -> Search:
    assistant = Assistant(index, embedder)

    def search(brief: Brief) -> list[Product]:
        candidates = assistant.candidates(brief)
        products = {product.id: product for product in index.get([each.id for each in candidates])}
        return [products[each.id] for each in assistant.shortlist(brief, candidates, products.values())]

    return search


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


def measure(indexes: Iterator[tuple[str, CatalogIndex]], embedder: Embedder, *, misses: bool) -> None:
    """An empty place on a list counts as a miss. Briefs with under ten fitting products are left out."""
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    times, total = [], 0
    for name, index in indexes:
        products = list(index.products())
        assistant = assistant_search(index, embedder)
        methods = {"GiftGenius": assistant, "Vectors": vector_search(index), "BM25": keyword_search(products)}
        labelled = list(cases(name, products))
        total += len(labelled)
        for case in (case for case in labelled if len(case.fitting) >= 10):
            groups = ["all", name, case.part, *(() if case.words.isascii() else ("Japanese",))]
            for method, search in methods.items():
                precision = sum(product.id in case.fitting for product in search(case.brief)) / 10
                for group in groups:
                    scores[group][method].append(precision)
            started = time.perf_counter()
            shown = assistant(case.brief)
            times.append(time.perf_counter() - started)
            wrong = [product.title for product in shown if product.id not in case.fitting]
            if misses and case.part == "tuning" and (wrong or len(shown) < 10):
                progress(f"{case.words} ({len(shown)} shown): {wrong}")
    print(f"{total} briefs. Median {statistics.median(times) * 1000:.0f} ms a list, with warm caches.\n")
    print("| Briefs | Count | GiftGenius | Vectors | BM25 |\n|---|---|---|---|---|")
    for group, by_method in sorted(scores.items()):
        means = " | ".join(f"{statistics.mean(each):.2f}" for each in by_method.values())
        print(f"| {group} | {len(by_method['BM25'])} | {means} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds catalogs/")
    parser.add_argument("--misses", action="store_true", help="list wrong suggestions in the tuning part")
    arguments = parser.parse_args()
    embedder = LocalEmbedder(CACHE, progress)

    def indexes() -> Iterator[tuple[str, CatalogIndex]]:
        for labels in sorted(LABELS.glob("*.yaml")):
            with scratch_database() as db:
                index = CatalogIndex(db, embedder, lambda: datetime.now(UTC))
                index.save(read_catalog(arguments.data / "catalogs" / f"{labels.stem}.csv"), replace=True)
                yield labels.stem, index

    measure(indexes(), embedder, misses=arguments.misses)


if __name__ == "__main__":
    main()
