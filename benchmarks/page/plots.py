"""Three small SVGs, which come out the same from the same results."""

from pathlib import Path
from typing import Any

from benchmarks.speed.bench import Json

SYSTEMS = {
    "giftgenius": "GiftGenius",
    "mem0_qdrant": "mem0 on Qdrant, without BM25",
    "mem0_pgvector": "mem0 on pgvector",
    "store": "LangGraph's PostgresStore",
}
_OURS, _THEIRS = "#b4432f", "#8a94a0"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "giftgenius",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def draw(results: Json, folder: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    for name, plot in {"turn": _turn, "peers": _peers, "memory_use": _memory_use}.items():
        if name in results:
            with matplotlib.rc_context(_STYLE):
                figure = Figure((7, 2.4), layout="constrained")
                plot(figure, results[name])
                figure.savefig(folder / f"benchmark-{name.replace('_', '-')}.svg", metadata={"Date": None})


def _turn(figure: Any, turn: Json) -> None:
    axes, parts = figure.subplots(), turn["profile"]["ms"]
    axes.bar_label(axes.barh(list(parts), list(parts.values()), color=_OURS), padding=3)
    axes.set_xlabel("Milliseconds in a mean turn")
    axes.invert_yaxis()


def _peers(figure: Any, peers: Json) -> None:
    systems = {label: peers["systems"][name] for name, label in SYSTEMS.items() if name in peers["systems"]}
    columns = {
        "Median search, ms": [round(each["ms"]["p50"], 1) for each in systems.values()],
        "Recall@10": [each["recall"] for each in systems.values()],
    }
    for axes, (title, values) in zip(figure.subplots(1, 2, sharey=True), columns.items(), strict=True):
        bars = axes.barh(list(systems), values, color=[_OURS] + [_THEIRS] * (len(systems) - 1))
        axes.bar_label(bars, padding=3)
        axes.set_xlabel(title)
    axes.invert_yaxis()


def _memory_use(figure: Any, use: Json) -> None:
    axes = figure.subplots()
    axes.plot(*zip(*use["mb"], strict=True), color=_OURS, label="Resident")
    axes.axhline(1200, color=_THEIRS, linestyle="--", label="Target")
    axes.set(xlabel="Turns", ylabel="MB", ylim=(0, None))
    axes.legend(loc="lower right", frameon=False)
