"""Quoting the words that earned a product its marks, in the shopper's language where the product has it."""

from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize

from giftgenius.catalog.inference import Marks
from giftgenius.catalog.scanning import scan
from giftgenius.catalog.traits import Traits, traits
from giftgenius.catalog.vocabulary import is_known, name_in
from giftgenius.domain.brief import Place
from giftgenius.domain.product import Product

_ROLES = ("is", "on", "tag", "has", "says", "may")


class Citation(NamedTuple):
    words: str = ""
    place: Place = "description"


def cite(product: Product, marks: Iterable[str], language: str) -> Citation:
    known, translation = traits(product), product.translations.get(language)
    quoted = list(dict.fromkeys(_words(known, mark, language) for mark in marks))
    places: dict[Place, tuple[str, ...]] = {
        "name": (product.title_in(language),),
        "shelf": (product.category, *product.tags, *(translation.tags if translation else ())),
    }
    holding = (place for place, texts in places.items() if all(_has(texts, words) for words in quoted))
    return Citation(" ".join(quoted), next(holding, "description"))


def _words(known: Traits, mark: str, language: str) -> str:
    words = known.marks[mark]
    # The mark may be a whole family's, as `is:tea` is for the word "Sencha".
    concepts = [*(word.id for word in scan(words)[:1]), mark.partition(":")[2]]
    if language in known.translated:
        return _said(known.translated[language], concepts) or name_in(language, concepts[0]) or words
    if words not in known.own.values() and any(words in each.values() for each in known.translated.values()):
        return _said(known.own, concepts) or (concepts[0] if is_known(concepts[0]) else words)
    return words


def _said(marks: Marks, concepts: Iterable[str]) -> str | None:
    wanted = (f"{role}:{concept}" for concept in concepts for role in _ROLES)
    return next((marks[mark] for mark in wanted if mark in marks), None)


def _has(texts: Iterable[str], words: str) -> bool:
    return any(_letters(words) in _letters(text) for text in texts)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", text).casefold()))
