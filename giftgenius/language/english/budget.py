"""Which of a message's numbers is the budget, and whether it is a ceiling, a floor or a range."""

from dataclasses import dataclass
from decimal import Decimal

from giftgenius.domain.money import Budget, Money
from giftgenius.language.english.amounts import Amount, amounts
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases
from giftgenius.language.english.vocabulary import word_set


@dataclass(frozen=True)
class _Limit:
    low: Decimal | None
    high: Decimal | None
    currency: str | None
    weight: int


def read_budget(message: Message) -> Budget | None:
    found = [each for each in amounts(message) if message.is_free(message.words[each.start : each.end])]
    sums = [each for each in found if each.currency or _is_bare_sum(message, each)]
    sums = sums or [each for each in found[-1:] if _stands_for_budget(message, each)]
    limits = [_limit(message, each, weight) for each in sums if (weight := _weight(message, each))]
    for amount in sums:
        cue = message.before(amount.start, "money.bounds") or message.before(amount.start, "money.roughly")
        after = message.at(amount.end, "money.after")
        message.take(message.words[cue.start if cue else amount.start : after.end if after else amount.end])
    return _combined(limits, message.situation.currency) if limits else None


def _lead(message: Message, amount: Amount) -> Words:
    """The words of its clause that lead up to an amount, back to an earlier amount."""
    lead = [word for word in message.clause(amount.start) if word.index < amount.start]
    figures = [at for at, word in enumerate(lead) if word.number is not None and word.norm != "one"]
    return lead[figures[-1] + 1 :] if figures else lead


def _is_bare_sum(message: Message, amount: Amount) -> bool:
    """Whether the words around a number with no currency make it money, and not an age, a count or a date."""
    after = message.at(amount.end, "money.after")
    is_closed = after or message.may_end(amount.end) or message.has(amount.end, "money.may_follow")
    if message.norm(amount.end - 1) == "one" or message.has(amount.end, "money.units"):
        return False
    start = amount.start
    while hedge := message.before(start, "money.bounds") or message.before(start, "money.hedges"):
        start = hedge.start
    if cue := message.before(start, "money.budget_is"):
        is_closed = is_closed or message.has(amount.end, "grammar.function")
        return (bool(is_closed) and amount.high >= 5) or any(word.norm == "budget" for word in cue.words)
    if not is_closed or message.before(start, "money.before_other_numbers"):
        return False
    is_bounded = message.before(amount.start, "money.bounds") or (after and after.label != "about")
    is_hedged = (start < amount.start or bool(after)) and amount.high % 5 == 0
    is_shared = bool(after and after.words[0].norm in ("each", "apiece", "per", "total"))
    is_hedged = is_hedged and (is_shared or not _follows_person(message, start))
    is_a_word = amount.high in (2, 4) and not (is_bounded or message.is_edge(start - 1))  # "She likes tea 2"
    is_an_answer = message.situation.asked == "budget" and not is_a_word
    return is_an_answer or bool(is_bounded and amount.high >= 5) or is_hedged


def _weight(message: Message, amount: Amount) -> int:
    """How surely it is the budget: 0 for what was spent before, or is refused."""
    lead = _lead(message, amount)
    bound = message.before(amount.start, "money.bounds")
    # "$80 is too much" gives no budget, and "anything over $80 is too much" does.
    is_ceiling = bound and bound.label == "above" and message.at(amount.end + 1, "money.too_much")
    is_refused = message.at(amount.end, "money.refused_after") and not is_ceiling
    if is_refused or message.before(amount.start, "money.refused"):
        return 0
    cues = list(phrases("money.contexts").within(lead))
    if cues:
        return {"past": 0, "price": 1, "budget": 3, "correction": 4}[cues[-1].label]
    if message.at(amount.end, "money.past_after"):
        return 0
    opening = message.clause(amount.start)[0].index
    return 4 if message.before(opening - 1, "money.second_thoughts") else 2


def _limit(message: Message, amount: Amount, weight: int) -> _Limit:
    if amount.low is not None:
        is_change = message.before(amount.start, "money.changed_from")
        return _Limit(None if is_change else amount.low, amount.high, amount.currency, weight)
    start = hedge.start if (hedge := message.before(amount.start, "money.hedges")) else amount.start
    cue, after = message.before(start, "money.bounds"), message.at(amount.end, "money.after")
    is_floor = bool(cue and cue.label in ("floor", "above")) or bool(
        not cue and after and after.label == "floor"
    )
    if cue and cue.label in ("above", "below") and _is_denied(message, amount):
        is_floor = not is_floor
    low, high = (amount.high, None) if is_floor else (None, amount.high)
    return _Limit(low, high, amount.currency, weight)


def _is_denied(message: Message, amount: Amount) -> bool:
    """ "Nothing over $30" is a ceiling; "no mugs and under $30" still is one."""
    lead = [word.norm for word in _lead(message, amount)]
    near = lead[len(lead) - lead[::-1].index("and") :] if "and" in lead else lead
    if not message.before(amount.start, "money.denied_below") and word_set("money.below_words") & set(
        near[-2:]
    ):
        return False
    is_too_much = phrases("money.too_much").first(message.clause(amount.start)) is not None
    return is_too_much or not word_set("money.denials").isdisjoint(near)


def _combined(limits: list[_Limit], local: str) -> Budget | None:
    top = max(limit.weight for limit in limits)
    best = [limit for limit in limits if limit.weight == top][-1 if top == 4 else 0]
    low, high, currency = best.low, best.high, best.currency
    for other in limits:
        if other.weight > 1 and (other.currency == currency or None in (other.currency, currency)):
            currency = currency or other.currency
            if high is None and other.high is not None and other.high > (low or 0):
                high = other.high
            elif (
                low is None
                and other.low is not None
                and other.high in (None, high)
                and other.low < (high or 0)
            ):
                low = other.low
    code = currency or local
    floor, ceiling = (Money.of(value, code).amount if value else None for value in (low, high))
    return Budget(min=floor, max=ceiling, currency=code) if floor or ceiling else None


def _stands_for_budget(message: Message, amount: Amount) -> bool:
    """With no other sum about, a round number by itself is one: "loves earrings. 100-200"."""
    is_alone = (
        message.is_edge(amount.start - 1)
        and message.is_edge(amount.end)
        and not message.is_bracketed(amount.start)
    )
    is_last = all(word.is_mark for word in message.words[amount.end :])
    if (
        not is_alone
        or amount.high % 5
        or amount.high < 10
        or message.situation.asked not in (None, "choice", "interests")
    ):
        return False
    is_date = "/" in (message.norm(amount.start - 1), message.norm(amount.end))
    return (is_last or amount.low is not None) and not is_date and not _follows_person(message, amount.start)


def _follows_person(message: Message, start: int) -> bool:
    """ "My uncle, about 60" tells his age."""
    names = ("people.relations", "traits.sexes")
    return message.norm(start - 1) in (",", "(", ".", "-") and any(
        message.before(start - 1, name) for name in names
    )
