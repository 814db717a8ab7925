"""Gathering and scoring everything that might go on the list for one brief."""

from collections.abc import Sequence
from dataclasses import replace

from giftgenius.catalog.arranging import CLEAR_SCORE
from giftgenius.catalog.browsing import general, similar
from giftgenius.catalog.errand import Errand, Offer, within_tier
from giftgenius.catalog.finding import Answer, Finder
from giftgenius.catalog.grading import CLEAR
from giftgenius.catalog.leads import Basis, Lead, leads, plainer
from giftgenius.catalog.phrases import Reading
from giftgenius.catalog.source import Query
from giftgenius.catalog.thinning import thinned, variety
from giftgenius.catalog.traits import traits
from giftgenius.domain.brief import Brief, Candidate

_FULL_LIST = 10
_MOST_TOPICS = 12
_DEEPER = 4


def leads_of(topics: Sequence[str], basis: Basis) -> list[Lead]:
    """The latest topics, when there are more than one list could cover."""
    return [lead for topic in dict.fromkeys(topics) for lead in leads(topic, basis)][-_MOST_TOPICS:]


class Gathering:
    def __init__(self, finder: Finder, brief: Brief) -> None:
        self._finder, self._brief = finder, brief
        self._errand = Errand(finder, brief)
        self._audience = self._errand.audience
        self._wants = leads_of(brief.wants, "want")
        self._interests = leads_of(brief.interests, "interest")
        self._hints = leads_of(brief.hints, "hint")

    def offers(self) -> list[Offer]:
        """Each product once. Every one is within the limits."""
        found = list(similar(self._errand, self._wants or self._interests))
        found += (asked_for := self._asked_for())
        # If only a limit is in the way of a want, the shopper hears of the way out instead.
        if not asked_for and (self._interests or self._hints) and not self._is_any_want_stocked():
            found += self._for_their_interests()
        if not (self._wants or self._interests) and len(found) < _FULL_LIST:
            found += general(self._errand)
        best: dict[str, Offer] = {}
        for candidate, product in found:
            first = best.setdefault(product.id, (candidate, product))[0]
            if candidate.score >= CLEAR_SCORE and candidate.basis == first.basis:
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
        offers = [offer for each in found.values() for offer in each]
        if len(offers) < _FULL_LIST:
            offers += self._nearly_asked_for([want for want in self._wants if found[want.words]])
        return sorted(offers, key=lambda offer: -offer[0].score)

    def _is_any_want_stocked(self) -> bool:
        results = self._finder.search([self._finder.queries(want, _FULL_LIST) for want in self._wants], None)
        return any(
            answer.clear
            for want, matches in zip(self._wants, results, strict=True)
            for answer in self._finder.answers(want, matches, self._brief.language)
        )

    def _nearly_asked_for(self, wants: Sequence[Lead]) -> list[Offer]:
        """More shirts after the few that call themselves "casual"."""
        plain = [
            replace(p, topic=want.topic) for want in wants if want.has_only_asides and (p := plainer(want))
        ]
        return [
            (candidate.but(loose=True, score=round(candidate.score - CLEAR_SCORE, 3)), product)
            for offers in self._follow(plain).values()
            for candidate, product in offers
            if not candidate.loose
        ]

    def _for_their_interests(self) -> list[Offer]:
        found = [offer for each in self._follow([*self._interests, *self._hints]).values() for offer in each]
        return sorted(found, key=lambda o: (o[0].score < CLEAR_SCORE, o[0].basis == "hint", -o[0].score))

    def _follow(self, following: Sequence[Lead], *, tactful: bool = True) -> dict[Reading, list[Offer]]:
        topics = max(len(following), 1)
        size, several = max(8, 24 // topics), len(self._interests) > 1
        found = self._answers(following, size, tactful)
        # A search that came back full of much the same thing may have others behind it.
        crowded = [
            lead
            for lead in following
            if sum(answer.clear for answer in found[lead]) >= size * 0.75
            and variety(thinned(lead, found[lead], one_of_several=several)) < _FULL_LIST / topics
        ]
        found |= self._answers(crowded, size * _DEEPER, tactful)
        return {
            lead.words: [self._offer(lead, a) for a in thinned(lead, answers, one_of_several=several)]
            for lead, answers in found.items()
        }

    def _answers(self, following: Sequence[Lead], size: int, tactful: bool) -> dict[Lead, list[Answer]]:
        groups = [self._queries(lead, size, tactful) for lead in following]
        found = {}
        for lead, matches in zip(following, self._finder.search(groups, self._brief.limits), strict=True):
            if tactful:
                matches = [m for m in matches if self._audience.suits(traits(m.product), lead.words)]
            found[lead] = self._finder.answers(lead, self._errand.allowed(matches), self._brief.language)
        return found

    def _queries(self, lead: Lead, size: int, tactful: bool) -> list[Query]:
        without = self._audience.without(lead.words) if tactful else frozenset()
        text = self._audience.phrased(lead.search_text, lead.words)
        queries = [replace(query, text=text) for query in self._finder.queries(lead, size, without)]
        for interest in self._interests[-4:] if lead.basis == "want" else ():
            # The one cat mug among a thousand mugs has to be looked for.
            first, theme = queries[0], tuple(map(frozenset, interest.ways[0]))
            queries.append(
                Query(f"{interest.search_text} {text}", first.keywords, 8, (*theme, *first.pattern), without)
            )
        return queries

    def _offer(self, lead: Lead, answer: Answer) -> Offer:
        product, topics = answer.product, [lead.topic]
        score = answer.score + CLEAR_SCORE * answer.clear + self._errand.nudge(product)
        for other in self._interests:
            if other is not lead and (fit := other.fit(traits(product))):
                score += fit.grade * (0.6 if lead.basis == "want" else 0.1)
                topics += [other.topic] * (fit.grade >= CLEAR and lead.basis != "hint" and answer.clear)
        if lead.basis != "hint":  # A job was not stated as a taste, so it only breaks ties.
            score += 0.1 * any(
                (fit := hint.fit(traits(product))) and fit.grade >= CLEAR for hint in self._hints
            )
        candidate = Candidate(
            id=product.id,
            basis=lead.basis,
            topics=tuple(dict.fromkeys(topics)),
            evidence=answer.evidence.words,
            found_in=answer.evidence.place,
            loose=not answer.clear,
            score=within_tier(score, answer.clear),
        )
        return candidate, product
