"""What the Snakefile and its rules call. Parsing changes no result and imports nothing heavy."""

import atexit
import functools
import gc
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from snakemake.resources import Resources as Defaults

from ragtrust import storage
from ragtrust.config.load import load_config
from ragtrust.config.overrides import name_in
from ragtrust.config.schema import Config, Resources
from ragtrust.config.user_files import allow_plugins
from ragtrust.errors import UserError, of_system
from ragtrust.paths import LAUNCHER
from ragtrust.progress import WARNING
from ragtrust.report.freshness import supersede
from ragtrust.report.redaction import command_line
from ragtrust.runs import Run
from ragtrust.stages import closing, gpus, warm
from ragtrust.stages.claim import Claim
from ragtrust.stages.jobs import Job, Jobs
from ragtrust.stages.layout import JOBS, LAST_RUNS
from ragtrust.stages.plan import Plan
from ragtrust.stages.prefetch import go_offline_if_prefetched
from ragtrust.stages.terminal import Terminal

_ALL_CORES = 1024
"""Snakemake lowers this to --cores, or on a cluster to the profile's max-threads."""
_WITHOUT_PROFILE = {"mem_mb": 8000, "runtime": 240}


class Wiring:
    """Functions of a rule's wildcards, for its directives."""

    def __init__(self, workflow: Any) -> None:
        # The jobs' versions keep many syntax trees, and searching those for garbage would slow every start and exit.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        self._started, self._workflow = time.time(), workflow
        methods = {method.name.lower() for method in workflow.deployment_settings.deployment_method}
        self._command = ["python" if "conda" in methods else sys.executable, "-P", str(LAUNCHER), "ragtrust.stages"]
        command = self._typed = _as_typed(workflow)
        self._is_replay = "replay" in command
        if workflow.is_main_process:
            _exit_if_read_only(name_in(command), workflow.output_settings.dryrun)
        # Before Snakemake looks at its locks.
        self._claim = Claim() if workflow.is_main_process and not workflow.output_settings.dryrun else None
        self._snapshot = Path(".snakemake", "ragtrust-configs", storage.digest(name_in(command)))
        try:
            if workflow.is_main_process and self._is_replay:
                self.plan = Plan(_config_to_replay(command))
            elif workflow.is_main_process:
                self.plan = Plan.completed(load_config(command, Path.cwd(), Path(workflow.rundir)), Path.cwd())
                if self._has_new_files():
                    self.plan.look_over()
            else:
                # A cluster job parses the Snakefile again, and must not see YAML edited while it waited.
                allow_plugins(Path.cwd())
                self.plan = Plan(storage.read(self._snapshot, Config))
            self.name = self.plan.config.name
            self.jobs = Jobs(self.plan, Path("work", self.name, "prefetched.json"))
        except BaseException as error:
            if workflow.is_main_process and not workflow.output_settings.dryrun:
                _supersede(name_in(command), has_evidence=False)
            if isinstance(error, UserError):
                sys.exit(f"error: {error}")
            if isinstance(error, PermissionError):
                sys.exit(f"error: {of_system(error)}")
            raise
        self.jobs.source.recall()
        self._job = functools.cache(lambda rule, **wildcards: getattr(self.jobs, rule)(**wildcards))
        self._cores: int | None = workflow.resource_settings.cores
        self._defaults = Defaults.from_mapping(workflow.resource_settings.default_resources or {})
        wanted = self.jobs.prefetch().arguments
        go_offline_if_prefetched(wanted["identity"], wanted["output"])
        self._task_modules = {type(task).__module__ for task in self.plan.tasks.values()}
        # Now, so that it is ready by the time that Snakemake knows its jobs.
        modules = [warm.FOR_SMALL_JOBS, *self._task_modules, *warm.FOR_SEVERAL_TASKS * (len(self.plan.first) > 1)]
        self._warm = warm.start(modules) if self._claim and not methods else []
        self._warm_for_last: list[str] = []
        self._runs_here = False
        if Terminal.attached:
            Terminal.attached.plan(
                self.plan.config, lambda: any(job.rule.name == "report" for job in workflow.dag.jobs)
            )

    def params(self, rule: str) -> dict[str, Callable[..., Any]]:
        """Snakemake watches `version` alone, since it ignores a function that takes more than the wildcards."""
        job_of = self._of_job(rule, lambda job: job)

        def retry(wildcards: Any) -> Path:
            """A job that leaves prompts filtered writes a new value here."""
            return Path("work", self.name, "retry", rule, storage.digest(dict(wildcards.items())))

        # Read once, so that Snakemake records the value that the job started with.
        before = functools.cache(lambda file: file.read_text() if file.exists() else "")

        def job(wildcards: Any, input: Any, output: Any) -> str:
            """A file, so that a job's command stays short enough to read, and to run by hand."""
            files = {name: paths for name, paths in (*input.items(), *output.items()) if name != "witness"}
            found = job_of(wildcards)
            # The stage's function knows nothing of this output: `run_job` writes it.
            hardware = files.pop("hardware", None)
            arguments = found.arguments | {
                name: list(one) if isinstance(one, list) else str(one) for name, one in files.items()
            }
            # Outside the version, so that another spelling of the command repeats no job.
            arguments |= {"command": command_line(sys.argv)} if rule == "report" else {}
            given = [name for load in found.loads if load.resources.gpus for name in load.names]
            about = {"stage": found.stage, "gpus": found.gpus, "given": given, "retry": retry(wildcards)}
            models = list(dict.fromkeys(name for load in found.loads for name in load.names))
            about |= {"hardware": hardware and str(hardware), "models": models}
            on_gpus = {name: load.is_engine for load in found.loads if load.gpus_held for name in load.names}
            about |= {"engines": sum(on_gpus.values()), "encoders": len(on_gpus) - sum(on_gpus.values())}
            # A replay loads no model, so it waits for no GPU.
            about |= {"replay": True, "gpus": 0, "given": []} if self._is_replay else {"replay": False}
            name = "-".join([rule, storage.digest(storage.to_json(about := about | {"arguments": arguments}))[:12]])
            if not (path := JOBS / f"{name}.json").exists():
                storage.write(path, about)
            return str(path)

        def python(wildcards: Any, input: Any) -> list[str]:
            # A job that loads a model or searches must set its threads before NumPy is imported.
            if job_of(wildcards).loads or not self._runs_here:
                return self._command
            return (self._warm_for_last if rule in warm.FOR_LAST_JOBS else self._warm) or self._command

        return {
            "version": lambda wildcards: job_of(wildcards).version + before(retry(wildcards)).strip(),
            "job": job,
            "python": python,
        }

    def threads(self, rule: str) -> Callable[[Any], int]:
        """A job with a model or a search takes the share of the cores that it takes of the GPUs; with none, all."""

        def share(job: Job) -> int:
            named = max((load.resources.cpus or 0 for load in job.loads), default=1)
            if named or not (job.gpus and self._cores and gpus.visible()):
                return named or _ALL_CORES
            return max(1, self._cores * job.gpus // len(gpus.visible()))

        return self._of_job(rule, share)

    def resources(self, rule: str) -> dict[str, Callable[..., Any]]:
        """What the job's files ask of a cluster, and the profile's default for what they leave out."""
        asked = self._of_job(rule, lambda job: [load.resources for load in job.loads] or [Resources()])

        def mem_mb(wildcards: Any, **job: Any) -> int:
            named = [each.mem_mb for each in asked(wildcards)]
            return sum(filter(None, named)) + (0 if all(named) else self._default("mem_mb", wildcards, job))

        def runtime(wildcards: Any, **job: Any) -> int:
            return max(each.minutes or self._default("runtime", wildcards, job) for each in asked(wildcards))

        def gpu(wildcards: Any) -> int | None:
            return max(each.gpus or 0 for each in asked(wildcards)) or None

        # Some sites refuse a GPU job that names no count of nodes, and others would spread its GPUs over several.
        return {"gpu": gpu, "nodes": lambda wildcards: gpu(wildcards) and 1, "mem_mb": mem_mb, "runtime": runtime}

    def on_start(self) -> None:
        storage.write(self._snapshot, self.plan.config)
        self.jobs.source.remember()
        rules = [job.rule.name for job in self._workflow.dag.needrun_jobs()]
        if "report" in rules:
            _supersede(self.name, has_evidence=any(map(self._brings_evidence, self.plan.runs)))
        if "report" in rules and not self._is_replay:
            storage.write(LAST_RUNS / f"{self.name}.json", (self._typed, self.plan.config))
        if self._claim:
            self._claim.start(is_local=self._workflow.local_exec)
        self._runs_here = self._workflow.local_exec
        last = [name for rule, names in warm.FOR_LAST_JOBS.items() if rule in rules for name in names]
        if self._runs_here and self._warm and last:
            self._warm_for_last = warm.start([*self._task_modules, *last])
        if Terminal.attached:
            Terminal.attached.start(rules)

    def on_success(self) -> None:
        # Snakemake's scheduler leaves timers behind, which would hold the exit back by a second.
        for timer in (thread for thread in threading.enumerate() if isinstance(thread, threading.Timer)):
            timer.cancel()
        summary = closing.summary_of(self.plan.config)
        if not Terminal.attached and summary.exists() and summary.stat().st_mtime >= self._started:
            closing.show(["", *closing.of_success(self.plan.config, self._started)])

    def on_error(self) -> None:
        for line in closing.said(self.name, self._started, WARNING, closing.ERROR):
            print(f"\n{line}", file=sys.stderr)

    def _has_new_files(self) -> bool:
        """Since the last run that started. Some logs must be read whole to be looked over."""
        earlier = self._snapshot.read_text() if self._snapshot.exists() else ""
        return any(one.origin == "user" and one.state not in earlier for one in self.plan.config.sources.values())

    def _brings_evidence(self, run: Run) -> bool:
        """False of a run that only reads a live system's recordings."""
        return self.plan.tasks[run.setup.label].recording(None)[0] is not None or "logs" in (run.system or {})

    def _default(self, name: str, wildcards: Any, job: dict[str, Any]) -> int:
        """A rule's own resource hides the profile's, which may be an expression, so that is worked out here."""
        value = self._defaults[name].evaluate(wildcards, **job).value if name in set(self._defaults) else None
        return value if isinstance(value, int) else _WITHOUT_PROFILE[name]

    def _of_job(self, rule: str, read: Callable[[Job], Any]) -> Callable[[Any], Any]:
        return lambda wildcards: read(self._job(rule, **dict(wildcards.items())))


def _config_to_replay(command: dict[str, str]) -> Config:
    """As `ragtrust unbundle` wrote it."""
    if len(command) > 1:
        raise UserError("replay= names a bundle's whole config, and takes no other key.")
    allow_plugins(Path.cwd())
    try:
        return storage.read(Path(command["replay"]), Config)
    except (FileNotFoundError, ValueError):
        raise UserError(f"{command['replay']} is not a config that `ragtrust unbundle` wrote.") from None


def _exit_if_read_only(name: str, is_dry_run: bool) -> None:
    """Before any reply is paid for, and before Snakemake meets the folder with a traceback."""
    try:
        for folder in (Path(".snakemake"), *(Path(top, name) for top in ("work", "logs", "results") if not is_dry_run)):
            storage.refuse_if_read_only(folder)
    except UserError as error:
        sys.exit(f"error: {error}")


def _supersede(name: str, has_evidence: bool) -> None:
    supersede(Path("results", name), has_evidence)
    # Without this file the next run writes its results anew, even if its config is the earlier one's.
    Path("work", name, "published").unlink(missing_ok=True)


def _as_typed(workflow: Any) -> dict[str, str]:
    """The --config values as text: Snakemake reads 007 as 7, and cuts a path at ' #'."""
    values = {str(key): ",".join(map(str, v)) if isinstance(v, list) else str(v) for key, v in workflow.config.items()}
    typed = (argument.partition("=") for argument in workflow.config_settings.config_args or [])
    return values | {key: value for key, equals, value in typed if equals}
