"""How a message changes the errand."""

from collections.abc import Sequence
from statistics import median_low

from giftgenius.domain.errand import Errand, Offer
from giftgenius.domain.money import Budget
from giftgenius.domain.reading import Pick, Reading

_MOST_REFUSED = 100


def with_terms(errand: Errand, reading: Reading, currency: str) -> Errand:
    """Takes in the budget, occasion, deadline, destination and wants that the message states."""
    new_likes = any(claim.kind == "likes" and not claim.ended for claim in reading.claims)
    errand = errand.but(
        occasion=reading.occasion or errand.occasion,
        deadline=None if reading.intent("no_deadline") else reading.deadline or errand.deadline,
        destination=reading.destination or errand.destination,
    )
    if reading.wants or new_likes:
        errand = errand.but(wants=reading.wants, like_ids=(), passed_ids=(), anything=False)
    if reading.budget or reading.intent("no_budget"):
        budget = _restated(errand.budget, reading.budget) if reading.budget else Budget(currency=currency)
        errand = errand.but(budget=budget, nudge=None, passed_ids=())
    return errand


def _restated(old: Budget | None, new: Budget) -> Budget:
    """ "At least $30" does not lift the ceiling that was stated before."""
    if old and old.max and new.max is None and old.currency == new.currency and (new.min or 0) <= old.max:
        return new.but(max=old.max)
    return new


def with_reactions(
    errand: Errand, reading: Reading, shown: Sequence[Offer], meant: Sequence[Offer], currency: str
) -> Errand:
    """Takes in what the shopper thinks of the list. `meant` is what they pointed at, if anything."""
    shown_ids, meant_ids = [offer.id for offer in shown], [offer.id for offer in meant]
    if reading.intent("reject", "reject_all"):
        refused = shown_ids if reading.intent("reject_all") else meant_ids
        errand = errand.but(refused_ids=(*errand.refused_ids, *refused)[-_MOST_REFUSED:], like_ids=())
    elif reading.intent("show_more"):
        errand = errand.but(passed_ids=(*errand.passed_ids, *shown_ids)[-_MOST_REFUSED:])
    if reading.intent("more_like") and meant:
        errand = errand.but(like_ids=tuple(meant_ids), wants=(), passed_ids=())
    if reading.intent("cheaper", "pricier") and shown and not reading.budget:
        pivot = median_low(offer.price for offer in meant or shown)
        bound = {"max": pivot - 1} if reading.intent("cheaper") else {"min": pivot + 1}
        errand = errand.but(nudge=Budget(currency=currency).but(**bound), passed_ids=())
    return errand


def by_place_or_price(pick: Pick, prices: Sequence[int]) -> int | None:
    """The index that "the second", "the last" or "the cheapest" points at."""
    if not prices:
        return None
    if pick.extreme:
        return prices.index(min(prices) if pick.extreme == "cheapest" else max(prices))
    if pick.position and abs(pick.position) <= len(prices):
        return pick.position - 1 if pick.position > 0 else len(prices) + pick.position
    return None
