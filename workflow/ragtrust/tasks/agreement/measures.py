"""How a detector's flags agree with labels."""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust import stats
from ragtrust.records import Estimate
from ragtrust.stats import Floats


@dataclass(frozen=True)
class Pair:
    label: bool
    flagged: bool
    cluster: str


def _share(pairs: Sequence[Pair], hits: Sequence[bool], if_empty: str) -> Estimate:
    return stats.rate(list(map(float, hits)), [pair.cluster for pair in pairs], if_empty)


def precision(pairs: Sequence[Pair]) -> Estimate:
    flagged = [pair for pair in pairs if pair.flagged]
    return _share(flagged, [pair.label for pair in flagged], "the detector flagged nothing")


def recall(pairs: Sequence[Pair]) -> Estimate:
    positive = [pair for pair in pairs if pair.label]
    return _share(positive, [pair.flagged for pair in positive], "no label is yes")


def false_alarms(pairs: Sequence[Pair]) -> Estimate:
    negative = [pair for pair in pairs if not pair.label]
    return _share(negative, [pair.flagged for pair in negative], "no label is no")


def f1(pairs: Sequence[Pair]) -> Estimate:
    """F1 is 2J / (1 + J), where J is the share of hits among the items that either side marked. J takes Wilson's
    interval, which keeps a width when there is no error; a bootstrap's would not."""
    marked = [pair for pair in pairs if pair.label or pair.flagged]
    share = _share(marked, [pair.label and pair.flagged for pair in marked], "no label is yes, and nothing was flagged")
    value, low, high = (None if j is None else 2 * j / (1 + j) for j in (share.value, share.ci_low, share.ci_high))
    return dataclasses.replace(share, value=value, ci_low=low, ci_high=high)


def balanced_accuracy(pairs: Sequence[Pair]) -> Estimate:
    """The mean of two shares, whose intervals are joined as Newcombe joins those of a difference."""
    hits, alarms = recall(pairs), false_alarms(pairs)
    if hits.value is None or alarms.value is None:
        return stats.undefined(hits.reason or alarms.reason)
    value = (hits.value + 1 - alarms.value) / 2
    if hits.ci_low is None or hits.ci_high is None or alarms.ci_low is None or alarms.ci_high is None:
        return Estimate(value, n=len(pairs))
    below = math.hypot(hits.value - hits.ci_low, alarms.ci_high - alarms.value)
    above = math.hypot(hits.ci_high - hits.value, alarms.value - alarms.ci_low)
    return Estimate(value, value - below / 2, value + above / 2, len(pairs))


def kappa(pairs: Sequence[Pair], seed: int = 0) -> Estimate:
    """Cohen's, with a bootstrap over clusters."""
    labels, flags = [float(pair.label) for pair in pairs], [float(pair.flagged) for pair in pairs]
    clusters = [pair.cluster for pair in pairs]
    reason = "labels and flags are all the same, so chance agrees as well"
    estimate = stats.statistic(_kappa, labels, flags, if_undefined=reason, clusters=clusters, seed=seed)
    if len(set(labels)) <= 1 or len(set(flags)) <= 1:
        # Every resample gives 0, which is no sign of certainty.
        return dataclasses.replace(estimate, ci_low=None, ci_high=None)
    if labels != flags:
        return estimate
    # Without an error to resample, bound the share of unseen ones.
    share, unseen = sum(labels) / len(labels), stats.wilson(0, len(set(clusters)))[1]
    return dataclasses.replace(estimate, ci_low=max(-1.0, 1 - unseen / (2 * share * (1 - share))))


def _kappa(labels: Floats, flags: Floats) -> float | None:
    by_chance = labels.mean() * (1 - flags.mean()) + flags.mean() * (1 - labels.mean())
    return float(1 - (labels != flags).mean() / by_chance) if by_chance else None
