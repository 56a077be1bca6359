"""What the trained judge's encoder is given, and what it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Input:
    """One pass: several hypotheses against one premise."""

    premise: str
    preface: str
    """What the hypotheses need to be understood, and is not itself judged."""
    hypotheses: tuple[str, ...]


@dataclass(frozen=True)
class Output:
    """The probabilities for one hypothesis."""

    yes: float
    no: float
    other: float
    """The role's third label: no claim, neither, partly, or doubts."""
    doubted: tuple[int, int] = (0, 0)
    """Where the hypothesis has the words that speak most for a no."""


Encode = Callable[[Sequence[Input], bool], list[list[Output]]]
"""The outputs for each of a batch of inputs, in their order. With True, they are computed in float32."""
