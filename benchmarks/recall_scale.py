"""Search time as one user's memory grows, and once the largest has been archived.

python -m benchmarks.recall_scale

The texts are generated, 2,000 distinct ones with their real vectors, repeated to each size.
"""

import json
import random
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np

from benchmarks.compression import WORDS
from benchmarks.harness import CACHE, progress, scratch_database
from giftgenius.domain.entry import Entry
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.memory.forgetting import Forgetting
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.memory.recall.indexing import indexed
from giftgenius.stores.archive import Archive
from giftgenius.stores.journal_rows import Row

SIZES = (700, 2900, 100_000)
NOW = datetime(2026, 1, 1, tzinfo=UTC)
THINGS, FORMS = (WORDS["en"][name].split("|") for name in ("things", "plain"))
NEEDLE = "My godson keeps a tortoise."


def fill(journal: Journal, user_id: str, size: int, distinct: list[Row]) -> None:
    """The oldest entry is the only one about a tortoise."""
    journal.write(user_id, [_entry(NEEDLE, size)])
    rows = []
    for number in range(1, size):
        row = distinct[number % len(distinct)]
        rows.append(replace(row, entry=_entry(row.entry.text, size - number)))
    for start in range(0, size, 1000):
        journal.table.write(user_id, rows[start : start + 1000])
    journal.db.execute("VACUUM ANALYZE journal")


def measure(journal: Journal, user_id: str, chance: random.Random) -> dict[str, object]:
    memory = Memory(journal)

    def timed() -> float:
        query = f"Who wanted {chance.choice(THINGS)} under ${chance.randrange(9999)}?"
        start = time.perf_counter()
        memory.search(user_id, query)
        return (time.perf_counter() - start) * 1000

    first, steady, after_write = timed(), [timed() for _ in range(100)], []
    for number in range(30):
        journal.write(user_id, [_entry("One more thing.", -number)])
        after_write.append(timed())
    return {
        "first_ms": round(first),
        "p50_ms": round(np.median(steady), 1),
        "p99_ms": round(np.percentile(steady, 99), 1),
        "p50_after_a_write_ms": round(np.median(after_write), 1),
        "finds_the_oldest": memory.search(user_id, "Who has a pet turtle?")[0].text == NEEDLE,
    }


def _entry(text: str, hours_ago: int) -> Entry:
    at = NOW - timedelta(hours=hours_ago)
    return Entry(id=str(hours_ago), kind="message", text=text, at=at, conversation_id=str(hours_ago // 20))


def main() -> None:
    chance, embedder, report = random.Random(0), LocalEmbedder(CACHE, progress), {}
    texts = sorted({form.format(f"{a} and {b}") for form in FORMS for a in THINGS for b in THINGS})
    distinct = indexed([Row(_entry(text, 0)) for text in chance.sample(texts, 2000)], embedder)
    with scratch_database() as db, tempfile.TemporaryDirectory() as folder:
        journal = Journal(db, embedder, lambda: NOW, Archive(folder))
        for size in SIZES:
            progress(f"Writing {size:,} entries")
            fill(journal, str(size), size, distinct)
            report[str(size)] = measure(journal, str(size), chance)
        progress("Archiving")
        Forgetting(journal, Archive(folder), journal.clock).run()
        db.execute("VACUUM ANALYZE journal")
        report["archived"] = measure(journal, str(SIZES[-1]), chance)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
