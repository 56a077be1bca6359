"""Which of several figures are worse beyond chance, and what drop the items were too few to show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ragtrust import stats

LEVEL = 0.05
POWER = 0.8
_TIE = 1e-9
_SEED = 0


@dataclass(frozen=True)
class Tested:
    p: float
    """Of so large a drop by chance, in any of the figures that were tested together."""
    unseen: float
    """The least drop that would have been found four times in five."""
    figures: int
    """How many figures share the level, this one among them."""

    @property
    def is_worse(self) -> bool:
        return self.p <= LEVEL


def tested(drops: Sequence[Mapping[str, float]], clusters: Sequence[Mapping[str, str]]) -> list[Tested]:
    """Each figure's drop on each item goes into a one-sided sign-flip test, and their p into Holm's correction."""
    totals = [_totals(own, groups) for own, groups in zip(drops, clusters, strict=True)]
    # Figures that moved alike are one test. One on which too few items moved cannot fail, and is none.
    moves = [tuple(sums[np.abs(sums) > _TIE].tolist()) for sums, _ in totals]
    keys = [(moved, frozenset(item for item in own if own[item])) for moved, own in zip(moves, drops, strict=True)]
    able = list(dict.fromkeys(key for key in keys if 0.5 ** len(key[0]) <= LEVEL))
    adjusted = dict(zip(able, stats.holm([_one_sided(np.array(moved)) for moved, _ in able]), strict=True))
    return [
        Tested(adjusted.get(key, 1.0), _unseen(*own, figures := len({*able, key})), figures)
        for key, own in zip(keys, totals, strict=True)
    ]


def is_worse_alone(drops: Mapping[str, float], clusters: Mapping[str, str], figures: int) -> bool:
    """Whether one of so many figures fails Holm's first step. A larger drop on any item can only keep it failing."""
    return _one_sided(_totals(drops, clusters)[0]) * figures <= LEVEL


def items_needed(drops: Mapping[str, float], clusters: Mapping[str, str], figures: int) -> int:
    """How many items would show a drop of this size, with this noise, four times in five."""
    sums, _ = _totals(drops, clusters)
    needed = _z_squared(figures) * float((sums**2).mean() / sums.mean() ** 2)
    return max(math.ceil(needed * len(drops) / len(sums)), len(drops) + 1)


def _totals(drops: Mapping[str, float], clusters: Mapping[str, str]) -> tuple[stats.Floats, stats.Floats]:
    return stats.cluster_totals(list(drops.values()), [clusters.get(item, item) for item in drops])


def _one_sided(sums: stats.Floats) -> float:
    """A drop of under one standard deviation is never significant, so it is spared the flips."""
    return stats.sign_flip(sums, _SEED) / 2 if sums.sum() > math.sqrt((sums**2).sum()) + _TIE else 1.0


def _z_squared(figures: int) -> float:
    return (NormalDist().inv_cdf(1 - LEVEL / figures) + NormalDist().inv_cdf(POWER)) ** 2


def _unseen(sums: stats.Floats, counts: stats.Floats, figures: int) -> float:
    """The items that moved both ways show the noise. A drop of d, on a share d of the items, adds d to its variance."""
    if not len(sums):
        return math.inf
    means = sums / counts.mean()
    noise = 2 * min(float((means[means > 0] ** 2).sum()), float((means[means < 0] ** 2).sum())) / len(sums)
    spread = _z_squared(figures) / len(sums)
    return (spread + math.sqrt(spread**2 + 4 * spread * noise)) / 2
