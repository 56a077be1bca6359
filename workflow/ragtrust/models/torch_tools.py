"""What the models that run on transformers share."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ragtrust.config.schema import Checkpoint
from ragtrust.devices import device_for
from ragtrust.models.hub import explained, loading_arguments

T = TypeVar("T")

_BATCH_TOKENS = 16384
# Large padded batches are slower than small ones on a CPU.
_PADDED_CPU_BATCH_TOKENS = 2048


def load(checkpoint: Checkpoint, commit: str, auto_class: str | None = None) -> tuple[Any, Any]:
    """The tokenizer and the network. Without `auto_class`, a causal or an encoder-decoder model."""
    # Long prompts make large tensors, and huge pages spare the page faults of each.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    arguments = loading_arguments(checkpoint, commit)
    device = device_for(checkpoint)
    # A classifier's scores meet thresholds, so they must be the same on every device.
    is_exact = device == "cpu" or auto_class == "AutoModelForSequenceClassification"
    dtype = "float32" if checkpoint.dtype == "auto" and is_exact else checkpoint.dtype
    with explained(checkpoint):
        if auto_class is None:
            config = transformers.AutoConfig.from_pretrained(checkpoint.model, **arguments)
            auto_class = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint.model, **arguments)
        network = getattr(transformers, auto_class).from_pretrained(checkpoint.model, dtype=dtype, **arguments)
        network = network.to(device).eval()
    if network.device.type == "cpu" and torch.backends.cpu.get_cpu_capability() == "AVX512":
        _multiply_with_onednn(network)
    return tokenizer, network


def _multiply_with_onednn(network: Any) -> None:
    """torch's default library leaves AVX-512 unused on AMD's processors, and takes twice as long."""
    import torch

    def forward(layer: Any, inputs: Any) -> Any:
        return torch.ops.mkldnn._linear_pointwise(inputs, layer.weight, layer.bias, "none", [], "")

    for layer in network.modules():
        if type(layer) is torch.nn.Linear and layer.weight.dtype == torch.float32:
            layer.forward = functools.partial(forward, layer)


def batch_budget(checkpoint: Checkpoint, network: Any, prefills_singly: bool = False) -> int:
    padded_on_cpu = network.device.type == "cpu" and not prefills_singly
    return checkpoint.batch_tokens or (_PADDED_CPU_BATCH_TOKENS if padded_on_cpu else _BATCH_TOKENS)


def batches(things: Iterable[T], length: Callable[[T], int], budget: int) -> Iterator[list[T]]:
    """Things of like length together, at most `budget` tokens with padding. The longest go first, so
    that a lack of memory shows at once."""
    batch: list[T] = []
    for thing in sorted(things, key=length, reverse=True):
        if batch and (len(batch) + 1) * length(batch[0]) > budget:
            yield batch
            batch = []
        batch.append(thing)
    if batch:
        yield batch
