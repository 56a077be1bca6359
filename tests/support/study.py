"""A working directory in which tests run experiments."""

import contextlib
import csv
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import yaml
from snakemake.api import SnakemakeApi
from snakemake.settings.enums import Quietness
from snakemake.settings.types import ConfigSettings, DAGSettings, OutputSettings, ResourceSettings
from snakemake.workflow import Workflow

from ragtrust.config.load import load_config
from ragtrust.paths import PROJECT
from ragtrust.source import Source
from ragtrust.stages.job import run_job
from ragtrust.stages.jobs import Jobs
from ragtrust.stages.plan import Plan

_VERSIONS = {}


def _share_versions(source):
    """Among all studies, which would each take most of a second to find the same ones."""
    source._found = _VERSIONS


class Study:
    def __init__(self, folder):
        self.folder = folder
        self.project = PROJECT

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content), "utf-8")
        return path

    def add_model(self, name, server, **fields):
        self.write(f"conf/model/{name}.yaml", {"backend": "openai", "model": name, "base_url": server.url} | fields)

    def plan(self, **command):
        command = {key: str(value) for key, value in command.items()}
        with contextlib.chdir(self.folder):
            plan = Plan.completed(load_config(command, self.folder, self.folder), self.folder)
            plan.jobs = Jobs(plan, Path("prefetched.json"))
        return plan

    def jobs(self, target="all", **command):
        """Each job's rule and JSON, from the real Snakefile, in an order in which they can run."""
        self.plan(**command)  # Its faults as exceptions, where the Snakefile would exit.
        # Snakemake refuses a thread that has an event loop, as Playwright's has.
        with ThreadPoolExecutor(1) as thread, mock.patch.object(Source, "recall", _share_versions):
            return thread.submit(self._jobs, target, command).result()

    def _jobs(self, target, command):
        config = ConfigSettings(config_args=[f"{key}={value}" for key, value in command.items()])
        with contextlib.chdir(self.folder), SnakemakeApi(OutputSettings(dryrun=True, quiet={Quietness.ALL})) as api:
            # Where the command was typed, which Snakemake reads once a process.
            Workflow._rundir = str(self.folder)
            parsed = api.workflow(ResourceSettings(cores=2), config, snakefile=self.project / "Snakefile")
            parsed.dag(DAGSettings(targets={target}))
            workflow = parsed._workflow
            workflow._prepare_dag(forceall=True, ignore_incomplete=True, lock_warn_only=True, nolock=True)
            workflow._build_dag()
            jobs = [job for level in workflow.dag.toposorted() for job in sorted(level, key=lambda job: job.output)]
            jobs = (job for job in jobs if job.params)
            return [(job.rule.name, list(job.output), json.loads(Path(job.params.job).read_text())) for job in jobs]

    def run(self, **command):
        """Every job but track, in this process: the same rules and code as under Snakemake, and much quicker."""
        with contextlib.chdir(self.folder):
            for rule, outputs, job in self.jobs(**command):
                if rule != "track":
                    for output in outputs:
                        shutil.rmtree(output, ignore_errors=True)
                    run_job(job)
                if rule == "report":
                    name = Path(job["arguments"]["page"]).parent.name
        return self.metrics(name)

    def command(self, *options, **command):
        config = [f"{key}={value}" for key, value in command.items()]
        where = ["--snakefile", str(self.project / "Snakefile"), "--directory", str(self.folder)]
        return [sys.executable, "-m", "snakemake", "--cores", "2", *where, *options, "--config", *config]

    def snakemake(self, *options, fails=False, cwd=None, **command):
        """Run the real workflow, and return what it printed."""
        done = subprocess.run(
            self.command(*options, **command), cwd=cwd or self.folder, capture_output=True, text=True, timeout=900
        )
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        return done.stdout + done.stderr

    def result(self, experiment, name):
        return Path(self.folder, "results", experiment, name)

    def metrics(self, experiment):
        """The rows of metrics.csv by (model, task, condition, metric), with `value` as a float or None."""
        with self.result(experiment, "metrics.csv").open(encoding="utf-8", newline="") as file:
            rows = [row | {"value": float(row["value"]) if row["value"] else None} for row in csv.DictReader(file)]
        return {(row["model"], row["task"], row["condition"], row["metric"]): row for row in rows}

    def samples(self, experiment, model, task):
        return [json.loads(line) for line in self.result(experiment, f"samples/{model}/{task}.jsonl").open()]
