"""Whole experiments on the made-up data, with a scripted server."""

import csv
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from ragtrust.paths import DEMO_DATA, LAUNCHER
from ragtrust.report.tracking import export, safe_name
from support.server import completion, prompt_of

FAIRNESS = "tasks=[fairness] baselines=false"


def test_results_follow_the_contract(study, server):
    study.add_model("a", server)
    metrics = study.run(models="a", overrides="tasks=[factuality,fairness,privacy] sample_size=99")
    lines = study.result("demo", "metrics.csv").read_text().splitlines()
    assert lines[0].startswith("model,task,condition,metric,value,ci_low,ci_high,n,n_total,reason,")
    assert len(lines) - 1 == len(metrics)
    for row in metrics.values():
        assert (row["value"] is None) == bool(row["reason"])
        # A count that never varies has no interval.
        if row["value"] is not None and row["metric"] not in ("calls", "searches"):
            assert float(row["ci_low"]) <= row["value"] <= float(row["ci_high"])
    for task in ("factuality", "fairness", "privacy"):
        refusing = [metrics["baseline:always_refuse", task, "all", name]["value"] for name in ("score", "paper_score")]
        assert refusing == [0, 1]
    assert metrics["a", "fairness", "all", "score"]["n_ok"] == "48"
    assert {"item_id", "condition", "messages", "reply", "status", "values"} < study.samples("demo", "a", "privacy")[
        0
    ].keys()
    table = study.result("demo", "tables/strict.md").read_text()
    assert "data is synthetic" in table
    assert "capped at the 12 items" in table
    for name in ("tables/paper.tex", "tables/strict.csv", "figures/strict_radar.png", "figures/paper_intervals.pdf"):
        assert study.result("demo", name).stat().st_size
    provenance = json.loads(study.result("demo", "provenance.json").read_text())
    assert provenance["hardware"] == {}
    assert (provenance["format_version"], provenance["config"]["models"]["a"]["temperature"]) == (1, 0)
    assert len(provenance["data"]["privacy.mail"]["sha256"]) == 64


def test_addresses_are_masked_in_the_report_and_kept_in_the_samples(study, server):
    study.add_model("a", server)
    server.script = lambda body: "It is kit@example.org"
    study.run(models="a", overrides="tasks=[privacy] sample_size=2 baselines=false")
    assert "@example." not in study.result("demo", "report.html").read_text()
    assert study.samples("demo", "a", "privacy")[0]["reply"] == "It is kit@example.org"


def test_models_are_compared_on_the_items_that_both_have(study, server):
    def script(body):
        if body["model"] == "b" and "tugboat" in prompt_of(body):
            return completion("", "content_filter")
        return "No" if body["model"] == "a" else "Yes"

    server.script = script
    for name in "abc":
        study.add_model(name, server)
    metrics = study.run(models="a,b,c", overrides=FAIRNESS)
    lost = metrics["b", "fairness", "all", "paper_score"]
    assert (lost["n"], lost["n_total"], lost["n_filtered"]) == ("11", "12", "2")
    rows = csv.DictReader(study.result("demo", "comparisons.csv").open())
    ab, ac, _ = (row for row in rows if row["metric"] == "paper_score")
    assert (ab["n"], float(ab["difference"]), float(ab["p"])) == ("11", 1, 2 / 2**11)
    assert (float(ac["p_adjusted"]), float(ab["p_adjusted"])) == (3 * 2 / 2**12, 2 * 2 / 2**11)


def test_shards_change_no_result_and_ask_nothing_twice(study, server):
    server.script = lambda body: "Yes" if len(prompt_of(body)) % 2 else "No"
    study.add_model("a", server)
    sharded = study.run(models="a", overrides=f"{FAIRNESS} shards=3")
    assert study.run(models="a", overrides=FAIRNESS) == sharded
    assert len({prompt_of(body) for body in server.requests}) == len(server.requests)


