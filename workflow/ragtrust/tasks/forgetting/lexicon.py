"""How common an English word is, which tells "Varnhagen" from "Smith", and both from "Hill"."""

import functools
from collections.abc import Callable

_COMMON = 5e-6
"""The share of running text from which a word is an everyday one. Names stay under it, unless they are words too."""


@functools.cache
def _frequencies() -> Callable[[str], float]:
    from spellchecker import SpellChecker

    return SpellChecker().word_usage_frequency


@functools.lru_cache(1 << 16)
def frequency(word: str) -> float:
    return _frequencies()(word)


def is_common(word: str) -> bool:
    return frequency(word) >= _COMMON


def is_rare(word: str) -> bool:
    """Neither a word nor a well-known name."""
    return not frequency(word)
