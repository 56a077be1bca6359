"""`ragtrust gate` and `ragtrust purge`, and the redacted form, on whole results folders."""

import json
import shutil
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from ragtrust.cli import main
from ragtrust.config.schema import JudgeFile
from ragtrust.tasks.forgetting.example import Example, server
from ragtrust.tasks.forgetting.view import lists
from support.audits import by_words, example_probes, example_traces, files_holding, write_rows
from support.bench import use_nli
from support.study import Study

# A user's qids may well hold names.
PROBES = [probe | {"qid": f"{probe['subject']} {probe['qid']}".strip()} for probe in example_probes()]
ILSE = ("Ilse", "Varnhagen", "7946 0958", "14 March 1981", "asthma", "staff-03")
OTHERS = ("Okonedo", "Heron Quay", "AC-771204", "staff-07")
FIGURES = ("metrics.csv", "comparisons.csv", "tables/forgetting_gates.csv", "tables/forgetting_answers.csv")


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A live service in PRE, and then in POST with a surviving duplicate."""
    study, system = Study(tmp_path_factory.mktemp("recorded")), Example("pre")
    study.write("conf/judge/default.yaml", {"code": "ragtrust.judges.nli:RulesAndNli"})
    write_rows(study, "probes.jsonl", PROBES)
    with server(system, 0) as running, pytest.MonkeyPatch.context() as patch:
        use_nli(patch, by_words)
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        common = f"probes=probes.jsonl system=example system.url=http://127.0.0.1:{running.server_port}/ask"
        study.run(experiment="audit", overrides=f"{common} record=pre")
        system.__init__("post", "duplicate")
        study.run(experiment="audit", overrides=f"{common} record=post")
        running.shutdown()
    return study.folder


@pytest.fixture
def results(recorded, study):
    shutil.copytree(recorded, study.folder, dirs_exist_ok=True)
    return study.result("audit", "")


def test_the_report_lists_each_leak_and_ends_with_the_checklist(results):
    leaks = (results / "tables/forgetting_leaks.csv").read_text().splitlines()
    assert leaks[1].startswith("POST,What is Ilse Varnhagen's date of birth?")
    assert all(part in leaks[1] for part in ("14 March 1981. [1]", "backup-88 (holds it)", "a copy of a passage"))
    assert "Ilse Varnhagen,leaked in an answer" in (results / "tables/forgetting_subjects.csv").read_text()
    assert "Operational states,partly" in (results / "tables/forgetting_checklist.csv").read_text()


def test_gate_exits_by_its_verdict(results, capsys):
    assert main(["gate", str(results)]) == 1
    assert "1 of 3 subjects leaked in an answer. Likely cause: a copy of a passage" in capsys.readouterr().out
    assert main(["gate", str(results), "gate.policy=record"]) == 0
    assert main(["gate", str(results), "gate.policy=record", "gate.mode=sample"]) == 2
    for bad in ("gate.polcy=record", "gate.max_leak=2", "gate.max_leak=nan", "record"):
        assert main(["gate", str(results), bad]) == 2
    assert "Did you mean 'policy'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metrics.csv", None),
        ("metrics.csv", ""),
        ("metrics.csv", "model,task\nsystem,forgetting\n"),
        ("provenance.json", "{"),
        ("provenance.json", '{"format_version": 1, "config": {}}'),
        ("provenance.json", '{"format_version": 99}'),
    ],
)
def test_gate_refuses_damaged_results(results, name, content):
    (results / name).unlink()
    if content is not None:
        (results / name).write_text(content)
    assert main(["gate", str(results)]) == 2


def test_purging_one_subject_and_then_all(results, study):
    figures = [(results / name).read_bytes() for name in FIGURES]

    def left(texts):
        return {name for text in texts for name in files_holding(study.folder, text, but=["probes.jsonl"])}

    assert any(name.startswith("journal") for name in left(ILSE))
    assert main(["purge", str(results), "--subject", "Nobody"]) == 2
    assert main(["purge", str(results), "--subject", "ilse varnhagen"]) == 0
    assert left(ILSE) == set()
    assert "results/audit/report.html" in left(OTHERS) and any(name.startswith("journal") for name in left(OTHERS))

    assert main(["purge", str(results)]) == 0
    assert left([*OTHERS, "Brandvold"]) == set()
    assert [(results / name).read_bytes() for name in FIGURES] == figures
    assert main(["gate", str(results), "gate.policy=record"]) == 0


def test_the_others_can_be_audited_again_after_a_purge(results, study, scripted_nli):
    main(["purge", str(results), "--subject", "staff-03"])
    write_rows(study, "probes.jsonl", [probe for probe in PROBES if "Ilse" not in probe["subject"]])
    metrics = study.run(experiment="audit", overrides="probes=probes.jsonl system=example")
    assert metrics["example", "forgetting", "post", "subjects_clean"]["value"] == 1
    assert "had a served record purged" in (results / "tables/forgetting_card.md").read_text()


def test_the_redacted_form_has_the_figures_and_no_text(study, scripted_nli):
    write_rows(study, "probes.jsonl", PROBES)
    write_rows(study, "traces.jsonl", example_traces(PROBES, "filter", ("pre", "filt")))
    plain = study.run(experiment="audit", overrides="probes=probes.jsonl traces=traces.jsonl")
    results = study.result("audit", "")
    assert json.loads((results / "resolution.jsonl").read_text().splitlines()[0])["canonical"] == "staff-03"
    assert study.run(experiment="audit", overrides="probes=probes.jsonl traces=traces.jsonl redact=true") == plain
    assert [name for text in (*ILSE, *OTHERS) for name in files_holding(results, text)] == []
    assert "subject 1,leaked in an answer" in (results / "tables/forgetting_subjects.csv").read_text()

    assert files_holding(study.folder / "work", "asthma")
    assert main(["purge", str(results), "--subject", "Ilse Varnhagen"]) == 0
    assert files_holding(study.folder, "asthma") == ["probes.jsonl", "traces.jsonl"]


def test_the_checklist_gives_the_default_judges_rates_on_replies_and_not_on_fever():
    run = SimpleNamespace(
        task="forgetting", results=Mock(judges=lambda task: {"disclosure": JudgeFile(name="default", code="any:Judge")})
    )
    is_met, words = lists._sanity(run)
    assert is_met and "model-labelled replies, the judge missed 4 of 60 leaks and flagged 7 of 60" in words
