"""How much of a change lies within the slices of a column, and how much in their shares of the traffic."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import special

from ragtrust import stats
from ragtrust.records import Estimate, MetricResult
from ragtrust.trends import unpaired
from ragtrust.trends.sides import Sides

Slices = Mapping[str, tuple[MetricResult | None, MetricResult | None]]
"""By the column's value, the slice's figure before and after."""
_LEAST_SHARED = 0.25
"""Of each run's items, the share that must lie in slices that both have. A column of dates explains nothing."""


@dataclass(frozen=True)
class Split:
    column: str
    within: Estimate
    """The change at a fixed mix of the slices."""
    p_within: float
    mix: float
    """The rest of the change."""
    p_mix: float
    driver: str | None
    """The slice whose share did most; None for the items in no slice."""
    shares: tuple[float, float]
    """That slice's share of the scored items, before and after."""
    is_higher: bool
    """Whether the figure is higher in that slice than in most."""


def split(column: str, sides: Sides, slices: Slices) -> Split | None:
    """A regression on the run, with a constant for each slice. None if the slices overlap, or the runs share few."""
    both = sides.before, sides.after
    places = []
    for at, side in enumerate(both):
        members = [(item, n) for n, pair in enumerate(slices.values(), 1) if (one := pair[at]) for item in one.units]
        if not members or len(place := dict(members)) < len(members):
            return None
        places += [place.get(item, 0) for item in side.figure.units]
    strata, values = np.array(places), np.array([value for side in both for value in side.figure.units.values()])
    is_later = np.arange(len(values)) >= len(sides.before.figure.units)
    shares = [np.bincount(strata[own], minlength=len(slices) + 1) / own.sum() for own in (~is_later, is_later)]
    if min(own[shares[0] * shares[1] > 0].sum() for own in shares) < _LEAST_SHARED:
        return None

    def by_slice(numbers: stats.Floats) -> stats.Floats:
        sums, sizes = (np.bincount(strata, own, len(slices) + 1) for own in (numbers, None))
        return np.asarray(sums / np.maximum(sizes, 1))

    weights = is_later - by_slice(is_later.astype(float))[strata]
    weights /= (weights**2).sum()
    within = float(weights @ values)
    levels = by_slice(values - within * is_later)
    expected = levels[strata]
    clusters = [f"{at} {side.clusters.get(item, item)}" for at, side in enumerate(both) for item in side.figure.units]
    error, freedom = _error(weights, values - expected - within * is_later, clusters, len(set(places)), sides.span)
    reach = float(special.stdtrit(freedom, 0.975)) * error
    p_within = 2 * float(special.stdtr(freedom, -max(abs(within) - sides.slack, 0) / error))

    # The mix alone: each item scores its slice's level, and the two runs are tested as any others are.
    samples = (
        side.sample(dict(zip(side.figure.units, own, strict=True)), expected.min(), float(np.ptp(expected)) or 1)
        for side, own in zip(both, (expected[~is_later], expected[is_later]), strict=True)
    )
    p_mix = unpaired.p_value(*sorted(samples, key=lambda one: one.mean))
    grown = shares[1] - shares[0]
    mix = float(grown @ levels)
    apart = levels - np.median(levels[shares[0] + shares[1] > 0])
    # Two slices that trade places do alike, and the tie goes to the one that grew.
    driver = int(np.argmax(grown * (apart * math.copysign(1, mix) + 1e-9)))
    estimate = Estimate(within, within - reach, within + reach, len(values))
    own = float(shares[0][driver]), float(shares[1][driver])
    return Split(column, estimate, p_within, mix, p_mix, [None, *slices][driver], own, bool(apart[driver] > 0))


def _error(
    weights: stats.Floats, residuals: stats.Floats, clusters: list[str], slices: int, span: float
) -> tuple[float, float]:
    """The standard error by cluster, and its degrees of freedom."""
    moved, weight = (stats.cluster_totals(own.tolist(), clusters)[0] for own in (weights * residuals, weights))
    # Each slice's level was fitted to these items. One further wrong cluster stands for rare values, as elsewhere.
    fitted = len(weights) / max(len(weights) - slices - 1, 1)
    unseen = span**2 * (weight**4).sum() / (weight**2).sum()
    freedom = (weight**2).sum() ** 2 / (weight**4).sum() - 1
    return math.sqrt(fitted * (moved**2).sum() + unseen), max(float(freedom), 1.0)
