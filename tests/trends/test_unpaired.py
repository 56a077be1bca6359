"""The unpaired test, and a quick version of simulate.py."""

import itertools

import numpy as np
import pytest
from scipy.stats import fisher_exact

from ragtrust import stats
from ragtrust.trends import unpaired
from ragtrust.trends.unpaired import Sample
from support.traffic import rates
from trends.simulate import CASES, p_values, power_at_could_miss


def ones(count, size):
    return [1.0] * count + [0.0] * (size - count)


@pytest.mark.parametrize("sizes", [(3, 3), (10, 12), (15, 1000), (1000, 15), (400, 500)])
def test_on_independent_rates_it_is_fishers_exact_test(sizes):
    for shares in itertools.combinations((0, 0.01, 0.3, 0.45, 0.9, 0.99, 1), 2):
        (a, n), (b, m) = ((round(share * size), size) for share, size in zip(shares, sizes, strict=True))
        if a / n < b / m:
            exact = min(1, 2 * fisher_exact([[a, n - a], [b, m - b]], alternative="less").pvalue)
            found = unpaired.p_value(Sample.of(ones(a, n)), Sample.of(ones(b, m)))
            assert found == pytest.approx(exact, rel=0.01, abs=1e-10)


@pytest.mark.parametrize("case", CASES)
def test_it_holds_its_level(case):
    assert (p_values(case, CASES[case][2], 600) <= 0.05).mean() <= 0.06


def test_the_same_conversations_would_raise_false_alarms_if_their_turns_were_taken_as_independent():
    generator, alarms = np.random.default_rng(0), 0
    for _ in range(300):
        pair = (Sample.of(rates(generator, 20, 0.8, 8, 0.5)[0]) for _ in range(2))
        alarms += unpaired.p_value(*sorted(pair, key=lambda one: one.mean)) <= 0.05
    assert alarms > 0.25 * 300


@pytest.mark.parametrize("case", ["30 items, at 98%", "1,000 items, at 90%", "200 conversations, at 80%"])
@pytest.mark.parametrize("level", [0.05, 0.002])
def test_a_change_of_the_size_that_it_could_miss_is_found_about_four_times_in_five(case, level):
    assert 0.72 <= power_at_could_miss(case, 300, level)[1] <= 0.97


def test_the_interval_of_a_difference_is_newcombes():
    found = stats.difference(stats.rate(ones(56, 70)), stats.rate(ones(48, 80)))
    assert (found.value, found.ci_low, found.ci_high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
