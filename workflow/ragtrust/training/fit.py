"""The training loop. It needs torch alone, so that it can run on a machine with nothing else."""

import random
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ragtrust.models.encoder import EMBEDDINGS, Encoder, Tokens, Weights, quickest_dtype

_WARM_UP = 0.06
_DROPOUT = 0.1
_SPIKE, _STEPS_COMPARED = 6, 30
_FAULT_WEIGHT = 0.1
"""Of a token's loss, beside a hypothesis's."""


@dataclass(frozen=True)
class Encoded:
    tokens: Tokens
    labels: Sequence[Sequence[bool]]
    """For each hypothesis, whether yes, no and other count as right. All three do if nothing is known."""
    faults: Sequence[int]
    """For each token: 1 if it is at fault, 0 if not, and -1 if that is not known."""


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    batch_tokens: int
    seed: int = 0


def fit(
    base: Weights,
    config: Mapping[str, Any],
    start: Weights,
    examples: Sequence[Encoded],
    schedule: Schedule,
    report: Callable[[int, float], None],
) -> Weights:
    """The adapter `start`, trained further. `report` gets each step's number of examples, and its loss."""
    torch.manual_seed(schedule.seed)
    device, chance = base[EMBEDDINGS].device, random.Random(schedule.seed)
    adapter = {name: one.to(device, torch.float32, copy=True).requires_grad_() for name, one in start.items()}
    steps = [batch for _ in range(schedule.epochs) for batch in _batches(examples, schedule.batch_tokens, chance)]
    optimiser = torch.optim.AdamW(adapter.values(), schedule.rate, betas=(0.9, 0.99), weight_decay=0.01)
    dtype, norms = quickest_dtype(device), list[float]()
    base = {name: one if name == EMBEDDINGS else one.float() for name, one in base.items()}
    for step, batch in enumerate(steps):
        done = (step + 0.5) / len(steps)
        optimiser.param_groups[0]["lr"] = schedule.rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        encoder = Encoder(base | adapter, config, dtype, _DROPOUT)
        loss = torch.stack([_loss(encoder, part) for part in batch]).sum() / sum(
            len(one.labels) for part in batch for one in part
        )
        loss.backward()
        norm = torch.nn.utils.clip_grad_norm_(adapter.values(), 1.0).item()
        # One step along a spike can ruin a DeBERTa for good.
        if norm <= _SPIKE * statistics.median(norms[-_STEPS_COMPARED:] or [norm]):
            optimiser.step()
        norms.append(norm)
        optimiser.zero_grad()
        report(sum(map(len, batch)), loss.item())
    return {name: one.detach().cpu() for name, one in adapter.items()}


def _batches(examples: Sequence[Encoded], budget: int, chance: random.Random) -> list[list[list[Encoded]]]:
    """Each step has a part of short examples and a part of long ones, so that it mixes roles and pads little."""
    parts: list[list[Encoded]] = [[]]
    for one in sorted(chance.sample(examples, len(examples)), key=lambda one: len(one.tokens.ids) // 16):
        if parts[-1] and (len(parts[-1]) + 1) * len(one.tokens.ids) > budget // 2:
            parts.append([])
        parts[-1].append(one)
    short, long = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    chance.shuffle(short)
    chance.shuffle(long)
    return [[part, *short[at : at + 1]] for at, part in enumerate(long)]


def _loss(encoder: Encoder, part: Sequence[Encoded]) -> Tensor:
    logits, faults = encoder([one.tokens for one in part])
    right = torch.tensor([labels for one in part for labels in one.labels], device=logits.device)
    by_label = -logits.log_softmax(1).masked_fill(~right, -torch.inf).logsumexp(1).sum()
    marks = torch.tensor(
        [[*one.faults, *[-1] * (faults.shape[1] - len(one.faults))] for one in part], device=logits.device
    )
    by_token = functional.binary_cross_entropy_with_logits(
        faults, marks.clamp(min=0).float(), (marks >= 0).float(), reduction="sum"
    )
    return by_label + _FAULT_WEIGHT * by_token
