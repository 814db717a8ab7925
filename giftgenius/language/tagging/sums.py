"""Whether a sum is the budget, where the rules mistook what the message is for."""

import re

from giftgenius.domain.reading import Reader, Reading, Situation
from giftgenius.language.lexicon import load
from giftgenius.language.tagging.tagger import Tagged

_SUM = re.compile(
    r"[$£€¥￥] ?\d+(?:[,.]\d+)*|\d[\d,.]*[千万]? ?(?:円|ドル|dollars|bucks|pounds|quid|euros|yen)"
)


def without_a_stray_sum(text: str, reading: Reading, tagged: Tagged, situation: Situation) -> Reading:
    """ "Mum is running 10 min late" """
    is_stray = tagged.surely("chat") and reading.recipient and not (situation.asked or _SUM.search(text))
    return reading.but(budget=None) if is_stray else reading


def with_a_missed_budget(
    text: str, reading: Reading, tagged: Tagged, situation: Situation, rules: Reader
) -> Reading:
    """The one sum in a request, where it is called a limit: "gifts that cost $60 at most"."""
    is_a_request = tagged.surely("find_gift") and reading.intent("find_gift") and not reading.agreements
    if reading.budget or not (is_a_request and lone_sum(text)):
        return reading
    limit = re.search(load(reading.language, "cues")["a_limit"].format(sum=_SUM.pattern), text, re.IGNORECASE)
    budget = rules.read(limit[0], situation.but(asked="budget")).budget if limit else None
    return reading.but(budget=budget)


def lone_sum(text: str) -> str | None:
    sums: list[str] = _SUM.findall(text)
    return sums[0] if len(sums) == 1 else None


def with_budget_of_question(text: str, reading: Reading, situation: Situation, rules: Reader) -> Reading:
    """The rules take no sum from "what would $40 get me for Dad?", since it is a question."""
    _, _, rest = text.rstrip("?").partition(" ")
    return reading.but(budget=rules.read(f"Gift {rest}", situation.but(asked="budget")).budget)
