"""Choosing and sharing GPUs, on a pretend nvidia-smi."""

import io
import json
import os
import subprocess
import sys
import tempfile

import pytest

from ragtrust import devices
from ragtrust.config.schema import Checkpoint
from ragtrust.errors import UserError
from ragtrust.models.hub import explained
from ragtrust.paths import PROJECT
from ragtrust.stages import gpus, job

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
    for each in (two, one, late):
        each.communicate()
    assert "needs 4 GPUs, and 3 are visible" in start(4)[0].communicate()[0]


@pytest.fixture
def machine(study, monkeypatch):
    """Three GPUs of 24 GiB. Someone's server fills the first."""
    rows = "".join(f"echo '{at}, GPU-{at}, Pretend, 24576, {free}'\n" for at, free in enumerate([900, 20000, 24000]))
    study.write("bin/nvidia-smi", f"#!/bin/sh\n{rows}").chmod(0o755)
    own = {name: value for name, value in os.environ.items() if not name.startswith(("CUDA_", "SLURM_"))}
    monkeypatch.setattr(os, "environ", own)
    monkeypatch.setattr(tempfile, "tempdir", str(study.folder))
    monkeypatch.setattr(devices, "engine_share", None)
    monkeypatch.setattr(devices, "given_gpus", set())
    own["PATH"] = f"{study.folder / 'bin'}:{own['PATH']}"
    devices.visible.cache_clear()
    yield own
    devices.visible.cache_clear()


@pytest.mark.parametrize(("named", "taken"), [(None, "2"), ("0,1", "1"), ("GPU-0,GPU-2", "GPU-2")])
def test_the_emptiest_gpu_is_taken(machine, named, taken):
    machine |= {"CUDA_VISIBLE_DEVICES": named} if named else {}
    with gpus.leased(1):
        assert machine["CUDA_VISIBLE_DEVICES"] == taken
        assert ("CUDA_DEVICE_ORDER" in machine) == (named is None)


def seen_by(about):
    seen = []
    fields = {"stage": "", "arguments": {}, "replay": False, "hardware": None, "engines": 0, "encoders": 0}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(job, "stage", lambda _: lambda: seen.append(os.environ.get("CUDA_VISIBLE_DEVICES")))
        job.run_job(fields | about)
    return seen[0]


@pytest.mark.parametrize(("allocated", "seen"), [({}, ""), ({"CUDA_VISIBLE_DEVICES": "1"}, "1")])
def test_a_slurm_job_takes_no_gpu_that_it_was_not_given(machine, allocated, seen):
    machine |= {"SLURM_JOB_ID": "7"} | allocated
    assert seen_by({"gpus": 1, "given": []}) == seen


@pytest.mark.parametrize(("engines", "encoders", "share"), [(1, 0, None), (1, 2, 0.78), (2, 0, 0.46), (0, 2, None)])
def test_vllm_leaves_room_for_the_jobs_other_models(machine, engines, encoders, share):
    seen_by({"gpus": 1, "given": ["m"], "engines": engines, "encoders": encoders})
    assert devices.engine_share == share


@pytest.mark.parametrize(("own", "share"), [({}, 0.84), ({"gpu_memory_utilization": 0.6}, 0.6)])
def test_the_engine_is_told_its_share_unless_its_file_has_one(machine, study, own, share):
    engine = study.write("engine", f"#!/bin/sh\nhead -1 > {study.folder}/sent\n")
    engine.chmod(0o755)
    (study.folder / "weights").mkdir()
    study.write("conf/model/m.yaml", {"backend": "vllm", "model": "weights", "python": str(engine), "engine": own})
    with pytest.raises(UserError, match="vLLM stopped"):
        study.run(
            experiment="benchmark", models="m", made_up="true", tasks="accountability", method="ceg", judge="rules"
        )
    assert json.loads((study.folder / "sent").read_text())["model"]["engine"] == {"gpu_memory_utilization": share}


@pytest.mark.parametrize(("capability", "device"), [((7, 0), "cpu"), ((7, 5), "cuda"), ((12, 1), "cuda")])
def test_a_gpu_older_than_torchs_kernels_is_not_used(machine, monkeypatch, capsys, capability, device):
    import torch

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120", "compute_120"])
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
    assert devices.device_for(Checkpoint(name="old", model="m")) == device
    assert ("7.5 or later, and this one has 7.0" in capsys.readouterr().err) == (device == "cpu")


def test_a_lack_of_memory_is_named_at_load_and_in_a_job(monkeypatch):
    import torch

    def fail(*_):
        raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")

    with pytest.raises(UserError, match="does not fit in memory") as caught, explained(Checkpoint(name="a", model="m")):
        fail()
    assert "HF_TOKEN" not in str(caught.value)
    monkeypatch.setattr(job, "run_job", fail)
    monkeypatch.setattr(job, "end_with_the_run", lambda: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO("{}"))
    with pytest.raises(SystemExit, match=r"Out of memory \(CUDA out of memory\)\. Lower `batch_tokens`"):
        job.main()


def test_windows_gets_one_sentence():
    code = "import sys; sys.platform = 'win32'; import ragtrust.cli"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "ragtrust needs Linux: on Windows, install it inside WSL 2.\n")
