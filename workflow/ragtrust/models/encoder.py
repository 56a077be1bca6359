"""The trained judge's network: a DeBERTa-v3 NLI model with a low-rank adapter, which labels several hypotheses at once.

transformers projects all relative positions anew in every pass, and gathers them for every pair of tokens. Here they
are projected once and aligned by a change of strides, and attention is torch's fused kernel."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

Weights = dict[str, Tensor]
ADAPTED = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"


@dataclass(frozen=True)
class Tokens:
    ids: Sequence[int]
    spans: Sequence[Sequence[int]]
    """For each hypothesis: the place of the marker that opens it, and the end of its tokens."""


def quickest_dtype(device: torch.device) -> torch.dtype:
    """Without the hardware for it, bfloat16 is slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float32
    return torch.bfloat16 if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else torch.float32


def linears(config: Mapping[str, Any]) -> list[str]:
    return [f"deberta.encoder.layer.{at}.{name}" for at in range(config["num_hidden_layers"]) for name in ADAPTED]


def new_adapter(base: Weights, config: Mapping[str, Any], rank: int) -> Weights:
    """It changes nothing yet. Yes and no start as the base's entailed and not entailed."""
    adapter = {}
    for name in linears(config):
        rows, columns = base[f"{name}.weight"].shape
        adapter |= {
            f"{name}.down": torch.randn(rank, columns) / math.sqrt(columns),
            f"{name}.up": torch.zeros(rows, rank),
        }
    entails = next(int(at) for at, label in config["id2label"].items() if label.lower().startswith("entail"))
    for part in ("weight", "bias"):
        own = base[f"classifier.{part}"].float().cpu()
        rest = own[[at for at in range(len(own)) if at != entails]].mean(0)
        adapter[f"labels.{part}"] = torch.stack([own[entails], rest, torch.zeros_like(rest)])
    return adapter | {"faults.weight": torch.zeros(1, config["hidden_size"]), "faults.bias": torch.zeros(1)}


def merged(base: Weights, adapter: Weights, config: Mapping[str, Any]) -> Weights:
    changed = {
        f"{name}.weight": torch.addmm(base[f"{name}.weight"].float(), adapter[f"{name}.up"], adapter[f"{name}.down"])
        for name in linears(config)
    }
    return base | changed | {name: one for name, one in adapter.items() if not name.endswith((".up", ".down"))}


