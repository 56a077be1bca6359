"""A test of two means on different items, and the change that it could miss. Values lie in 0 to 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

import numpy as np
from scipy import special

from ragtrust import stats
from ragtrust.releases.chance import POWER

# A grid that is even in normal scores reaches the far tails, which a p among hundreds of slices needs.
_SCORES = np.linspace(-7.5, 7.5, 46)
_QUANTILES, _WEIGHTS = special.ndtr(_SCORES), special.softmax(-(_SCORES**2) / 2)
_SHARES = np.geomspace(1e-4, 1, 400)


@dataclass(frozen=True)
class Sample:
    """One run's values, added up by cluster."""

    sums: stats.Floats
    counts: stats.Floats

    @classmethod
    def of(cls, values: Sequence[float], clusters: Sequence[str] | None = None) -> Self:
        return cls(*stats.cluster_totals(values, clusters))

    @property
    def mean(self) -> float:
        return float(self.sums.sum() / self.counts.sum())

    @property
    def size(self) -> float:
        """How many clusters of equal size it is worth."""
        return float(self.counts.sum() ** 2 / (self.counts**2).sum())

    @property
    def squares(self) -> float:
        """The sum of the squared deviations of that many clusters' means."""
        return float(((self.sums - self.mean * self.counts) ** 2).sum() * (self.size / self.counts.sum()) ** 2)


def p_value(lower: Sample, higher: Sample) -> float:
    """Two-sided; 1 unless the second sample has the higher mean.

    Each mean has the distribution behind Gaffke's interval, with one further cluster at the bound that works against
    the difference. Half of p is the chance that the two then change places. On independent zeros and ones, that is
    Fisher's exact test."""
    if higher.mean <= lower.mean:
        return 1.0
    low, high = _beta(lower, 1.0), _beta(higher, 0.0)
    if sum(low) < sum(high):
        # The grid must follow the narrower distribution. Seen from the other end of the scale, they swap roles.
        low, high = high[::-1], low[::-1]
    return min(1.0, 2 * float(_WEIGHTS @ special.betainc(*high, special.betaincinv(*low, _QUANTILES))))


def _beta(sample: Sample, bound: float) -> tuple[float, float]:
    centre, spread, _ = stats.gaffke_moments(sample.sums, sample.counts, bound)
    size = centre * (1 - centre) / max(spread, 1e-9) ** 2 - 1
    return centre * size, (1 - centre) * size


def could_miss(before: Sample, after: Sample, level: float) -> float:
    """The least change, up or down, that is found four times in five. Infinite if no change is.

    It takes the noisiest kind of change, in which some share of the clusters goes all the way to a bound."""
    n, m = before.size, after.size
    # One cluster at each bound stands for the variation that a small or flawless sample fails to show.
    mean = (before.mean * n + after.mean * m + 1) / (n + m + 2)
    variance = (before.squares + after.squares + mean**2 + (1 - mean) ** 2) / (n + m + 2)
    z_level, z_power = NormalDist().inv_cdf(1 - level / 2), NormalDist().inv_cdf(POWER)
    least = []
    for room in (mean, 1 - mean):
        change = _SHARES * room
        later = (1 - _SHARES) * (variance + _SHARES * room**2)
        pooled = (n * variance + m * later + n * m / (n + m) * change**2) / (n + m)
        needed = z_level * np.sqrt(pooled * (1 / n + 1 / m)) + z_power * np.sqrt(variance / n + later / m)
        found = change[change - room / (n + 1) - (1 - room + change) / (m + 1) >= needed]
        least.append(float(found[0]) if len(found) else room if room < 0.5 else math.inf)
    return max(least)
