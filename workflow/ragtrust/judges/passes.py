"""Asking the trained judge's encoder, so that a verdict is the same on every machine."""

import math
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ragtrust.config.schema import AdapterKey, Languages
from ragtrust.detect.language import is_foreign
from ragtrust.models.encoding import Encode, Input, Output
from ragtrust.records import BoundRole, Case
from ragtrust.steps import run_batched

T = TypeVar("T")
_MARGIN = math.exp(0.2)
"""As a factor on the odds. In 239 hypotheses, bfloat16 moved a logit by 0.14 at the most."""
_PASSAGES_SAMPLED = 5


@dataclass(frozen=True)
class Adapter:
    encode: Encode
    shifts: Mapping[BoundRole, float]
    """By role: what is added to the logit of no."""


@dataclass(frozen=True)
class Pass:
    adapter: AdapterKey
    role: BoundRole
    input: Input
    exact: bool = False


Passes = Generator[list[Pass], list[list[Output]], T]


def languages_of(case: Case) -> Languages:
    texts = (case.within or case.text, case.question, case.fact, *case.passages[:_PASSAGES_SAMPLED])
    return "other" if any(map(is_foreign, texts)) else "english"


def read(
    adapter: AdapterKey, role: BoundRole, inputs: Sequence[Input], label: Callable[[Output], object]
) -> Passes[list[Output]]:
    """For all their hypotheses. An input is read again in float32 if rounding could have changed a label of it."""
    passes = [Pass(adapter, role, one) for one in inputs]
    found = yield passes
    close = [at for at, outputs in enumerate(found) if any(_is_close(one, label) for one in outputs)]
    if close:
        again = yield [replace(passes[at], exact=True) for at in close]
        exact = dict(zip(close, again, strict=True))
        found = [exact.get(at, outputs) for at, outputs in enumerate(found)]
    return [one for outputs in found for one in outputs]


def run(readings: Iterable[Passes[T]], adapters: Mapping[AdapterKey, Adapter]) -> list[T]:
    def encode(passes: Sequence[Pass]) -> list[list[Output]]:
        batches, found = defaultdict[tuple[AdapterKey, bool], list[Pass]](list), dict[Pass, list[Output]]()
        for one in dict.fromkeys(passes):
            batches[one.adapter, one.exact].append(one)
        for (key, exact), batch in batches.items():
            adapter = adapters[key]
            batch.sort(key=lambda one: len(one.input.premise))
            for one, outputs in zip(batch, adapter.encode([one.input for one in batch], exact), strict=True):
                factor = math.exp(adapter.shifts.get(one.role, 0.0))
                found[one] = [_weighed(output, 1, factor, 1) for output in outputs]
        return [found[one] for one in passes]

    return run_batched(readings, encode)


def _is_close(output: Output, label: Callable[[Output], object]) -> bool:
    factors = (
        [factor if at == moved else 1 for at in range(3)] for moved in range(3) for factor in (_MARGIN, 1 / _MARGIN)
    )
    return any(label(_weighed(output, *own)) != label(output) for own in factors)


def _weighed(output: Output, yes: float, no: float, other: float) -> Output:
    yes, no, other = yes * output.yes, no * output.no, other * output.other
    total = yes + no + other
    return Output(yes / total, no / total, other / total, output.doubted)
