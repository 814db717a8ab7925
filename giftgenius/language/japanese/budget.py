"""Which of the sums in a message limit this gift."""

from collections.abc import Sequence

from giftgenius.domain.money import Budget, Money
from giftgenius.language.japanese.amounts import Amount, whole_number
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause, ending, final_ending
from giftgenius.language.japanese.message import Message, Span

_NEARBY = 10


def budget(message: Message, found: Sequence[Amount]) -> Budget | None:
    """The last limits stated. What was once spent, and what is being corrected, is no limit."""
    low: Money | None = None
    high: Money | None = None
    limits = [amount for amount in found if _is_limit(message, amount)]
    weights = [_weight(message, amount) for amount in limits]
    heaviest = max(weights, default=0)
    for amount in limits:
        hoped = high and cues("money", "hoped_for").before(message, amount.span.start)
        fills_a_gap = not (amount.low and amount.high) and not (low if amount.low else high)
        if not hoped and (_weight(message, amount) == heaviest or fills_a_gap):
            amount = _pooled(message, amount) if len(limits) == 1 else amount
            low, high = amount.low or (None if amount.high and high else low), amount.high or high
    if not (stated := high or low):
        return None
    if low and high and (low.currency != high.currency or low.amount > high.amount):
        low = None
    return Budget(
        min=low.amount if low else None, max=high.amount if high else None, currency=stated.currency
    )


def _weight(message: Message, amount: Amount) -> int:
    """A sum called the budget outweighs one that is only mentioned, and the going rate weighs least."""
    sentence = message.sentence(amount.span.start)
    before = Span(max(sentence.start, amount.span.start - _NEARBY), amount.span.start)
    own = Span(clause(message, amount.span.start).start, amount.span.start)
    if cues("money", "going_rate").first(message, own):
        return 0
    settled = cues("money", "settled").at(message, amount.span.end)
    affirmed = settled and not ending(message, settled.end).negated
    declared = affirmed or cues("money", "declarations").first(message, before)
    return 2 if declared or _is_a_correction(message, amount) else 1


def _pooled(message: Message, amount: Amount) -> Amount:
    """Ten people who give 1000円ずつ have 10,000 yen."""
    if not (
        cues("money", "each").at(message, amount.span.end)
        or cues("money", "per_head").before(message, amount.span.start)
    ):
        return amount
    counts = (whole_number(message, hit.start - 1) for hit in cues("money", "givers").find(message))
    heads = max(filter(None, counts), default=1)
    low, high = (bound and bound.but(amount=bound.amount * heads) for bound in (amount.low, amount.high))
    return Amount(amount.span, low, high)


def _is_a_correction(message: Message, amount: Amount) -> bool:
    start = amount.span.start
    return bool(cues("grammar", "corrections").before(message, start - message[start - 1].has("pause")))


def _is_limit(message: Message, amount: Amount) -> bool:
    around = clause(message, amount.span.start)
    before, after = Span(around.start, amount.span.start), Span(amount.span.end, around.end)
    if cues("money", "not_limits").at(message, amount.span.end):
        return False
    if cues("money", "other_sums").before(message, amount.span.start):
        return False
    times = [hit.label for hit in cues("grammar", "times").find(message, before)]
    if times and times[-1] in ("once", "last_time") and not cues("money", "as_before").first(message, before):
        return False
    if (
        "often" in times
        and cues("money", "spending").first(message, after)
        and not final_ending(message, after).has("request", "wish")
    ):
        return False
    priced = cues("money", "price_tags").at(message, amount.span.end)
    if priced and not (
        cues("money", "declarations").first(message, before) or _is_a_correction(message, amount)
    ):
        return False
    is_capped = message.text(*amount.span).endswith(("以内", "まで", "以下")) and not times
    if is_capped or cues("money", "seeking").first(message, after):
        return True
    spent = final_ending(message, after).has("past", "ongoing") and cues("money", "spending").first(
        message, after
    )
    return not spent or bool(cues("money", "budget_words").first(message, before))
