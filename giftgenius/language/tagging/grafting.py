"""Makes the tagger's graph out of the embedding model's, so that only the difference has to be shipped.

The difference is a pair of thin matrices beside each linear map (LoRA), and two output layers.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

_LINEAR = ("DynamicQuantizeMatMul", "MatMulNBits")
_POOLING = "ReduceMean"


def graft(trunk: Path, adapters: Path, target: Path) -> None:
    model, learnt = onnx.load(trunk), load_file(adapters)
    graph = model.graph
    nodes: list[onnx.NodeProto] = []

    def add(operator: str, *inputs: str | NDArray[Any], output: str = "") -> str:
        names = [each if isinstance(each, str) else f"learnt_{len(nodes)}" for each in inputs]
        for name, each in zip(names, inputs, strict=True):
            if not isinstance(each, str):
                graph.initializer.append(numpy_helper.from_array(each.astype(np.float32), name))
        nodes.append(helper.make_node(operator, names, [output or f"grafted_{len(nodes)}"]))
        return str(nodes[-1].output[0])

    def head(name: str, hidden: str) -> None:
        scores = add("Add", add("MatMul", hidden, learnt[f"{name}.weight"].T), learnt[f"{name}.bias"])
        graph.output.append(helper.make_tensor_value_info(add("Softmax", scores), TensorProto.FLOAT, None))

    del graph.output[:]
    place = 0
    for node in graph.node:
        nodes.append(node)
        if node.op_type in _LINEAR:
            whole, node.output[0] = node.output[0], f"trunk_{place}"
            narrow = add("MatMul", node.input[0], learnt[f"down.{place}"].T)
            add("Add", node.output[0], add("MatMul", narrow, learnt[f"up.{place}"].T), output=whole)
            place += 1
        elif node.op_type == _POOLING:
            head("labels", node.input[0])
            head("purposes", node.output[0])
    model.graph.CopyFrom(helper.make_graph(nodes, "tagger", graph.input, graph.output, graph.initializer))
    onnx.save(model, target)
