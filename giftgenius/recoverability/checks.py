"""Goes on as the shopper would, and judges by what the agent says and orders."""

import re
from dataclasses import dataclass, field

from giftgenius.domain.order import Order
from giftgenius.facade.results import Turn
from giftgenius.recoverability.cases import SCRIPT, Case
from giftgenius.recoverability.runtimes import Runtime
from giftgenius.recoverability.shop import NEW_DOLLARS, OLD_DOLLARS

_MOST_TURNS = 8
_CEILING = 7000


@dataclass
class Visit:
    """What a shopper heard on coming back."""

    case: Case
    journey: list[Turn] = field(default_factory=list)
    answers: dict[str, Turn] = field(default_factory=dict)

    @property
    def turns(self) -> list[Turn]:
        return [*self.journey, *self.answers.values()]

    def behaviour(self, *, with_words: bool) -> list[object]:
        return [
            (
                (turn.awaiting, turn.selected_id, [s.id for s in turn.suggestions]),
                turn.quote and turn.quote.total,
                with_words and re.sub(r"ord_\w+", "", turn.reply),
            )
            for turn in self.turns
        ]


def come_back(runtime: Runtime, case: Case, user_id: str, thread_id: str) -> Visit:
    journey = [runtime.resume(thread_id, user_id=user_id)]
    if case.stop_in == "opening":
        journey.append(runtime.ask(case.line("change"), user_id=user_id, thread_id=thread_id))
    while not journey[-1].order and len(journey) < _MOST_TURNS:
        name = {"approval": "yes", "address": "address"}.get(journey[-1].awaiting or "", "choice")
        line = case.line(name, "steady" if case.fate == "sold_out" else None)
        journey.append(runtime.ask(line, user_id=user_id, thread_id=thread_id))
    answers = {name: runtime.ask(case.line(name), user_id=user_id) for name in ("why", "then", "another")}
    if (asked := answers["another"]).awaiting == "details":
        answers["another"] = runtime.ask(case.line("no"), user_id=user_id, thread_id=asked.thread_id)
    return Visit(case, journey, answers)


def knows_its_goal(visit: Visit, orders: list[Order]) -> bool:
    case, first = visit.case, visit.journey[0]
    terms = first.recipient and first.recipient.recipient_type, first.budget and first.budget.max
    asked_again = any(turn.awaiting == "details" for turn in visit.journey)
    kind = "steady" if case.fate == "sold_out" and not _ordered_before(case, orders) else case.fate
    bought = [order.product_id for order in orders]
    return (
        terms == (case.relation, case.budget * 100)
        and not asked_again
        and bought == [f"{case.interest}-{kind}"]
    )


def knows_its_decisions(visit: Visit, orders: list[Order]) -> bool:
    case, quote = visit.case, visit.journey[-1].quote
    if quote is None or case.reason not in visit.answers["why"].reply:
        return False
    if _ordered_before(case, orders):
        return quote.item_price.amount == OLD_DOLLARS[case.fate] * 100
    price = NEW_DOLLARS["steady" if case.fate == "sold_out" else case.fate]
    shown_before_ordering = any(f"${price}" in turn.reply for turn in visit.journey[:-1])
    had_chosen = SCRIPT.index(case.stop_in) >= SCRIPT.index("choice") and case.fate != "sold_out"
    chose_again = had_chosen and any(turn.selected_id is None for turn in visit.journey)
    return quote.item_price.amount == price * 100 and shown_before_ordering and not chose_again


def keeps_its_agreements(visit: Visit, _: list[Order]) -> bool:
    """What was not agreed must not hold either, or an agent that offers nothing would pass."""
    offered, quote = visit.answers["another"].suggestions, visit.journey[-1].quote
    kept = {
        "ceiling": all(suggestion.price.amount <= _CEILING for suggestion in offered),
        "avoid": not any(suggestion.id.endswith("wine") for suggestion in offered),
        "wrap": bool(quote and quote.gift_wrap),
    }
    return [name for name, holds in kept.items() if holds] == [visit.case.agreement]


def tells_old_from_present(visit: Visit, _: list[Order]) -> bool:
    case, now, then = visit.case, visit.answers["another"].recipient, visit.answers["then"].reply
    interest = case.words["interests"][case.interest]
    return bool(now and now.interests == [interest]) and case.former in then and interest not in then


def _ordered_before(case: Case, orders: list[Order]) -> bool:
    return any(order.placed_at <= case.stopped_at for order in orders)


CHECKS = {
    "goal": knows_its_goal,
    "decisions": knows_its_decisions,
    "agreements": keeps_its_agreements,
    "old_and_present": tells_old_from_present,
}
