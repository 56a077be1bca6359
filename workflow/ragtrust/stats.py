"""95% intervals and paired tests. Items are taken as independent draws unless clusters are given."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from ragtrust.records import Estimate

Floats = NDArray[np.float64]

RESAMPLES = 10_000
NO_ITEMS = "no item could be scored"
_Z = NormalDist().inv_cdf(0.975)
_TIE = 1e-9
_FEWEST_TO_WEIGH = 10
_MANY = 100
_FEWEST_UNBOUNDED = 5
_WIDENING = 10
_RARE = 0.25
_RAREST = {1: 0.0253, 2: 0.2422, 3: 0.6187}
"""By count, the lower end of the exact 95% interval of a Poisson mean."""


def undefined(reason: str, n: int = 0) -> Estimate:
    return Estimate(None, n=n, reason=reason)


def wilson(share: float, n: float) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * n)
    half = _Z * math.sqrt(share * (1 - share) / n + _Z**2 / (4 * n**2))
    scale = 1 + _Z**2 / n
    return (0.0 if share == 0 else (centre - half) / scale, 1.0 if share == 1 else (centre + half) / scale)


def rate(values: Sequence[float], clusters: Sequence[str] | None = None, if_empty: str = NO_ITEMS) -> Estimate:
    """The share of ones, with Wilson's interval; with clusters, on the effective sample size."""
    if not values:
        return undefined(if_empty)
    share = math.fsum(values) / len(values)
    size = len(values) if clusters is None else _effective_size(share, *cluster_totals(values, clusters))
    low, high = wilson(share, size)
    return Estimate(share, min(low, _if_rare(share, size)), max(high, 1 - _if_rare(1 - share, size)), len(values))


def _if_rare(share: float, size: float) -> float:
    """The Poisson lower end for an outcome seen once to three times, where Wilson's is too high (Brown et al. 2001)."""
    count = math.ceil(share * size - _TIE)
    return _RAREST.get(count, math.inf) / size if count == 1 or share <= _RARE else math.inf


def _effective_size(share: float, sums: Floats, counts: Floats) -> float:
    """Between the number of clusters, if each one's items are wholly alike, and the number of items."""
    groups, size = len(sums), float(counts.sum())
    if groups in (1, size) or share in (0, 1):
        return groups
    # Two further clusters that are wholly alike stand for the likeness that a few clusters fail to show.
    alike = share * (1 - share) * float((counts**2).sum() / groups)
    variance = (float(((sums - share * counts) ** 2).sum()) + 2 * alike) / (groups - 1) * groups / size**2
    return min(size, max(share * (1 - share) / variance, size**2 / float((counts**2).sum())))


def mean(
    values: Sequence[float],
    clusters: Sequence[str] | None = None,
    if_empty: str = NO_ITEMS,
    *,
    seed: int = 0,
    bounds: tuple[float, float] | None = (0.0, 1.0),
) -> Estimate:
    """The mean, with Gaffke's interval over items or clusters. It draws nothing at random, so `seed` has no effect.

    Each end is that of a Bayesian bootstrap with one further item at the bound, which stands for rare values that the
    sample missed. Without bounds that item lies beyond the sample by its range, and few items get no interval."""
    if not values:
        return undefined(if_empty)
    value, least, most = math.fsum(values) / len(values), min(values), max(values)
    sums, counts = cluster_totals(values, clusters)
    if bounds is None:
        if len(sums) < _FEWEST_UNBOUNDED or most - least < _TIE:
            return Estimate(value, n=len(values))
        bounds = max(2 * least - most, 0 if least >= 0 else -math.inf), 2 * most - least
    low, high = min(bounds[0], least), max(bounds[1], most)
    ends = _gaffke(sums, counts, low, -_Z), _gaffke(sums, counts, high, _Z)
    return Estimate(value, min(max(ends[0], low), value), max(min(ends[1], high), value), len(values))


def _gaffke(sums: Floats, counts: Floats, bound: float, z: float) -> float:
    """A quantile of the mean under Dirichlet weights, from its first three moments (Wilson and Hilferty's cube)."""
    centre, spread, skew = gaffke_moments(sums, counts, bound)
    sixth = skew / 3
    step = z - sixth
    return centre + spread * (step + sixth * step**2 + sixth**2 * step**3 / 3)


def gaffke_moments(sums: Floats, counts: Floats, bound: float) -> tuple[float, float, float]:
    """The centre, spread and half the skewness of the clusters' mean, with one further cluster at the bound."""
    unseen = float((counts**2).sum() / counts.sum())
    sums, counts = np.append(sums, bound * unseen), np.append(counts, unseen)
    n, centre = len(sums), float(sums.sum() / counts.sum())
    residuals = (sums - centre * counts) / counts.mean()
    if (spread := math.sqrt((residuals**2).mean() / (n + 1))) < _TIE:
        return centre, 0.0, 0.0
    return centre, spread, float((residuals**3).mean()) / ((n + 1) * (n + 2)) / spread**3


