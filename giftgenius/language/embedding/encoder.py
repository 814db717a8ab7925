"""Runs a converted model."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from giftgenius.domain.ports import Vectors

GRAPH = "graph.onnx"
TOKEN_TABLE = "tokens.npy"
TOKENIZER = "tokenizer.json"
MOST_TOKENS = 128
_MOST_CHARACTERS = 32 * MOST_TOKENS


class Encoder:
    """One text a run, on one core; any number of threads may call it.

    Activations are quantized over all that a run holds, so in a batch each text's vector would depend on
    its neighbours. Alone it is always the same, and nothing is spent on padding.
    """

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._table = np.load(folder / TOKEN_TABLE, mmap_mode="r")
        self._session = session_of(folder / GRAPH)

    @property
    def width(self) -> int:
        return int(self._table["steps"].shape[1])

    def encode(self, text: str) -> Vectors:
        vector: Vectors = self._session.run(None, {"tokens": self.tokens(self.ids(text))[None]})[0][0]
        return vector / np.linalg.norm(vector)

    def ids(self, text: str) -> list[int]:
        text = text[:_MOST_CHARACTERS].encode(errors="replace").decode()  # Lone surrogates are not UTF-8.
        return list(self._tokenizer.encode(text).ids)

    def tokens(self, ids: list[int]) -> Vectors:
        """What the model takes in for each piece."""
        rows = self._table[ids]
        vectors: Vectors = rows["steps"] * rows["scale"][:, None]
        return vectors


def session_of(graph: Path) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # Read at import, which itself reports.
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # Built fused.
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