class Encoder:
    """The matrix products are in `dtype`, and all else in float32."""

    def __init__(self, weights: Weights, config: Mapping[str, Any], dtype: torch.dtype, dropout: float = 0.0) -> None:
        self._config, self._dtype, self._dropout = config, dtype, dropout
        self._layers = [f"deberta.encoder.layer.{at}" for at in range(config["num_hidden_layers"])]
        fast = {f"{name}.{part}" for name in linears(config) for part in ("weight", "bias")}
        self._weights = {
            name: one if name == EMBEDDINGS else one.to(dtype if name in fast else torch.float32)
            for name, one in weights.items()
        }
        self._device = weights[EMBEDDINGS].device
        # torch's default library leaves AVX-512 unused on AMD's processors, and takes twice as long.
        self._by_onednn = (
            self._device.type == "cpu"
            and torch.backends.cpu.get_cpu_capability() == "AVX512"
            and not any(one.requires_grad for one in weights.values())
        )
        table = self._norm("deberta.encoder.LayerNorm", self._weights["deberta.encoder.rel_embeddings.weight"])
        self._positions = [
            [
                self._by_head(self._linear(f"{layer}.attention.self.{part}_proj", table[None]))
                for part in ("query", "key")
            ]
            for layer in self._layers
        ]

    def __call__(self, batch: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """The logits of yes, no and other for each hypothesis, and for each token the logit that it is at fault."""
        length = max(len(one.ids) for one in batch)
        ids = torch.tensor([[*one.ids, *[-1] * (length - len(one.ids))] for one in batch], device=self._device)
        is_padded = any(len(one.ids) < length for one in batch)
        states = self.states(ids.clamp(min=0), ids < 0 if is_padded else None)
        faults = functional.linear(states, self._weights["faults.weight"], self._weights["faults.bias"])[..., 0]
        spans = torch.tensor([(row, *span) for row, one in enumerate(batch) for span in one.spans], device=self._device)
        rows, starts, ends = spans.unbind(1)
        pooled = functional.gelu(functional.linear(states[rows, starts], *self._parameters("pooler.dense")))
        logits = functional.linear(pooled, *self._parameters("labels"))
        places = torch.arange(length, device=self._device)
        worst = faults[rows].masked_fill((places < starts[:, None]) | (places >= ends[:, None]), -math.inf).amax(1)
        return logits + functional.pad(worst[:, None], (1, 1)), faults

    def states(self, ids: Tensor, padding: Tensor | None) -> Tensor:
        states = self._norm("deberta.embeddings.LayerNorm", self._weights[EMBEDDINGS][ids].float())
        buckets = self._buckets(ids.shape[1])
        for layer, (queries, keys) in zip(self._layers, self._positions, strict=True):
            attended = self._attend(layer, states, queries[:, :, buckets], keys[:, :, buckets.flip(0)], padding)
            states = self._add(f"{layer}.attention.output", states, attended)
            states = self._add(
                f"{layer}.output", states, functional.gelu(self._linear(f"{layer}.intermediate.dense", states))
            )
        return states

    def _attend(self, layer: str, states: Tensor, queries: Tensor, keys: Tensor, padding: Tensor | None) -> Tensor:
        states = states.to(self._dtype)
        query, key, value = (
            self._by_head(self._linear(f"{layer}.attention.self.{part}_proj", states))
            for part in ("query", "key", "value")
        )
        scale = 1 / math.sqrt(3 * query.shape[-1])
        bias = _aligned(query @ (scale * keys).mT) + _aligned(key @ (scale * queries).mT).mT
        if padding is not None:
            bias = bias.masked_fill_(padding[:, None, None], -math.inf)
        return functional.scaled_dot_product_attention(query, key, value, bias, scale=scale).transpose(1, 2).flatten(2)

    def _buckets(self, length: int) -> Tensor:
        """The row of the position table for each distance from -length to length. Far ones share rows."""
        count = self._config["position_buckets"]
        near, furthest = count // 2, self._config["max_position_embeddings"] - 1
        distance = torch.arange(-length, length + 1)
        far = torch.ceil(torch.log(distance.abs().clamp(min=1) / near) / math.log(furthest / near) * (near - 1)) + near
        bucket = torch.where(distance.abs() <= near, distance, far.long() * distance.sign())
        return (bucket + count).clamp(0, 2 * count - 1).to(self._device)

    def _add(self, name: str, states: Tensor, inputs: Tensor) -> Tensor:
        change = functional.dropout(self._linear(f"{name}.dense", inputs), self._dropout, bool(self._dropout))
        return self._norm(f"{name}.LayerNorm", states + change)

    def _linear(self, name: str, inputs: Tensor) -> Tensor:
        if self._by_onednn:
            return torch.ops.mkldnn._linear_pointwise(inputs.to(self._dtype), *self._parameters(name), "none", [], "")
        return functional.linear(inputs.to(self._dtype), *self._parameters(name))

    def _norm(self, name: str, states: Tensor) -> Tensor:
        return functional.layer_norm(states, states.shape[-1:], *self._parameters(name), self._config["layer_norm_eps"])

    def _parameters(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self._config["num_attention_heads"], -1)).transpose(1, 2)


def _aligned(scores: Tensor) -> Tensor:
    """From a column for each distance to a column for each token: row i is shifted left by i places."""
    length, width = scores.shape[-2:]
    return scores.flatten(-2)[..., length : length * width].unflatten(-1, (length, width - 1))[..., :length]
