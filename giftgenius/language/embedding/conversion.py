"""Turns a BERT model's float32 weights into an int8 ONNX graph, which needs no torch to run."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import SafetensorError, safe_open

from giftgenius.language.embedding import encoder, source

_FUSED = "com.microsoft"
# Seven bits: processors without VNNI add pairs of products in 16 bits, which eight would overflow.
_WEIGHT_LIMIT = 63
_BLOCK = 128
_INT8_INPUTS = 4
_ROWS_AT_ONCE = 8192


def convert(model: str, published: Path, folder: Path) -> None:
    """Write the files that `encoder.Encoder` reads."""
    architecture = source.read_architecture(model, published)
    source.require_files(model, published, source.WEIGHTS, source.TOKENIZER)
    try:
        with safe_open(published / source.WEIGHTS, "np") as weights:
            onnx.save(_Bert(weights, architecture).build(), folder / encoder.GRAPH)
            token_vectors = weights.get_slice("embeddings.word_embeddings.weight")
            _write_token_table(token_vectors, folder / encoder.TOKEN_TABLE)
    except (SafetensorError, TypeError) as error:
        raise source.unusable(model, f"its {source.WEIGHTS} cannot be read ({error})") from error
    shutil.copyfile(published / source.TOKENIZER, folder / encoder.TOKENIZER)


def _quantize(rows: NDArray[Any], limit: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers within the limit, and for each row the scale that restores it."""
    rows = rows.astype(np.float32)
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-12) / limit
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def _write_token_table(vectors: Any, path: Path) -> None:
    """Most of the model, kept out of the graph so that a process reads only the rows it uses."""
    count, width = vectors.get_shape()
    table = np.empty(count, [("scale", np.float32), ("steps", np.int8, width)])
    for start in range(0, count, _ROWS_AT_ONCE):
        rows = slice(start, min(start + _ROWS_AT_ONCE, count))
        table["steps"][rows], table["scale"][rows] = _quantize(vectors[rows], 127)
    np.save(path, table)


class _Bert:
    """The graph from one text's token vectors to its pooled vector. Each method returns its output's name."""

    def __init__(self, weights: Any, architecture: source.Architecture) -> None:
        self._weights = weights
        self._architecture = architecture
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def build(self) -> onnx.ModelProto:
        hidden = self._add_and_norm("tokens", self._positions(), "embeddings")
        for layer in range(self._architecture.layers):
            hidden = self._layer(hidden, f"encoder.layer.{layer}")
        tokens = helper.make_tensor_value_info(
            "tokens", TensorProto.FLOAT, [1, "n", self._architecture.width]
        )
        pooled = helper.make_tensor_value_info(self._pool(hidden), TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "bert", [tokens], [pooled], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _positions(self) -> str:
        table = self._weight("embeddings.position_embeddings.weight")[: encoder.MOST_TOKENS]
        table = table + self._weight("embeddings.token_type_embeddings.weight")[0]
        length = self._node("Shape", "tokens", start=1, end=2)
        return self._node("Slice", table[None], np.array([0]), length, np.array([1]))

    def _layer(self, hidden: str, layer: str) -> str:
        projections = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        query, key, value = (self._linear(hidden, name) for name in projections)
        heads = self._architecture.heads
        attended = self._node("MultiHeadAttention", query, key, value, domain=_FUSED, num_heads=heads)
        attended = self._linear(attended, f"{layer}.attention.output.dense")
        hidden = self._add_and_norm(attended, hidden, f"{layer}.attention.output")
        widened = self._node("Gelu", self._linear(hidden, f"{layer}.intermediate.dense"), domain=_FUSED)
        narrowed = self._linear_in_blocks(widened, f"{layer}.output.dense")
        return self._add_and_norm(narrowed, hidden, f"{layer}.output")

    def _pool(self, hidden: str) -> str:
        if self._architecture.pools_by_mean:
            return self._node("ReduceMean", hidden, axes=[1], keepdims=0)
        return self._node("Gather", hidden, np.array(0), axis=1)

    def _linear(self, hidden: str, name: str) -> str:
        steps, scales = _quantize(self._weight(f"{name}.weight"), _WEIGHT_LIMIT)
        bias = self._weight(f"{name}.bias")
        return self._node("DynamicQuantizeMatMul", hidden, steps.T, scales, "", bias, domain=_FUSED)

    def _linear_in_blocks(self, hidden: str, name: str) -> str:
        """Slower, with a scale for each block: for inputs whose few huge values would flatten the rest."""
        weight, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        outputs, inputs = weight.shape
        steps, scales = _quantize(np.pad(weight, [(0, 0), (0, -inputs % _BLOCK)]).reshape(-1, _BLOCK), 127)
        unsigned = (steps.astype(np.int16) + 128).astype(np.uint8).reshape(outputs, -1, _BLOCK)
        layout = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": _INT8_INPUTS}
        scales = scales.reshape(outputs, -1)
        return self._node("MatMulNBits", hidden, unsigned, scales, "", "", bias, domain=_FUSED, **layout)

    def _add_and_norm(self, hidden: str, skipped: str, name: str) -> str:
        gain, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        epsilon = self._architecture.epsilon
        return self._node(
            "SkipLayerNormalization", hidden, skipped, gain, bias, domain=_FUSED, epsilon=epsilon
        )

    def _weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(name), np.float32)

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name
