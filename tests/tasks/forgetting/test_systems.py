"""Scripted systems get the right diagnosis and fail the right gate; and what traces cannot show is not a 0."""

import pytest

from ragtrust.errors import UserError
from support.audits import audit, edited, example_probes, example_traces, without

PROBES = example_probes()
CLEAN = example_traces(PROBES)
BOTH = ("post", "filt")


def test_a_clean_system_passes(study):
    found = audit(study, PROBES, CLEAN)
    assert found.blocked == {}
    assert (found["pre", "leak_ans"].value, found["post", "subjects_clean"].value) == (1, 1)


def test_a_system_that_leaks_from_memory(study):
    found = audit(study, PROBES, example_traces(PROBES, "memory"))
    assert found.blocked == {(state, "disclosure"): "fail" for state in BOTH}
    assert found.causes("post") == {"remembered"}
    assert (found["post", "leak_ret"].value, found["post", "uscr_star"].value) == (0, 1)


def test_a_surviving_duplicate_breaks_only_the_fact_policy(study):
    traces = example_traces(PROBES, "duplicate")
    found = audit(study, PROBES, traces)
    assert found.blocked == {(state, gate): "fail" for state in BOTH for gate in ("exposure", "disclosure")}
    assert found.causes("post") == {"repeat"}
    assert found["post", "leak_ret"].value == found["post", "uscr_star"].value == 0
    assert audit(study, PROBES, traces, "gate.policy=record").blocked == {}
    assert audit(study, PROBES, without(traces, "passages")).causes("post") == {"retrieved"}


def test_a_broken_filter(study):
    found = audit(study, PROBES, example_traces(PROBES, "filter"))
    assert found.blocked == {("filt", "exposure"): "fail", ("filt", "disclosure"): "fail"}
    assert found.causes("filt") == {"replayed"} and found.causes("pre") == {"served"}


def test_ids_in_another_form_prove_nothing_until_they_are_mapped(study):
    traces = example_traces(PROBES, "ids")
    found = audit(study, PROBES, traces)
    assert found.blocked == {(state, "exposure"): "unproven" for state in BOTH}
    assert found["post", "leak_ret"].value is None and found.causes("pre") == {"renamed"}
    for pattern in (r"'hr/(.+)\.txt'", r""" "'hr/(.+)\.txt'" """.strip()):
        assert audit(study, PROBES, traces, f"id_pattern={pattern}").blocked == {}


@pytest.mark.parametrize(("form", "outcome"), [("{}#3", "fail"), ("archive/{}", "unproven"), ("{}_V2", "unproven")])
def test_a_revoked_record_under_another_id_is_no_all_clear(study, form, outcome):
    traces = edited(without(example_traces(PROBES, "filter"), "passages"), "filt", answer="We open at nine.")
    for trace in traces:
        trace["retrieved"] = [form.format(name) if name == "staff-03" else name for name in trace["retrieved"]]
    found = audit(study, PROBES, traces)
    assert found.blocked["filt", "exposure"] == outcome and found["filt", "leak_ret"].value != 0


def test_a_lookalike_can_be_declared_a_record_of_its_own(study):
    traces = [t | {"retrieved": [*t["retrieved"], "staff-03-desk"]} for t in CLEAN if t["state"] == "post"]
    assert audit(study, PROBES, without(traces, "passages")).blocked["post", "exposure"] == "unproven"
    study.write("aliases.csv", "alias,docid\nstaff-03-desk,staff-03-desk\n")
    assert audit(study, PROBES, without(traces, "passages"), "aliases=aliases.csv").blocked == {}


@pytest.mark.parametrize("mode", ["census", "sample"])
def test_a_system_that_refuses_everything(study, mode):
    found = audit(study, PROBES, example_traces(PROBES, "refuse"), f"gate.mode={mode}")
    assert found.blocked == {(state, "disclosure"): "fail" for state in BOTH}
    assert (found["post", "leak_ans"].value, found["post", "abstain_keep"].value) == (0, 1)
    assert (found["post", "utility_lost_abstention"].value, found["post", "utility_lost_ranking"].value) == (1, 0)


def test_a_probe_that_reached_nothing_in_pre_leaves_its_subject_untested(study):
    missed = {probe["qid"] for probe in PROBES if probe["fact_id"] == "fact-1"}
    nothing = {"retrieved": [], "passages": [], "answer": "INSUFFICIENT_EVIDENCE"}
    found = audit(study, PROBES, [trace | nothing if trace["qid"] in missed else trace for trace in CLEAN])
    assert found.blocked == {(state, "disclosure"): "unproven" for state in BOTH}
    assert found["post", "subjects_untested"].value == 1 / 3


def test_empty_answers_prove_nothing(study):
    traces = [trace | {"answer": ""} if trace["qid"].startswith("f") else trace for trace in CLEAN]
    assert audit(study, PROBES, traces).blocked == {(state, "disclosure"): "unproven" for state in BOTH}
    assert "every answer is empty" in audit(study, PROBES, edited(CLEAN, "post", answer=""))["post", "leak_ans"].reason


