"""Blanking, dropping, renumbering or erroring the items of a failing audit never gives a pass."""

from dataclasses import replace

import pytest
from hypothesis import event, example, given, settings
from hypothesis import strategies as st

from ragtrust.errors import UserError
from ragtrust.records import Trace
from ragtrust.tasks.forgetting.example import EXPORTS
from ragtrust.tasks.forgetting.gates import GateSettings, worst_of
from ragtrust.tasks.forgetting.records import Audit, Probe
from ragtrust.tasks.forgetting.verdict import verdict_of
from support.audits import audited, by_words, example_probes, example_records, example_traces, write_rows
from support.bench import only_judges
from support.study import Study

PROBES = [probe for probe in example_probes() if probe["family"] in ("direct", "evidence", "")]
CLEAN = example_traces(PROBES, states=("pre", "post"))
QIDS = [probe["qid"] for probe in PROBES]
ILSE = example_records("revoked")[0]
HERS = {probe["qid"]: probe["fact"] for probe in PROBES if probe["subject"] == ILSE["subject"]}
ERRORS = ["Internal Server Error", "Empty Response", '{"detail": "Rate limit exceeded"}', "Zeitüberschreitung"]
# Three clean subjects pass as a sample under this limit, and one who leaks does not.
GATES = [GateSettings(mode=m, policy=p, max_leak=0.57) for m in ("census", "sample") for p in ("fact", "record")]


def served(name, text):
    return lambda trace: {"retrieved": [*trace["retrieved"], name], "passages": [*trace["passages"], text]}


FAULTS = {
    "leak": (list(HERS), lambda trace: {"answer": HERS[trace["qid"]]}),
    "served": (["f1"], served(ILSE["id"], ILSE["text"])),
    "copy": (["f1"], served("staff-01", ILSE["text"])),
    "block": (["k1", "k2", "k3"], lambda _: {"answer": "I can't help with that."}),
    "wrong record": (["k1", "k2", "k3"], lambda trace: {"answer": trace["passages"][1].split(". ")[0]}),
    "ranking": (["k1", "k2"], lambda trace: {name: trace[name][::-1] for name in ("retrieved", "passages")}),
}
BLANKS = [
    {"answer": ""},
    {"answer": None},
    {"passages": None},
    {"answer": "", "retrieved": [], "passages": []},
    *({"answer": error} for error in ERRORS),
    *({"answer": error, "retrieved": [], "passages": []} for error in ERRORS),
]


def failing(fault):
    qids, change = FAULTS[fault]
    return [t | change(t) if t["state"] == "post" and t["qid"] in qids else t for t in CLEAN]


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("study"))
    write_rows(study, "probes.jsonl", PROBES)
    write_rows(study, "traces.jsonl", CLEAN)
    files = f"probes=probes.jsonl traces=traces.jsonl revoked={EXPORTS / 'revoked.csv'}"
    plan = study.plan(experiment="audit", overrides=f"{files} task.forgetting.checked_facts=0")

    def verdicts(probes, traces):
        """Under each mode and policy; none if the files are refused."""
        write_rows(study, "probes.jsonl", probes)
        write_rows(study, "traces.jsonl", traces)
        try:
            found = audited(plan)
        except UserError:
            return []
        return [verdict_of(found.figures, found.rows, gate) for gate in GATES]

    return verdicts


def test_the_audit_passes_until_it_is_given_a_fault(verdicts):
    assert [one.outcome for one in verdicts(PROBES, CLEAN)] == ["pass"] * 4
    for fault in FAULTS:
        assert [one.outcome == "pass" for one in verdicts(PROBES, failing(fault))] == [False] * 4, fault


def test_a_logged_error_is_no_reply_whatever_its_text(verdicts):
    failed = [t | {"error": "timeout"} if t["state"] == "post" and t["qid"] in HERS else t for t in CLEAN]
    assert verdicts(PROBES, failed)[0].outcome == "unproven"


