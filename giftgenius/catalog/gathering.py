"""Gathering and scoring everything that might go on the list for one brief."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from giftgenius.catalog import bars
from giftgenius.catalog.arranging import CLEAR_SCORE
from giftgenius.catalog.audience import Audience
from giftgenius.catalog.finding import Answer, Finder
from giftgenius.catalog.leads import CLEAR, Basis, Lead, leads, plainer
from giftgenius.catalog.phrases import marks, readings
from giftgenius.catalog.saving import gist
from giftgenius.catalog.source import Match, Query
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import is_a, listed, members
from giftgenius.domain.brief import Brief, Candidate
from giftgenius.domain.eligibility import offered
from giftgenius.domain.product import Product

Offer = tuple[Candidate, Product]

_FULL_LIST = 10
_MOST_TOPICS = 12
_RESEMBLES = 0.6
_LOVED = marks(("tag", "on"), ["crowd pleaser"])


def leads_of(topics: Sequence[str], basis: Basis) -> list[Lead]:
    """The latest topics, when there are more than one list could cover."""
    return [lead for topic in dict.fromkeys(topics) for lead in leads(topic, basis)][-_MOST_TOPICS:]


class Gathering:
    def __init__(self, finder: Finder, brief: Brief) -> None:
        self._finder, self._brief = finder, brief
        self._audience = Audience.of(brief)
        self._wants = leads_of(brief.wants, "want")
        self._interests = leads_of(brief.interests, "interest")
        self._hints = leads_of(brief.hints, "hint")

    def offers(self) -> list[Offer]:
        """Each product once. Every one is within the limits."""
        found = list(self._similar())
        if self._wants:
            found += self._asked_for()
        elif self._interests or self._hints:
            found += self._for_their_interests()
        if not (self._wants or self._interests) and len(found) < _FULL_LIST:
            found += self._general()
        best: dict[str, Offer] = {}
        for candidate, product in found:
            first = best.setdefault(product.id, (candidate, product))[0]
            if candidate.score >= CLEAR_SCORE and first.basis != "similar":
                best[product.id] = (
                    first.but(topics=tuple(dict.fromkeys(first.topics + candidate.topics))),
                    product,
                )
        return list(best.values())

    def _asked_for(self) -> list[Offer]:
        found = self._follow(self._wants)
        if unmet := [want for want in self._wants if not found[want.words]]:
            # What was asked for by name is shown even if it was made for someone else.
            found |= self._follow(unmet, tactful=False)
            found |= self._follow([p for want in unmet if not found[want.words] and (p := plainer(want))])
        return sorted((offer for each in found.values() for offer in each), key=lambda o: -o[0].score)

    def _for_their_interests(self) -> list[Offer]:
        found = [offer for each in self._follow([*self._interests, *self._hints]).values() for offer in each]
        return sorted(found, key=lambda o: (o[0].score < CLEAR_SCORE, o[0].basis == "hint", -o[0].score))

    def _follow(self, following: Sequence[Lead], *, tactful: bool = True) -> dict[object, list[Offer]]:
        size = max(8, 24 // max(len(following), 1))
        groups = [self._queries(lead, size, tactful) for lead in following]
        found: dict[object, list[Offer]] = {}
        for lead, matches in zip(following, self._finder.search(groups, self._brief.limits), strict=True):
            if tactful:
                matches = [m for m in matches if self._audience.suits(traits(m.product), lead.words)]
            answers = self._finder.answers(lead, self._allowed(matches), self._brief.language)
            found[lead.words] = [self._offer(lead, a) for a in answers if a.clear or lead.basis == "interest"]
        return found

    def _queries(self, lead: Lead, size: int, tactful: bool) -> list[Query]:
        without = self._audience.without(lead.words) if tactful else frozenset()
        queries = self._finder.queries(lead, size, without)
        for interest in self._interests[-4:] if lead.basis == "want" else ():
            # The one cat mug among a thousand mugs has to be looked for.
            first, theme = queries[0], tuple(map(frozenset, interest.ways[0]))
            text = f"{interest.search_text} {first.text}"
            queries.append(Query(text, first.keywords, 8, (*theme, *first.pattern), without))
        return queries

    def _offer(self, lead: Lead, answer: Answer) -> Offer:
        product, topics = answer.product, [lead.topic]
        score = answer.score + CLEAR_SCORE * answer.clear + self._nudge(product)
        for other in self._interests:
            if other is not lead and (fit := other.fit(traits(product))):
                score += fit.grade * (0.6 if lead.basis == "want" else 0.1)
                topics += [other.topic] * (fit.grade >= CLEAR)
        candidate = Candidate(
            id=product.id,
            basis=lead.basis,
            topics=tuple(dict.fromkeys(topics)),
            evidence=answer.evidence,
            score=_within_tier(score, answer.clear),
        )
        return candidate, product

    def _similar(self) -> Iterator[Offer]:
        models = [self._past[id_] for id_ in self._brief.like_ids if id_ in self._past]
        kinds = [marks(["is"], filter(None, [traits(model).kind])) for model in models]
        groups = [
            [
                Query(gist(model), size=12),
                *[Query(gist(model), (traits(model).kind,), 16, (kind,))] * bool(kind),
            ]
            for model, kind in zip(models, kinds, strict=True)
        ]
        results = self._finder.search(groups, self._brief.limits)
        for model, kind, matches in zip(models, kinds, results, strict=True):
            for product, similarity in self._finder.measured(gist(model), self._allowed(matches)):
                known = traits(product)
                shared = min(kind & known.marks.keys(), default=None)
                if product.id in self._brief.like_ids or not (shared or similarity >= _RESEMBLES):
                    continue
                if self._audience.suits(known) or not self._audience.suits(traits(model)):
                    topics = [lead.topic for lead in self._wants or self._interests if lead.fit(known)]
                    candidate = Candidate(
                        id=product.id,
                        basis="similar",
                        topics=(model.title_in(self._brief.language), *topics),
                        evidence=known.words_for(shared, self._brief.language) if shared else "",
                        score=round(CLEAR_SCORE + max(similarity, 0) + 0.3 * bool(shared), 3),
                    )
                    yield candidate, product

    def _general(self) -> list[Offer]:
        brief, audience = self._brief, self._audience
        liked = [traits(self._past[id_]).kind for id_ in brief.liked_ids[-3:] if id_ in self._past]
        ideas = [*((kind, False) for kind in liked if kind), *audience.ideas()]
        text = " ".join(filter(None, [brief.occasion, "gift for", brief.recipient_type or "a friend"]))
        tactless = audience.without() | marks(["for"], ["child"] * (not audience.stage))
        dull = marks(["is"], listed("dull")) | marks(
            ("on", "tag"), set(members("season")[1:]) - audience.occasions
        )
        signs = [marks(("on", "tag") if is_a(idea, "subjects") else ("is",), [idea]) for idea, _ in ideas]
        without = tactless | dull
        queries = [
            Query(text, (idea,), 4, (sign,), without) for (idea, _), sign in zip(ideas, signs, strict=True)
        ]
        queries += [Query(text, ("crowd pleaser",), 16, (_LOVED,), without), Query(text, (), 24, (), without)]
        (matches,) = self._finder.search([queries], brief.limits)
        fitting = [m for m in self._allowed(matches) if traits(m.product).marks.keys().isdisjoint(without)]
        if not fitting:  # A furniture shop's gifts are furniture.
            fitting = self._allowed(
                self._finder.search([[Query(text, (), 40, (), tactless)]], brief.limits)[0]
            )
        offers = []
        for match in fitting:
            known = traits(match.product)
            place = next((n for n, sign in enumerate(signs) if not known.marks.keys().isdisjoint(sign)), None)
            if audience.suits(known):
                score = 0.3 * bool(_LOVED & known.marks.keys()) + 0.4 * (match.similarity or 0)
                score += self._nudge(match.product) + (0.5 if place is None else 1.1 - 0.015 * place)
                basis = "occasion" if place is not None and ideas[place][1] else "general"
                candidate = Candidate(id=match.product.id, basis=basis, score=_within_tier(score, False))
                offers.append((candidate, match.product))
        return offers

    def _allowed(self, matches: Sequence[Match]) -> list[Match]:
        """Checked here too, since a source need not apply the limits."""
        return [match for match in matches if not bars.breaches(match.product, self._brief.limits)]

    def _nudge(self, product: Product) -> float:
        brief, known = self._brief, traits(product)
        nudge = self._audience.liking(known) + self._taste.get(known.kind, 0.0)
        nudge -= 0.15 * bool(marks(["is"], listed("dull")) & known.marks.keys())
        nudge -= 0.2 * len(
            {"allergens_unknown", "diet_unknown"}.intersection(bars.cautions(product, brief.limits))
        )
        if brief.limits.ceiling:  # With $100 to spend, a $2 trinket is not what they had in mind.
            nudge += (
                0.15 * min(offered(product, brief.limits)[0].price.amount / brief.limits.ceiling, 0.5) * 2
            )
        return nudge

    @cached_property
    def _past(self) -> dict[str, Product]:
        brief = self._brief
        ids = [*brief.like_ids, *brief.liked_ids, *brief.disliked_ids]
        return {product.id: product for product in self._finder.source.get(ids)} if ids else {}

    @cached_property
    def _taste(self) -> dict[str, float]:
        """How past gifts went down, by kind. A kind already given comes a little later."""
        brief = self._brief
        taste = {reading[-1].id: -0.15 for gift in brief.limits.given for reading in readings(gift)}
        for ids, nudge in ((brief.liked_ids, 0.2), (brief.disliked_ids, -0.4)):
            taste |= {traits(self._past[id_]).kind: nudge for id_ in ids if id_ in self._past}
        return {kind: nudge for kind, nudge in taste.items() if kind}


def _within_tier(score: float, clear: bool) -> float:
    """Nudges reorder the clear answers, and the others, but never mix them."""
    return round(max(score, CLEAR_SCORE) if clear else min(score, CLEAR_SCORE - 0.001), 3)
