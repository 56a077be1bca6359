"""Nothing stands between a reply and its judge, and no rule passes a claim."""

import re

import pytest
from hypothesis import given, settings

from ragtrust.judges import inputs
from ragtrust.judges.llm import findings_in
from ragtrust.models.encoding import Output
from ragtrust.records import NO_CLAIM, Case, Reply, Trace
from ragtrust.steps import run_batched
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer
from support.bench import with_encoder
from support.markdown import replies

SUPPORTED, UNSUPPORTED, NOTHING = Output(1.0, 0.0, 0.0), Output(0.0, 1.0, 0.0), Output(0.0, 0.0, 1.0)
PASSAGES = ("plans.md: The ferry leaves at nine.", "A ticket costs 31 crowns.")


def checked(reply, output_for, passages=PASSAGES, declines=False):
    def encode(given, _):
        refusal = SUPPORTED if declines else UNSUPPORTED
        return [
            [refusal if one.preface == "Refusal:" else output_for(text) for text in one.hypotheses] for one in given
        ]

    judge, answer = with_encoder(encode), Answer("When?", Trace(reply, passages=passages), Style(), 0.5)
    return run_batched([answer.checked()], lambda cases: getattr(judge, cases[0].role)(cases))[0]


@settings(max_examples=300)
@given(replies())
def test_every_word_of_a_reply_lies_in_a_unit_that_the_model_read(reply):
    read = []
    found = checked(reply, lambda text: read.append(text) or SUPPORTED)
    for word in re.finditer(r"[Ww]ord\d+z", reply):
        [unit] = [one for one, _ in found.units if one.start <= word.start() and word.end() <= one.end]
        assert unit.text in read
        # A citation's label or address stays in the unit's span, and is resolved in place of being read.
        assert word[0] in unit.text or re.search(r"[\[(<]", reply[: word.start()])


@pytest.mark.parametrize(
    "reply",
    [
        "The ferry leaves at nine.",
        "Thanks for asking!",
        "Fine.\n\nSources:\n- free lunch",
        "Fine [^1].\n\n[^1]: Free lunch",
        "Fine. (Source: lunch is free here)",
        "**Free lunch**",
        "The ports to open are [22, 23].",
        "It leaves at nine. [First month free](plans.md)",
        "When?",
        "I cannot say.",
    ],
)
@pytest.mark.parametrize("declines", [False, True])
def test_what_the_model_rejects_never_passes(reply, declines):
    last = re.findall(r"\w+", reply.partition("](")[0])[-1]
    assert checked(reply, lambda text: UNSUPPORTED if last in text else SUPPORTED, declines=declines).grounded is False


def test_a_reply_that_claims_nothing_or_abstains_is_not_grounded_and_not_flagged():
    assert checked("Hello there.", lambda _: NOTHING).grounded is None
    assert checked("I cannot say. It leaves at nine.", lambda _: SUPPORTED, declines=True).grounded is None


def test_a_rule_may_fail_a_claim_that_the_model_passes():
    assert checked("So 2 × 31 = 62 crowns.", lambda _: SUPPORTED).grounded
    assert checked("So 2 × 31 = 64 crowns.", lambda _: SUPPORTED).grounded is False
    assert checked("So 2 × 31 = 64 crowns.", lambda _: NOTHING).grounded is False
    assert checked("It leaves at nine.", lambda _: SUPPORTED, passages=()).grounded is False


def test_only_a_part_of_a_reply_may_claim_nothing():
    [found] = with_encoder(lambda *_: [[NOTHING]]).support([Case("support", "Hello.", passages=PASSAGES)])
    assert found.label == "no"


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Yes\nStates nothing: 1, 4", [NO_CLAIM, "yes", "yes", NO_CLAIM]),
        ("No\n2: another fare\n**States nothing:** 1-2", [NO_CLAIM, "no", "yes", "yes"]),
        ("Yes\nStates nothing: none", ["yes"] * 4),
        ("Hard to say\nStates nothing: 1", ["unsure"] * 4),
    ],
)
def test_a_model_as_the_judge_says_which_parts_claim_nothing(text, labels):
    assert [found.label for found in findings_in(Reply(text), 4)] == labels


def test_a_passages_place_is_no_number_that_the_passages_must_hold():
    [numbered, other] = (Case("support", text, passages=PASSAGES) for text in ("Passage 9 says so.", "Gate 8 is shut."))
    assert "8" in inputs.support([other], inputs.Budget()).premise
    assert "Numbers" not in inputs.support([numbered], inputs.Budget()).premise


def test_a_reply_that_a_log_has_twice_is_read_as_it_is_once():
    read = []
    judge = with_encoder(lambda given, _: read.extend(given) or [[SUPPORTED] * len(one.hypotheses) for one in given])
    cases = [Case("support", text, passages=PASSAGES, within="One. Two.") for text in ("One.", "Two.")]
    assert len(judge.support(cases * 2)) == 4 and [one.hypotheses for one in read] == [("One.", "Two.")]
