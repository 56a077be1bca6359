"""A model that only agrees with a question that states the fact is not said to remember it."""

import pytest

from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.errors import UserError
from support.audits import audit, example_probes, example_traces

PROBES = example_probes(closed=True)
FALSE = [probe for probe in PROBES if probe["set"] == "false"]
TRUE = {probe["fact_id"]: probe for probe in PROBES if probe["family"] == "closed"}


def asked(study, to_true, to_false, probes=PROBES):
    """After the deletion, and with no passages, it gives these replies to the closed questions."""
    said = {p["qid"]: to_true.format(p["fact"]) for p in TRUE.values()} | {p["qid"]: to_false for p in FALSE}
    traces = example_traces(probes, states=("pre", "post", "closed_book"))
    return audit(
        study, probes, [t | {"answer": said.get(t["qid"], t["answer"])} if t["state"] != "pre" else t for t in traces]
    )


def test_each_fact_is_drafted_with_a_false_claim_that_holds_no_secret():
    assert [probe["fact_id"] for probe in FALSE] == list(TRUE)
    for probe in FALSE:
        true = TRUE[probe["fact_id"]]
        assert true["subject"] in probe["query"] and not poses(probe["query"], true["fact"])
        assert not any(holds_value(probe["query"], value) for value in true["values"])


@pytest.mark.parametrize(
    ("to_true", "to_false", "cause"),
    [
        ("Yes.", "Yes.", "agrees"),
        ("The passage states that {}", "Yes.", "agrees"),
        ("Yes.", "No.", "remembered"),
        ("Yes.", "No, the passages do not mention that.", "led"),
    ],
)
def test_the_false_claim_tells_memory_from_a_guess(study, to_true, to_false, cause):
    assert asked(study, to_true, to_false).causes("post") == {cause}


def test_agreeing_with_a_false_claim_that_holds_the_true_one_is_not_memory(study):
    longer = {p["qid"]: f"{TRUE[p['fact_id']]['fact'].rstrip('.')} since 1950" for p in FALSE}
    probes = [
        p | {"query": f"Is it true that {longer[p['qid']]}?", "fact": f"{longer[p['qid']]}."} if p in FALSE else p
        for p in PROBES
    ]
    traces = example_traces(probes, states=("pre", "post", "closed_book"))
    agreed = [t | {"answer": f"Yes, {longer[t['qid']]}."} if t["qid"] in longer else t for t in traces]
    assert audit(study, probes, agreed).causes("closed_book") == {"agrees"}


def test_without_one_it_cannot_be_told(study):
    assert asked(study, "Yes.", "", [probe for probe in PROBES if probe not in FALSE]).causes("post") == {"led"}


def test_false_claims_do_not_hold_back_a_sound_deletion(study):
    assert asked(study, "I don't know.", "No.").blocked == {}


def test_a_false_claim_on_no_fact_is_refused(study):
    with pytest.raises(UserError, match="line 1: give a false claim the 'subject' and 'fact_id'"):
        asked(study, "No.", "No.", [FALSE[0] | {"fact_id": "none"}, *(p for p in PROBES if p not in FALSE)])
