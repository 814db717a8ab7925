"""How well contact details are found: `python -m benchmarks.scrubbing [DATA_FOLDER] [--errors]`."""

import argparse
import csv
import json
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from giftgenius.privacy.detect.scan import scan

DATA = Path(__file__).parent / "data" / "scrubbing"
KINDS = ("address", "phone", "email", "token", "card")


class Message(NamedTuple):
    text: str
    labels: list[tuple[str, set[int]]]
    """Each detail's kind, and the places of its letters and digits."""
    expect_address: bool


def messages(name: str) -> Iterator[Message]:
    """A line marks each detail as «kind:text», and starts with ? if an address was just asked for."""
    for line in (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()[1:]:
        text, labels = "", []
        for kind, inside, outside in re.findall(r"«(\w+):([^»]*)»|([^«]+)", line.removeprefix("?")):
            start, text = len(text), text + (inside or outside).replace(r"\n", "\n")
            if kind:
                labels.append((kind, _places(text, start, len(text))))
        yield Message(text, labels, line.startswith("?"))


def _places(text: str, start: int, end: int) -> set[int]:
    return {place for place in range(start, end) if text[place].isalnum()}


def judge(message: Message) -> Iterator[tuple[str, str]]:
    """A kind and a verdict for each label (caught, missed) and each finding (right, too wide, false)."""
    details = scan(message.text, expect_address=message.expect_address)
    found = [(each.kind, _places(message.text, each.start, each.end)) for each in details]
    hidden = set().union(*(places for _, places in found))
    private = set().union(*(places for _, places in message.labels))
    for kind, places in message.labels:
        if kind in KINDS:
            yield kind, "caught" if places <= hidden else "missed"
    for kind, places in found:
        # A caption between two details of one address, such as "Phone:", goes with them.
        inner = set(range(min(places & private), max(places & private))) if places & private else set()
        yield kind, "right" if places <= private | inner else "too wide" if places & private else "false"


def report(name: str, errors: bool) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    labelled = list(messages(name))
    for message in labelled:
        for kind, verdict in judge(message):
            counts[kind][verdict] += 1
            counts["all"][verdict] += 1
            if errors and verdict not in ("caught", "right"):
                found = scan(message.text, expect_address=message.expect_address)
                print(
                    f"  {verdict} {kind}: {message.text!r} {[message.text[f.start : f.end] for f in found]}"
                )
    print(f"{name}: {len(labelled)} messages, {sum(not each.labels for each in labelled)} with no detail")
    for kind in (*KINDS, "all"):
        count = counts[kind]
        labels, findings = (
            count["caught"] + count["missed"],
            count["right"] + count["too wide"] + count["false"],
        )
        print(
            f"  {kind:8} recall {count['caught'] / labels:.3f} ({count['caught']}/{labels})"
            f"  precision {count['right'] / max(findings, 1):.3f} ({count['right']}/{findings})"
        )


def outside_texts(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Texts that should hold no contact details: every cell of each catalog, and each request."""
    for path in sorted(folder.glob("catalogs/*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield path.name, sorted({cell for row in csv.reader(file) for cell in row})
    for path in sorted(folder.glob("requests/*.jsonl")):
        yield path.name, [json.loads(line)["text"] for line in path.read_text(encoding="utf-8").splitlines()]


def milliseconds(work: Callable[[], object], repeats: int = 21) -> float:
    def once() -> float:
        start = time.thread_time()
        work()
        return (time.thread_time() - start) * 1000

    return statistics.median(once() for _ in range(repeats))


def speed() -> None:
    clean = [each.text for each in messages("tuning") if not each.labels]
    print(f"a message with no detail: {milliseconds(lambda: [scan(t) for t in clean]) / len(clean):.3f} ms")
    for piece in [
        "1 ",
        "1-",
        "a@",
        "a",
        "1 Main St ",
        "市1",
        "東京都港区1-1 ",
        "415-555-0132 ",
        "A1 1AA, ",
        " ",
    ]:
        small, large = (piece * (size // len(piece)) for size in (10_000, 100_000))
        times = [
            milliseconds(lambda text=text: scan(text, expect_address=True), 1) for text in (small, large)
        ]
        print(f"{piece!r} repeated to 10,000 and 100,000 characters: {times[0]:.0f} and {times[1]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="holds catalogs/*.csv and requests/*.jsonl")
    parser.add_argument(
        "--errors", action="store_true", help="list the mistakes, except on the held-out sets"
    )
    arguments = parser.parse_args()
    report("tuning", arguments.errors)
    report("held_out", errors=False)
    report("careless", errors=False)
    for name, texts in outside_texts(arguments.folder) if arguments.folder else ():
        alarms = [text[found.start : found.end] for text in texts for found in scan(text)]
        print(f"{name}: {len(alarms)} alarms in {len(texts)} texts", alarms if arguments.errors else "")
    speed()


if __name__ == "__main__":
    main()
