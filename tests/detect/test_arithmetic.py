"""Sums, rounding and comparisons."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.detect.arithmetic import miscalculation, notes, numbers


def noted(claim, passage, question=""):
    return notes(claim, question, [passage], {value for one in numbers(passage) for value in one.values})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("1,200", "1200"),
        ("1.200", "1 200"),
        ("31,50", "31.5"),
        ("2.4 million", "2,400,000"),
        ("3万", "30k"),
        ("１２", "twelve"),
        ("1,00,000", "1 lakh"),
        ("५०", "50"),
    ],
)
def test_one_number_in_two_forms(one, other):
    [first], [second] = numbers(one), numbers(other)
    assert first.values[0] == second.values[0]


@pytest.mark.parametrize(
    ("claim", "passage", "question", "note"),
    [
        ("That is $180.", "Pro costs $15 a user.", "And for 12 users?", "12 × 15 = 180"),
        ("That is $170.", "Pro costs $15 a user.", "And for 12 users?", "no 170"),
        ("It made about $2.4 million.", "It made $2,412,000.", "", "2,412,000 ≈ 2.4 million"),
        ("It made about $2.5 million.", "It made $2,412,000.", "", "no 2.5 million"),
        ("You pay £68.", "It is £80, and members get 15% off.", "", "80 - 15% = 68"),
        ("Sales rose by 12.5%.", "Sales went from 80 to 90.", "", "80 to 90 in % = 12.5"),
        ("It comes to 430.", "Wine is 14 and cider 15.", "20 wines and 10 ciders?", "20 × 14 + 10 × 15 = 430"),
        ("You are too late.", "Returns are taken for 30 days.", "I bought it 35 days ago.", "30 < 35"),
    ],
)
def test_how_a_new_number_follows(claim, passage, question, note):
    assert note in noted(claim, passage, question)


def test_a_stated_number_and_a_steps_number_need_no_note():
    assert noted("Step 3: it costs 1.200 €.", "It costs 1,200 euros.") == []


@given(st.integers(2, 9999), st.integers(2, 999), st.sampled_from("+-×"), st.sampled_from([-1, 1, 2, 10]))
def test_a_sum_that_is_spelt_out_is_checked_exactly(a, b, sign, error):
    a, b = max(a, b) + 2, min(a, b)
    result = {"+": a + b, "-": a - b, "×": a * b}[sign]
    assert miscalculation(f"So {a:,} seats {sign} ${b} = ${result:,} a month.") is None
    assert miscalculation(f"So {a:,} seats {sign} ${b} = ${result + error:,} a month.")


@pytest.mark.parametrize(
    "claim",
    [
        "Total: 2 × $15 + 3 × $4 = $42.",
        "(2 + 3) × 4 = 20",
        "2 × (3 + 4) = 14",
        "10 / 3 = 3.33",
        "2 × 30 min = 1 hour",
        "80 × 15% = 12",
        "15% × 80 = 12",
        "80 + 15% = 92",
        "1 mile = 1.6 km",
        "3 + 4 = 2 + 5",
        "30 / 120 = 25%",
        "Days 1 - 5 = $20",
        "Open 9:30 + 2 = 11:30",
        "Use Settings > 2 > 5.",
        "3 × 812,000 = 2.4 million",
        "5 > 3",
        "1,5 × 2 = 3",
        "4 / 0 = 1",
        "1 hour + 30 minutes = 90 minutes",
    ],
)
def test_a_right_sum_or_a_text_that_is_no_sum_is_not_flagged(claim):
    assert miscalculation(claim) is None


@pytest.mark.parametrize(
    "claim", ["Total: 2 × $15 + 3 × $4 = $44.", "10 / 3 = 3.5", "Since $18 < $15, take it.", "12 × 16 = 200"]
)
def test_a_wrong_sum_or_comparison_is_flagged(claim):
    assert miscalculation(claim)
