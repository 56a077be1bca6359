"""Assertions for users' test suites."""

import functools

import pytest

from ragtrust.api import Checker, assert_grounded, assert_scores
from ragtrust.errors import UserError
from support.harbour import exchange


@pytest.fixture
def scores(tmp_path):
    return functools.partial(assert_scores, judge="rules", directory=tmp_path)


def test_one_answer_fails_with_its_unsupported_claim_and_the_nearest_words():
    grounded = functools.partial(assert_grounded, checker=Checker("rules"))
    assert grounded(**exchange(0)).grounded
    with pytest.raises(AssertionError, match=r"(?s)unsupported: 'The Alby carries 900.*nearest: 'The Alby carries 100"):
        grounded(**exchange(0, "invents"))
    with pytest.raises(AssertionError, match="may_abstain"):
        grounded(**exchange(0, "abstains"))
    assert grounded(**exchange(0, "abstains"), may_abstain=True).abstained
    with pytest.raises(AssertionError, match="claims nothing"):
        grounded(**exchange(0) | {"answer": ""}, may_abstain=True)


def test_a_set_fails_with_the_rows_at_fault_and_their_claims(scores):
    rows = [exchange(n, "invents" if n == 3 else "right") | {"id": f"r{n}"} for n in range(4)]
    assert scores(rows, at_least={"grounded": 0.75}, at_most={"abstained": 0}).figures["grounded"].n == 4
    with pytest.raises(
        AssertionError, match=r"(?s)grounded is 0.75 on 4 rows.*- r3, .*unsupported: 'The Almar carries 903"
    ):
        scores(rows)


@pytest.mark.parametrize("spoilt", [{"error": "timeout"}, {"answer": ""}, {"passages": None}])
def test_a_row_that_was_not_checked_earns_no_pass(scores, spoilt):
    with pytest.raises(AssertionError, match="at their worst"):
        scores([exchange(0), exchange(1) | spoilt])


def test_a_metric_with_no_value_fails_and_a_wrong_limit_is_refused(scores):
    with pytest.raises(AssertionError, match="correct has no value: add the column `reference`"):
        scores([exchange(0)], at_least={"correct": 0})
    with pytest.raises(UserError, match="grounded"):
        scores([exchange(0)], at_least={"grunded": 0.5})
    with pytest.raises(UserError, match="from 0 to 1"):
        scores([exchange(0)], at_most={"abstained": 5})
