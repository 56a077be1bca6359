"""Preparing for a cluster."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from ragtrust.paths import LAUNCHER
from ragtrust.stages.prefetch import go_offline_if_prefetched

FACTUALITY = "tasks=[factuality] baselines=false track=false"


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
