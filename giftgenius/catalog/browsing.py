"""Suggestions with no topic to go on: more like one product, or a spread of giftable things."""

from collections import Counter
from collections.abc import Iterator, Sequence

from giftgenius.catalog.arranging import CLEAR_SCORE
from giftgenius.catalog.citing import cite
from giftgenius.catalog.errand import Errand, Offer, dull, within_tier
from giftgenius.catalog.leads import Lead
from giftgenius.catalog.phrases import marks
from giftgenius.catalog.saving import gist
from giftgenius.catalog.source import Match, Query
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import is_a, listed, members
from giftgenius.domain.brief import Candidate
from giftgenius.domain.product import Product

_RESEMBLES = 0.6
_LOVED = marks(("tag", "on"), ["crowd pleaser"])
_ENOUGH = 3


def similar(errand: Errand, topics: Sequence[Lead]) -> Iterator[Offer]:
    brief, audience = errand.brief, errand.audience
    models = errand.products(brief.like_ids)
    results = errand.finder.search([_queries_like(model) for model in models], brief.limits)
    for model, matches in zip(models, results, strict=True):
        for product, similarity in errand.finder.measured(gist(model), errand.allowed(matches)):
            known, kind = traits(product), f"is:{traits(model).kind}"
            alike = product.id not in brief.like_ids and (kind in known.marks or similarity >= _RESEMBLES)
            if alike and (audience.suits(known) or not audience.suits(traits(model))):
                evidence = cite(product, known.marks.keys() & {kind}, brief.language)
                candidate = Candidate(
                    id=product.id,
                    basis="similar",
                    topics=(model.title_in(brief.language), *(t.topic for t in topics if t.fit(known))),
                    evidence=evidence.words,
                    found_in=evidence.place,
                    score=within_tier(CLEAR_SCORE + similarity + 0.3 * (kind in known.marks), True),
                )
                yield candidate, product


def general(errand: Errand) -> list[Offer]:
    liked = [traits(product).kind for product in errand.products(errand.brief.liked_ids[-3:])]
    ideas = dict.fromkeys(filter(None, liked), False) | dict(errand.audience.ideas())
    matches = [m for m in _giftable(errand, list(ideas)) if errand.audience.suits(traits(m.product))]
    merits = {
        m.product.id: 0.4 * (m.similarity or 0) + errand.nudge(m.product) + 0.3 * _shows(m.product, _LOVED)
        for m in matches
    }
    offers, others, repeats = list[Offer](), list[Offer](), Counter[str | None]()
    for product in sorted((match.product for match in matches), key=lambda product: -merits[product.id]):
        idea = next((idea for idea in ideas if _shows(product, _signs(idea))), None)
        standing = 1.1 - 0.015 * list(ideas).index(idea) - 0.25 * repeats[idea] if idea else 0.5
        repeats[idea] += 1
        shown = sorted(_signs(idea) & traits(product).marks.keys())[:1] if idea else []
        evidence = cite(product, shown, errand.brief.language)
        candidate = Candidate(
            id=product.id,
            basis="occasion" if idea and ideas[idea] else "general",
            evidence=evidence.words,
            found_in=evidence.place,
            score=within_tier(merits[product.id] + standing, False),
        )
        (offers if idea else others).append((candidate, product))
    # Any nice thing may please an adult on a birthday.
    particular = errand.audience.stage == "child" or errand.audience.occasions & listed("for a household")
    enough = particular and len(offers) >= _ENOUGH
    return offers if enough else offers + others


def _queries_like(model: Product) -> list[Query]:
    text, kind = gist(model), traits(model).kind
    return [Query(text, size=12), *[Query(text, (kind,), 16, (marks(["is"], [kind]),))] * bool(kind)]


def _giftable(errand: Errand, ideas: Sequence[str]) -> list[Match]:
    brief, audience = errand.brief, errand.audience
    text = " ".join(filter(None, [brief.occasion, "gift for", brief.recipient_type or "a friend"]))
    tactless = audience.without() | marks(
        ["for"], ["child"] * (not audience.stage and "baby" not in audience.occasions)
    )
    out_of_season = marks(["on"], {*members("season")[1:], "wedding", "bridal"} - audience.occasions)
    without = tactless | dull() | out_of_season
    queries = [Query(text, (idea,), 4, (_signs(idea),), without) for idea in ideas]
    queries += [Query(text, ("crowd pleaser",), 16, (_LOVED,), without), Query(text, (), 24, (), without)]
    (matches,) = errand.finder.search([queries], brief.limits)
    if fitting := [match for match in errand.allowed(matches) if not _shows(match.product, without)]:
        return fitting
    # A furniture shop's gifts are furniture.
    return errand.allowed(errand.finder.search([[Query(text, (), 40, (), tactless)]], brief.limits)[0])


def _signs(idea: str) -> frozenset[str]:
    return marks(("on", "tag") if is_a(idea, "subjects") else ("is",), [idea])


def _shows(product: Product, signs: frozenset[str]) -> bool:
    return not traits(product).marks.keys().isdisjoint(signs)
