"""How well a reader understands labelled shopper messages. The rules are in data/understanding/README.md."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path

from benchmarks.harness import CACHE, progress
from giftgenius.domain.errors import GiftGeniusError
from giftgenius.domain.money import Money
from giftgenius.domain.people import relation_to_shopper
from giftgenius.domain.reading import Claim, Reader, Reading, Situation
from giftgenius.domain.value import Value
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import RuleReader
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.language.tagging.tagger import Tagger
from giftgenius.language.terms import key, terms, words
from giftgenius.nodes.steps.guessing import Background

DATA = Path(__file__).parent / "data" / "understanding"
TODAY = date(2026, 6, 1)
CURRENCIES = {"en": "USD", "ja": "JPY"}
AVOIDED = {"dislikes", "owns", "given", "allergy", "diet"}
SYNONYMS = {
    "coworker": "colleague",
    "employer": "boss",
    "neighbour": "neighbor",
    "landlady": "landlord",
    "fiancé": "fiance",
    "fiancée": "fiancee",
}
SPARE_KEYWORDS = 2


class Labels(Value):
    relationship: str | None = None
    budget_min: Decimal | None = None
    budget_max: Decimal | None = None
    currency: str | None = None
    likes: tuple[str, ...] | None = None
    """None where likes were not labelled."""
    avoid: tuple[str, ...] = ()


class Example(Value):
    text: str
    labels: Labels


@dataclass(frozen=True)
class Result:
    """One message's counts, and its faults in words."""

    text: str
    counts: Counter[str]
    faults: list[str]
    seconds: float = 0


def load(paths: Iterable[Path]) -> list[Example]:
    lines = [line for path in paths for line in path.read_bytes().splitlines()]
    return [Example.model_validate_json(line) for line in lines if line.strip()]


def score(reader: Reader, examples: Iterable[Example], language: str) -> list[Result]:
    situation = Situation(today=TODAY, currency=CURRENCIES[language], language=language)
    return [_attempt(reader, example, situation) for example in examples]


def figures(results: Iterable[Result]) -> dict[str, tuple[int, int]]:
    """Each score as a numerator and a denominator."""
    total = sum((result.counts for result in results), Counter[str]())
    return {
        "budget right": (total["budget"], total["messages"]),
        "recipient right": (total["recipient"], total["messages"]),
        "likes F1": (2 * total["likes matched"], total["likes labelled"] + total["likes claimed"]),
        "avoid F1": (2 * total["avoid matched"], total["avoid labelled"] + total["avoid claimed"]),
        "dislikes taken for likes": (total["inverted"], total["avoid labelled"]),
        "crashes": (total["crashes"], total["messages"]),
    }


def same_thing(one: str, other: str) -> bool:
    fewer, more = sorted((_keywords(one), _keywords(other)), key=len)
    return bool(fewer) and fewer <= more and len(more - fewer) <= SPARE_KEYWORDS


def _keywords(phrase: str) -> set[str]:
    """A Japanese compound counts as its parts, and a phrase of stop words alone as all of them."""
    return set(words(phrase)) & set(terms(phrase)) or set(words(phrase))


def _attempt(reader: Reader, example: Example, situation: Situation) -> Result:
    """A crash gets everything wrong. A refusal, such as a wrong key, ends the run."""
    began = time.perf_counter()
    try:
        reading = reader.read(example.text, situation)
    except GiftGeniusError:
        raise
    except Exception as error:
        counts = _judge(example, Reading(language=situation.language)).counts
        counts["budget"], counts["recipient"], counts["crashes"] = 0, 0, 1
        return Result(example.text, counts, [f"crashed: {error!r}"])
    seconds = time.perf_counter() - began
    return replace(_judge(example, reading), seconds=seconds)


def _judge(example: Example, reading: Reading) -> Result:
    labels, counts, faults = example.labels, Counter(messages=1), []
    relation = relation_to_shopper(reading.recipient) if reading.recipient else None
    bounds = (reading.budget.floor, reading.budget.ceiling) if reading.budget else (None, None)
    for name, labelled, read in [
        ("budget", _bounds(labels), bounds),
        ("recipient", _term(labels.relationship), _term(relation)),
    ]:
        counts[name] = int(labelled == read)
        if labelled != read:
            faults.append(f"{name}: labelled {labelled}, read {read}")

    claims = [claim for claim in reading.claims if not claim.ended and _about_recipient(claim, reading)]
    likes = _distinct(claim.value for claim in claims if claim.kind == "likes")
    avoid = _distinct(_wording(claim, labels) for claim in claims if claim.kind in AVOIDED)
    for name, things, claimed in [("likes", labels.likes, likes), ("avoid", labels.avoid, avoid)]:
        if things is None:
            continue
        missed, extra = _unmatched(things, claimed)
        counts[f"{name} labelled"], counts[f"{name} claimed"] = len(things), len(claimed)
        counts[f"{name} matched"] = len(things) - len(missed)
        if missed or extra:
            faults.append(f"{name}: missed {missed}, extra {extra}")

    _, false_likes = _unmatched(labels.likes or (), likes)
    inverted = [thing for thing in labels.avoid if any(same_thing(thing, like) for like in false_likes)]
    counts["inverted"] = len(inverted)
    faults += [f"taken for a like: {thing}" for thing in inverted]
    return Result(example.text, counts, faults)


