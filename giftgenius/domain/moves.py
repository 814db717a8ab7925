"""Which way a message takes the conversation."""

from typing import Literal

from giftgenius.domain.errand import Asked, Errand, Purchase
from giftgenius.domain.reading import Act, FactKind, Reading

Move = Literal["ideas", "purchase", "approve"]

NEW_IDEAS: tuple[Act, ...] = (
    "find_gift",
    "same_person",
    "reject",
    "reject_all",
    "show_more",
    "cheaper",
    "pricier",
    "more_like",
    "start_over",
    "what_if",
    "no_budget",
)
_DETAILS: tuple[Act, ...] = ("gift_wrap", "no_gift_wrap", "card", "change_address", "same_address")
_ASIDES: tuple[FactKind, ...] = ("town", "birthday", "anniversary", "note", "gender")
_ASSENT: tuple[Act, ...] = ("yes", "checkout", "thanks")


def informs(reading: Reading) -> bool:
    """Whether the message tells anything, as opposed to asking or answering."""
    return reading != Reading(language=reading.language, intents=reading.intents)


def is_news_only(reading: Reading) -> bool:
    """ "Tom has moved to Leeds" is worth remembering, and changes no list of gifts."""
    asides = tuple(claim for claim in reading.claims if claim.kind in _ASIDES)
    news = reading.people or {claim.kind for claim in asides} - {"gender"}
    rest = reading.but(recipient=None, people=(), claims=tuple(c for c in reading.claims if c not in asides))
    return bool(news) and not informs(rest) and not asks_for_ideas(reading)


def asks_for_ideas(reading: Reading) -> bool:
    return bool(reading.intent(*NEW_IDEAS) or reading.wants or reading.budget)


def is_plain_yes(reading: Reading) -> bool:
    """ "Yes, but..." is not approval: anything else in the message makes it something else."""
    only_assent = all(intent.act in _ASSENT and not intent.pick for intent in reading.intents)
    return only_assent and bool(reading.intent("yes", "checkout")) and not informs(reading)


def without_assent(reading: Reading) -> Reading:
    """For when what the shopper would be agreeing to has changed under them."""
    used_up = ("yes", "checkout", "choose_variant", "show_again")
    return reading.but(intents=tuple(intent for intent in reading.intents if intent.act not in used_up))


def next_move(
    reading: Reading, asked: Asked | None, errand: Errand, purchase: Purchase, *, concerns_errand: bool
) -> Move | None:
    """None leaves the errand where it stands, as a question about returns does."""
    waiting_on = asked.kind if asked else None
    if waiting_on == "approval" and is_plain_yes(reading):
        return "approve"
    if reading.intent("choose", "choose_variant", "buy_again"):
        return "purchase"
    if asks_for_ideas(reading):
        return "ideas"
    if reading.intent("checkout"):
        return "purchase"
    verdict = waiting_on != "choice" and reading.intent("went_well", "went_badly")
    tells = informs(reading) and (waiting_on == "recipient" or not (verdict or is_news_only(reading)))
    changed = concerns_errand and (tells or bool(reading.intent("no_deadline")))
    if purchase.under_way:
        if reading.intent("no", "cancel"):
            return "ideas"
        return "purchase" if changed or reading.intent("show_again", *_DETAILS) else None
    if purchase.order_id and waiting_on is None:
        return "purchase" if reading.intent("show_again", "yes") else None
    declines = reading.intent("dont_know") or (waiting_on != "choice" and reading.intent("no", "yes"))
    if reading.intent("show_again") or (errand.person_id and (changed or declines)):
        return "ideas"
    return None
