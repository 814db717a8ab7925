"""Files and searches conversations with mem0. It runs in mem0's own environment, on our embedder.

A job comes as JSON on standard input, and each search's ids and milliseconds go to standard output.
"""

import json
import sys
import time
from pathlib import Path

from mem0 import Memory

from giftgenius.language.embedding.encoder import Encoder


class _Embedder:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    def embed(self, text: str, _action: str | None = None) -> list[float]:
        return self._encoder.encode(text).tolist()

    def embed_batch(self, texts: list[str], _action: str | None = None) -> list[list[float]]:
        return [self.embed(text) for text in texts]


def main() -> None:
    job = json.load(sys.stdin)
    encoder = Encoder(Path(job["model"]))
    job["store"]["config"]["embedding_model_dims"] = encoder.width
    # mem0 makes clients for a hosted model and embedder whether or not they are used. Neither is.
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    memory = Memory.from_config({"vector_store": job["store"], "llm": unused, "embedder": unused})
    memory.embedding_model = _Embedder(encoder)
    for user_id, message_id, text in job["messages"]:
        memory.add(text, user_id=user_id, metadata={"message": message_id}, infer=False)
    if job["store"]["provider"] == "pgvector":
        with memory.vector_store._get_cursor(commit=True) as cursor:
            cursor.execute("ANALYZE")
    answers = []
    for user_id, question in job["questions"]:
        started = time.perf_counter()
        found = memory.search(question, filters={"user_id": user_id}, top_k=10, threshold=0)["results"]
        answers.append(
            ([each["metadata"]["message"] for each in found], (time.perf_counter() - started) * 1000)
        )
    first_user, _, first_text = job["messages"][0]
    if job["store"]["provider"] == "pgvector" and not memory.vector_store.keyword_search(
        query=first_text.partition(":")[0], filters={"user_id": first_user}
    ):
        sys.exit("mem0's keyword search finds nothing, so this would not measure its hybrid search.")
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
