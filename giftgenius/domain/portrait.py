"""What is true of a person now, and the brief that follows from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from giftgenius.domain.brief import Brief, Limits
from giftgenius.domain.errand import Errand
from giftgenius.domain.facts import DEFAULT_RULES, Fact, Rules, Statement, current
from giftgenius.domain.money import Budget, Rates
from giftgenius.domain.people import Person
from giftgenius.domain.reading import FactKind
from giftgenius.domain.shopper import Shopper

MOST_INTERESTS = 10
"""A list of ten cannot cover more. The important and the recent are the ones used."""


@dataclass(frozen=True)
class Portrait:
    person: Person
    facts: Sequence[Fact]
    today: date

    @classmethod
    def of(cls, person: Person, rules: Rules, today: date, passing: Sequence[Statement] = ()) -> "Portrait":
        lasting = current(person.statements, rules)
        # What is said for this gift hides the lasting fact in its place, but never an allergy.
        hidden = {s.slot for s in passing if s.kind != "allergy"}
        hidden_keys = {(s.kind, s.key) for s in person.statements if s.slot in hidden}
        facts = [fact for fact in lasting if (fact.kind, fact.key) not in hidden_keys]
        return cls(person, [*facts, *current(passing, DEFAULT_RULES)], today)

    def values(self, *kinds: FactKind) -> tuple[str, ...]:
        return tuple({fact.key: fact.value for fact in self.facts if fact.kind in kinds}.values())

    @property
    def interests(self) -> tuple[str, ...]:
        likes = [fact for fact in self.facts if fact.kind == "likes"]
        kept = sorted(likes, key=lambda fact: (fact.importance, fact.learnt_at))[-MOST_INTERESTS:]
        return tuple(fact.value for fact in sorted(kept, key=lambda fact: -fact.importance))

    @property
    def ages(self) -> tuple[int, int] | None:
        """The youngest and oldest that they may be today: a stated age grows with the years."""
        fact = next((fact for fact in self.facts if fact.kind == "age"), None)
        bounds = [int(part) for part in fact.value.split("-") if part.isdecimal()] if fact else []
        if not fact or not bounds:
            return None
        years = max(0, (self.today - fact.learnt_at.date()).days // 365)
        return bounds[0] + years, bounds[-1] + years

    @property
    def age_range(self) -> str | None:
        return "-".join(map(str, dict.fromkeys(self.ages))) if self.ages else None

    @property
    def gender(self) -> str | None:
        return self.person.gender or next(iter(self.values("gender")), None)


def price_limits(errand: Errand, shopper: Shopper, rates: Rates, currency: str) -> Budget:
    """The tightest of the stated budget, "cheaper", and a standing ceiling, in the shop's currency."""
    budgets = [errand.budget, errand.nudge]
    if (agreed := shopper.agreed("max_price")) and agreed.price and "max_price" not in errand.waived:
        budgets.append(Budget(max=agreed.price.amount, currency=agreed.price.currency))
    converted = [rates.convert_budget(budget, currency) for budget in budgets if budget]
    ceiling = min((b.max for b in converted if b.max is not None), default=None)
    floor = max((b.min for b in converted if b.min is not None), default=None)
    # Asking for less than one's own floor gives up the floor. A ceiling is never given up.
    lowered = errand.nudge is not None and errand.nudge.max is not None
    if lowered or (floor is not None and ceiling is not None and floor > ceiling):
        floor = None
    return Budget(min=floor, max=ceiling, currency=currency)


def brief_for(
    portrait: Portrait,
    errand: Errand,
    shopper: Shopper,
    prices: Budget,
    ordered: Sequence[str],
    language: str,
) -> Brief:
    verdicts = {outcome.product_id: outcome.went_well for outcome in portrait.person.outcomes}
    liked = tuple(product for product, went_well in verdicts.items() if went_well)
    judged = Counter(outcome.product_id for outcome in portrait.person.outcomes)
    limits = Limits(
        ceiling=prices.max,
        floor=prices.min,
        region=errand.destination,
        days=(errand.deadline - portrait.today).days if errand.deadline else None,
        age=portrait.ages[0] if portrait.ages else None,
        allergies=portrait.values("allergy"),
        diets=portrait.values("diet"),
        dislikes=(*portrait.values("dislikes"), *(v for v in shopper.avoids if v not in errand.waived)),
        owns=portrait.values("owns"),
        given=portrait.values("given"),
        given_ids=tuple(dict.fromkeys([*ordered, *verdicts])),
        welcome_again_ids=tuple(product for product in liked if judged[product] >= ordered.count(product)),
        refused_ids=(*errand.refused_ids, *errand.passed_ids),
    )
    return Brief(
        limits=limits,
        wants=errand.wants,
        interests=() if errand.anything else portrait.interests,
        hints=() if errand.anything else portrait.values("job"),
        like_ids=errand.like_ids,
        liked_ids=liked,
        disliked_ids=tuple(product for product, went_well in verdicts.items() if not went_well),
        recipient_type=portrait.person.relation,
        gender=portrait.gender,
        occasion=errand.occasion,
        language=language,
    )
