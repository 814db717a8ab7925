"""How often a question about the shop gets the right passage, and an unanswerable one gets none.

python -m benchmarks.knowledge [--outside FOLDER] [--misses]
"""

import argparse
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import yaml

from benchmarks.harness import CACHE, progress, scratch_database
from giftgenius.knowledge.library import Knowledge
from giftgenius.language.embedding.local import LocalEmbedder

HERE = Path(__file__).parent / "shop_questions"
DEMO = Path(__file__).parents[1] / "giftgenius" / "demo" / "policies"


def verdict(knowledge: Knowledge, question: str, answer: str | None) -> str:
    found = knowledge.search(question, language="en" if question.isascii() else "ja")
    if answer is None:
        return "unanswerable, quoted anyway" if found else "unanswerable, nothing quoted"
    if not found:
        return "answerable, nothing quoted"
    return "answerable, right first" if answer in found[0].text else "answerable, wrong first"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outside", type=Path, help="the Gatsby FAQ and Luma's delivery page")
    parser.add_argument("--misses", action="store_true", help="list each question that went wrong")
    options = parser.parse_args()
    folders = {"demo": DEMO, "outside": options.outside}
    with scratch_database() as db:
        knowledge = Knowledge(db, LocalEmbedder(CACHE, progress), lambda: datetime.now(UTC), lambda _: None)
        for split, shops in yaml.safe_load((HERE / "questions.yaml").read_bytes()).items():
            counts: Counter[str] = Counter()
            for shop, questions in shops.items():
                if not (folder := folders.get(shop, HERE / shop)):
                    continue
                names = knowledge.add(folder).added
                for question, answer in questions.items():
                    counts[outcome := verdict(knowledge, question, answer)] += 1
                    if options.misses and outcome not in (
                        "answerable, right first",
                        "unanswerable, nothing quoted",
                    ):
                        progress(f"{split} {shop}: {question} ({outcome})")
                for name in names:
                    knowledge.remove(name)
            print(split, *(f"  {count:3} {outcome}" for outcome, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
