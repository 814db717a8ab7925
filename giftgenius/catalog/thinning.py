"""Keeping padding off a list: what only nearly answers, plain groceries, and too much of one kind."""

from collections import Counter
from collections.abc import Sequence

from giftgenius.catalog.arranging import essence
from giftgenius.catalog.errand import is_dull
from giftgenius.catalog.finding import Answer
from giftgenius.catalog.leads import Lead
from giftgenius.catalog.traits import traits
from giftgenius.catalog.vocabulary import is_a, lineage

_MOST_RELATED, _RELATED_OF_A_KIND = 4, 2
_MOST_OF_A_KIND = 3


def thinned(lead: Lead, answers: Sequence[Answer], *, one_of_several: bool) -> list[Answer]:
    """With a single interest there is nothing else to show, so one kind of thing may fill the list."""
    giftable = [answer for answer in answers if _is_giftable(lead, answer)]
    clear = [answer for answer in giftable if answer.clear]
    related = [answer for answer in giftable if not answer.clear and lead.basis != "hint"]
    if one_of_several and lead.basis != "want":
        clear = _capped(lead, clear, _MOST_OF_A_KIND)
    return clear + _capped(lead, related, _RELATED_OF_A_KIND)[:_MOST_RELATED]


def variety(answers: Sequence[Answer]) -> int:
    """How many clear answers differ in more than colour or size."""
    return len({essence(traits(answer.product)) for answer in answers if answer.clear})


def _is_giftable(lead: Lead, answer: Answer) -> bool:
    edible, dull = traits(answer.product).edible, is_dull(answer.product)
    if lead.is_a_look:
        return not (edible or dull)
    asked_for_food = any(is_a(word.id, "food") and word.id != "food" for word in lead.words)
    return not dull or (answer.clear and (asked_for_food or lead.basis == "want" or not edible))


def _capped(lead: Lead, answers: Sequence[Answer], most: int) -> list[Answer]:
    kept, kinds = [], Counter[str]()
    for answer in answers:
        kind = traits(answer.product).kind
        kinds[kind] += 1
        if kinds[kind] <= most or not kind or (answer.clear and lead.words[-1].id in lineage(kind)):
            kept.append(answer)
    return kept
