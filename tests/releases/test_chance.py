"""The gate's error rates, by simulation."""

import numpy as np
import pytest

from ragtrust.releases import chance


def drops(before, after):
    return dict(enumerate((before - after).tolist()))


def release(random, ease, size):
    """Eight figures, alike in pairs, of a system that answers at random by each item's ease."""
    draws = (random.random((4, size)) < ease).astype(float)
    return [*draws, *(draws * (random.random((4, size)) < 0.95))]


@pytest.mark.parametrize("size", [20, 200])
def test_an_unchanged_noisy_system_is_seldom_blocked(size):
    random, blocked = np.random.default_rng(0), 0
    for _ in range(1000):
        ease = random.beta(3, 1, size)
        found = list(map(drops, release(random, ease, size), release(random, ease, size)))
        blocked += any(one.is_worse for one in chance.tested(found, [{}] * 8))
    assert 0 < blocked <= 50


@pytest.mark.parametrize("noise", [0, 0.1])
def test_the_drop_that_it_could_miss_is_found_about_four_times_in_five(noise):
    random, size = np.random.default_rng(0), 200

    def found(drop):
        worse = drop + noise / 2
        return dict(enumerate(random.choice([1, -1, 0], size, p=[worse, noise / 2, 1 - worse - noise / 2]).tolist()))

    unseen = np.mean([chance.tested([found(0)], [{}])[0].unseen for _ in range(50)])
    assert 0.7 < np.mean([chance.tested([found(unseen)], [{}])[0].is_worse for _ in range(400)]) < 0.92


def test_one_question_asked_often_is_one_piece_of_evidence():
    worse = dict.fromkeys(map(str, range(30)), 1.0)
    assert [chance.tested([worse], [groups])[0].is_worse for groups in ({}, dict.fromkeys(worse, "q"))] == [True, False]
