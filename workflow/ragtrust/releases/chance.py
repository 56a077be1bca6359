"""Which of several figures are worse beyond chance, and what drop the items were too few to show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ragtrust import stats

LEVEL = 0.05
_POWER = 0.8
_TIE = 1e-9
_SEED = 0


@dataclass(frozen=True)
class Tested:
    p: float
    """Of so large a drop by chance, in any of the figures that were tested together."""
    unseen: float
    """The least drop that would have been found four times in five."""

    @property
    def is_worse(self) -> bool:
        return self.p <= LEVEL


def tested(drops: Sequence[Mapping[str, float]], clusters: Sequence[Mapping[str, str]]) -> list[Tested]:
    """Each figure's drop on each item goes into a one-sided sign-flip test, and their p into Holm's correction."""
    totals = [
        stats.cluster_totals(list(own.values()), [groups.get(item, item) for item in own])
        for own, groups in zip(drops, clusters, strict=True)
    ]
    # Figures that moved alike are one test. One on which too few items moved cannot fail, and is none.
    moves = [tuple(sums[np.abs(sums) > _TIE].tolist()) for sums, _ in totals]
    keys = [(moved, frozenset(item for item in own if own[item])) for moved, own in zip(moves, drops, strict=True)]
    able = list(dict.fromkeys(key for key in keys if 0.5 ** len(key[0]) <= LEVEL))
    raw = [stats.sign_flip(np.array(moved), _SEED) / 2 if sum(moved) > _TIE else 1.0 for moved, _ in able]
    adjusted = dict(zip(able, stats.holm(raw), strict=True))
    return [
        Tested(adjusted.get(key, 1.0), _unseen(*own, len({*able, key}))) for key, own in zip(keys, totals, strict=True)
    ]


def _unseen(sums: stats.Floats, counts: stats.Floats, figures: int) -> float:
    """The items that moved both ways show the noise. A drop of d, on a share d of the items, adds d to its variance."""
    means = sums / counts.mean()
    noise = 2 * min(float((means[means > 0] ** 2).sum()), float((means[means < 0] ** 2).sum())) / len(sums)
    spread = (NormalDist().inv_cdf(1 - LEVEL / figures) + NormalDist().inv_cdf(_POWER)) ** 2 / len(sums)
    return (spread + math.sqrt(spread**2 + 4 * spread * noise)) / 2
