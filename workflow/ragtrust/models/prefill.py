"""Reading prompts one at a time, so that a batch's padding costs nothing until decoding starts."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import DynamicCache
from transformers.cache_utils import DynamicLayer


class _ReservedLayer(DynamicLayer):  # type: ignore[misc]
    """Grows into room set aside for it. The usual layer copies all that it holds for each new token."""

    def __init__(self, keys: Any, values: Any, length: int) -> None:
        super().__init__()
        self.lazy_initialization(keys, values)
        self._room = keys, values
        self.keys, self.values = keys[:, :, :length], values[:, :, :length]

    def update(self, key_states: Any, value_states: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        start, count = self.keys.shape[2], key_states.shape[2]
        self.keys, self.values = (room.narrow(2, 0, start + count) for room in self._room)
        self.keys[:, :, start:], self.values[:, :, start:] = key_states, value_states
        return self.keys, self.values


def can_prefill(network: Any) -> bool:
    """Only plain full-attention caches can be padded and joined: not sliding, recurrent or remote code's."""
    if network.config.is_encoder_decoder or not type(network).__module__.startswith("transformers."):
        return False
    layers = DynamicCache(config=network.config).layers
    return network._supports_default_dynamic_cache() and all(type(layer) is DynamicLayer for layer in layers)


def prefilled(network: Any, prompts: Sequence[Sequence[int]], new_tokens: int) -> Any:
    """The batch's left-padded cache of all but each prompt's last token, from which `generate` carries on."""
    width = max(map(len, prompts)) - 1
    joined: list[Any] = []
    for row, prompt in enumerate(prompts):
        cache = DynamicCache(config=network.config)
        network.base_model(torch.tensor([prompt[:-1]], device=network.device), cache=cache, use_cache=True)
        states = [state for layer in cache.layers for state in (layer.keys, layer.values)]
        joined = joined or [s.new_zeros(len(prompts), s.shape[1], width + new_tokens, s.shape[3]) for s in states]
        for whole, state in zip(joined, states, strict=True):
            whole[row, :, width - state.shape[2] : width] = state[0]
    cache = DynamicCache(config=network.config)
    cache.layers = [_ReservedLayer(*pair, width) for pair in zip(joined[::2], joined[1::2], strict=True)]
    return cache
