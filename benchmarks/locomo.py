"""Recall@10 on LoCoMo, through `Memory.add` and `Memory.search`.

python -m benchmarks.locomo PATH           the shipped weights
python -m benchmarks.locomo PATH --fit     each conversation with weights fitted on the others
python -m benchmarks.locomo PATH --save    the same, then ship the weights fitted on them all
"""

import argparse
import json
import re
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from benchmarks.harness import CACHE, progress, scratch_database
from benchmarks.recall_fit import Example, examples, fit
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.memory.recall.ranking import WEIGHTS_FILE
from giftgenius.stores.archive import Archive

CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}


@dataclass(frozen=True)
class Question:
    text: str
    category: int
    evidence: frozenset[str]


@dataclass(frozen=True)
class Conversation:
    user_id: str
    sessions: dict[str, list[dict[str, Any]]]
    questions: list[Question]


def load(path: Path) -> list[Conversation]:
    return [
        Conversation(each["sample_id"], dict(_sessions(each["conversation"])), list(_questions(each["qa"])))
        for each in json.loads(path.read_bytes())
    ]


def _sessions(conversation: dict[str, Any]) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for name, turns in conversation.items():
        if re.fullmatch(r"session_\d+", name):
            at = datetime.strptime(conversation[f"{name}_date_time"], "%I:%M %p on %d %B, %Y").replace(
                tzinfo=UTC
            )
            yield (
                name,
                [{"id": t["dia_id"], "speaker": t["speaker"], "text": _text(t), "at": at} for t in turns],
            )


def _text(turn: dict[str, Any]) -> str:
    return turn["text"] + (f" [shares a photo: {turn['blip_caption']}]" if turn.get("blip_caption") else "")


def _questions(listed: list[dict[str, Any]]) -> Iterator[Question]:
    for each in listed:
        parts = (part for entry in each["evidence"] for part in re.split(r"[;,\s]+", entry))
        evidence = frozenset(part for part in parts if re.fullmatch(r"D\d+:\d+", part))
        if evidence and each["category"] in CATEGORIES:
            yield Question(each["question"], each["category"], evidence)


def score(memory: Memory, conversation: Conversation) -> Iterator[tuple[int, float, float]]:
    """Each question's category, recall and milliseconds."""
    for question in conversation.questions:
        start = time.perf_counter()
        found = {each.message_id for each in memory.search(conversation.user_id, question.text, k=10)}
        elapsed = (time.perf_counter() - start) * 1000
        yield question.category, len(found & question.evidence) / len(question.evidence), elapsed


def evaluate(journal: Journal, conversations: list[Conversation], weights: dict[str, Any]) -> dict[str, Any]:
    scored = {
        each.user_id: list(score(Memory(journal, weights=weights.get(each.user_id)), each))
        for each in conversations
    }
    category, recall, elapsed = np.array([row for rows in scored.values() for row in rows]).T
    return {
        "questions": len(recall),
        "recall@10": round(recall.mean(), 3),
        "by_category": {CATEGORIES[n]: round(recall[category == n].mean(), 3) for n in np.unique(category)},
        "by_conversation": {
            user: round(np.mean([row[1] for row in rows]), 3) for user, rows in scored.items()
        },
        "search_ms": {f"p{n}": round(np.percentile(elapsed, n), 1) for n in (50, 95, 99)},
    }


def held_out(journal: Journal, conversations: list[Conversation], save: bool) -> dict[str, Any]:
    made: dict[str, list[Example]] = {
        each.user_id: examples(journal, each.user_id, [(q.text, q.evidence) for q in each.questions])
        for each in conversations
    }

    def without(user_id: str | None) -> dict[str, float]:
        return fit([example for user, own in made.items() if user != user_id for example in own])

    if save:
        note = "# Written by `python -m benchmarks.locomo PATH --save`.\n"
        Path(str(WEIGHTS_FILE)).write_text(note + yaml.safe_dump(without(None), sort_keys=False))
    return evaluate(journal, conversations, {user_id: without(user_id) for user_id in made})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--save", action="store_true")
    options = parser.parse_args()
    conversations = load(options.path)
    if (options.fit or options.save) and len(conversations) < 2:
        parser.error("leaving one conversation out needs at least two")
    with scratch_database() as db, tempfile.TemporaryDirectory() as folder:

        def journal() -> Journal:  # A new embedder has no query's vector cached, which keeps times true.
            return Journal(db, LocalEmbedder(CACHE, progress), lambda: datetime.now(UTC), Archive(folder))

        memory = Memory(journal())
        for conversation in conversations:
            progress(f"Adding {conversation.user_id}")
            for name, messages in conversation.sessions.items():
                memory.add(conversation.user_id, messages, conversation_id=name)
        report = {}
        if options.fit or options.save:
            report["held_out"] = held_out(journal(), conversations, options.save)
            del report["held_out"]["search_ms"]
        report["shipped_weights"] = evaluate(journal(), conversations, {})
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
