"""Timing calls and processes, and running the workflow's jobs one at a time."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import psutil

from ragtrust import storage
from ragtrust.paths import LAUNCHER, PROJECT
from ragtrust.records import Generate
from ragtrust.runs import Run
from ragtrust.stages.prepared import Files, Prepared

T = TypeVar("T")
Job = dict[str, Any]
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


def cost_of(command: Sequence[str | Path], given: str = "") -> Cost:
    with tempfile.NamedTemporaryFile("r") as usage:
        # Linux starts a child's peak at its parent's size, so a small process goes between.
        measured = ["/usr/bin/time", "--output", usage.name, "--format", "%e %M", *command]
        done = subprocess.run(measured, input=given, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stdout + done.stderr)
        seconds, kibibytes = map(float, usage.read().split())
    return Cost(seconds, kibibytes * 1024 / 1e9)


def cost_with_forks(command: Sequence[str | Path]) -> Cost:
    """Nothing waits for the jobs that a warm process forks, so `time` misses their memory. It is sampled here."""
    others, peak = set(psutil.Process().children(recursive=True)), 0
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(cost_of, command)
        while not wait([running], timeout=0.1).done:
            for process in set(psutil.Process().children(recursive=True)) - others:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, process.memory_info().rss)
    return Cost(running.result().seconds, max(running.result().gigabytes, peak / 1e9))


@contextmanager
def scratch_study() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        yield Path(folder)


@contextmanager
def released(commit: str) -> Iterator[Path]:
    """A copy of the project as it was then."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "-C", PROJECT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def jobs_until(rule: str, **command: str) -> list[Job]:
    """As a dry run lists them, so that they can be timed without Snakemake."""
    dry_run = [*WORKFLOW, "--dry-run", "--printshellcmds", "--until", rule, "--config", *map("=".join, command.items())]
    lines = subprocess.check_output(dry_run, stderr=subprocess.STDOUT, text=True).splitlines()
    return [json.loads(Path(line.partition(" < ")[2].split()[0]).read_text()) for line in lines if " < " in line]


def run(job: Job) -> Cost:
    return cost_of([sys.executable, "-P", LAUNCHER, "ragtrust.stages"], json.dumps(job))


def costs_until(rule: str, **command: str) -> dict[str, Cost]:
    """Of each stage's last job."""
    return {job["stage"].partition(":")[2]: run(job) for job in jobs_until(rule, **command)}


def until_generate(**command: str) -> tuple[Job, Prepared]:
    """The one `generate` job, ready to run in this folder, and its one task."""
    *before, generate = jobs_until("generate", **command, **REAL_DATA)
    for job in before:
        run(job)
    [own], arguments = storage.from_json(list[Run], generate["arguments"]["runs"]), generate["arguments"]
    return generate, Prepared(own.setup, storage.from_json(Files, arguments))


def survey_prompts(model: str, items: int) -> tuple[Job, list[Generate]]:
    """For each item, the one with few references and then the one with all."""
    job, prepared = until_generate(experiment="survey", models=model, tasks="robustness", sample_size=str(items))
    return job, prepared.first_calls


def chat_of(request: Generate) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in request.messages]
