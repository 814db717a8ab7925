"""Each target, the figure that answers it, and whether it is met."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from benchmarks.speed.bench import Json

FLAT = 0.05
"""How much a process may grow over the second half of its turns."""


class Row(NamedTuple):
    what: str
    target: str
    figure: str
    met: bool


Rows = Iterator[Row]


def rows(table: Mapping[str, Callable[[Json], Rows]], results: Json) -> list[Row]:
    return [row for name, judge in table.items() if name in results for row in judge(results[name])]


def ms(value: float) -> str:
    return f"{value:,.0f} ms" if value >= 20 else f"{value:.1f} ms"


def _ratio(what: str, ours: Json, other: Json, most: float) -> Row:
    """Of means, since a median of mixed turns hides the dear ones."""
    ratio = ours["mean"] / other["mean"]
    figure = f"{ratio:.2f}× ({ms(ours['mean'])} against {ms(other['mean'])})"
    return Row(what, f"at most {most}×", figure, ratio <= most)


def _under(what: str, value: float, most: int) -> Row:
    return Row(what, f"under {most:,} ms", ms(value), value < most)


def _turn(found: Json) -> Rows:
    yield _ratio("A whole turn, against a bare five-node graph", found["ms"], found["bare_ms"], 6)


def _long_talk(found: Json) -> Rows:
    yield _ratio("Turn 200, against turn 20", found["late_ms"], found["early_ms"], 1.25)


def _big_catalog(found: Json) -> Rows:
    yield _ratio("A turn at 100,000 products, against 10,000", found["large"]["ms"], found["small"]["ms"], 2)


def _peers(found: Json) -> Rows:
    peers = dict(found["systems"])
    ours = peers.pop("giftgenius")
    mem0 = min(each["ms"]["p50"] for name, each in peers.items() if name.startswith("mem0"))
    ratio, best = mem0 / ours["ms"]["p50"], max(each["recall"] for each in peers.values())
    figure = f"{ratio:.1f}× ({ms(ours['ms']['p50'])} against {ms(mem0)})"
    yield Row("Memory search, p50, against mem0", "3× as fast", figure, ratio >= 3)
    figure = f"{ours['recall']} against {best}"
    yield Row("Its recall@10, against the best peer", "higher", figure, ours["recall"] > best)
    yield _under("Fusing vector, keyword and relation scores, p99", found["fusion"]["fusing_ms"]["p99"], 20)
    yield _under("Recall end to end, p99", found["fusion"]["whole_ms"]["p99"], 120)


def _vectors(found: Json) -> Rows:
    for name, where in (("spread", f"over {found['users']:,} users"), ("single", "in one collection")):
        p99, recall = found[name]["ms"]["p99"], found[name]["recall"]
        what, figure = f"Top 5 of {found['vectors']:,} vectors {where}, p99", f"{ms(p99)} at {recall:.3f}"
        yield Row(what, "under 50 ms at 0.95 recall", figure, p99 < 50 and recall >= 0.95)


def _concurrency(found: Json) -> Rows:
    allowed = 1.5 * found["wait_s"] + found["own_cpu_s"] + found["postgres_cpu_s"]
    what = f"{found['turns']} turns at once, each waiting 0.5 s on a model"
    target = f"1.5× the wait, plus their CPU time: {allowed:.1f} s"
    yield Row(what, target, f"{found['wall_s']:.1f} s", found["wall_s"] <= allowed)


def _startup(found: Json) -> Rows:
    yield _under("`giftgenius --help`", found["help_ms"]["p50"], 300)
    yield _under("One `giftgenius ask`, with the servers up", found["ask_ms"]["p50"], 4000)


def _memory_use(found: Json) -> Rows:
    sizes = [size for _, size in found["mb"]]
    growth = sizes[-1] / sizes[len(sizes) // 2 - 1] - 1
    figure = f"{found['peak_mb']:,} MB at most, {growth:+.1%} over the second half"
    what = f"A serving process over {found['turns']:,} turns"
    yield Row(what, "under 1,200 MB, and flat", figure, found["peak_mb"] < 1200 and growth <= FLAT)


def _locomo(found: Json) -> Rows:
    recall = found["held_out"]["recall@10"]
    yield Row("LoCoMo recall@10, leaving one conversation out", "0.82", str(recall), recall >= 0.82)


def _compression(found: Json) -> Rows:
    least, drifted = min(e["survive"] for e in found.values()), sum(e["drifted"] for e in found.values())
    what, figure = (
        "Key facts left after ten rounds of summarising",
        f"{least:.1%} at worst, {drifted} drifted",
    )
    yield Row(what, "over 95%, with no drift", figure, least > 0.95 and not drifted)


def _gift_years(found: Json) -> Rows:
    years = found["all_five_years"]
    for name in ("allergies_broken", "gifts_repeated"):
        yield Row(f"Gift years: {name.replace('_', ' ')}", "0", str(years[name]), not years[name])
    right, twice = years["facts_right"], years["questions_asked_twice"] or 0
    yield Row("Gift years: current facts right", "95%", f"{right:.1%}", right >= 0.95)
    yield Row("Gift years: questions asked twice", "under 2%", f"{twice:.1%}", twice < 0.02)


def _chaos(found: Json) -> Rows:
    wrong = sum(found["violations"].values())
    what, figure = "Orders or turns duplicated, lost or unapproved", f"{wrong} in {found['purchases']:,}"
    yield Row(what, "0 in 1,000 purchases", figure, not wrong and found["purchases"] >= 1000)


def _recoverability(found: Json) -> Rows:
    figure = f"{found['cases'] - len(found['failures'])} of {found['cases']}"
    is_met = not found["failures"] and found["cases"] >= 200
    yield Row("Conversations that wake knowing where they stand", "all of 200", figure, is_met)


SPEED = {
    "turn": _turn,
    "long_talk": _long_talk,
    "big_catalog": _big_catalog,
    "peers": _peers,
    "vectors": _vectors,
    "concurrency": _concurrency,
    "startup": _startup,
    "memory_use": _memory_use,
}
QUALITY = {
    "locomo": _locomo,
    "compression": _compression,
    "gift_years": _gift_years,
    "chaos": _chaos,
    "recoverability": _recoverability,
}
