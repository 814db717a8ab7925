"""A reading in one line, so that a table can state the whole of what a message means."""

import re
from datetime import date

from giftgenius.domain.reading import Situation

WEDNESDAY = date(2026, 10, 14)
TITLES = ("Pour-Over Coffee Set", "Catan Board Game", "Silk Scarf", "Ceramic Mug", "Leather Journal")
NAMES = ("Ken", "Anna", "Thomas")


def staged(line):
    """The text and situation of "budget> 40", which answers the question about the budget."""
    asked, text = re.fullmatch(r"(?:([a-z]+)> )?(.*)", line, re.DOTALL).groups()
    shown = {"choice": TITLES, "variant": ("Small", "Medium", "Large")}.get(asked, ())
    return text, Situation(today=WEDNESDAY, asked=asked, shown=shown, names=NAMES)


def gist(reading):
    """Leaves out gender, and `find_gift` when there is a recipient or a want to show for it."""
    is_implied = reading.recipient or reading.wants
    parts = [
        *(_intent(each) for each in reading.intents if each.act != "find_gift" or not is_implied),
        *([f"for {_who(reading.recipient)}"] if reading.recipient else []),
        *(f"met {_who(each)}" for each in reading.people),
        *(_claim(each) for each in reading.claims if each.kind != "gender"),
        *(f"wants {each}" for each in reading.wants),
        *(_agreement(each) for each in reading.agreements),
        *([_budget(reading.budget)] if reading.budget else []),
        *([f"on {reading.occasion}"] if reading.occasion else []),
        *([f"by {reading.deadline}"] if reading.deadline else []),
        *([f"to {reading.destination}"] if reading.destination else []),
    ]
    return "; ".join(parts) or "nothing"


def _joined(*parts):
    return " ".join(str(part) for part in parts if part)


def _who(mention):
    owner = mention.of and f"of {_who(mention.of)}"
    return _joined(mention.another and "another", mention.qualifier, mention.relation, mention.name, owner)


def _intent(intent):
    pick, period = intent.pick, intent.period
    details = _joined(
        pick and (pick.position or pick.extreme or pick.words),
        *(_who(each) for each in (intent.person, intent.other) if each),
        intent.kind,
        intent.text and f"'{intent.text}'",
        intent.price and f"{intent.price.major.normalize():f}",
        period and f"{period.start}..{period.end}",
    )
    return f"{intent.act}({details})" if details else intent.act


def _claim(claim):
    marks = _joined(
        claim.about and _who(claim.about),
        claim.ended and "ended",
        not claim.lasting and "passing",
        claim.confidence < 1 and "guess",
    )
    return _joined(claim.kind, claim.value, marks and f"({marks})")


def _agreement(rule):
    price = rule.price and f"{rule.price.major.normalize():f}"
    return _joined("revoke" if rule.revoked else "rule", rule.kind, rule.value, price)


def _budget(budget):
    low, high = (f"{end.major.normalize():f}" if end else "" for end in (budget.floor, budget.ceiling))
    return f"{budget.currency} {low}-{high}" if low else f"{budget.currency} {high}"
