"""The false alarms and the power of `ragtrust trend`, which docs/releases.md sums up.

PYTHONPATH=workflow:tests python tests/trends/simulate.py

One metric at the 5% level, on 10,000 unchanged and 1,000 changed pairs of runs. Conversations average 8 turns, whose
scores correlate by 0.5. A change of the "could miss" size was detected 76% to 96% of the time.

Each run has                        False alarms  A change to  Detected
10 items, at 50%                            1.1%          10%       28%
30 items, at 98%                            0.0%          78%       50%
200 items, at 90%                           3.5%          80%       77%
1,000 items, at 90%                         4.1%          85%       92%
1,000 items, at 0.5%                        2.2%         2.5%       95%
1,000 items, then 15, at 90%                1.2%          60%       77%
5 conversations, at 80%                     0.0%          20%        2%
20 conversations, at 80%                    0.4%          40%       50%
200 conversations, at 80%                   3.0%          70%       56%
A skewed mean of 30 items, at 0.9           0.5%          0.7       62%
A skewed mean of 200 items, at 0.9          2.5%         0.82       87%

How often whole comparisons report each finding, with 500 items a run, 5 metrics and 25 slices, one of them hard
(500 trials for the first row, 200 for the others):

What changed                         Anything  The metric  The hard slice  The mix  At a fixed mix
Nothing                                  2.8%        0.2%              0%       0%            0.2%
Every slice fell by 10 points           86.5%       86.5%              6%     3.5%           86.5%
The hard slice fell by 35 points        89.5%         54%           89.5%       3%             54%
The hard slice grew from 20% to 60%       99%         99%              0%      99%              2%
"""

import math
from collections import Counter
from functools import partial

import numpy as np

from ragtrust.trends import unpaired
from ragtrust.trends.unpaired import Sample
from support.traffic import compared, night, rates


def of_rate(turns=1, likeness=0.0):
    return partial(rates, turns=turns, likeness=likeness)


def of_mean(generator, size, mean):
    """Skewed, and often near a bound, as the share of supported claims is."""
    return generator.beta(mean, 1 - mean, size), np.arange(size)


CASES = {
    "10 items, at 50%": (of_rate(), (10, 10), 0.5, 0.1),
    "30 items, at 98%": (of_rate(), (30, 30), 0.98, 0.78),
    "200 items, at 90%": (of_rate(), (200, 200), 0.9, 0.8),
    "1,000 items, at 90%": (of_rate(), (1000, 1000), 0.9, 0.85),
    "1,000 items, at 0.5%": (of_rate(), (1000, 1000), 0.005, 0.025),
    "1,000 items, then 15, at 90%": (of_rate(), (1000, 15), 0.9, 0.6),
    "5 conversations, at 80%": (of_rate(8, 0.5), (5, 5), 0.8, 0.2),
    "20 conversations, at 80%": (of_rate(8, 0.5), (20, 20), 0.8, 0.4),
    "200 conversations, at 80%": (of_rate(8, 0.5), (200, 200), 0.8, 0.7),
    "A skewed mean of 30 items, at 0.9": (of_mean, (30, 30), 0.9, 0.7),
    "A skewed mean of 200 items, at 0.9": (of_mean, (200, 200), 0.9, 0.82),
}


def pairs(case, later, trials):
    draw, sizes, mean, _ = CASES[case]
    generator = np.random.default_rng(0)
    for _ in range(trials):
        yield [Sample.of(*draw(generator, size, own)) for size, own in zip(sizes, (mean, later), strict=True)]


def p_values(case, later, trials):
    ordered = (sorted(pair, key=lambda one: one.mean) for pair in pairs(case, later, trials))
    return np.array([unpaired.p_value(*pair) for pair in ordered])


def power_at_could_miss(case, trials, level=0.05):
    """The stated size, and how often a change of that size, towards the further bound, is found."""
    mean = CASES[case][2]
    size = float(np.median([unpaired.could_miss(*pair, level) for pair in pairs(case, mean, 101)]))
    later = mean - math.copysign(size, mean - 0.5)
    return size, float((p_values(case, later, trials) <= level).mean()) if 0 < later < 1 else math.nan


def traffic(generator, hard=0.2, drop=0.0, in_hard=0.0, metrics=5, size=500):
    """One night, sliced by 5 groups and 20 regions. Only the first metric depends on the group, or changes."""
    groups = np.where(generator.random(size) < hard, "hard", generator.choice(list("abcd"), size))
    rate = np.where(groups == "hard", 0.6, 0.9)
    own = [rate - drop - in_hard * (groups == "hard"), *[np.full(size, 0.9)] * (metrics - 1)]
    values = {f"m{n}": (generator.random(size) < one).tolist() for n, one in enumerate(own)}
    return night(values, {"group": groups, "region": generator.integers(20, size=size)})


NIGHTS = {
    "Nothing changed": {},
    "Every slice fell by 10 points": {"drop": 0.1},
    "The hard slice fell by 35 points": {"in_hard": 0.35},
    "The hard slice grew from 20% to 60%": {"hard": 0.6},
}


def whole_command(change, trials, **both):
    generator, said = np.random.default_rng(0), Counter()
    for _ in range(trials):
        found = compared(traffic(generator, **both), traffic(generator, **both, **change))
        first, every = found["m0"], [one for move in found.values() for one in (move, *move.slices)]
        said["anything"] += any(one.outcome == "moved" or one.split for one in every)
        said["whole"] += first.outcome == "moved"
        said["hard slice"] += any(one.outcome == "moved" and one.series.part.value == "hard" for one in first.slices)
        said["mix"] += first.by_mix
        said["within"] += first.is_within
    return {name: count / trials for name, count in said.items()}


if __name__ == "__main__":
    for case, (_, _, mean, later) in CASES.items():
        unchanged, (size, power) = p_values(case, mean, 10_000), power_at_could_miss(case, 1000)
        alarms = f"{(unchanged <= 0.05).mean():.1%} at 5%, {(unchanged <= 0.005).mean():.2%} at 0.5%"
        found = f"{(p_values(case, later, 1000) <= 0.05).mean():.0%} of changes to {later}"
        print(f"{case}: {alarms}; finds {found}; could miss {size:.3f}, of which it finds {power:.0%}", flush=True)
    for name, change in NIGHTS.items():
        print(f"{name}: {whole_command(change, 200 if change else 500)}", flush=True)
