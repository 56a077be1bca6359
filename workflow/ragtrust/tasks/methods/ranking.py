"""How well a confidence signal tells right answers from wrong ones."""

import dataclasses
from collections.abc import Callable, Mapping

import numpy as np

from ragtrust import stats
from ragtrust.records import Estimate
from ragtrust.stats import Floats

COVERAGES = tuple(tenths / 10 for tenths in range(1, 11))
Measure = Callable[[Floats, Floats], float | None]


def pearson(signal: Floats, correct: Floats) -> float | None:
    if not np.ptp(signal) or not np.ptp(correct):
        return None
    x, y = signal - signal.mean(), correct - correct.mean()
    return float(np.clip(x @ y / np.sqrt((x @ x) * (y @ y)), -1, 1))


def auroc(signal: Floats, correct: Floats) -> float | None:
    """The chance that a right answer outscores a wrong one. A tie counts half."""
    levels = np.unique(signal, return_inverse=True)[1]
    right, wrong = np.bincount(levels, correct), np.bincount(levels, 1 - correct)
    if not right.sum() or not wrong.sum():
        return None
    return float(right @ (wrong.cumsum() - wrong / 2) / (right.sum() * wrong.sum()))


def risks(signal: Floats, correct: Floats) -> Floats:
    """The error rate among the 1, 2, ... most trusted answers. Ties are broken at random, in expectation."""
    levels = np.unique(-signal, return_inverse=True)[1]
    sizes = np.bincount(levels)
    errors = np.repeat(np.bincount(levels, 1 - correct) / sizes, sizes)
    return np.asarray(errors.cumsum() / np.arange(1, len(signal) + 1), dtype=float)


def aurc(signal: Floats, correct: Floats) -> float:
    return float(risks(signal, correct).mean())


def measured(measure: Measure, signal: Mapping[str, float], correct: Mapping[str, float], seed: int) -> Estimate:
    """Over the items that have both, with a bootstrap interval."""
    items = sorted(signal.keys() & correct.keys())
    scores, labels = [signal[item] for item in items], [correct[item] for item in items]
    return _honest(stats.statistic(measure, scores, labels, if_undefined=_why_undefined(labels), seed=seed))


def auroc_gain(
    signal: Mapping[str, float], baseline: Mapping[str, float], correct: Mapping[str, float], seed: int
) -> Estimate:
    """The signal's AUROC minus the baseline's, on the items that both have."""

    def gain(ours: Floats, theirs: Floats, labels: Floats) -> float | None:
        first, second = auroc(ours, labels), auroc(theirs, labels)
        return None if first is None or second is None else first - second

    items = sorted(signal.keys() & baseline.keys() & correct.keys())
    columns = [[values[item] for item in items] for values in (signal, baseline, correct)]
    return _honest(stats.statistic(gain, *columns, if_undefined=_why_undefined(columns[2]), seed=seed))


def risk_at(coverage: float, signal: Mapping[str, float], correct: Mapping[str, float]) -> Estimate:
    """The error rate among that share of the answers, with Wilson's interval."""
    items = sorted(signal.keys() & correct.keys())
    if not (kept := int(coverage * len(items) + 0.5)):
        return stats.undefined("too few answers for this coverage")
    curve = risks(np.array([signal[item] for item in items]), np.array([correct[item] for item in items]))
    risk = min(float(curve[kept - 1]), 1.0)
    return Estimate(risk, *stats.wilson(risk, kept), kept)


def _why_undefined(labels: list[float]) -> str:
    if len(set(labels)) > 1:
        return "every answer has the same score"
    return f"every answer is {'right' if any(labels) else 'wrong'}"


def _honest(estimate: Estimate) -> Estimate:
    if estimate.ci_low is None or estimate.ci_high is None or estimate.ci_high - estimate.ci_low > 1e-9:
        return estimate
    return dataclasses.replace(
        estimate, ci_low=None, ci_high=None, reason="no interval: every resample gave this value"
    )