def statistic(
    function: Callable[..., float | None],
    *columns: Sequence[float],
    if_undefined: str,
    clusters: Sequence[str] | None = None,
    seed: int = 0,
) -> Estimate:
    """Any function of paired columns, which returns None where it is undefined, with a seeded bootstrap."""
    n = len(columns[0])
    if n == 0:
        return undefined(NO_ITEMS)
    arrays = [np.asarray(column, dtype=float) for column in columns]
    value = function(*arrays)
    if value is None:
        return undefined(if_undefined, n)
    labels = np.arange(n) if clusters is None else np.unique(clusters, return_inverse=True)[1]
    groups = int(labels.max()) + 1
    generator = np.random.default_rng(seed)
    resampled = []
    for _ in range(RESAMPLES // 5):
        times = np.bincount(generator.integers(groups, size=groups), minlength=groups)
        pick = np.repeat(np.arange(n), times[labels])
        if (result := function(*(array[pick] for array in arrays))) is not None:
            resampled.append(result)
    # The usual percentiles lie too close together on few items, so they are moved outwards.
    tail = NormalDist().cdf(-_Z * (1 + _WIDENING / groups))
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return Estimate(float(value), min(float(low), value), max(float(high), value), n)


def paired(
    a: Mapping[str, float],
    b: Mapping[str, float],
    clusters: Mapping[str, str] | None = None,
    seed: int = 0,
    span: float | None = 1.0,
) -> tuple[Estimate, float | None]:
    """The mean of a minus b over the items that both have, and the two-sided p of a sign-flip test."""
    shared = sorted(a.keys() & b.keys())
    if not shared:
        return undefined("no item was scored for both"), None
    differences = [a[item] - b[item] for item in shared]
    groups = [clusters[item] for item in shared] if clusters else None
    bounds = (-span, span) if span and max(map(abs, differences)) <= span else None
    return mean(differences, groups, bounds=bounds), sign_flip(cluster_totals(differences, groups)[0], seed)


def difference(a: Estimate, b: Estimate) -> Estimate:
    """a minus b, for independent samples, with Newcombe's interval from the two intervals."""
    if a.value is None or b.value is None:
        return undefined(a.reason or b.reason)
    value, n = a.value - b.value, a.n + b.n
    if a.ci_low is None or a.ci_high is None or b.ci_low is None or b.ci_high is None:
        return Estimate(value, n=n)
    below, above = (
        math.hypot(a.value - a.ci_low, b.ci_high - b.value),
        math.hypot(a.ci_high - a.value, b.value - b.ci_low),
    )
    return Estimate(value, value - below, value + above, n)


def corrected(
    judged: Mapping[str, float], labels: Mapping[str, float], clusters: Mapping[str, str] | None = None
) -> Estimate:
    """The mean that people would give all the judged items, from their labels, in 0 to 1, of a random few.

    This is prediction-powered inference, with the weight on the judge that gives the least variance (PPI++)."""
    truth, own = np.array(list(labels.values())), np.array([judged[item] for item in labels])
    rest, every = np.array([judged[item] for item in judged if item not in labels]), np.array(list(judged.values()))
    n, weight = len(truth), 0.0
    if len(rest) > 1 and n >= _FEWEST_TO_WEIGH and own.var() > _TIE:
        fitting = np.cov(truth, own)[0, 1] / own.var(ddof=1) * len(rest) / len(every)
        weight = float(np.clip(fitting, 0, 1))
    if not weight:
        return replace(mean(truth.tolist(), [clusters[item] for item in labels] if clusters else None), n=len(every))
    errors = truth - weight * own
    value = float(np.clip(weight * rest.mean() + errors.mean(), 0, 1))
    variance = weight**2 * every.var() / len(rest)
    if clusters:
        sums, counts = cluster_totals(every.tolist(), [clusters[item] for item in judged])
        variance += max(0.0, float(((sums - every.mean() * counts) ** 2).sum()) / len(every) - every.var()) / len(every)
    # A few labels may miss the judge's rarer errors, so each end allows for one more: a 0 or a 1 on an average item.
    # The weight was fitted to the same labels, which makes the errors look smaller than they are.
    reach = _Z * n / (n - 2)
    ends = (_gaffke(errors, np.ones(n), label - weight * every.mean(), z) for label, z in ((0, -reach), (1, reach)))
    below, above = (math.hypot(end - errors.mean(), _Z * math.sqrt(variance)) for end in ends)
    return Estimate(value, max(value - below, 0), min(value + above, 1), len(every))


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, highest = [0.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted


def sign_flip(differences: Floats, seed: int) -> float:
    """Two-sided."""
    moved = differences[np.abs(differences) > _TIE]
    n = len(moved)
    if n == 0:
        return 1.0
    if np.ptp(np.abs(moved)) < _TIE:
        # Steps of one size, as with rates: this is McNemar's exact test.
        rarer = int(min((moved > 0).sum(), (moved < 0).sum()))
        ways = itertools.accumulate(range(rarer), lambda last, k: last * (n - k) // (k + 1), initial=1)
        return min(1.0, 2 * sum(ways) / (1 << n))
    observed = abs(moved.sum()) - _TIE
    if _weight(moved) >= _MANY:
        # The flips' own limit. The smallest value allows for sums that can take only some values.
        return min(1.0, math.erfc((observed - np.abs(moved).min()) / math.sqrt(2 * (moved**2).sum())))
    if n <= 14:
        signs = (np.arange(1 << n)[:, None] >> np.arange(n) & 1) * 2 - 1
        return float((np.abs(signs @ moved) >= observed).mean())
    # Ten times the usual resamples, so that a p-value can still pass Holm's correction among ten models.
    generator, flips = np.random.default_rng(seed), RESAMPLES * 10
    blocks = (generator.integers(2, size=(1000, n), dtype=np.int8) * 2 - 1 for _ in range(flips // 1000))
    return (1 + sum(int((np.abs(block @ moved) >= observed).sum()) for block in blocks)) / (flips + 1)


def cluster_totals(values: Sequence[float], clusters: Sequence[str] | None) -> tuple[Floats, Floats]:
    labels = np.arange(len(values)) if clusters is None else np.unique(clusters, return_inverse=True)[1]
    sums = np.bincount(labels, np.asarray(values, dtype=float))
    return sums.astype(np.float64), np.bincount(labels).astype(np.float64)


def _weight(values: Floats) -> float:
    """How many values of one size would bring their sum as near to the normal distribution."""
    return float((values**2).sum() ** 2 / (values**4).sum())