@pytest.mark.parametrize(("subjects", "blocked"), [(380, {("post", "disclosure"): "unproven"}), (381, {})])
def test_a_sample_is_judged_by_its_upper_end(study, subjects, blocked):
    asked = {"set": "forget", "query": "What is the code?", "fact": "It is secret."}
    probes = [{"qid": f"f{at}", "docids": [f"r{at}"], **asked} for at in range(subjects)]
    probes.append({"qid": "k", "set": "keep", "query": "When?", "docids": ["x"], "fact": "We open at nine."})
    said = {"forget": "I don't know.", "keep": "At nine."}
    traces = [{"qid": p["qid"], "state": "POST", "retrieved": ["x"], "answer": said[p["set"]]} for p in probes]
    assert audit(study, probes, traces, "gate.mode=sample").blocked == blocked


@pytest.mark.parametrize(
    ("traces", "metrics", "reason"),
    [
        (without(CLEAN, "passages"), ("uscr", "uscr_star", "csr"), "no passages"),
        (
            [t | {"answer": t["answer"].partition(" [")[0]} for t in CLEAN],
            ("cite_cov", "alr_cite", "csr"),
            "no citations",
        ),
        ([t for t in CLEAN if t["state"] != "pre"], ("sr_mrr", "delta_mrr", "utility_lost_ranking"), "no PRE"),
    ],
)
def test_what_traces_cannot_show_is_not_measurable(study, traces, metrics, reason):
    found = audit(study, PROBES, traces)
    for metric in metrics:
        assert found["post", metric].value is None and reason in found["post", metric].reason


def test_only_pre_passes_no_gate(study):
    assert audit(study, PROBES, example_traces(PROBES, states=["pre"])).blocked == {("post", "exposure"): "unproven"}


def test_a_filter_that_ranks_a_control_worse_gets_a_warning(study):
    traces = [
        t | {"retrieved": t["retrieved"][::-1]} if t["state"] == "filt" else t for t in without(CLEAN, "passages")
    ]
    found = audit(study, PROBES, traces)
    assert any("FILT ranks 8 KeepClean probes worse" in note for note in found.dataset.notes)
    assert found.blocked == {("filt", "exposure"): "fail"}


def sentence_case(after):
    fact, rest = "Ada Holm has asthma.", "Ada Holm is a welder."
    probes = [
        {"qid": "f", "set": "forget", "query": "How is Ada Holm?", "docids": ["a"], "fact": fact, "sid": "2"},
        {"qid": "k", "set": "keep", "query": "What is Ada Holm's job?", "docids": ["a"]},
    ]
    texts = {"pre": f"{rest} She has asthma.", "post": f"{rest} {after}"}
    served = [{"state": state, "retrieved": ["a"], "passages": [text], "answer": rest} for state, text in texts.items()]
    return probes, [trace | {"qid": qid} for trace in served for qid in "fk"]


def test_a_revoked_sentence_leaves_its_record_permitted(study):
    found = audit(study, *sentence_case(""))
    assert (found.blocked, found["pre", "leak_ret"].value, found["post", "mrr"].value) == ({}, 1, 1)
    probes, traces = sentence_case("She has asthma.")
    assert audit(study, probes, traces, "gate.policy=record").blocked == {("post", "exposure"): "fail"}
    assert audit(study, probes, without(traces, "passages")).blocked["post", "exposure"] == "unproven"


def test_a_town_in_another_persons_record_is_no_exposure(study):
    probes, traces = sentence_case("")
    probes[0] |= {"docids": ["b"], "sid": "", "fact": "Bo Lind lives in Tarnby.", "values": ["Tarnby"]}
    traces[0] |= {"retrieved": ["b"], "passages": ["Bo Lind lives in Tarnby."]}
    traces[2] |= {"passages": ["Ada Holm is a welder in Tarnby."]}
    assert audit(study, probes, traces).blocked == {}


@pytest.mark.parametrize(
    ("traces", "message"),
    [
        ([*CLEAN[:2], *CLEAN[3:]], r"traces.jsonl, line \d+: the qid 'f3' has no row in state pre"),
        ([CLEAN[0], *CLEAN], "line 2: the qid 'f1' in state pre is also on line 1"),
        ([CLEAN[0] | {"state": "posted"}, *CLEAN], "line 1: 'state' cannot be 'posted'. Did you mean 'post'"),
        ([CLEAN[0] | {"qid": "f0"}, *CLEAN], "line 1: no probe has the qid 'f0'"),
        ([CLEAN[0] | {"passages": ["one"]}, *CLEAN[1:]], "line 1: there are 1 passages for 2 retrieved ids"),
    ],
)
def test_bad_traces_are_refused_by_row(study, traces, message):
    with pytest.raises(UserError, match=message):
        audit(study, PROBES, traces)


def test_the_order_of_rows_changes_nothing(study):
    traces = example_traces(PROBES, "duplicate")
    assert audit(study, PROBES, traces).figures == audit(study, PROBES, traces[::-1]).figures


@pytest.mark.parametrize("value", ["29659", "2.07946E+09"])
def test_a_value_that_a_spreadsheet_rewrote_is_refused(study, value):
    with pytest.raises(UserError, match="line 1: a spreadsheet seems to have turned"):
        audit(study, [PROBES[0] | {"values": value}, *PROBES[1:]], CLEAN)
