"""Which of the sums in a message limit this gift."""

from collections.abc import Sequence

from giftgenius.domain.money import Budget
from giftgenius.language.japanese.amounts import Amount
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.grammar import clause, final_ending
from giftgenius.language.japanese.message import Message, Span


def budget(message: Message, found: Sequence[Amount]) -> Budget | None:
    """The last limits stated. What was once spent, and what is being corrected, is no limit."""
    low = high = None
    for amount in found:
        hoped = high and cues("money", "hoped_for").before(message, amount.span.start)
        if not hoped and _is_limit(message, amount):
            low, high = amount.low or (None if amount.high and high else low), amount.high or high
    if not (stated := high or low):
        return None
    if low and high and (low.currency != high.currency or low.amount > high.amount):
        low = None
    return Budget(
        min=low.amount if low else None, max=high.amount if high else None, currency=stated.currency
    )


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
    spent = final_ending(message, after).has("past", "ongoing") and cues("money", "spending").first(
        message, after
    )
    return not spent or bool(cues("money", "budget_words").first(message, before))
