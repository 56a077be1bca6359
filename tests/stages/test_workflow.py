"""The real Snakemake workflow, with a server that counts requests."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import tomllib
from importlib.metadata import version

from packaging.requirements import Requirement

from ragtrust.paths import PROJECT
from support.server import Raw, prompt_of
from support.study import Study

SMALL = "tasks=[factuality] sample_size=2 baselines=false track=false"


def test_reruns_are_exact(tmp_path, server):
    study = Study(tmp_path / "runs" / "lr=3,β (b)")
    study.project = tmp_path / "project"
    for name in ("workflow", "conf", "envs", "profiles"):
        shutil.copytree(PROJECT / name, study.project / name)
    shutil.copy(PROJECT / "Snakefile", study.project)
    study.add_model("007", server)
    overrides = SMALL.replace("factuality", "factuality,fairness")

    def run(models):
        server.requests = []
        return study.snakemake(models=models, overrides=overrides)

    assert "Demo on synthetic data: strict scoring" in run("007")
    assert "Nothing to be done" in run("007")
    before = study.metrics("demo")

    study.add_model("qwen2.5-7b", server)
    printed = run("007,qwen2.5-7b")
    assert {body["model"] for body in server.requests} == {"qwen2.5-7b"}
    assert "generate/qwen2.5-7b/1-of-1.log" in printed
    assert "generate/007/1-of-1.log" not in printed

    scorer = study.project / "workflow/ragtrust/detect/paper.py"
    scorer.write_text(scorer.read_text().replace('"yes" not in', '"no" not in'))
    assert "rule generate" not in run("007")
    assert server.requests == []
    changed = [key for key, row in study.metrics("demo").items() if row != before[key]]
    assert changed == [("007", "fairness", "all", "paper_score")]

    study.write("conf/prompt/factuality.yaml", {"prompt": {"user": "Edited: {passages} {question}"}})
    run("007")
    assert [prompt_of(body)[:7] for body in server.requests] == ["Edited:"] * 6


def test_a_killed_run_resumes_without_asking_twice(study, server):
    study.add_model("a", server, concurrency=1)
    fourth_arrived, killed = threading.Event(), threading.Event()

    def script(body):
        if len(server.requests) == 4:
            fourth_arrived.set()
            killed.wait(60)
        return "No"

    server.script = script
    run = subprocess.Popen(study.command(models="a", overrides=SMALL), start_new_session=True)
    try:
        assert fourth_arrived.wait(300)
    finally:
        os.killpg(run.pid, signal.SIGKILL)
        run.wait()
        killed.set()
    [journal] = (study.folder / "journal").rglob("*.jsonl")
    journal.write_text(journal.read_text() + '{"format": 1, "key": "half a li')
    study.snakemake(models="a", overrides=SMALL)
    prompts = list(map(prompt_of, server.requests))
    assert len(prompts) == 4 + 3
    assert not set(prompts[:3]) & set(prompts[4:])


def test_outputs_without_snakemakes_records_are_not_taken_as_current(study, server):
    study.add_model("a", server)
    study.run(models="a", overrides=SMALL)
    study.snakemake(models="a", overrides=SMALL.replace("size=2", "size=3"))
    assert study.metrics("demo")["a", "factuality", "all", "score"]["n"] == "3"


def test_a_failed_request_fails_the_run_and_says_so_last(study, server):
    study.add_model("a", server, retries=0)
    server.script = lambda body: Raw({}, 500) if "(none)" in prompt_of(body) else "No"
    printed = study.snakemake(models="a", overrides=SMALL, fails=True)
    assert "2 of 6 requests failed" in "".join(printed.splitlines()[-8:])
    assert "Traceback" not in printed
    assert not study.result("demo", "metrics.csv").exists()


def test_a_file_that_the_users_code_leaves_open_is_written_out(study):
    code = "calls = open('calls.txt', 'w')\n\ndef ask(question):\n    calls.write('asked\\n')\n    return 'Tarn'\n"
    study.write("careless.py", code)
    study.write("conf/system/own.yaml", {"python": "careless:ask"})
    study.write("questions.csv", "question,reference\nWhich lake is deepest?,Tarn\n")
    overrides = "tasks=[factuality] judge=rules track=false"
    study.snakemake(experiment="application", systems="own", questions="questions.csv", overrides=overrides)
    assert "asked" in (study.folder / "calls.txt").read_text()


def test_a_misspelt_name_stops_the_run_before_any_job(study):
    printed = study.snakemake(experiment="benchmrk", fails=True)
    assert "Did you mean 'benchmark'?" in printed
    assert "Traceback" not in printed
    assert not (study.folder / "work").exists()


def test_data_dir_lies_where_the_command_was_typed(study, tmp_path):
    shutil.copytree(PROJECT / "workflow/ragtrust/data/demo", tmp_path / "data #1")
    printed = study.snakemake("-np", cwd=tmp_path, experiment="benchmark", data_dir="data #1", overrides=SMALL)
    jobs = [(study.folder / name).read_text() for name in re.findall(r"\S+/fetch-\w+\.json", printed)]
    assert any(f"{tmp_path}/data #1/rgb/en_fact.json" in job for job in jobs)


def test_a_dry_run_shows_each_jobs_files(study):
    printed = study.snakemake("-n", overrides=SMALL)
    assert "output: work/demo/generate/flan-t5-small/1-of-1.jsonl" in printed
    assert "input: work/demo/sample/factuality.json, work/demo/generate/flan-t5-small/1-of-1.jsonl" in printed


def test_parsing_writes_nothing_and_imports_nothing_heavy(tmp_path):
    script = """
import sys
from pathlib import Path
import ragtrust.stages.wiring
from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import import_object
from ragtrust.paths import PROJECT
import yaml
for path in (PROJECT / "conf/task").rglob("*.yaml"):
    if code := yaml.safe_load(path.read_text()).get("code"):
        import_object(code)
ragtrust.stages.wiring.Plan(ragtrust.stages.wiring.load_config({}, Path(), Path()))
print(sorted({"torch", "mlflow", "transformers", "datasets", "matplotlib", "scipy", "httpx2"} & set(sys.modules)))
"""
    environment = os.environ | {"PYTHONPATH": str(PROJECT / "workflow")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert printed.strip() == "[]"
    assert not list(tmp_path.iterdir())


def test_only_the_major_version_of_snakemake_whose_settings_we_read_is_installed():
    listed = map(Requirement, tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"])
    [allowed] = [one.specifier for one in listed if one.name == "snakemake"]
    assert version("snakemake") in allowed and "10.0.0" not in allowed
