"""How well `search(sure=True)` tells what was said from what never was.

python -m benchmarks.recall_sure
"""

import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from benchmarks.harness import CACHE, progress, scratch_database
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.stores.archive import Archive

SHOPPERS: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def measure(memory: Memory, user_id: str) -> dict[str, Any]:
    memories, never = SHOPPERS[user_id]["memories"], SHOPPERS[user_id]["never"]
    at = datetime(2026, 1, 5, tzinfo=UTC)
    said = [{"id": str(n), "speaker": "", "text": text, "at": at} for n, text in enumerate(memories)]
    memory.add(user_id, said, conversation_id="chat")

    def found(question: str) -> list[str]:
        return [each.text for each in memory.search(user_id, question, k=3, sure=True)]

    asked = [(question, text) for text, questions in memories.items() for question in questions]
    return {
        "answerable": len(asked),
        "missed": [question for question, text in asked if text not in found(question)],
        "unanswerable": len(never),
        "wrongly_answered": [question for question in never if found(question)],
    }


def main() -> None:
    with scratch_database() as db, tempfile.TemporaryDirectory() as folder:
        memory = Memory(
            Journal(db, LocalEmbedder(CACHE, progress), lambda: datetime.now(UTC), Archive(folder))
        )
        print(json.dumps({name: measure(memory, name) for name in SHOPPERS}, indent=2, ensure_ascii=False))


if __name__ == "__main__":
    main()
