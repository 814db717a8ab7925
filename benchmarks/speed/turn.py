"""A whole turn on a real catalog, beside a bare five-node graph on the same Postgres."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice, pairwise
from typing import Annotated, Any, TypedDict
from uuid import uuid4

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages

import giftgenius
from benchmarks.speed import probes
from benchmarks.speed.bench import Bench, Json, spread, timed
from benchmarks.speed.shoppers import Said, crowd
from benchmarks.speed.shops import shop

WARM_UP = 40


class _State(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    step: str


@contextmanager
def bare_graph(database_url: str) -> Iterator[Callable[[str, str], Any]]:
    """Five nodes that do nothing, on LangGraph's own saver, with a checkpoint written after each."""
    builder, names = StateGraph(_State), [f"node_{number}" for number in range(5)]
    for name in names:
        reply = {"messages": [AIMessage("Here you are.")]} if name == names[-1] else {}
        builder.add_node(name, lambda _, update={"step": name, **reply}: update)
    for before, after in pairwise([START, *names]):
        builder.add_edge(before, after)
    with PostgresSaver.from_conn_string(database_url) as saver:
        graph = builder.compile(saver)
        yield lambda text, thread_id: graph.invoke(
            {"messages": [("user", text)]}, {"configurable": {"thread_id": thread_id}}, durability="sync"
        )


def turns(app: giftgenius.GiftGenius, seed: int) -> Iterator[tuple[Said, str, float]]:
    """What was said, in which thread, and the milliseconds that it took."""
    last: list[Any] = []

    def send(said: Said, user_id: str, thread_id: str | None) -> giftgenius.Turn:
        elapsed, turn = timed(app.ask, said.text, user_id=user_id, thread_id=thread_id)
        last[:] = said, turn.thread_id, elapsed
        return turn

    return (tuple(last) for _ in crowd(seed, send))


def profile(stream: Iterator[tuple[Said, str, float]], count: int) -> Json:
    """Means for a turn."""
    with probes.statements() as sent, probes.parts() as spent:
        whole = sum(elapsed for *_, elapsed in islice(stream, count))
    spent["LangGraph, the nodes and the rest"] = whole - spent.total()
    return {
        "ms": {part: round(ms / count, 1) for part, ms in spent.most_common()},
        "statements": round(sent.total() / count, 1),
        "checkpoints": round(sum(n for text, n in sent.items() if "INTO checkpoints " in text) / count, 1),
    }


def run(bench: Bench) -> Json:
    by_kind, bare, texts, prefix = defaultdict(list), [], set(), uuid4()
    with shop(bench) as app, bare_graph(app._parts.db.url) as invoke:
        stream = turns(app, seed=1)
        for said, thread_id, _ in islice(stream, bench.scaled(WARM_UP)):
            invoke(said.text, f"{prefix}{thread_id}")
        # The two take turns, so that whatever else the machine does falls on both.
        for said, thread_id, elapsed in islice(stream, bench.scaled(500)):
            by_kind[said.kind].append(elapsed)
            bare.append(timed(invoke, said.text, f"{prefix}{thread_id}")[0])
            texts.add(said.text)
        return {
            "ms": spread([elapsed for each in by_kind.values() for elapsed in each]),
            "bare_ms": spread(bare),
            "by_kind": {kind: spread(times) for kind, times in by_kind.items()},
            "distinct_messages": len(texts),
            "profile": profile(stream, bench.scaled(150)),
        }
