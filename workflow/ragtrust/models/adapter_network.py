"""Loading a base model with its adapter, and running inputs through it."""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from ragtrust.config.schema import AdapterFile, Checkpoint
from ragtrust.devices import device_for
from ragtrust.errors import UserError
from ragtrust.models import torch_tools
from ragtrust.models.encoder import Encoder, Weights, merged, quickest_dtype
from ragtrust.models.encoding import Input, Output
from ragtrust.models.hub import explained
from ragtrust.models.tokens import InputTokenizer, Offsets

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 640, 16384
_AS_DOUBTED = 1.5
"""A token is doubted with the worst one if its logit is within this of it."""


@dataclass(frozen=True)
class Base:
    config: dict[str, Any]
    tokenizer: InputTokenizer
    weights: Weights


def load_base(file: Checkpoint, commit: str | None) -> Base:
    from huggingface_hub import hf_hub_download

    device = device_for(file)
    with explained(file):
        config, tokenizer, weights = (
            Path(file.model, name) if file.folder_state else Path(hf_hub_download(file.model, name, revision=commit))
            for name in _FILES
        )
        base = Base(json.loads(config.read_bytes()), InputTokenizer(tokenizer), load_file(weights, device))
    if not (
        base.config.get("share_att_key") and base.config.get("position_buckets") and "classifier.bias" in base.weights
    ):
        raise UserError(f"conf/adapter/{file.name}.yaml: {file.model} is no DeBERTa-v3 NLI model. Name one that is.")
    return base


class AdapterNetwork:
    """An `Encode`. A GPU always computes in float32. A CPU that is quicker in bfloat16 uses that, unless `exact`."""

    def __init__(self, file: AdapterFile, commit: str | None) -> None:
        self._file, self._base = file, load_base(file, commit)
        device = self._base.weights["classifier.bias"].device
        with explained(file):
            adapter = {name: one.float() for name, one in load_file(file.weights, str(device)).items()}
            self._weights = merged(self._base.weights, adapter, self._base.config)
        on_cpu = device.type == "cpu"
        self._quick = quickest_dtype(device) if on_cpu and file.dtype == "auto" else torch.float32
        self._budget = file.batch_tokens or (_CPU_BATCH_TOKENS if on_cpu else _GPU_BATCH_TOKENS)
        self._encoder = functools.cache(lambda dtype: Encoder(self._weights, self._base.config, dtype))

    def __call__(self, inputs: Sequence[Input], exact: bool) -> list[list[Output]]:
        encoded, found = list(map(self._base.tokenizer, inputs)), dict[int, list[Output]]()
        for batch in torch_tools.batches(range(len(inputs)), lambda at: len(encoded[at][0].ids), self._budget):
            with torch.inference_mode():
                logits, faults = self._encoder(torch.float32 if exact else self._quick)(
                    [encoded[at][0] for at in batch]
                )
            if not logits.isfinite().all():
                raise UserError(
                    f"conf/adapter/{self._file.name}.yaml: the judge gave a score that is no number, and none of the "
                    "batch was kept. Check the file of weights, or set `device: cpu`."
                )
            chances = iter(logits.double().softmax(1).tolist())
            for at, row in zip(batch, faults.tolist(), strict=True):
                tokens, offsets = encoded[at]
                found[at] = [
                    Output(*next(chances), doubted=_doubted(row[marker + 1 : end], own))  # type: ignore[misc]
                    for (marker, end), own in zip(tokens.spans, offsets, strict=True)
                ]
        return [found[at] for at in range(len(inputs))]


def _doubted(faults: Sequence[float], offsets: Offsets) -> tuple[int, int]:
    worst = max(faults, default=0.0)
    places = [place for place, fault in zip(offsets, faults, strict=True) if fault >= worst - _AS_DOUBTED]
    return (places[0][0], places[-1][1]) if places else (0, 0)
