"""The trained judge's network: a DeBERTa-v3 NLI model with a low-rank adapter, which labels several hypotheses at once.

transformers projects all relative positions anew in every pass, and gathers them for every pair of tokens. Here they
are projected once and aligned by a change of strides."""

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
_CACHED_SCORES = 800_000
_GPU_ALIGNMENT, _USUAL_TOKENS = 16, 512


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


def new_adapter(base: Weights, config: Mapping[str, Any], rank: int, seed: int = 0) -> Weights:
    """It changes nothing yet. Yes and no start as the base's entailed and not entailed."""
    adapter: Weights = {}
    chance = torch.Generator().manual_seed(seed)
    for name in linears(config):
        rows, columns = base[f"{name}.weight"].shape
        adapter |= {
            f"{name}.down": torch.randn(rank, columns, generator=chance) / math.sqrt(columns),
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
    """The matrix products are in `dtype`, and all else in float32. An adapter in training is not merged, which spares
    the gradients of the base's matrices."""

    def __init__(self, weights: Weights, config: Mapping[str, Any], dtype: torch.dtype, dropout: float = 0.0) -> None:
        self._config, self._dtype, self._dropout = config, dtype, dropout
        self._layers = [f"deberta.encoder.layer.{at}" for at in range(config["num_hidden_layers"])]
        fast = {f"{name}.{part}" for name in linears(config) for part in ("weight", "bias", "up", "down")}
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
        if self._by_onednn:
            # Otherwise oneDNN lays each matrix out anew in every pass.
            for name in (f"{one}.weight" for one in linears(config)):
                self._weights[name] = torch.ops.mkldnn._reorder_linear_weight(self._weights[name], _USUAL_TOKENS)
        table = self._norm("deberta.encoder.LayerNorm", self._weights["deberta.encoder.rel_embeddings.weight"])
        self._positions = [self._projected(layer, table[None], ("query", "key")) for layer in self._layers]

    def __call__(self, batch: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """The logits of yes, no and other for each hypothesis, and for each token the logit that it is at fault."""
        length = max(len(one.ids) for one in batch)
        length += 0 if self._device.type == "cpu" else -length % _GPU_ALIGNMENT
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
        length = ids.shape[1]
        distances = torch.arange(-length, length)
        ahead, behind = self._buckets(distances), self._buckets(-distances)
        # On a CPU, the scores of a few heads at a time stay in the cache.
        heads = max(1, _CACHED_SCORES // (ids.numel() * length)) if ids.is_cpu else self._config["num_attention_heads"]
        for layer, (queries, keys) in zip(self._layers, self._positions, strict=True):
            parts = (*self._projected(layer, states), queries.index_select(2, ahead), keys.index_select(2, behind))
            chunks = zip(*(part.split(heads, 1) for part in parts), strict=True)
            attended = torch.cat([_attention(padding, *chunk).transpose(1, 2) for chunk in chunks], 2).flatten(2)
            states = self._add(f"{layer}.attention.output", states, attended)
            hidden = functional.gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._add(f"{layer}.output", states, hidden)
        return states

    def _projected(self, layer: str, states: Tensor, parts: Sequence[str] = ("query", "key", "value")) -> list[Tensor]:
        """By head. The queries carry the scale of the scores."""
        heads, states = self._config["num_attention_heads"], states.to(self._dtype)
        projected = (self._linear(f"{layer}.attention.self.{part}_proj", states) for part in parts)
        query, *others = (one.unflatten(-1, (heads, -1)).transpose(1, 2) for one in projected)
        return [query / math.sqrt(3 * query.shape[-1]), *others]

    def _buckets(self, distances: Tensor) -> Tensor:
        """The row of the position table for each distance. Far ones share rows."""
        count = self._config["position_buckets"]
        near, furthest = count // 2, self._config["max_position_embeddings"] - 1
        far = torch.ceil(torch.log(distances.abs().clamp(min=1) / near) / math.log(furthest / near) * (near - 1)) + near
        bucket = torch.where(distances.abs() <= near, distances, far.long() * distances.sign())
        return (bucket + count).clamp(0, 2 * count - 1).to(self._device)

    def _add(self, name: str, states: Tensor, inputs: Tensor) -> Tensor:
        change = functional.dropout(self._linear(f"{name}.dense", inputs), self._dropout, bool(self._dropout))
        return self._norm(f"{name}.LayerNorm", states + change)

    def _linear(self, name: str, inputs: Tensor) -> Tensor:
        if self._by_onednn:
            return torch.ops.mkldnn._linear_pointwise(inputs.to(self._dtype), *self._parameters(name), "none", [], "")
        outputs = functional.linear(inputs := inputs.to(self._dtype), *self._parameters(name))
        if (down := self._weights.get(f"{name}.down")) is None:
            return outputs
        return outputs + functional.linear(functional.linear(inputs, down), self._weights[f"{name}.up"])

    def _norm(self, name: str, states: Tensor) -> Tensor:
        return functional.layer_norm(states, states.shape[-1:], *self._parameters(name), self._config["layer_norm_eps"])

    def _parameters(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]


def _attention(
    padding: Tensor | None, query: Tensor, key: Tensor, value: Tensor, queries: Tensor, keys: Tensor
) -> Tensor:
    """Content to content, position to content, and content to position. `queries` and `keys` are the positions'."""
    scores = (key @ query.mT).add_(_aligned(key @ queries.mT)).mT.contiguous().add_(_aligned(query @ keys.mT))
    if padding is not None:
        scores = scores.masked_fill_(padding[:, None, None], -math.inf)
    return scores.softmax(-1) @ value


def _aligned(scores: Tensor) -> Tensor:
    """From a column for each distance to a column for each token: row i is shifted left by i places."""
    length, width = scores.shape[-2:]
    return scores.flatten(-2)[..., length : length * width].unflatten(-1, (length, width - 1))[..., :length]
