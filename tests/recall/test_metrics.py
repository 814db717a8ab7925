import pytest

from giftgenius.domain.errors import InvalidInputError
from giftgenius.memory.metrics import Metrics


def test_a_replayed_turn_counts_once(db):
    metrics = Metrics(db)
    for _ in range(2):
        metrics.count("u", "t1", facts_stated=3, facts_repeated=1)
        metrics.count("u", "t1", recalled=4, recalled_used=1)
    metrics.count("v", "t1", facts_stated=1, contradictions=1)
    assert (metrics.report("u").turns, metrics.report("u").facts_stated) == (1, 3)
    assert metrics.report().rates == {
        "facts_repeated": 0.25,
        "contradictions": 0.25,
        "recalled_used": 0.25,
        "questions_repeated": None,
    }


@pytest.mark.parametrize("counters", [{"recalled": "golf"}, {"recalled": -1}, {"golf": 1}])
def test_only_known_counters_and_numbers_are_stored(db, counters):
    with pytest.raises(InvalidInputError):
        Metrics(db).count("u", "t1", **counters)
