"""The local embedder's speed, and its agreement with the same model in float32.

    python -m benchmarks.embedding MODEL_FOLDER CATALOG_CSV

MODEL_FOLDER is the model as published. Each catalog row gives one text: its title and description.
"""

import csv
import json
import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer, Truncation

from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.terms import terms

erf = np.vectorize(math.erf, otypes=[np.float32])


class Float32Bert:
    """BERT as its paper gives it, sharing no code with the embedder."""

    def __init__(self, folder):
        self.weights = load_file(folder / "model.safetensors")
        self.config = json.loads((folder / "config.json").read_text())
        self.pooling = json.loads((folder / "1_Pooling/config.json").read_text())
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(128)
        self.tokenizer = tokenizer.compile()

    def embed(self, texts):
        vectors = np.array([self.pooled(self.tokenizer.encode(text).ids) for text in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def pooled(self, ids):
        word, position, kind = (
            self.weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        x = self.norm(word[ids] + position[: len(ids)] + kind[0], "embeddings")
        for layer in (f"encoder.layer.{n}" for n in range(self.config["num_hidden_layers"])):
            attended = self.linear(self.attention(x, layer), f"{layer}.attention.output.dense")
            x = self.norm(x + attended, f"{layer}.attention.output")
            wide = self.linear(x, f"{layer}.intermediate.dense")
            wide = wide * (1 + erf(wide / math.sqrt(2))) / 2
            x = self.norm(x + self.linear(wide, f"{layer}.output.dense"), f"{layer}.output")
        return x.mean(axis=0) if self.pooling["pooling_mode_mean_tokens"] else x[0]

    def attention(self, x, layer):
        by_head = (len(x), self.config["num_attention_heads"], -1)
        query, key, value = (
            self.linear(x, f"{layer}.attention.self.{name}").reshape(by_head).swapaxes(0, 1)
            for name in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / math.sqrt(query.shape[-1])
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return (shares / shares.sum(axis=-1, keepdims=True) @ value).swapaxes(0, 1).reshape(x.shape)

    def linear(self, x, name):
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, x, name):
        x = x - x.mean(axis=-1, keepdims=True)
        x = x / np.sqrt(x.var(axis=-1, keepdims=True) + self.config["layer_norm_eps"])
        return x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main(model, catalog):
    with catalog.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))[:1000]
    texts = [f"{row['title']}. {row['description']}" for row in rows]
    queries = sorted({f"a gift like {row['title']}" for row in rows})[:100]
    with tempfile.TemporaryDirectory() as cache:
        print(f"convert and load: {seconds(LocalEmbedder(Path(cache), print, str(model)).embed, []):.1f} s")
        embedder = LocalEmbedder(Path(cache), print, str(model))
        print(f"load: {seconds(embedder.embed, []):.1f} s")
        print(f"one query: {statistics.median(seconds(embedder.embed, [q]) for q in queries) * 1000:.1f} ms")
        print(f"products a second: {len(texts) / seconds(embedder.embed, texts):.0f}")
        sample = texts[::10] + queries
        cosines = (embedder.embed(sample) * Float32Bert(model).embed(sample)).sum(axis=1)
    print(
        f"cosine with float32 over {len(sample)} texts: mean {cosines.mean():.4f}, least {cosines.min():.4f}"
    )
    print(f"products a second through terms(): {len(texts) / seconds(list, map(terms, texts)):.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
