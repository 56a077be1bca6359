"""A reply as units that stand alone, with no word left out."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ragtrust.detect.replies import statements_of
from ragtrust.detect.text import size
from ragtrust.detect.units import LONGEST_UNIT, units
from support.markdown import replies


def texts(reply, question="What does it cost?"):
    return [one.text for one in statements_of(reply, question)]


@settings(max_examples=600)
@given(replies())
def test_every_word_is_in_the_text_of_the_unit_that_spans_it(reply):
    said = statements_of(reply, "")
    for word in re.finditer(r"[Ww]ord\d+z", reply):
        assert any(one.start <= word.start() and word.end() <= one.end and word[0] in one.text for one in said)


@settings(max_examples=400)
@given(
    st.one_of(
        st.text(), replies(), st.recursive(st.text(), lambda inner: st.dictionaries(st.text(), inner)).map(json.dumps)
    )
)
def test_units_are_in_order_and_leave_out_no_letter(text):
    found = units(text)
    assert all(one.start < one.end for one in found)
    assert all(one.end <= other.start for one, other in pairwise(found))
    outside = [sign for at, sign in enumerate(text) if not any(one.start <= at < one.end for one in found)]
    # JSON spells a line break or a sign with letters.
    assert "\\" in text or not re.search(r"[^\W_]", "".join(outside))


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        (
            "The **Pro plan** costs:\n\n- $9 a user\n- £5 more",
            ["The Pro plan costs:", "The Pro plan costs: $9 a user", "The Pro plan costs: £5 more"],
        ),
        ("## Pro\n1. Fees\n   - $9\n2. Limits", ["# Pro", "Pro: Fees", "Pro: Fees: $9", "Pro: Limits"]),
        ("Included:\n• towels\n• soap", ["Included:", "Included: towels", "Included: soap"]),
        ("| Plan | Fee |\n|---|---|\n| Pro | $9 | extra |", ["# Plan; Fee", "Plan: Pro; Fee: $9; extra"]),
        ("Yes! It opens at nine on Mondays.", ["What does it cost? Yes!", "It opens at nine on Mondays."]),
        ("42.", ["What does it cost? 42."]),
        ("1999. That was the year when it closed.", ["What does it cost? 1999.", "That was the year when it closed."]),
        (
            "**All plans are refundable**\n\nOpen the billing page.",
            ["# All plans are refundable", "Open the billing page."],
        ),
        (
            "The fare for a child is five crowns [1]. Dogs ride free.[2] Cats too.",
            ["The fare for a child is five crowns.", "Dogs ride free.", "Cats too."],
        ),
        ("Use `rows[2]` to read the third row [1].", ["Use rows[2] to read the third row."]),
        ("Run this:\n\n```sh\nls -l\npwd\n```", ["Run this:", "Run this: ls -l pwd"]),
        (
            "The ferry leaves from the\nnorth pier at nine.\nBest regards,\nAda",
            ["The ferry leaves from the north pier at nine.", "Best regards,", "Ada"],
        ),
        (
            '{"answer": "It opens at nine on Mondays. It is \\"free\\".", "confidence": 0.9}',
            ["answer: It opens at nine on Mondays.", 'It is "free".', "confidence: 0.9"],
        ),
        (
            "Torvik sells its pumps in the U.S. Every pump is red.",
            ["Torvik sells its pumps in the U.S.", "Every pump is red."],
        ),
        (
            "Das gilt z. B. ab dem 1. Januar für alle, die noch nicht bezahlt haben. Gut.",
            ["Das gilt z. B. ab dem 1. Januar für alle, die noch nicht bezahlt haben.", "Gut."],
        ),
        (
            "年間プランは返金できます。月額は不可です！以上です。",
            ["年間プランは返金できます。", "月額は不可です！", "以上です。"],
        ),
        ("वार्षिक योजना का पैसा वापस मिलता है। मासिक का नहीं।", ["वार्षिक योजना का पैसा वापस मिलता है।", "मासिक का नहीं।"]),
    ],
)
def test_a_statement_stands_alone(reply, wanted):
    assert texts(reply) == wanted


def test_a_span_keeps_the_emphasis_and_the_marks_of_its_own_sentence():
    reply = "It opens at nine.[1] **Dogs** are welcome."
    assert [reply[one.start : one.end] for one in units(reply)] == ["It opens at nine.[1]", "**Dogs** are welcome."]


@pytest.mark.parametrize("piece", ["word ", "字", "x", "7,"])
def test_a_sentence_without_end_is_cut_into_parts_that_the_judge_reads_whole(piece):
    found = units(piece * 3000)
    assert max(size(one.text) for one in found) <= LONGEST_UNIT + 10
    assert "".join(one.text for one in found).replace(" ", "") == piece.strip() * 3000
