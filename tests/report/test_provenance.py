"""What tells runs apart, in `metrics.csv`, `provenance.json` and MLflow."""

import json
import os
import shlex

import pytest
import yaml

from ragtrust import __version__
from ragtrust.paths import PROJECT
from ragtrust.report.redaction import command_line, without_keys
from ragtrust.report.tracking import export
from ragtrust.stages import job
from ragtrust.stages.hardware import hardware
from support.audits import files_holding
from support.bench import entails_nothing, use_nli

SMALL = "tasks=[factuality] sample_size=2 baselines=false judge=rules"
KEY = "made-up-key-123"


def provenance(study):
    return json.loads(study.result("demo", "provenance.json").read_text())


def test_runs_with_and_without_a_defence_are_told_apart(study, server, monkeypatch):
    from mlflow import MlflowClient

    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    study.add_model("a", server)
    columns, ids = [], []
    for more in ("", "defence=vote", "defence=none,vote"):
        metrics = study.run(models="a", overrides=f"{SMALL} {more}")
        columns.append({(row["model"], row["method"], row["defence"]) for row in metrics.values()})
        ids += export(study.result("demo", ""), study.folder).values()
    assert columns[:2] == [{("a", "plain", "none")}, {("a", "plain", "vote")}]
    assert columns[2] == {("a+defence=none", "plain", "none"), ("a+defence=vote", "plain", "vote")}

    runs = list(map(MlflowClient(f"sqlite:///{study.folder}/mlflow.db").get_run, ids))
    assert [run.info.run_name for run in runs] == ["a", "a+defence=vote", "a+defence=none", "a+defence=vote"]
    assert [run.data.params["defence/name"] for run in runs] == ["none", "vote"] * 2
    assert [run.data.params.get("defence/vote/options/share") for run in runs] == [None, "0.3"] * 2
    assert runs[3].data.params["swept/defence"] == "vote"
    found, parameters = provenance(study), runs[0].data.params
    assert runs[0].data.tags.get("mlflow.source.git.commit") == found["code"]["commit"]
    [source], [used] = found["data"].values(), runs[0].inputs.dataset_inputs
    assert (used.dataset.name, used.dataset.digest) == (source["name"], source["sha256"][:32])
    assert 0 < sum(name.startswith("judges/") for name in parameters) < 5


def test_the_hardware_is_each_model_jobs_own(study, server, monkeypatch):
    use_nli(monkeypatch, entails_nothing)
    monkeypatch.setattr(job, "hardware", lambda models: hardware(models) and hardware(models) | {"cpu": "a node's"})
    study.add_model("a", server)
    study.run(models="a", overrides="tasks=[factuality,transparency] sample_size=1 baselines=false")
    [(name, found)] = provenance(study)["hardware"].items()
    assert name.startswith("judge/") and (found["models"], found["cpu"]) == (["deberta-small"], "a node's")


@pytest.mark.parametrize(
    ("given", "expected"),
    [(None, ["A, 1 MiB", "B, 2 MiB"]), ("1", ["B, 2 MiB"]), ("GPU-a", ["A, 1 MiB"]), ("", []), ("MIG-c", ["MIG-c"])],
)
def test_only_the_gpus_that_a_job_was_given_are_listed(study, monkeypatch, given, expected):
    study.write("nvidia-smi", "#!/bin/sh\necho '0, GPU-a, A, 1, 1'\necho '1, GPU-b, B, 2, 2'\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{study.folder}:{os.environ['PATH']}")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    if given is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", given)
    assert hardware(["m"])["gpus"] == expected


@pytest.mark.parametrize(
    "words",
    [
        [f"+model.options.api_key={KEY}"],
        [f"+model.engine={{seed:1,hf_token:{KEY}}}"],
        [f"overrides=seed=1 '+model.options.password=a {KEY}'"],
        ["--storage-s3-secret-key", KEY],
        [f"--storage-s3-access-key={KEY}"],
        ["--default-storage-prefix", f"https://kit:{KEY}@store.example/runs"],
        [f"model.base_url=https://models.example/v1?key={KEY}"],
        ["+model.options.login=from-the-shell"],
    ],
)
def test_the_command_line_loses_its_keys_and_nothing_else(words, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "from-the-shell")
    kept = ["models=a,b", "task.x.max_tokens=9", "model.api_key_env=SHOP_API_KEY", "title=A b"]
    found = shlex.split(command_line(["/bin/ragtrust", "run", *words, *kept]))
    assert (found[:2], found[-4:]) == (["ragtrust", "run"], kept)
    assert "[hidden]" in str(found) and KEY not in str(found) and "from-the-shell" not in str(found)


def test_settings_that_are_no_keys_stay():
    tree = {"api_key_env": "K", "options": {"eos_token": "</s>", "api_key": "{env:K}", "max_tokens": 3}}
    assert without_keys(tree) == tree


def test_a_real_run_records_its_command_and_benchmarks_but_no_key(study, server, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    study.add_model("a", server)
    study.write(
        "plugins/guard.py",
        "from ragtrust.config.schema import Section\n"
        "from ragtrust.systems.defences.base import Defence\n"
        "class Guard(Defence):\n"
        "    class Options(Section):\n"
        "        api_key: str\n"
        "    def answer(self, query):\n"
        "        return self.inner(query)\n",
    )
    study.write("conf/defence/guard.yaml", {"code": "guard:Guard", "options": {"api_key": KEY}})
    command = {"models": "a", "overrides": f"{SMALL} defence=guard"}
    study.snakemake(**command)
    typed = shlex.split(provenance(study)["command"])
    assert (typed[0], typed[-2:]) == (
        "snakemake",
        ["models=a", f"overrides={shlex.join(command['overrides'].split())}"],
    )
    assert provenance(study)["pipelines"]["a"]["defences"][0]["options"] == {"api_key": "[hidden]"}
    assert not [path for top in ("results", "mlartifacts") for path in files_holding(study.folder / top, KEY)]
    assert KEY.encode() not in (study.folder / "mlflow.db").read_bytes()
    assert (study.folder / "logs/demo/generate/a/1-of-1.tsv").read_text().startswith("s\t")
    assert "Nothing to be done" in study.snakemake("--keep-going", **command)


def test_the_citation_has_the_packages_version():
    assert yaml.safe_load((PROJECT / "CITATION.cff").read_text())["version"] == __version__
