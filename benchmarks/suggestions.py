"""Precision@10 of suggestions on two outside catalogs, beside plain vector and plain keyword search.

python -m benchmarks.suggestions DATA [--show misses|unjudged]

docs/suggestions.md says how the labels were made.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from benchmarks.harness import CACHE, progress, scratch_database
from benchmarks.plain_search import Search, keyword_search, vector_search
from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.importing.reader import read_catalog
from giftgenius.catalog.index import CatalogIndex
from giftgenius.domain.brief import Brief
from giftgenius.domain.eligibility import offered
from giftgenius.domain.money import Money
from giftgenius.domain.ports import Embedder
from giftgenius.domain.product import Product
from giftgenius.language.embedding.local import LocalEmbedder

LABELS = Path(__file__).parent / "data" / "suggestions"
CATALOGS = ("retail-demo-store", "uci-online-retail")


@dataclass(frozen=True)
class Case:
    labels: str
    entry: dict[str, Any]
    brief: Brief

    @property
    def words(self) -> str:
        return ", ".join(self.brief.wants or self.brief.interests)

    def verdict(self, product: Product) -> bool | None:
        """None for a product that was not there to be judged."""
        if self.labels == "judged":
            verdicts = [("fit", True), ("unfit", False)]
            return next((fits for key, fits in verdicts if tag(product) in self.entry.get(key, "")), None)
        text = " #".join(filter(None, [product.title, product.category, *product.tags])).lower()
        return bool(re.search(self.entry["fits"], text)) and not re.search(
            self.entry.get("unless", "$^"), text
        )


def tag(product: Product) -> str:
    return blake2b(product.id.encode(), digest_size=3).hexdigest()


def cases(name: str, currency: str) -> Iterator[Case]:
    for labels in ("judged", "rules"):
        for entry in yaml.safe_load((LABELS / f"{name}.{labels}.yaml").read_bytes()):
            prices = {
                key: Money.of(entry[key], currency).amount for key in ("ceiling", "floor") if key in entry
            }
            yield Case(labels, entry, Brief.model_validate({**entry, "limits": {**entry, **prices}}))


def methods(index: CatalogIndex, products: list[Product], embedder: Embedder) -> dict[str, Search]:
    assistant = Assistant(index, embedder)

    def suggest(brief: Brief) -> list[Product]:
        candidates = assistant.candidates(brief)
        found = {product.id: product for product in index.get([each.id for each in candidates])}
        return [found[each.id] for each in assistant.shortlist(brief, candidates, found.values())]

    return {"GiftGenius": suggest, "Vectors": vector_search(index), "BM25": keyword_search(products)}


def measure(indexes: Iterable[tuple[str, CatalogIndex]], embedder: Embedder, show: str | None = None) -> None:
    """An empty place on a list is a miss, and so is a product that nobody judged."""
    scores: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for name, index in indexes:
        products = list(index.products())
        searches = methods(index, products, embedder)
        for case in cases(name, index.currency()):
            lists = {method: search(case.brief) for method, search in searches.items()}
            _show(case, lists, show)
            enough = sum(bool(case.verdict(p) and offered(p, case.brief.limits)) for p in products) >= 10
            groups = ["ten fit", f"ten fit: {name}", *["ten fit: Japanese"] * (not case.words.isascii())]
            for method, shown in lists.items():
                hits = sum(bool(case.verdict(product)) for product in shown)
                for group in groups if enough else ():
                    scores[case.labels, group][method].append(hits / 10)
                if not enough and shown:
                    scores[case.labels, "under ten fit: share of those shown"][method].append(
                        hits / len(shown)
                    )
    print("| Labels | Briefs | Count | GiftGenius | Vectors | BM25 |\n" + "|---" * 6 + "|")
    for (labels, group), by_method in sorted(scores.items()):
        means = " | ".join(f"{mean(by_method[method] or [0]):.2f}" for method in searches)
        print(f"| {labels} | {group} | {len(by_method['Vectors'])} | {means} |")


def _show(case: Case, lists: dict[str, list[Product]], show: str | None) -> None:
    if show == "unjudged":  # In the order of their tags, which does not tell who found them.
        pool = {tag(p): p.title for shown in lists.values() for p in shown if case.verdict(p) is None}
        for key in sorted(pool):
            progress(f"{case.words}\t{key}\t{pool[key]}")
    elif show == "misses":
        wrong = [product.title for product in lists["GiftGenius"] if not case.verdict(product)]
        if wrong or len(lists["GiftGenius"]) < 10:
            progress(f"{case.labels}: {case.words} ({len(lists['GiftGenius'])} shown): {wrong}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds catalogs/")
    parser.add_argument("--show", choices=["misses", "unjudged"], help="also list these suggestions")
    arguments = parser.parse_args()
    embedder = LocalEmbedder(CACHE, progress)

    def indexes() -> Iterator[tuple[str, CatalogIndex]]:
        for name in CATALOGS:
            with scratch_database() as db:
                index = CatalogIndex(db, embedder, lambda: datetime.now(UTC))
                index.save(read_catalog(arguments.data / "catalogs" / f"{name}.csv"), replace=True)
                yield name, index

    measure(indexes(), embedder, arguments.show)


if __name__ == "__main__":
    main()
