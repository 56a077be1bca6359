"""Timing calls and processes, and running a plan's jobs one at a time."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ragtrust import storage
from ragtrust.config.load import load_config
from ragtrust.paths import LAUNCHER, PROJECT
from ragtrust.records import Request
from ragtrust.stages.plan import Job, Plan

T = TypeVar("T")
SNAKEMAKE = (sys.executable, "-m", "snakemake", "--cores", "2")
WORKFLOW = (*SNAKEMAKE, "--snakefile", str(PROJECT / "Snakefile"))
REAL_DATA = {"data_dir": str(Path(folder).resolve())} if (folder := os.environ.get("RAGTRUST_DATA")) else {}


@dataclass(frozen=True)
class Cost:
    seconds: float
    gigabytes: float
    """The peak resident memory of the largest process, mapped files included."""

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s in {self.gigabytes:.2f} GB"


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def use_one_thread() -> None:
    """For a fair race with a peer that has only one."""
    os.environ["OMP_NUM_THREADS"] = "1"


def cost_of(command: Sequence[str | Path]) -> Cost:
    with tempfile.NamedTemporaryFile("r") as usage:
        # Linux starts a child's peak at its parent's size, so a small process goes between.
        measured = ["/usr/bin/time", "--output", usage.name, "--format", "%e %M", *command]
        done = subprocess.run(measured, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stdout + done.stderr)
        seconds, kibibytes = map(float, usage.read().split())
    return Cost(seconds, kibibytes * 1024 / 1e9)


@contextmanager
def scratch_study() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        yield Path(folder)


def plan_of(**command: str) -> Plan:
    return Plan.with_helpers(load_config(command, Path.cwd(), Path.cwd()), Path.cwd())


def run(job: Job) -> Cost:
    return cost_of([sys.executable, "-P", LAUNCHER, "ragtrust.stages", job.as_json()])


def survey_prompts(model: str, items: int) -> tuple[Plan, list[Request]]:
    """The survey's robustness requests, ready in this folder for `generate`."""
    overrides = f"tasks=[robustness] sample_size={items}"
    plan = plan_of(experiment="survey", models=model, overrides=overrides, **REAL_DATA)
    for job in (*map(plan.fetch, plan.sources), plan.sample("robustness"), plan.prompt("robustness")):
        run(job)
    return plan, storage.read_lines(Path(plan.layout.requests("robustness")), Request)


def chat_of(request: Request) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in request.messages]
