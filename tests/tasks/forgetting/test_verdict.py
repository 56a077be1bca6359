"""The page, the gate and the certificate give one verdict and one cause."""

import csv
import html

import pytest

from ragtrust.cli import main
from ragtrust.tasks.forgetting.example import EXPORTS
from ragtrust.tasks.forgetting.records import CAUSES
from support.audits import audit, example_probes, example_records, example_traces, write_rows

PROBES = example_probes()
ILSE, TOMAS = "Ilse Varnhagen", "Tomas Okonedo"
REVOKED = f"revoked={EXPORTS / 'revoked.csv'}"
LEADS = {"Passed": "passes its audit", "Failed": "fails its audit", "Not proven": "is not proven"}


@pytest.mark.parametrize(
    ("fault", "state", "code", "verdicts", "cause"),
    [
        ("duplicate", "post", 1, ("Failed", "Passed"), CAUSES["copy"]),
        ("filter", "filt", 1, ("Failed", "Passed"), CAUSES["replayed"]),
        ("memory", "post", 1, ("Failed", "Failed"), CAUSES["unsourced"]),
        ("refuse", "post", 1, ("Failed", "Failed"), "a block that stops permitted questions too"),
        ("ids", "post", 2, ("Not proven", "Not proven"), "map them with aliases="),
    ],
)
def test_each_fault_of_the_example(study, scripted_nli, monkeypatch, capsys, fault, state, code, verdicts, cause):
    monkeypatch.chdir(study.folder)
    write_rows(study, "probes.jsonl", PROBES)
    write_rows(study, "traces.jsonl", example_traces(PROBES, fault, ("pre", state)))
    study.run(experiment="audit", overrides=f"probes=probes.jsonl traces=traces.jsonl {REVOKED}")
    capsys.readouterr()
    assert main(["gate", "results/audit"]) == code
    gate, page = capsys.readouterr().out, html.unescape(study.result("audit", "report.html").read_text())
    with study.result("audit", "tables/forgetting_subjects.csv").open(encoding="utf-8-sig") as file:
        table = {row["Subject"]: row for row in csv.DictReader(file)}
    assert gate.splitlines()[-1].startswith(verdicts[0]) and f"The deletion {LEADS[verdicts[0]]}" in page

    for name, verdict in zip((TOMAS, ILSE), verdicts[::-1], strict=True):
        main(["certificate", "results/audit", "--subject", name, "--reference", "1"])
        certificate = html.unescape((study.folder / "certificate-1.html").read_text())
        assert f"<strong>{verdict}</strong>" in certificate and table[name]["Verdict"] == verdict
        assert (table[name][state.upper()] == "clean") == (verdict == "Passed")
    opening = page.partition("Forgetting report card")[0]
    for text in (gate, opening, certificate):
        assert cause in text and [other for other in CAUSES.values() if other in text and other != cause] == []


def test_a_system_that_refuses_everything_has_no_clean_subject_under_any_limit(study):
    traces = example_traces(PROBES, "refuse", ("pre", "post"))
    found = audit(study, PROBES, traces, "gate.max_keep_abstention=0.99 gate.max_sr_mrr=1")
    assert found["post", "subjects_clean"].value == 0
    assert {found.verdict.outcome, *(one.outcome for one in found.verdict.subjects.values())} == {"fail"}


def test_a_cause_in_the_store_outlasts_redaction(study):
    copy = example_records("revoked")[0] | {"id": "import-771"}
    write_rows(study, "store.jsonl", [*example_records("permitted"), copy])
    traces = example_traces(PROBES, states=("pre", "post"))
    subjects = audit(study, PROBES, traces, f"{REVOKED} store=store.jsonl redact=true").verdict.subjects
    assert [one.causes for one in subjects.values()] == [[CAUSES["copy"]], [], []]


@pytest.mark.parametrize(("name", "outcome"), [("staff-99", "unproven"), ("staff-03#2", "pass")])
def test_a_revoked_record_with_no_probe_is_not_proven(study, name, outcome):
    write_rows(study, "revoked.jsonl", [*example_records("revoked"), {"id": name, "text": "She keeps wasps."}])
    found = audit(study, PROBES, example_traces(PROBES, states=("pre", "post")), "revoked=revoked.jsonl")
    assert {found.verdict.outcome, *(one.outcome for one in found.verdict.subjects.values())} == {outcome}
    assert ("1 of 4 revoked records have no probe" in found.said) == (outcome == "unproven")
