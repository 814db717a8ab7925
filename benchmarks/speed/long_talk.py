"""A conversation's 200th turn against its 20th."""

from itertools import chain, islice, repeat
from random import Random
from uuid import uuid4

import giftgenius
from benchmarks.speed.bench import Bench, Json, spread, timed
from benchmarks.speed.shoppers import errand
from benchmarks.speed.shops import shop

_EARLY, _LATE = 20, 200
_COMPARED = 20


class _Conversation:
    def __init__(self, app: giftgenius.GiftGenius) -> None:
        self._app, self._user_id, self._thread_id = app, str(uuid4()), None

    def say(self, text: str) -> float:
        self._app._services.journal.embedder._encode_short.cache_clear()  # Its twin has heard the same.
        elapsed, turn = timed(self._app.ask, text, user_id=self._user_id, thread_id=self._thread_id)
        self._thread_id = turn.thread_id
        return elapsed


def run(bench: Bench) -> Json:
    """Turns 11 to 30 of one conversation and 191 to 210 of another get the same messages, in turn."""
    random, times = Random(2), {_EARLY: [], _LATE: []}

    def messages(count: int) -> list[str]:
        errands = (errand(each, buying=False) for each in repeat(random))
        return [said.text for said in islice(chain.from_iterable(errands), count)]

    with shop(bench) as app:
        for _ in range(bench.scaled(4, 1)):
            pair = {length: _Conversation(app) for length in times}
            for length, conversation in pair.items():
                for text in messages(bench.scaled(length - _COMPARED // 2)):
                    conversation.say(text)
            for number, text in enumerate(messages(_COMPARED)):
                for length in sorted(pair, reverse=number % 2 == 0):
                    times[length].append(pair[length].say(text))
    return {"early_ms": spread(times[_EARLY]), "late_ms": spread(times[_LATE])}
