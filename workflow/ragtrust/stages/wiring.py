"""What the Snakefile and its rules call. Parsing changes no file and imports nothing heavy."""

import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from snakemake.resources import Resources as Defaults

from ragtrust import storage
from ragtrust.config.load import allow_plugins, load_config
from ragtrust.config.schema import Config, Resources
from ragtrust.errors import UserError
from ragtrust.paths import LAUNCHER
from ragtrust.report.freshness import supersede
from ragtrust.stages import gpus
from ragtrust.stages.layout import WITNESS, Layout
from ragtrust.stages.plan import Job, Plan
from ragtrust.stages.prefetch import go_offline_if_prefetched

_ALL_CORES = 1024
"""Snakemake lowers this to --cores, or on a cluster to the profile's max-threads."""
_WITHOUT_PROFILE = {"mem_mb": 8000, "runtime": 240}


class Wiring:
    """Functions of a rule's wildcards, for its directives."""

    def __init__(self, workflow: Any) -> None:
        self._started, self._workflow = time.time(), workflow
        methods = {method.name.lower() for method in workflow.deployment_settings.deployment_method}
        self._python = "python" if "conda" in methods else this_python()
        command = _as_typed(workflow)
        try:
            if workflow.is_main_process:
                config = load_config(command, Path.cwd(), Path(workflow.rundir))
                self.plan = Plan.with_helpers(config, Path.cwd())
            else:
                # A cluster job parses the Snakefile again, and must not see YAML edited while it waited.
                allow_plugins(Path.cwd())
                self.plan = Plan(storage.read(_snapshot(command.get("experiment", "demo")), Config))
        except UserError as error:
            if not workflow.output_settings.dryrun:
                _supersede(Layout(command.get("experiment", "demo")))
            sys.exit(f"error: {error}")
        self.layout = self.plan.layout
        self._cores: int | None = workflow.resource_settings.cores
        self._defaults = Defaults.from_mapping(workflow.resource_settings.default_resources or {})
        wanted = self.plan.prefetch().arguments
        go_offline_if_prefetched(wanted["identity"], Path(wanted["output"]))

    def inputs(self, rule: str) -> Callable[[Any], list[str]]:
        return self._of_job(rule, lambda job: [*job.inputs, WITNESS])

    def command(self, rule: str) -> Callable[[Any], str]:
        """The whole shell command. It holds the job's slice, so a change in that reruns the job."""
        return self._of_job(rule, lambda job: shlex.join([self._python, "-P", str(LAUNCHER), *_stage(job)]))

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

        return {"gpu": gpu, "mem_mb": mem_mb, "runtime": runtime}

    def on_start(self) -> None:
        storage.write(_snapshot(self.plan.config.experiment), self.plan.config)
        if any(job.rule.name == "report" for job in self._workflow.dag.needrun_jobs()):
            _supersede(self.layout)

    def on_success(self) -> None:
        summary = Path(self.layout.result("tables/summary.txt"))
        if summary.exists() and summary.stat().st_mtime >= self._started:
            text = f"\n{summary.read_text('utf-8')}\nReport: {Path(self.layout.result('report.html')).resolve()}"
            # A terminal that is not UTF-8 must not fail a finished run.
            print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))

    def on_error(self) -> None:
        """Repeat the jobs' own messages, which Snakemake's have pushed off the screen."""
        logs = (log for log in Path(self.layout.log()).rglob("*.log") if log.stat().st_mtime >= self._started)
        lines = (line for log in logs for line in log.read_text(errors="replace").splitlines())
        for line in dict.fromkeys(line for line in lines if line.startswith("error: ")):
            print(f"\n{line}", file=sys.stderr)

    def _default(self, name: str, wildcards: Any, job: dict[str, Any]) -> int:
        """A rule's own resource hides the profile's, which may be an expression, so that is worked out here."""
        value = self._defaults[name].evaluate(wildcards, **job).value if name in set(self._defaults) else None
        return value if isinstance(value, int) else _WITHOUT_PROFILE[name]

    def _of_job(self, rule: str, read: Callable[[Job], Any]) -> Callable[[Any], Any]:
        return lambda wildcards: read(getattr(self.plan, rule)(**dict(wildcards.items())))


def this_python() -> str:
    """This Python under one name. It is in every job's command, so `python3` for `python` would rerun them all."""
    plain = Path(sys.executable).with_name("python")
    return str(plain) if plain.exists() and plain.samefile(sys.executable) else sys.executable


def _supersede(layout: Layout) -> None:
    supersede(Path(layout.result()))
    Path(layout.published()).unlink(missing_ok=True)


def _stage(job: Job) -> list[str]:
    return ["ragtrust.stages", job.as_json()]


def _snapshot(experiment: str) -> Path:
    return Path(Layout(experiment).work("config.json"))


def _as_typed(workflow: Any) -> dict[str, str]:
    """The --config values as text: Snakemake reads 007 as 7, and cuts a path at ' #'."""
    values = {str(key): ",".join(map(str, v)) if isinstance(v, list) else str(v) for key, v in workflow.config.items()}
    typed = (argument.partition("=") for argument in workflow.config_settings.config_args or [])
    return values | {key: value for key, equals, value in typed if equals}
