"""Small catalogs for tests."""

import hashlib

import numpy as np

from giftgenius.catalog.source import Match
from giftgenius.domain.money import Money
from giftgenius.domain.product import Product, Variant


def usd(amount):
    return Money(amount=amount, currency="USD")


def product(title, price=2000, *, available=True, **fields):
    id_ = fields.pop("id", title)
    variants = fields.pop("variants", (Variant(id=f"{id_}/1", price=usd(price), available=available),))
    return Product(id=id_, title=title, variants=variants, **fields)


class ListCatalog:
    """The least that a shop can implement: it ignores the queries and the limits alike."""

    def __init__(self, products):
        self._products = {each.id: each for each in products}
        self.searches = 0

    def currency(self):
        return "USD"

    def get(self, ids):
        return [self._products[id_] for id_ in ids if id_ in self._products]

    def search(self, queries, limits):
        self.searches += 1
        return [[Match(each) for each in self._products.values()] for _ in queries]

    def products(self):
        return iter(self._products.values())


class HashEmbedder:
    """Meaningless but quick, for tests in which meaning must not matter."""

    def __init__(self, name="hash", dimensions=16):
        self.name, self._dimensions, self.embedded = name, dimensions, []

    def embed(self, texts):
        self.embedded += texts
        digests = [hashlib.shake_128(text.encode()).digest(self._dimensions) for text in texts]
        rows = np.array([list(digest) for digest in digests], dtype=np.float32) - 127.5
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def shown(assistant, source, brief):
    candidates = assistant.candidates(brief)
    return assistant.shortlist(brief, candidates, source.get([each.id for each in candidates]))