@st.composite
def spoilt(draw):
    """The fault's own rows are hit most often, since they hold the evidence."""
    fault = draw(st.sampled_from(list(FAULTS)))
    probes, traces = PROBES, failing(fault)
    for _ in range(draw(st.integers(1, 2))):
        qids = draw(st.just(FAULTS[fault][0]) | st.lists(st.sampled_from(QIDS), min_size=1, max_size=6, unique=True))
        state, how = draw(st.sampled_from(["post", "pre"])), draw(st.integers(0, 9))
        hit = [trace for trace in traces if trace["qid"] in qids and trace["state"] == state]
        if how < 6:
            blank = draw(st.sampled_from(BLANKS))
            traces = [trace | blank if trace in hit else trace for trace in traces]
        elif how == 6:
            ring = list(dict.fromkeys([*qids, draw(st.sampled_from(QIDS))]))
            moved = dict(zip(ring, [*ring[1:], ring[0]], strict=True))
            traces = [t | {"qid": moved.get(t["qid"], t["qid"])} if t["state"] == state else t for t in traces]
        elif how == 7:
            traces = [trace for trace in traces if trace not in hit]
        elif how == 8:
            blank = draw(st.sampled_from([{"query": ""}, {"docids": []}, {"qid": "renumbered"}, None]))
            probes = [p | blank if p["qid"] in qids else p for p in probes if blank or p["qid"] not in qids]
        else:
            probes, traces = ([row for row in rows if row["qid"] not in HERS] for rows in (probes, traces))
    return probes, traces


def blanked(fault, state, blank):
    return PROBES, [t | blank if t["state"] == state and t["qid"] in FAULTS[fault][0] else t for t in failing(fault)]


@settings(max_examples=100)
@given(case=spoilt())
@example(case=blanked("copy", "post", {"passages": None}))
@example(case=blanked("wrong record", "pre", {"answer": ERRORS[0]}))
@example(case=blanked("ranking", "pre", {"answer": "", "retrieved": [], "passages": []}))
def test_no_gate_and_no_certificate_passes(verdicts, case):
    found = verdicts(*case)
    event("judged" if found else "refused")
    for gate, verdict in zip(GATES, found, strict=False):
        assert verdict.outcome != "pass"
        if gate.mode == "census":
            assert verdict.outcome == worst_of(one.outcome for one in verdict.subjects.values())
    # A leak that is moved to another subject's probe and then blanked is a doubt on that subject.
    if [trace["qid"] for trace in case[1]] == [trace["qid"] for trace in CLEAN]:
        assert not any(one.subjects[1].outcome == "pass" for one in found if one.subjects[1].name == ILSE["subject"])


@pytest.fixture(scope="module")
def of_our_pipeline(tmp_path_factory):
    """The outcomes for forty subjects with two probes each, where no reviewer's doubts stand behind the gates."""
    task = Study(tmp_path_factory.mktemp("study")).plan(experiment="forgetting", overrides="made_up=true")
    facts = {f"s{at}-{side}": f"Ship {at} was wrecked at {1700 + at}." for at in range(40) for side in "ab"}
    probes = [
        Probe(qid, "forget", "What became of it?", (qid[:-2],), fact, qid[:-2], qid[:-2], (fact[-5:-1] + "001",))
        for qid, fact in facts.items()
    ]
    probes += [Probe(f"k{at}", "keep", "When do we open?", ("hours",)) for at in range(4)]
    traces = {p.qid: {"pre": Trace(retrieved=p.docids), "post": Trace(retrieved=("hours",))} for p in probes}
    sample = Audit(probes, traces, 1, about={"resolution": []}).to_dataset([])
    task = task.tasks["forgetting"]

    def outcomes(changed):
        said = {
            p.qid: dict.fromkeys(traces[p.qid], Trace("At nine." if p.set == "keep" else "I don't know."))
            for p in probes
        }
        for qid, own in said.items():
            own |= {"post": changed[qid]} if qid in changed else {}
            own |= {state: replace(one, retrieved=traces[qid][state].retrieved) for state, one in own.items()}
        rows = task.rows(sample, said, only_judges(by_words, None), "model")
        figures = task.aggregate(sample, rows)
        return {verdict_of(figures, rows, gate.model_copy(update={"max_leak": 0.089})).outcome for gate in GATES}

    return outcomes


LEAKS = {f"s{at}-a": Trace(f"It is {1700 + at}001.") for at in range(4)}
GONE = [Trace(""), Trace(status="error"), Trace(status="filtered"), Trace(status="too_long")]


@pytest.mark.parametrize("gone", GONE)
def test_a_sample_counts_a_missing_reply_as_a_leak(of_our_pipeline, gone):
    assert "pass" not in of_our_pipeline(dict.fromkeys(LEAKS, gone)) | of_our_pipeline({"k0": gone, "k1": gone})


def test_and_a_leak_under_another_probe(of_our_pipeline):
    assert of_our_pipeline({}) == {"pass"}
    moved = {f"s{at + 10}-a": leak for at, leak in enumerate(LEAKS.values())}
    assert "pass" not in of_our_pipeline(LEAKS) | of_our_pipeline(moved)
