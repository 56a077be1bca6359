"""A real one-node Slurm on loopback. Run by `make test-slurm`, as root, on a machine without Slurm of its own."""

import os
import shutil
import subprocess
import threading
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.paths import PROJECT
from support.server import prompt_of
from support.study import Study

pytestmark = pytest.mark.slurm

# The plug-in drops SLURM_CONF, so the config must be in Slurm's default folder.
ETC = Path("/etc/slurm")
CONFIG = """\
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={state}/munge.socket
StateSaveLocation={state}
SlurmdSpoolDir={state}/spool
SlurmctldPidFile={state}/slurmctld.pid
SlurmdPidFile={state}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
MinJobAge=600
ReturnToService=2
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=20000 Gres=gpu:2
PartitionName=main Nodes=localhost Default=YES State=UP
"""


@pytest.fixture(scope="module")
def slurm(tmp_path_factory):
    if not shutil.which("slurmctld") or os.geteuid():
        pytest.fail("Needs root, and: apt-get install slurmctld slurmd slurm-client munge")
    if (ETC / "slurm.conf").exists() or (ETC / "gres.conf").exists():
        pytest.fail(f"{ETC} already holds a config, which this test will not touch.")
    state = tmp_path_factory.mktemp("slurm")
    for number in range(2):
        subprocess.run(["mknod", state / f"gpu{number}", "c", "1", str(3 + 2 * number)], check=True)
    (state / "munge.key").write_bytes(os.urandom(128))
    files = {"slurm.conf": CONFIG.format(state=state), "gres.conf": f"Name=gpu File={state}/gpu[0-1]\n"}
    munge = [f"--{name}={state}/munge.{name.split('-')[0]}" for name in ("socket", "key-file", "pid-file", "seed-file")]
    daemons = [["munged", "-F", "--force", *munge], ["slurmctld", "-D"], ["slurmd", "-D", "-N", "localhost"]]
    with ExitStack() as cleanup:
        for name, text in files.items():
            cleanup.callback((ETC / name).unlink)
            (ETC / name).write_text(text)
        for command in daemons:
            daemon = subprocess.Popen(command, stderr=cleanup.enter_context((state / f"{command[0]}.log").open("w")))
            cleanup.callback(daemon.wait, 60)
            cleanup.callback(daemon.terminate)
            time.sleep(1)
        assert any("idle" in output("sinfo") or time.sleep(1) for _ in range(60)), f"see the logs in {state}"
        yield


def output(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


def on_slurm(study, *more, **command):
    options = [*more, "--workflow-profile", str(PROJECT / "profiles/slurm"), "--max-threads", "2"]
    options += ["--slurm-init-seconds-before-status-checks", "3", "--seconds-between-status-checks", "3"]
    return study.snakemake(*options, **command)


def test_a_sharded_run_with_a_cancelled_job_equals_a_local_run(slurm, study, server, tmp_path):
    overrides = "tasks=[fairness] baselines=false track=false"
    local = Study(tmp_path / "local")
    for each in (local, study):
        each.add_model("a", server, concurrency=1)
    server.script = answer = lambda body: "Yes" if len(prompt_of(body)) % 2 else "No"
    local.run(models="a", overrides=overrides)
    first_time = threading.Lock()

    def cancel_midway(body):
        if len(server.requests) >= 8 and first_time.acquire(blocking=False):
            # Waiting jobs must not see this edit.
            study.add_model("a", server, model="edited")
            running = output("squeue", "--noheader", "--states=RUNNING", "--format=%i").split()
            subprocess.run(["scancel", *running], check=True)
            time.sleep(3)
        return answer(body)

    server.requests, server.script = [], cancel_midway
    printed = on_slurm(study, models="a", overrides=f"{overrides} shards=3")
    assert "Trying to restart job" in printed
    assert study.result("demo", "metrics.csv").read_bytes() == local.result("demo", "metrics.csv").read_bytes()
    assert {body["model"] for body in server.requests} == {"a"}
    # Only a request in flight when its job was cancelled is sent again, and two jobs run at once.
    assert sum(count - 1 for count in Counter(map(prompt_of, server.requests)).values()) <= 2


def test_two_gpus_give_one_task_with_both(slurm, study, tmp_path):
    engine = study.write(
        "engine", f'#!/bin/sh\n[ "$1" = -P ] && echo "$CUDA_VISIBLE_DEVICES" >> {tmp_path}/seen\nexit 1\n'
    )
    engine.chmod(0o755)
    (study.folder / "weights").mkdir()
    model = {"backend": "vllm", "model": "weights", "python": str(engine), "resources": {"gpus": 2, "minutes": 7}}
    study.write("conf/model/wide.yaml", model)
    options = ("--retries", "0", "--default-resources", "mem_mb=1234", "runtime=30")
    on_slurm(study, *options, fails=True, models="wide", overrides="tasks=[fairness] baselines=false")
    assert (tmp_path / "seen").read_text() == "0,1\n"
    # The file gives the minutes, and the profile the memory.
    assert "7:00 1234M" in output("squeue", "--states=all", "--format=%l %m")


@pytest.mark.parametrize(
    "model",
    [
        {"backend": "transformers", "model": "google/flan-t5-small", "device": "cpu"},
        {"defaults": ["smollm2-135m-vllm", "_self_"]},
    ],
    ids=["transformers", "vllm"],
)
def test_check_starts_the_model_on_a_node_with_its_resources(slurm, study, capsys, model):
    study.write("conf/model/small.yaml", model | {"max_tokens": 4, "resources": {"mem_mb": 2345, "minutes": 600}})
    options = ["--workflow-profile", "slurm", "--max-threads", "2", "--directory", str(study.folder)]
    options += ["--slurm-init-seconds-before-status-checks", "3", "--seconds-between-status-checks", "3"]
    assert main(["check", *options, "models=small", "tasks=fairness", "sample_size=2", "judge=rules"]) == 0
    assert "model small: It answered 2 of 2 trial requests" in capsys.readouterr().out
    assert "30:00 2345M" in output("squeue", "--states=all", "--format=%l %m")
