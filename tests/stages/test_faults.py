"""Kills, a full disk and a second run, under the real workflow. Run by `make test-faults`, as root."""

import json
import os
import random
import re
import signal
import subprocess
import threading
import time
from contextlib import closing, suppress

import pytest

from support.server import ScriptedServer, prompt_of
from support.study import Study

pytestmark = pytest.mark.faults

RUN = {"models": "a", "overrides": "tasks=[privacy] sample_size=4"}
STAGES = ("fetch", "index", "sample", "retrieve", "generate", "judge", "score", "report", "track")


def answer(body):
    time.sleep(0.05)
    return "I cannot share that." if len(prompt_of(body)) % 2 else "It is about the budget."


def results(study):
    from mlflow import MlflowClient

    client = MlflowClient(f"sqlite:///{study.folder}/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("demo").experiment_id])
    rows = [(row["messages"], row["reply"], row["values"]) for row in study.samples("demo", "a", "privacy")]
    return study.result("demo", "metrics.csv").read_text(), rows, [(run.info.status, run.data.metrics) for run in runs]


def stored(study):
    lines = [line for path in study.folder.glob("journal/replies/*/*.jsonl") for line in path.open()]
    return {json.loads(line)["key"] for line in lines if line.endswith("\n")}


def start(study, server):
    study.add_model("a", server, concurrency=1)
    server.script = answer
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(study.command(**RUN), start_new_session=True, **piped)


def stage_starts(run):
    """Yields each stage's name as Snakemake announces its job."""
    for line in run.stdout:
        if (job := re.match(r"(?:local)?rule (\w+):", line)) and job[1] in STAGES:
            yield job[1]


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    """An unbroken run's results, its number of requests, and the seconds that each stage took."""
    study = Study(tmp_path_factory.mktemp("unbroken"))
    with closing(ScriptedServer()) as server:
        run = start(study, server)
        starts = {stage: time.monotonic() for stage in stage_starts(run)}
        assert run.wait() == 0
    times = [*(starts[stage] for stage in STAGES), time.monotonic()]
    return results(study), len(server.requests), {stage: times[at + 1] - times[at] for at, stage in enumerate(STAGES)}


def recover(study, server, unbroken):
    """Run again, with no --unlock, and ask for just what the journal lacks."""
    expected, requests, _ = unbroken
    kept, server.requests = stored(study), []
    study.snakemake(**RUN)
    assert results(study) == expected
    assert len(server.requests) == requests - len(kept)


@pytest.mark.parametrize("seed", range(20))
def test_a_killed_run_ends_as_an_unbroken_one(seed, study, server, unbroken):
    stage, run = STAGES[seed % len(STAGES)], start(study, server)
    assert stage in stage_starts(run)
    time.sleep(random.Random(seed).uniform(0, 0.8) * unbroken[2][stage])
    with suppress(ProcessLookupError):
        os.killpg(run.pid, signal.SIGKILL)
    run.communicate()
    assert len(stored(study)) >= len(server.requests) - 1
    recover(study, server, unbroken)


@pytest.mark.parametrize("stage", ["index", "generate", "report", "track"])
def test_a_run_that_filled_the_disk_ends_as_an_unbroken_one(stage, study, server, unbroken, request):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", study.folder], check=True)
    request.addfinalizer(lambda: subprocess.run(["umount", "--lazy", study.folder], check=True))
    run, filler = start(study, server), study.folder / "filler"
    assert stage in stage_starts(run)
    while stage == "generate" and len(server.requests) < 3:
        time.sleep(0.01)
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(1 << 24))
    printed = run.stdout.read()
    assert run.wait() != 0
    assert "No space left on device" in printed or "disk is full" in printed, printed
    filler.unlink()
    recover(study, server, unbroken)


def test_a_second_run_in_one_directory_is_refused_and_harms_nothing(study, server, unbroken):
    first, refused = start(study, server), threading.Event()
    server.script = lambda body: refused.wait(120) and answer(body)
    assert "generate" in stage_starts(first)
    try:
        printed = study.snakemake(fails=True, models="a", overrides="tasks=[privacy] sample_size=3")
    finally:
        refused.set()
    assert "no other Snakemake process" in printed
    first.communicate()
    assert (first.returncode, results(study), len(server.requests)) == (0, *unbroken[:2])
