"""The gate's error rates, by simulation."""

import numpy as np
import pytest

from ragtrust.records import Estimate, MetricResult
from ragtrust.releases import chance, rulings
from ragtrust.releases.changes import Change, Compared
from ragtrust.releases.pairing import Pairing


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


def figure(name, values, checked, outside=()):
    units = {str(at): float(value) for at, value in enumerate(values) if checked[at] and at not in outside}
    unscored = {"the request failed": [str(at) for at in np.flatnonzero(~checked)]}
    return MetricResult("all", name, Estimate(0.5), len(values), "higher", units, unscored=unscored)


def application(random, ease, errors):
    """The figures of an application that abstains on one question in ten, errs now and then, and is noisy."""
    size = len(ease)
    checked, answers = random.random(size) >= errors, random.random(size) >= 0.1
    grounded, correct = (random.random(size) < ease for _ in range(2))
    outside, every = set(np.flatnonzero(~answers & checked)), np.ones(size, bool)
    return [
        figure("grounded", grounded, checked, outside),
        figure("supported", np.where(grounded, 1, random.choice([0, 0.5, 0.75], size)), checked, outside),
        figure("answered_grounded", grounded & answers & checked, every),
        figure("correct", correct & answers, checked),
        figure("answers", answers, checked),
        figure("works", checked, every),
    ]


@pytest.mark.parametrize(("errors", "skill"), [(0, 1), (0.03, 3)])
def test_an_unchanged_noisy_system_of_200_items_passes_the_whole_gate_19_times_in_20(errors, skill):
    random, ids, passed = np.random.default_rng(0), dict.fromkeys(map(str, range(200)), ""), 0
    pairing = Pairing.of(ids, ids)
    for _ in range(500):
        ease = random.beta(skill * 5, 5, 200)
        sides = zip(application(random, ease, errors), application(random, ease, errors), strict=True)
        changes = [Change("m", "m", ("t", "all", old.metric), old, new, True, pairing, ()) for old, new in sides]
        passed += rulings.exit_code(rulings.on_changes(Compared(None, None, changes, [], False))) == 0
    assert 0.95 * 500 <= passed < 500
