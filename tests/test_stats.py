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


def test_bootstrap_is_seeded_and_close_to_scipy():
    values = np.random.default_rng(1).random(80).tolist()
    found = stats.mean(values)
    expected = scipy_stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert found == stats.mean(values)
    assert (found.ci_low, found.ci_high) == pytest.approx(tuple(expected), abs=0.005)


def test_equal_values_do_not_claim_certainty():
    assert stats.mean([0.0] * 20).ci_high == stats.rate([0.0] * 20).ci_high > 0.15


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
def test_many_items_get_the_interval_and_the_p_that_resampling_gives(moved, clustered, steps):
    draw, n = np.random.default_rng(steps), 900
    differences = np.round(draw.uniform(-0.92, 1, n) * steps) / steps * (draw.random(n) < moved)
    a = {f"{at:03}": value for at, value in enumerate(differences)}
    clusters = {name: str(int(name) // 3) for name in a} if clustered else None
    found, p = stats.paired(a, dict.fromkeys(a, 0.0), clusters)
    slow = stats.mean(list(differences), clusters and list(clusters.values()), bounds=(-1, 1))
    width = slow.ci_high - slow.ci_low
    assert (found.ci_low, found.ci_high) == pytest.approx((slow.ci_low, slow.ci_high), abs=0.04 * width + 1 / n)
    sums = differences.reshape(-1, 3).sum(axis=1) if clustered else differences
    flipped = draw.choice([-1, 1], (20_000, len(sums))) @ sums
    assert p == pytest.approx((np.abs(flipped) >= abs(sums.sum()) - 1e-9).mean(), abs=0.004, rel=0.08)


def test_holm():
    assert stats.holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