def _bounds(labels: Labels) -> tuple[Money | None, ...]:
    return tuple(
        Money.of(major, labels.currency) if major is not None and labels.currency else None
        for major in (labels.budget_min, labels.budget_max)
    )


def _term(relation: str | None) -> str | None:
    return SYNONYMS.get(relation, relation) if relation else None


def _about_recipient(claim: Claim, reading: Reading) -> bool:
    about, recipient = claim.about, reading.recipient
    if about is None or recipient is None:
        return about is None
    if about.name and recipient.name:
        return about.name == recipient.name
    return relation_to_shopper(about) == relation_to_shopper(recipient)


def _wording(claim: Claim, labels: Labels) -> str:
    """A diet's value is English in every language, so the shopper's word for it is sought in the quote."""
    if claim.kind != "diet" or any(same_thing(label, claim.value) for label in labels.avoid):
        return claim.value
    return next((label for label in labels.avoid if label in claim.quote), claim.value)


def _distinct(phrases: Iterable[str]) -> list[str]:
    return list({key(phrase): phrase for phrase in phrases}.values())


def _unmatched(labelled: Sequence[str], claimed: Sequence[str]) -> tuple[list[str], list[str]]:
    """The labels and the claims left over once they are paired off, the closest first."""
    missed, extra = list(labelled), list(claimed)
    pairs = [(label, claim) for label in labelled for claim in claimed if same_thing(label, claim)]
    for label, claim in sorted(pairs, key=lambda pair: len(_keywords(pair[0]) ^ _keywords(pair[1]))):
        if label in missed and claim in extra:
            missed.remove(label)
            extra.remove(claim)
    return missed, extra


def table(by_language: Mapping[str, Sequence[Result]]) -> str:
    everything = [result for results in by_language.values() for result in results]
    columns = {name: figures(results) for name, results in {**by_language, "all": everything}.items()}
    targets = {
        "budget right": ">= 97%",
        "recipient right": ">= 93%",
        "likes F1": ">= 0.85",
        "avoid F1": ">= 0.85",
        "dislikes taken for likes": "< 1%",
        "crashes": "0",
    }
    rows = [["", *columns, "target"]]
    for name, target in targets.items():
        rows.append([name, *(_cell(name, *column[name]) for column in columns.values()), target])
    rows.append(["median time", *map(_median_time, [*by_language.values(), everything])])
    return "\n".join(f"{name:26}" + "".join(f"{cell:18}" for cell in cells).rstrip() for name, *cells in rows)


def _median_time(results: Sequence[Result]) -> str:
    return f"{statistics.median(result.seconds for result in results) * 1000:.1f} ms" if results else "-"


def _cell(name: str, part: int, whole: int) -> str:
    if not whole:
        return "-"
    return f"{part / whole:.3f}" if name.endswith("F1") else f"{part / whole:.1%} ({part}/{whole})"


@dataclass(frozen=True)
class _BothReadings:
    """As the agent reads a new shopper's first message."""

    second: SecondReader

    def read(self, text: str, situation: Situation) -> Reading:
        return self.second.read(text, situation, lambda _: Background())


def _reader(use_model: bool) -> Reader:
    if not use_model:
        rules = RuleReader(Parsers(CACHE, progress))
        return _BothReadings(SecondReader(rules, Tagger(LocalEmbedder(CACHE, progress))))
    from giftgenius.llm.reader import configured_reader

    return configured_reader()


def _files(language: str, split: str, requests: Path | None) -> list[Path]:
    if requests:
        return [requests / f"{language}.jsonl"]
    return [DATA / f"{language}.{part}.jsonl" for part in ("dev", "heldout") if split in (part, "all")]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.understanding", description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--split", choices=["dev", "heldout", "all"], default="dev")
    source.add_argument("--requests", type=Path, metavar="FOLDER", help="score its en.jsonl and ja.jsonl")
    parser.add_argument("--show-errors", action="store_true", help="list each message that was misread")
    parser.add_argument("--model", action="store_true", help="score the configured chat model")
    args = parser.parse_args(argv)
    if args.show_errors and args.split != "dev":
        parser.error("The held-out messages are never tuned on, so use --show-errors with --split dev.")
    try:
        examples = {language: load(_files(language, args.split, args.requests)) for language in CURRENCIES}
        reader = _reader(args.model)
        by_language = {language: score(reader, each, language) for language, each in examples.items()}
    except (OSError, GiftGeniusError) as error:
        raise SystemExit(str(error)) from error
    if args.show_errors:
        for result in (result for results in by_language.values() for result in results if result.faults):
            print(repr(result.text), *result.faults, sep="\n    ")
    print(table(by_language))


if __name__ == "__main__":
    main()
