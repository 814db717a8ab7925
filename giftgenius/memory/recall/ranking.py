"""Fuses what keywords, vectors, time, relations and importance say of each entry."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np
import yaml
from numpy.typing import NDArray

from giftgenius.domain.entry import IMPORTANT
from giftgenius.memory.recall.features import Features, features
from giftgenius.memory.recall.index import Index, Scores
from giftgenius.memory.recall.query import Query

Weights = Mapping[str, float]

WEIGHTS_FILE = files("giftgenius.memory.recall") / "weights.yaml"

# Set by judgement, on the scale of the fitted weights: plain conversations have no recipients or
# importance to fit them on, and their questions do not favour the present as a shopper's do.
_NAMED_PERSON = 3.0
_IMPORTANCE = 1.5
_RECENCY = 0.3
_RECENT_DAYS = 180
_SMALL_TALK = 3.0
_NEARLY_AS_RELEVANT = 0.6
_RELEVANT = 0.35


@cache
def shipped_weights() -> Weights:
    weights: Weights = yaml.safe_load(WEIGHTS_FILE.read_bytes())
    return weights


def rank(index: Index, query: Query, weights: Weights) -> Scores:
    found = features(index, query)
    person = np.array([query.people.get(each, 0.0) for each in index.recipients])[index.recipient]
    scores: Scores = (
        sum(weights[name] * value for name, value in found.items())
        + _NAMED_PERSON * person
        + _IMPORTANCE * index.importance
        + _RECENCY * np.exp((index.day - index.day.max()) / _RECENT_DAYS)
        - _SMALL_TALK * index.is_small_talk * (found["keywords"] == 0)
    )
    outranks = (index.importance >= IMPORTANT) & _among_the_relevant(found, person)
    return np.where(outranks, scores + np.ptp(scores) + 1, scores)


def _among_the_relevant(found: Features, person: Scores) -> NDArray[np.bool_]:
    """An allergy must lead the answers about food, yet not the one about a violin."""
    relevance = found["keywords"] + found["meaning"] + person / 2 + found["within_period"]
    relevant: NDArray[np.bool_] = relevance >= max(_NEARLY_AS_RELEVANT * relevance.max(), _RELEVANT)
    return relevant
