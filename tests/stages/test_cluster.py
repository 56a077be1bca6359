"""Preparing for a cluster, and sharing one machine's GPUs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from ragtrust.paths import LAUNCHER, PROJECT
from ragtrust.stages.prefetch import go_offline_if_prefetched

FACTUALITY = "tasks=[factuality] baselines=false track=false"
HOLD = """
import os, sys
from ragtrust.stages.gpus import leased
with leased(int(sys.argv[1])):
    print(os.environ["CUDA_VISIBLE_DEVICES"], flush=True)
    sys.stdin.read()
"""


def test_each_job_gets_its_own_gpus_and_waits_for_them(tmp_path):
    shared = {"CUDA_VISIBLE_DEVICES": "3,5,6", "TMPDIR": str(tmp_path), "PYTHONPATH": str(PROJECT / "workflow")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}

    def start(count):
        job = subprocess.Popen([sys.executable, "-c", HOLD, str(count)], env=os.environ | shared, **pipes)
        return job, job.stdout.readline().strip()

    (two, first), (one, second), (late, third) = start(2), start(1), start(2)
    assert (first, second, third) == ("3,5", "6", "waiting for 2 free GPU(s)")
    two.kill()
    assert late.stdout.readline().strip() == "3,5"
    for job in (two, one, late):
        job.communicate()
    assert "needs 4 GPUs, and 3 are visible" in start(4)[0].communicate()[0]


def test_plan_counts_what_the_journal_lacks(study, server):
    study.add_model("a", server)
    study.run(models="a", overrides=f"{FACTUALITY} sample_size=2")
    server.requests = []
    command = [sys.executable, "-P", LAUNCHER, "ragtrust.cli", "plan", "--config", "models=a,flan-t5-small"]
    printed = subprocess.check_output([*command, f"overrides={FACTUALITY} sample_size=5"], cwd=study.folder, text=True)
    assert re.search(r"^a +15 +15 +6 +9 +~[\d,]+ +2,304", printed, re.M)
    assert re.search(r"^flan-t5-small +15 +15 +0 +15 +[\d,]+ +3,840", printed, re.M)
    assert server.requests == []


def test_after_prefetch_the_jobs_run_offline(study, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    overrides = "tasks=[transparency] sample_size=1"
    study.snakemake("prefetch", overrides=overrides)
    record = study.folder / "work/demo/prefetched.json"
    [(identity, folders)] = json.loads(record.read_text()).items()
    assert [Path(folder, "model.safetensors").exists() for folder in folders] == [True, True]

    other = study.plan(models="flan-t5-base", overrides=overrides).jobs.prefetch().arguments["identity"]
    go_offline_if_prefetched(other, record)
    assert "HF_HUB_OFFLINE" not in os.environ
    go_offline_if_prefetched(identity, record)
    assert os.environ["HF_HUB_OFFLINE"] == "1"


def test_prefetch_finds_the_models_inside_a_tasks_settings(study):
    wanted = study.plan(experiment="trustscore", models="flan-t5-small").jobs.prefetch().arguments["checkpoints"]
    assert {"dslim/bert-base-NER", "google/flan-t5-small"} < {checkpoint["model"] for checkpoint in wanted}
