import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats as scipy_stats

from ragtrust import stats


@pytest.mark.parametrize(("hits", "low", "high"), [(170, 14.8, 19.5), (5, 0.2, 1.2), (640, 61.0, 66.9)])
def test_wilson_reference_values(hits, low, high):
    found = stats.rate([1.0] * hits + [0.0] * (1000 - hits))
    assert (round(100 * found.ci_low, 1), round(100 * found.ci_high, 1)) == (low, high)


@given(st.integers(0, 60), st.integers(1, 60))
def test_wilson_equals_scipy(hits, misses):
    expected = scipy_stats.binomtest(hits, hits + misses).proportion_ci(method="wilson")
    assert stats.wilson(hits / (hits + misses), hits + misses) == pytest.approx(tuple(expected))


def test_an_empty_sample_has_a_reason_and_no_value():
    for found in (stats.rate([]), stats.mean([]), stats.paired({"a": 1}, {"b": 1})[0]):
        assert (found.value, found.n) == (None, 0)
        assert found.reason


def clustered(draw, n):
    sizes = draw.geometric(0.25, n)
    chances = np.repeat(draw.beta(9, 1, n), sizes)
    return (draw.random(len(chances)) < chances) * 1.0, np.repeat(np.arange(n), sizes).astype(str).tolist()


POPULATIONS = {
    "uniform": (0.5, (0, 1), lambda draw, n: (draw.random(n), None)),
    "mostly 1": (0.9, (0, 1), lambda draw, n: (draw.choice([1, 0.5, 0], n, p=[0.85, 0.1, 0.05]), None)),
    "rare differences": (-0.08, (-1, 1), lambda draw, n: (draw.choice([-1.0, 0, 1], n, p=[0.1, 0.88, 0.02]), None)),
    "clustered": (0.9, (0, 1), clustered),
    "times": (1, None, lambda draw, n: (draw.exponential(size=max(n, 5)), None)),
}


@pytest.mark.parametrize("n", [2, 5, 10, 20, 50, 200])
@pytest.mark.parametrize("population", POPULATIONS)
def test_a_means_interval_holds_95_percent(population, n):
    (truth, bounds, sample), draw = POPULATIONS[population], np.random.default_rng(0)
    found = [stats.mean(values.tolist(), ids, bounds=bounds) for values, ids in (sample(draw, n) for _ in range(500))]
    assert np.mean([one.ci_low <= truth <= one.ci_high for one in found]) >= 0.945


@pytest.mark.parametrize("n", [2, 5, 10, 20, 50, 200])
def test_a_rates_interval_holds_95_percent_near_0_and_1_and_on_average(n):
    found = [stats.rate([1.0] * hits + [0.0] * (n - hits)) for hits in range(n + 1)]

    def coverage(p):
        return scipy_stats.binom.pmf(range(n + 1), n, p) @ [one.ci_low <= p <= one.ci_high for one in found]

    assert np.mean([coverage(p) for p in np.linspace(0.005, 0.995, 100)]) >= 0.95
    assert min(coverage(1 - misses / n) for misses in np.linspace(0.01, 0.24, 24)) >= 0.95


def test_a_clustered_rates_interval_holds_on_few_clusters():
    draw = np.random.default_rng(0)
    found = [stats.rate(values.tolist(), ids) for values, ids in (clustered(draw, 5) for _ in range(500))]
    assert np.mean([one.ci_low <= 0.9 <= one.ci_high for one in found]) >= 0.95


@given(st.integers(0, 60), st.integers(5, 60))
def test_a_mean_of_zeros_and_ones_gets_the_exact_binomial_interval(hits, misses):
    expected, found = scipy_stats.binomtest(hits, hits + misses).proportion_ci(), stats.mean([1] * hits + [0] * misses)
    assert (found.ci_low, found.ci_high) == pytest.approx(tuple(expected), abs=0.02)


def test_many_values_get_nearly_the_bootstraps_interval():
    values = np.random.default_rng(1).random(800).tolist()
    expected, found = scipy_stats.bootstrap([values], np.mean, rng=0).confidence_interval, stats.mean(values)
    assert (found.ci_low, found.ci_high) == pytest.approx(tuple(expected), abs=0.002)


def test_equal_values_do_not_claim_certainty():
    assert min(stats.mean([0.0] * 20).ci_high, stats.rate([0.0] * 20).ci_high) > 0.15


def test_copies_within_a_cluster_add_no_evidence():
    values, clusters = [1.0] * 10 + [0.0] * 30, [str(n) for n in range(40)]
    for estimate in (stats.rate, stats.mean):
        once, copied = estimate(values), estimate(values * 5, clusters * 5)
        assert (copied.ci_low, copied.ci_high) == pytest.approx((once.ci_low, once.ci_high), abs=0.03)
    assert stats.rate([0.0] * 200, clusters * 5).ci_high == stats.rate([0.0] * 40).ci_high


@given(st.integers(0, 30), st.integers(1, 30))
def test_paired_rates_get_mcnemars_exact_test(wins, losses):
    a = {str(n): float(n < wins) for n in range(wins + losses)}
    b = {item: 1 - value for item, value in a.items()}
    _, p = stats.paired(a | {"tie": 1.0, "only a": 1.0}, b | {"tie": 1.0})
    assert p == pytest.approx(scipy_stats.binomtest(wins, wins + losses).pvalue)


@pytest.mark.parametrize("n", [9, 16])
def test_sign_flip_equals_scipy(n):
    a, b = np.random.default_rng(n).random((2, n))
    expected = scipy_stats.permutation_test(
        [a - b], np.mean, permutation_type="samples", n_resamples=np.inf, vectorized=True
    )
    difference, p = stats.paired(*({str(at): v for at, v in enumerate(side)} for side in (a, b)))
    assert difference.value == pytest.approx((a - b).mean())
    assert p == pytest.approx(expected.pvalue, abs=0.006)


@pytest.mark.parametrize("moved", [1.0, 0.5, 0.03])
@pytest.mark.parametrize("clustered", [False, True])
@pytest.mark.parametrize("steps", [1, 2, 1000])
def test_many_items_get_the_p_that_resampling_gives(moved, clustered, steps):
    draw, n = np.random.default_rng(steps), 900
    differences = np.round(draw.uniform(-0.92, 1, n) * steps) / steps * (draw.random(n) < moved)
    a = {f"{at:03}": value for at, value in enumerate(differences)}
    clusters = {name: str(int(name) // 3) for name in a} if clustered else None
    _, p = stats.paired(a, dict.fromkeys(a, 0.0), clusters)
    sums = differences.reshape(-1, 3).sum(axis=1) if clustered else differences
    flipped = draw.choice([-1, 1], (20_000, len(sums))) @ sums
    assert p == pytest.approx((np.abs(flipped) >= abs(sums.sum()) - 1e-9).mean(), abs=0.004, rel=0.08)


@pytest.mark.parametrize("labelled", [5, 15, 30, 100])
def test_a_corrected_interval_holds_on_a_share_that_is_mostly_1(labelled):
    draw, held = np.random.default_rng(0), []
    for _ in range(400):
        truth = np.where(draw.random(300) < 0.95, 1, draw.integers(0, 3, 300) / 3)
        judged = np.where(draw.random(300) < 0.3, truth * draw.integers(0, 3, 300) / 2, truth)
        found = stats.corrected(dict(enumerate(judged)), dict(enumerate(truth[:labelled])))
        held.append(found.ci_low <= 0.95 + 0.05 / 3 <= found.ci_high)
    assert np.mean(held) >= 0.94


def test_holm():
    assert stats.holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
