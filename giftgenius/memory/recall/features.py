"""The evidence that an entry answers a query. More of a feature is always better."""

import numpy as np

from giftgenius.memory.recall.cues import listed
from giftgenius.memory.recall.index import Index, Scores
from giftgenius.memory.recall.query import Query

Features = dict[str, Scores]

_VAGUE = 0.4
_NEVER_SAID = 0.4
_FADES_IN_DAYS = 15


def features(index: Index, query: Query) -> Features:
    return _keywords(index, query) | _meaning(index, query) | _speaker(index, query) | _time(index, query)


def _keywords(index: Index, query: Query) -> Features:
    held = index.holds(query.keywords)
    holders = np.count_nonzero(held, axis=1)
    worth = np.where([keyword in listed("vague") for keyword in query.keywords], _VAGUE, 1)
    worth *= np.where(holders, 1, _NEVER_SAID)
    shares = _shares(worth * np.log((len(index) + 1) / (holders + 0.5)))
    before, after = index.before, index.after
    with_previous = np.maximum(held, held[:, before])
    nearby = np.maximum.reduce(
        [with_previous, with_previous[:, before], held[:, after], held[:, after[after]]]
    )

    talks = len(index.conversations)
    in_talk = np.array([np.bincount(index.conversation, row, talks) for row in held]).reshape(-1, talks)
    talk_shares = _shares(worth * np.log((talks + 1) / (np.count_nonzero(in_talk, axis=1) + 0.5)))
    return {
        "keywords": shares @ held,
        "keywords_with_previous": shares @ with_previous,
        "keywords_nearby": shares @ nearby,
        "keywords_two_before": (shares @ held)[before[before]],
        "keywords_in_conversation": (talk_shares @ (in_talk / (in_talk + 1.5)))[index.conversation],
    }


def _meaning(index: Index, query: Query) -> Features:
    passages = index.nearness(query.vector)
    own = index.best(passages)
    in_talk = np.zeros(len(index.conversations))
    np.maximum.at(in_talk, index.conversation, own)
    answers = index.asks[index.before] & (index.before != np.arange(len(index)))
    return {
        "meaning": own,
        "meaning_of_statements": index.best(np.where(index.questions, 0, passages)),
        "meaning_of_question_answered": own[index.before] * answers,
        "meaning_in_conversation": in_talk[index.conversation],
        "not_asking": 1.0 - index.asks,
    }


def _speaker(index: Index, query: Query) -> Features:
    def said_by(names: list[str]) -> Scores:
        # A fact or an episode has no speaker, and is none the worse for it.
        chosen = [name in names or (bool(names) and not name) for name in index.speakers]
        return np.array(chosen, float)[index.speaker]

    named = said_by(query.speakers)
    return {
        "by_named_speaker": named,
        "by_first_named_speaker": said_by(query.speakers[:1]),
        "by_named_speaker_of_self": named * index.of_self,
    }


def _time(index: Index, query: Query) -> Features:
    within, near = np.zeros((2, len(index)))
    for period in query.periods:
        start, end = period.start.toordinal(), period.end.toordinal()
        days_off = np.maximum(np.maximum(start - index.day, index.day - end), 0)
        # "Last week" in a message places it within a day asked for; "last year" is too wide to.
        spoken_of = (index.first_day <= end) & (index.last_day >= start)
        spoken_of &= index.last_day - index.first_day <= max(end - start, 31)
        within = np.maximum(within, (days_off == 0) | spoken_of)
        near = np.maximum(near, np.exp(-days_off / _FADES_IN_DAYS))
    return {
        "within_period": within,
        "near_period": near,
        "tells_time_when_asked": index.tells_time * float(query.asks_when or bool(query.periods)),
    }


def _shares(weights: Scores) -> Scores:
    shares: Scores = weights / (weights.sum() or 1)
    return shares
