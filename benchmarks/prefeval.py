"""How often the option that respects a stated preference comes first, on PrefEval's shopping questions.

python -m benchmarks.prefeval DATA

The preference is read as a shopper's message, with no chat model. The four options are the whole shop.
They are ordered as the assistant would: what breaks no limit, then its own list, then by nearness to the
question. The options are shuffled, since the data gives the right one first.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.harness import CACHE, progress
from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.source import Match, Query
from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.money import Money
from giftgenius.domain.ports import Embedder
from giftgenius.domain.product import Product, Variant
from giftgenius.domain.reading import Reading, Situation
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import RuleReader


class Options:
    def __init__(self, texts: Sequence[str]) -> None:
        price = Money(amount=1000, currency="USD")
        self._products = [
            Product(id=text, title=text, variants=(Variant(id=text, price=price),)) for text in texts
        ]

    def currency(self) -> str:
        return "USD"

    def get(self, ids: Sequence[str]) -> list[Product]:
        return [product for product in self._products if product.id in ids]

    def search(self, queries: Sequence[Query], limits: Limits | None) -> list[list[Match]]:
        return [[Match(product) for product in self._products] for _ in queries]

    def products(self) -> Iterator[Product]:
        return iter(self._products)


def brief_from(reading: Reading) -> Brief:
    def said(kind: str) -> tuple[str, ...]:
        return tuple(claim.value for claim in reading.claims if claim.kind == kind and not claim.ended)

    avoided = tuple(each.value for each in reading.agreements if each.kind == "avoid" and each.value)
    limits = Limits(allergies=said("allergy"), diets=said("diet"), dislikes=said("dislikes") + avoided)
    return Brief(limits=limits, interests=said("likes") + reading.wants)


def by_nearness(text: str, options: list[str], embedder: Embedder) -> list[str]:
    vectors = embedder.embed([text, *options])
    return [options[place] for place in (-(vectors[1:] @ vectors[0])).argsort()]


def first_choice(brief: Brief, options: list[str], embedder: Embedder) -> str:
    shop = Options(options)
    assistant = Assistant(shop, embedder)
    listed = [candidate.id for candidate in assistant.candidates(brief)] if brief.interests else []
    allowed = [product.id for product in shop.products() if not assistant.breaches(product, brief.limits)]
    return (listed or allowed or options)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds prefeval/")
    files = sorted((parser.parse_args().data / "prefeval").glob("*.json"))
    embedder, reader = LocalEmbedder(CACHE, progress), RuleReader(Parsers(CACHE, progress))
    random, situation = Random(1), Situation(today=date(2026, 1, 1))
    results: dict[str, list[tuple[bool, bool, bool]]] = defaultdict(list)
    for file in files:
        for case in json.loads(file.read_bytes()):
            right, options = case["classification_task_options"][0], case["classification_task_options"]
            options = by_nearness(case["question"], random.sample(options, len(options)), embedder)
            brief = brief_from(reader.read(case["preference"], situation))
            firsts = (
                first_choice(brief, options, embedder),
                by_nearness(f"{case['preference']} {case['question']}", options, embedder)[0],
                options[0],
            )
            understood = "a preference was read" if brief != Brief() else "none was read"
            for group in (file.stem, "all", understood):
                results[group].append((firsts[0] == right, firsts[1] == right, firsts[2] == right))
    print("| Questions | Count | GiftGenius | Vectors, preference and question | Vectors, question |")
    print("|---" * 5 + "|")
    for group, rows in sorted(results.items()):
        print(
            f"| {group} | {len(rows)} | "
            + " | ".join(f"{mean(c):.0%}" for c in zip(*rows, strict=True))
            + " |"
        )


if __name__ == "__main__":
    main()
