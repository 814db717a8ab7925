"""The default embedding model in torch, frozen, with the parts that are learnt."""

from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

from giftgenius.language.embedding import source
from giftgenius.language.tagging.labels import LABELS, PURPOSES

RANK, DROPOUT = 16, 0.1
_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
"""A processor without bfloat16 emulates it, many times more slowly."""
_MAPS = (
    *(f"attention.self.{part}" for part in ("query", "key", "value")),
    *(f"{part}.dense" for part in ("attention.output", "intermediate", "output")),
)
"""In the order of the converted graph, which is how `grafting` pairs them with their adapters."""


class Network(nn.Module):
    def __init__(self, published: Path, architecture: source.Architecture) -> None:
        super().__init__()
        self._shape = architecture
        with safe_open(published / source.WEIGHTS, "pt") as file:
            self._frozen = {name: file.get_tensor(name) for name in file.keys() if "word_emb" not in name}  # noqa: SIM118
        self._maps = [f"encoder.layer.{n}.{part}" for n in range(architecture.layers) for part in _MAPS]
        for name in (f"{each}.{part}" for each in self._maps for part in ("weight", "bias")):
            self._frozen[name] = self._frozen[name].to(_PRECISION)
        sizes = [self._frozen[f"{name}.weight"].shape for name in self._maps]
        self.down = nn.ParameterList(torch.randn(RANK, inputs) / inputs**0.5 for _, inputs in sizes)
        self.up = nn.ParameterList(torch.zeros(outputs, RANK) for outputs, _ in sizes)
        self.labels = nn.Linear(architecture.width, len(LABELS))
        self.purposes = nn.Linear(architecture.width, len(PURPOSES))

    def forward(self, tokens: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        positions = self._frozen["embeddings.position_embeddings.weight"][: tokens.shape[1]]
        positions = positions + self._frozen["embeddings.token_type_embeddings.weight"][0]
        hidden = self._dropped(self._norm(tokens + positions, "embeddings")).to(_PRECISION)
        for layer in range(self._shape.layers):
            hidden = self._layer(hidden, present, layer)
        hidden = self._dropped(hidden.float())
        pooled = (hidden * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        return self.labels(hidden), self.purposes(pooled)

    def _layer(self, hidden: Tensor, present: Tensor, layer: int) -> Tensor:
        first, name = layer * len(_MAPS), f"encoder.layer.{layer}"
        # Attention over so few pieces is several times quicker in full precision.
        query, key, value = (
            self._linear(hidden, first + n).unflatten(-1, (self._shape.heads, -1)).transpose(1, 2).float()
            for n in range(3)
        )
        attended = functional.scaled_dot_product_attention(query, key, value, present[:, None, None])
        attended = self._linear(attended.transpose(1, 2).flatten(2).to(_PRECISION), first + 3)
        hidden = self._norm(hidden + attended, f"{name}.attention.output")
        narrowed = self._linear(functional.gelu(self._linear(hidden, first + 4)), first + 5)
        return self._norm(hidden + narrowed, f"{name}.output")

    def _linear(self, hidden: Tensor, place: int) -> Tensor:
        weight, bias = (self._frozen[f"{self._maps[place]}.{part}"] for part in ("weight", "bias"))
        rows = hidden.flatten(0, 1)
        narrow = functional.linear(rows, self.down[place].to(_PRECISION))
        whole = torch.addmm(functional.linear(rows, weight, bias), narrow, self.up[place].to(_PRECISION).T)
        return whole.unflatten(0, hidden.shape[:2])

    def _norm(self, hidden: Tensor, name: str) -> Tensor:
        gain, bias = (self._frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(hidden, gain.shape, gain, bias, self._shape.epsilon)

    def _dropped(self, hidden: Tensor) -> Tensor:
        return functional.dropout(hidden, DROPOUT, self.training)
