"""Recognising a word that no list knows in a product's title: 温度計 in "Garden Thermometer"."""

from collections.abc import Sequence
from itertools import pairwise

from giftgenius.catalog.meanings import Meanings
from giftgenius.catalog.scanning import scan
from giftgenius.domain.product import Product

# A phrase and a whole product score alike whether or not they match. Two bare words do not.
_SAME_MEANING = 0.86
# Words that the model never learnt all land in one place, and score 0.9 with each other.
# Made-up words mark that place.
_NONSENSE = ("hldr", "zorbu", "blick", "kunefe", "vrelt", "snorp")
_MEANINGLESS = 0.68


def glosses(meanings: Meanings, phrase: str, products: Sequence[Product]) -> dict[str, str]:
    """For each product whose title has words that mean `phrase`, by id: those words."""
    nonsense, (meaning,) = meanings.of(_NONSENSE), meanings.of([phrase.lower()])
    pieces = {product.id: _pieces(product.title) for product in products}
    # To the model a "leatherman" is nearly "leather".
    pieces = {
        id_: [p for p in each if not any(w in phrase.lower() for w in p.split())]
        for id_, each in pieces.items()
    }
    texts = list(dict.fromkeys(piece for each in pieces.values() for piece in each))
    if not texts or (nonsense @ meaning).max() > _MEANINGLESS:
        return {}
    vectors = meanings.of(texts)
    understood = (vectors @ nonsense.T).max(axis=1) <= _MEANINGLESS
    scores = dict(zip(texts, (vectors @ meaning) * understood, strict=True))
    best = {id_: max(each, key=scores.__getitem__) for id_, each in pieces.items() if each}
    return {id_: piece for id_, piece in best.items() if scores[piece] >= _SAME_MEANING}


def _pieces(title: str) -> list[str]:
    words = [word.text.lower() for word in scan(title[:200]) if word.id][:10]
    return [*words, *(" ".join(pair) for pair in pairwise(words))]