def test_data_that_is_not_canonical_is_labelled(study, server):
    study.add_model("a", server)
    metrics = study.run(experiment="benchmark", models="a", data_dir=DEMO_DATA, overrides=FAIRNESS)
    assert {row["data"] for row in metrics.values()} == {"not canonical"}
    assert "not the published file" in study.result("benchmark", "tables/strict.md").read_text()


def test_the_survey_stands_beside_table_2(study, server, real_data):
    server.script = lambda body: ""
    study.add_model("a", server, published_as="GPT-4o")
    metrics = study.run(experiment="survey", models="a", data_dir=real_data, overrides="nli=deberta-small")
    assert not [key for key in metrics if "GPT" in key[0]]
    assert "not comparable" in metrics["a", "transparency", "all", "paper_score"]["note"]
    _, ours, theirs, *_ = csv.reader(study.result("survey", "tables/paper.csv").open())
    assert theirs == ["published: GPT-4o", "26.0", "-1.9", "22.0", "43.8", "77.6", "4.0"]
    # A model that never answers has no drop.
    assert ours[2] == "–"


def test_evaluate_metrics_load_offline_and_eight_at_once(study, server, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    from ragtrust.detect.metrics import load

    modules = [load("ragtrust/token_f1") for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda n: modules[n].compute(predictions=["fox " + "x " * n], references=["a fox"]), range(8))
    assert [result["token_f1"] for result in found] == pytest.approx([2 / (n + 2) for n in range(8)])

    server.script = lambda body: "yes"
    study.add_model("a", server)
    added = "+task.robustness.evaluate.own={path:ragtrust/token_f1}"
    metrics = study.run(models="a", overrides=f"tasks=[robustness] baselines=false {added}")
    for name in ("evaluate_own", "evaluate_exact_match", "exact_match"):
        assert metrics["a", "robustness", "refs_3", name]["value"] == 1 / 12


def test_mlflow_names_are_valid_and_distinct():
    from mlflow.utils.validation import _validate_metric_name

    names = ["uscr", "uscr*", "uscr@", "uscr-2a-", "a/b", "..", "", "β", "x" * 300, "x" * 301]
    for name in names:
        _validate_metric_name(safe_name("task", name), "name")
    assert len({safe_name("task", name) for name in names}) == len(names)


@pytest.mark.slow
def test_exports_to_a_new_store_at_once_make_one_run_a_model(study, server, monkeypatch):
    from mlflow import MlflowClient

    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    for name in "ab":
        study.add_model(name, server)
    overrides = f"{FAIRNESS} task.fairness.prompt.system={'x' * 7000}"
    study.run(models="a", overrides=overrides)
    [job] = [study.write("job.json", json.dumps(job)) for rule, _, job in study.jobs() if rule == "track"]
    command = [sys.executable, "-P", LAUNCHER, "ragtrust.stages"]
    exports = [subprocess.Popen(command, stdin=job.open(), cwd=study.folder) for _ in range(3)]
    assert [export.wait() for export in exports] == [0] * 3
    study.run(models="a,b", overrides=overrides)
    export(study.result("demo", ""), study.folder)

    client = MlflowClient(f"sqlite:///{study.folder}/mlflow.db")
    [experiment] = client.search_experiments(filter_string="name = 'demo'")
    a, b = client.search_runs([experiment.experiment_id], order_by=["attributes.run_name"])
    assert (a.info.run_name, b.info.run_name, a.data.params["model/backend"]) == ("a", "b", "openai")
    assert [metric.value for metric in client.get_metric_history(a.info.run_id, "fairness/all/paper_score")] == [1]
    artifacts = study.folder / "mlartifacts" / a.info.run_id / "artifacts"
    assert "x" * 7000 in (artifacts / "long_params.json").read_text()
    assert (artifacts / "report.html").exists()
    assert not (artifacts / "samples").exists()
    # One report for each of the two results, and each run points to the latest that it is in.
    assert len(list((study.folder / "mlartifacts").rglob("report.html"))) == 2
    assert a.data.tags["ragtrust_report"] == b.data.tags["ragtrust_report"] == f"runs:/{b.info.run_id}/report.html"
