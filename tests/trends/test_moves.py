"""Which figures and slices are said to have moved, and why."""

import math
from dataclasses import replace

import pytest

from support.traffic import compared, night
from trends.simulate import whole_command


def ones(count, size, unscored=0):
    return [1] * count + [0] * (size - count) + [None] * unscored


def grouped(**groups):
    """Each group has its count of ones, and its size."""
    values = [value for own in groups.values() for value in ones(*own)]
    return night({"m": values}, {"group": [name for name, own in groups.items() for _ in ones(*own)]})


def moved(move):
    return [one.series.part.value for one in move.slices if one.outcome == "moved"]


def test_a_change_that_unscored_items_could_account_for_is_not_called_real():
    before, few, many = (night({"m": own}) for own in (ones(150, 200), ones(189, 199, 1), ones(152, 160, 40)))
    assert [compared(before, after)["m"].outcome for after in (few, many)] == ["moved", "unscored"]
    assert [compared(after, before)["m"].outcome for after in (few, many)] == ["moved", "unscored"]


def test_unscored_items_add_to_what_could_be_missed():
    whole, part = night({"m": ones(400, 500)}), night({"m": ones(400, 500, 125)})
    assert compared(whole, part)["m"].could_miss == pytest.approx(compared(whole, whole)["m"].could_miss + 0.16)


def test_blank_replies_earn_no_improvement():
    before, after = night({"m": ones(100, 200)}), night({"m": ones(180, 200)})
    assert compared(before, after)["m"].outcome == "moved"
    after.held["t", "all", "m"] = replace(after.held["t", "all", "m"], blank={str(n): 1.0 for n in range(80)})
    assert compared(before, after)["m"].outcome == "unscored"


def test_one_bad_conversation_is_one_piece_of_evidence():
    turns = [n // 20 for n in range(200)]
    values = {"m": ones(200, 200)}, {"m": ones(180, 200)}
    assert compared(*map(night, values))["m"].outcome == "moved"
    assert compared(*(night(own, clusters=turns) for own in values))["m"].outcome == "chance"


def test_too_few_items_could_miss_any_change():
    move = compared(night({"m": [1, 1, 1]}), night({"m": [0, 0, 0]}))["m"]
    assert (move.outcome, move.could_miss) == ("chance", math.inf)


def test_a_time_is_tested_too():
    def timed(extra):
        return night({"m": [1 + extra + n % 7 for n in range(100)]}, kind="count")

    assert [compared(timed(0), timed(extra))["m"].outcome for extra in (0.1, 3)] == ["chance", "moved"]


def test_hundreds_of_slices_and_other_figures_at_most_double_a_headline_p():
    def many(count):
        causes = {f"cause{n}": ones(100, 1000) for n in range(5)}
        return night({"m": ones(count, 1000), **causes}, {"shop": [n % 100 for n in range(1000)]})

    alone = compared(night({"m": ones(900, 1000)}), night({"m": ones(860, 1000)}))["m"]
    among = compared(many(900), many(860))["m"]
    assert (among.outcome, among.p) == ("moved", pytest.approx(2 * alone.p))


def test_it_names_the_slice_that_moved():
    move = compared(grouped(a=(90, 100), b=(90, 100)), grouped(a=(88, 100), b=(50, 100)))["m"]
    assert (move.outcome, moved(move), move.by_mix, move.is_within) == ("moved", ["b"], False, True)


def test_a_hard_slice_that_grew_is_told_from_a_change_within_slices():
    move = compared(grouped(easy=(380, 400), hard=(50, 100)), grouped(easy=(95, 100), hard=(200, 400)))["m"]
    assert (move.outcome, moved(move), move.mix_column, move.is_within) == ("moved", [], "group", False)
    assert (move.split.driver, move.split.shares) == ("hard", (0.2, 0.8))
    assert (move.split.mix, move.split.within.value) == pytest.approx((-0.27, 0))


def test_the_whole_may_fall_while_every_slice_rises():
    move = compared(grouped(easy=(640, 800), hard=(40, 200)), grouped(easy=(190, 200), hard=(280, 800)))["m"]
    assert (move.change.value, move.split.within.value) == pytest.approx((-0.21, 0.15))
    assert (move.mix_column, move.is_within, moved(move)) == ("group", True, ["easy", "hard"])


def test_a_mix_that_hides_a_fall_is_found():
    move = compared(grouped(easy=(190, 200), hard=(400, 800)), grouped(easy=(480, 600), hard=(120, 400)))["m"]
    assert (move.outcome, move.is_within) == ("chance", True)
    assert move.split.within.ci_high < -0.1


def test_a_new_hard_slice_is_a_change_of_mix():
    move = compared(grouped(a=(270, 300)), grouped(a=(180, 200), new=(40, 100)))["m"]
    assert (move.mix_column, move.split.driver) == ("group", "new")


def test_a_column_whose_values_all_changed_explains_nothing():
    move = compared(grouped(mon=(270, 300)), grouped(tue=(200, 300)))["m"]
    assert (move.outcome, move.split) == ("moved", None)


def test_unchanged_nights_seldom_raise_an_alarm_and_a_change_of_mix_is_not_blamed_on_the_system():
    assert whole_command({}, 80, metrics=2, size=200)["anything"] <= 0.075
    said = whole_command({"hard": 0.6}, 40, metrics=1)
    assert said["mix"] >= 0.9 and said["within"] <= 0.075
