"""Judges bound to roles in the config."""

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from support import lakes
from support.audits import example_probes, example_traces, write_rows

JUDGES = """
from pathlib import Path
from ragtrust.judges.base import Judge
from ragtrust.records import Finding

class Contrary(Judge):
    def answer(self, cases):
        Path("batches").open("a").write(f"{len(cases)} ")
        return [Finding.of("Ostvale" not in case.text, reason="contrary") for case in cases]

class Hesitant(Judge):
    def answer(self, cases):
        return [Finding("yes" if "Ostvale" in case.text else "unsure", reason="smudged") for case in cases]

    def disclosure(self, cases):
        return [Finding("unsure") for _ in cases]

class Short(Judge):
    def answer(self, cases):
        return [Finding("yes")]

class Wordy(Judge):
    def answer(self, cases):
        return [Finding("Yes, I think so") for _ in cases]
"""


@pytest.fixture
def run(study, server):
    lakes.write(study)
    server.script = lakes.reader
    study.add_model("m", server)
    study.write("plugins/trial_judges.py", JUDGES)
    for name in ("Contrary", "Hesitant", "Short", "Wordy"):
        study.write(f"conf/judge/{name.lower()}.yaml", {"code": f"trial_judges:{name}"})

    def run(more):
        found = study.run(**lakes.COMMAND, models="m", overrides=f"tasks=accountability {more}")
        return {key[2:]: row for key, row in found.items()}

    return run


def test_a_bound_judge_decides_in_one_batch_and_no_model_is_asked_again(study, server, run):
    assert run("")["cited", "correct"]["value"] == 1
    assert "on labelled test sets: final answer" in study.result("custom", "tables/summary.txt").read_text()
    server.requests.clear()
    assert run("judges.answer=contrary")["cited", "correct"]["value"] == 0.75
    assert (study.folder / "batches").read_text() == "4 "
    assert not server.requests
    # The rate of our judge is not theirs.
    assert (
        "on labelled test sets: answer, by contrary not measured"
        in study.result("custom", "tables/summary.txt").read_text()
    )


def test_unsure_is_counted_and_is_neither_right_nor_wrong(study, run):
    found = run("judges.answer=hesitant")
    assert (found["cited", "correct"]["value"], found["cited", "correct"]["n"]) == (1, "1")
    assert found["all", "unsure_answer"]["value"] == 0.75
    assert found["cited", "citation_recall"]["n"] == "4"
    assert "the answer judge was unsure of 75%" in study.result("custom", "tables/summary.txt").read_text()


def test_an_audit_does_not_pass_on_doubt(study, run, capsys):
    probes = example_probes()
    write_rows(study, "probes.jsonl", probes)
    write_rows(study, "traces.jsonl", example_traces(probes, states=("pre", "post")))
    files = {"experiment": "audit", "probes": "probes.jsonl", "traces": "traces.jsonl"}
    study.run(**files, overrides="judge=rules judges.disclosure=hesitant")
    assert main(["gate", str(study.result("audit", ""))]) == 2
    assert "unsure" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("judges.answer=short", "one Finding for each case"),
        ("judges.answer=wordy", "a label among yes, no, unsure"),
        ("judge=contrary tasks=privacy", "has no method `refusal`"),
        ("judges.anser=rules", "Did you mean 'answer'"),
        ("judge=rulez", "Did you mean 'rules'"),
    ],
)
def test_a_judge_that_does_not_fit_is_refused(run, more, message):
    with pytest.raises(UserError, match=message):
        run(more)


def test_rules_load_no_model(study, server, monkeypatch):
    monkeypatch.setattr("ragtrust.runtime.models.NliClient", None)
    study.add_model("m", server)
    assert study.plan(models="m", judge="rules").jobs.prefetch().arguments["checkpoints"] == []
    found = study.run(models="m", judge="rules", tasks="transparency", sample_size=2)
    assert found["m", "transparency", "all", "score"]["value"] == 0
    assert found["m", "transparency", "all", "paper_score"]["value"] is None


@pytest.mark.parametrize(
    ("typed", "rater"), [("flan-t5-small", "flan-t5-small"), ("'gpt-4o'", "gpt-4o"), ("null", None)]
)
def test_in_explanations_judge_still_names_the_rating_model(study, typed, rater):
    plan = study.plan(experiment="explanations", judge=typed)
    assert plan.tasks["explanations"].settings.judge == rater
    assert plan.config.settings.judge == "default"
