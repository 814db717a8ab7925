"""The network sees one message and nothing else. What is remembered makes some of its labels likelier.

News of a known allergy is more often its end than a repeat, and nobody gives up what they never took up.
"""

import numpy as np

from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.labels import FACTS, LABELS, Label
from giftgenius.language.tagging.tagger import Span, Tagged

Odds = dict[Label, float]

_KNOWN_ALLERGY: Odds = {"lifted": 8}
_KNOWN_LIKING: Odds = {"dropped": 4, "dislike": 1.5, "owns": 0.3}
_NO_KNOWN_LIKING: Odds = {"dropped": 0.5}
_PASTIME: Odds = {"owns": 0.1, "allergy": 0.1, "lifted": 0.1, "gift": 0.3}
_FOOD: Odds = {"owns": 0.2}
_ASKED_FOR: Odds = {"like": 8}


def in_context(tagged: Tagged, context: Context, *, is_asked_for: bool = False) -> Tagged:
    """`is_asked_for`: the shopper has just been asked what the person likes."""
    return tagged._replace(spans=tuple(_weighed(span, context, is_asked_for) for span in tagged.spans))


def _weighed(span: Span, context: Context, is_asked_for: bool) -> Span:
    if not span.chances or span.label not in (*FACTS, "gift"):
        return span
    words, chances = span.text, np.array(span.chances)
    for odds, applies in (
        (_KNOWN_ALLERGY, context.holds("allergy", words)),
        (_KNOWN_LIKING if context.holds("likes", words) else _NO_KNOWN_LIKING, True),
        (_PASTIME, context.is_a_pastime(words) and not context.is_an_object(words)),
        (_FOOD, context.is_a_food(words)),
        (_ASKED_FOR, is_asked_for and context.is_a_thing(words)),
    ):
        chances *= [odds.get(label, 1) if applies else 1 for label in LABELS]
    best = max((*FACTS, "gift"), key=lambda label: chances[LABELS.index(label)])
    return Span(best, words, float(chances[LABELS.index(best)] / chances.sum()))
